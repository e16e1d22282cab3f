import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.core.errors import NewerFormat, TableError
from referee.core.formats import FORMAT
from referee.core.patch import from_leaves, merge
from referee.journal.game_list import list_games
from referee.journal.log import abandoned_lines, log
from tests.journal.backups import restored, saved
from tests.journal.racing import go_to, hare, race_journal, run, undo
from tests.race.engine.game import RACE, Bet, Reveal, Run
from tests.tables import enter


@pytest.fixture
def backup(journal, game):
    run(journal, game, 1, 3)
    undo(journal, game)
    run(journal, game, 5, 1, facts={"stride": 5})
    undo(journal, game)
    return saved(journal, game)


def test_restoring_gives_back_the_same_game_on_another_computer(backup, tmp_path):
    other = race_journal(tmp_path / "other")
    game = restored(other, backup)
    assert (hare(other, game), other.open(game).name, other.my_copy.patch("race")) == (6, "Sunday", {})
    assert [line.last.story.values["by"] for line in abandoned_lines(other.store, game, 2)] == [1, 3]
    other.my_copy.amend(RACE, {"stride": 5})
    assert saved(other, game) == backup


def test_restoring_overwrites_neither_the_game_nor_my_copy(journal, game, backup):
    run(journal, game, 2)
    journal.my_copy.amend(RACE, {"stride": 7})
    second = restored(journal, backup)
    assert (hare(journal, game), hare(journal, second), journal.my_copy.patch("race")) == (8, 6, {"stride": 7})


def test_a_download_holds_no_secret_that_was_never_revealed(journal, game):
    enter(journal, game, Bet(who="hare", stake=4))
    undo(journal, game)
    enter(journal, game, Bet(who="hare", stake=1), Reveal(), Bet(who="hare", stake=5))
    public = json.loads(saved(journal, game))
    assert [row["position"]["bets"] for row in public["rows"]] == [{}, {"hare": 1}, {}]
    assert public["head"] == 2


@pytest.mark.parametrize(("back_to", "seen"), [(0, True), (1, True), (2, False), (3, False)])
def test_a_restore_keeps_the_warning_that_secrets_were_seen(journal, game, back_to, seen):
    enter(journal, game, Bet(who="hare", stake=1), Reveal(), Run(who="hare", by=1))
    go_to(journal, game, log(journal, game, None, up_to=back_to)[0].id)
    assert [journal.open(one).secrets_seen for one in (game, restored(journal, saved(journal, game)))] == [seen] * 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_that_an_editor_has_saved_anew_restores_the_same(journal, backup, encoding):
    tidied = json.dumps(json.loads(backup), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert json.loads(saved(journal, restored(journal, tidied.encode(encoding)))) == json.loads(backup)


def test_a_newer_format_is_refused(journal, backup):
    with pytest.raises(NewerFormat, match=f"format {FORMAT + 1}"):
        restored(journal, json.dumps(json.loads(backup) | {"format": FORMAT + 1, "novelty": 1}).encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Table Referee backup"),
        (b"\xff\x00\xfe", "not a Table Referee backup"),
        (b"[" * 100_000, "not a Table Referee backup"),
        (b'{"table_referee": "backup"}', "damaged, at format"),
        (b'{"table_referee": "backup", "rows": [{}]}', "damaged, at rows.0.parent"),
        (b'{"table_referee": "backup", "title": "chess", "rows": []}', "damaged, at title"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_backup_is_named_as_such(journal, data, cause):
    with pytest.raises(TableError, match=cause):
        restored(journal, data)


junk = st.none() | st.integers(-2, 9) | st.booleans() | st.text(max_size=3) | st.just({}) | st.just([1])


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data(), value=junk)
def test_a_damaged_backup_opens_or_changes_nothing(journal, backup, data, value):
    document = json.loads(backup)
    part = data.draw(st.sampled_from([document, *document["rows"]]))
    part.update(merge(part, from_leaves({(data.draw(st.sampled_from(sorted(part))),): value})))
    games = len(list_games(journal.store))
    try:
        game = restored(journal, json.dumps(document).encode())
    except TableError:
        assert len(list_games(journal.store)) == games
    else:
        assert journal.open(game).table.position.spaces


def test_a_restore_that_is_sent_again_makes_no_second_copy(journal, game, backup):
    games = {restored(journal, backup, tap) for tap in ("tablet.1", "tablet.1", "tablet.2")}
    assert len(games) == 2
    assert {listing.id for listing in list_games(journal.store)} == {game, *games}
