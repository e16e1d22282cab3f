import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.core.journal.backup import MAX_BACKUP_BYTES, back_up, read_backup, restore
from referee.core.journal.log import abandoned_lines
from referee.core.journal.shelf import shelf
from referee.core.journal.trouble import NewerFormat, Trouble
from referee.core.patch import from_leaves, merge
from tests.core.journal.racing import hare, race_journal, run, undo
from tests.core.race import RACE, Bet, Reveal
from tests.tables import enter


def saved(journal, game, with_secrets=True):
    with journal.store.transaction() as db:
        return back_up(db, game, with_secrets=with_secrets).model_dump_json().encode()


@pytest.fixture
def backup(journal, game):
    run(journal, game, 1, 3)
    undo(journal, game)
    run(journal, game, 5, 1, facts={"stride": 5})
    undo(journal, game)
    return saved(journal, game)


def test_restoring_gives_back_the_same_game_on_another_computer(backup, tmp_path):
    other = race_journal(tmp_path / "other")
    game = restore(other, read_backup(backup))
    assert (hare(other, game), other.open(game).name, other.my_copy.patch("race")) == (6, "Sunday", {"stride": 5})
    assert [line.last.story.values["by"] for line in abandoned_lines(other.store, game, 2)] == [1, 3]
    assert saved(other, game) == backup


def test_restoring_overwrites_neither_the_game_nor_my_copy(journal, game, backup):
    run(journal, game, 2)
    journal.my_copy.amend(RACE, {"stride": 7})
    restored = restore(journal, read_backup(backup))
    assert (hare(journal, game), hare(journal, restored), journal.my_copy.patch("race")) == (8, 6, {"stride": 7})


def test_a_download_holds_no_secret_that_was_never_revealed(journal, game):
    enter(journal, game, Bet(who="hare", stake=4))
    undo(journal, game)
    enter(journal, game, Bet(who="hare", stake=1), Reveal(), Bet(who="hare", stake=5))
    public = read_backup(saved(journal, game, with_secrets=False))
    assert [row.position["bets"] for row in public.rows] == [{}, {"hare": 1}, {}]
    assert public.head == 2


def test_a_newer_format_is_refused(backup):
    with pytest.raises(NewerFormat, match="format 2"):
        read_backup(json.dumps(json.loads(backup) | {"format": 2, "novelty": 1}).encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Table Referee backup"),
        (b"\xff\x00\xfe", "not a Table Referee backup"),
        (b"[" * 100_000, "not a Table Referee backup"),
        (b'{"table_referee": "backup"}', "damaged, at format"),
        (b" " * (MAX_BACKUP_BYTES + 1), "too large"),
        (b"[" + b"[]," * 2_000_000 + b"1]", "too large"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_backup_is_named_as_such(data, cause):
    with pytest.raises(Trouble, match=cause):
        read_backup(data)


junk = st.none() | st.integers(-2, 9) | st.booleans() | st.text(max_size=3) | st.just({}) | st.just([1])


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data(), value=junk)
def test_a_damaged_backup_opens_or_changes_nothing(journal, backup, data, value):
    document = json.loads(backup)
    part = data.draw(st.sampled_from([document, *document["rows"]]))
    part.update(merge(part, from_leaves({(data.draw(st.sampled_from(sorted(part))),): value})))
    games = len(shelf(journal.store))
    try:
        game = restore(journal, read_backup(json.dumps(document).encode()))
    except Trouble:
        assert len(shelf(journal.store)) == games
    else:
        assert journal.open(game).table.position.spaces


def test_a_restore_that_is_sent_again_makes_no_second_copy(journal, game, backup):
    restored = {restore(journal, read_backup(backup), tap_id=tap) for tap in ("tablet.1", "tablet.1", "tablet.2")}
    assert len(restored) == 2
    assert {listing.id for listing in shelf(journal.store)} == {game, *restored}
