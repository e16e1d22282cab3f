from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.core.entries import Answer, Correct
from referee.core.errors import Stale, TableError
from referee.journal.access import give_seat, opens_table, renew_table_key, seat_of, table_key
from referee.journal.game_list import archive, list_games, rename
from referee.journal.log import abandoned_lines, log
from referee.text import say
from tests.journal.racing import go_to, hare, race_journal, run, undo
from tests.race.engine.game import RACE, Bet, Race, Reveal, Run, Setup
from tests.tables import enter


def story(journal, game, seat=None):
    return log(journal, game, seat, up_to=journal.open(game).head.number)


def test_an_entry_is_on_disk_when_it_is_acknowledged(journal, game):
    run(journal, game, 1, 3)
    assert hare(race_journal(journal.store.folder), game) == 4


def test_a_refusal_or_an_open_question_writes_nothing(journal, game):
    for by in (4, 2):
        journal.enter(game, Run(who="hare", by=by), step=0, entry_id=str(by))
    assert (hare(journal, game), journal.version(game)) == (0, 0)


def test_opening_neither_judges_nor_writes(journal, game, monkeypatch):
    run(journal, game, 3)
    monkeypatch.setattr(Race, "judge", None)
    monkeypatch.setattr(Race, "apply", None)
    later = race_journal(journal.store.folder)
    assert hare(later, game) == 3
    with later.store.transaction() as db:
        assert db.total_changes == 0


def test_undo_and_redo_have_a_checklist_each(journal, game):
    run(journal, game, 1, 3)
    undo(journal, game)
    assert journal.open(game).checklist == (say("move", who="hare", to=1),)
    go_to(journal, game, journal.open(game).redo.id)
    assert (journal.open(game).checklist, journal.open(game).redo) == ((say("move", who="hare", to=4),), None)


def test_an_abandoned_line_can_be_returned_to_and_left_again(journal, game):
    run(journal, game, 1, 3, 3)
    undo(journal, game)
    undo(journal, game)
    run(journal, game, 2)
    (old,) = abandoned_lines(journal.store, game, 2)
    assert (old.length, journal.open(game).redo) == (2, None)
    go_to(journal, game, old.last.id)
    assert [line.story.values.get("by") for line in story(journal, game)] == [3, 3, 1, None]
    (newer,) = abandoned_lines(journal.store, game, 3)
    go_to(journal, game, newer.last.id)
    assert hare(journal, game) == 3


def test_a_double_tap_or_a_stale_device_cannot_apply_twice(journal, game):
    journal.enter(game, Run(who="hare", by=1), step=0, entry_id="a")
    for step, entry_id in ((0, "b"), (1, "a")):
        with pytest.raises(Stale):
            journal.enter(game, Run(who="hare", by=3), step=step, entry_id=entry_id)
    with pytest.raises(Stale):
        journal.go_to(game, journal.open(game).undo_to, version=0)
    assert hare(journal, game) == 1


def test_a_step_that_is_returned_to_is_a_new_instance(journal, game):
    run(journal, game, 1)
    undo(journal, game)
    with pytest.raises(Stale):
        journal.enter(game, Run(who="hare", by=1), step=0, entry_id="late")


def test_six_seats_entering_at_once_lose_nothing_and_double_nothing(journal):
    game = journal.start("race", Setup(players=tuple("abcdef")))

    def bet(seat):
        try:
            journal.enter(game, Bet(who=seat, stake=1), step=0, entry_id=seat, seat=seat)
        except Stale:
            return 0
        return 1

    with ThreadPoolExecutor(12) as devices:
        assert sum(devices.map(bet, "abcdef" * 2)) == 6
    assert journal.open(game).table.position.bets == dict.fromkeys("abcdef", 1)


@pytest.mark.parametrize("entry", [Bet(who="tortoise", stake=1), Reveal(), Run(who="hare", by=1)])
def test_a_seat_enters_only_its_own_secrets(journal, game, entry):
    with pytest.raises(TableError, match="not your seat"):
        enter(journal, game, entry, seat="hare")


def test_an_overrule_is_as_secret_as_its_choice(journal, game):
    enter(journal, game, Bet(who="hare", stake=9, overrule=("race.bet.limit",)), seat="hare")
    assert [bool(story(journal, game, seat)[0].overruled) for seat in ("hare", "tortoise", None)] == [
        True,
        False,
        False,
    ]
    enter(journal, game, Reveal())
    assert story(journal, game, "tortoise")[1].overruled


def test_undoing_past_a_reveal_says_that_secrets_were_seen(journal, game):
    enter(journal, game, Bet(who="hare", stake=1), Bet(who="tortoise", stake=2))
    undo(journal, game)
    assert not journal.open(game).secrets_seen
    enter(journal, game, Reveal())
    undo(journal, game)
    assert journal.open(game).secrets_seen


def test_seen_secrets_stay_seen_until_all_are_chosen_anew(journal, game):
    enter(journal, game, Bet(who="hare", stake=1), Bet(who="tortoise", stake=2), Reveal())
    undo(journal, game)
    undo(journal, game)
    enter(journal, game, Bet(who="tortoise", stake=3))
    assert journal.open(game).secrets_seen  # the hare's bet is still the one that was revealed
    undo(journal, game)
    undo(journal, game)
    enter(journal, game, Bet(who="hare", stake=4))
    assert not journal.open(game).secrets_seen


def test_rewinding_to_before_the_choices_says_so_only_if_they_were_revealed(journal, game):
    start = journal.open(game).head.id
    for entries, seen in (([], False), ([Reveal(), Run(who="hare", by=1)], True)):
        enter(journal, game, Bet(who="hare", stake=1), Bet(who="tortoise", stake=2), *entries)
        go_to(journal, game, start)
        assert journal.open(game).secrets_seen == seen


def test_an_answer_is_as_secret_as_its_choice(journal, game):
    enter(journal, game, Bet(who="hare", stake=1, facts={"stride": 5}), seat="hare")
    enter(journal, game, Answer(facts={"puddle": 7}))
    seen = [journal.open(game).facts_seen_by(seat) for seat in ("hare", "tortoise", None)]
    assert [(facts.stride, facts.puddle) for facts in seen] == [(5, 7), (3, 7), (3, 7)]
    assert journal.my_copy.patch("race") == {"puddle": 7}
    assert [(line.answers, len(line.changes)) for line in story(journal, game)[:2]] == [(True, 1), (False, 0)]
    enter(journal, game, Reveal())
    assert journal.open(game).facts_seen_by(None).stride == 5
    assert journal.my_copy.patch("race") == {"stride": 5, "puddle": 7}


def test_taking_back_one_secret_choice_leaves_the_step_open_for_the_others(journal, game):
    enter(journal, game, Bet(who="hare", stake=1))
    undo(journal, game)
    journal.enter(game, Bet(who="tortoise", stake=2), step=0, entry_id="made meanwhile", seat="tortoise")
    assert journal.open(game).table.position.bets == {"tortoise": 2}


def test_a_correction_tells_what_it_changed_and_asks_for_nothing_on_the_board(journal, game):
    enter(journal, game, Correct(position={"spaces": {"hare": 6}}))
    moved = (say("move", who="hare", to=6),)
    assert (journal.open(game).head.changes, journal.open(game).checklist) == (moved, ())
    undo(journal, game)
    go_to(journal, game, journal.open(game).redo.id)
    assert journal.open(game).checklist == moved


def test_a_start_that_is_sent_twice_makes_one_game(journal):
    started = {journal.start("race", Setup(), tap_id=tap) for tap in ("tablet.1", "tablet.1", "tablet.2")}
    assert len(started) == len(list_games(journal.store)) == 2


def test_an_answer_goes_into_my_copy_and_undo_takes_it_back(journal):
    journal.my_copy.amend(RACE, {"stride": 4})
    game = journal.start("race", Setup())
    run(journal, game, 5, facts={"stride": 5, "puddle": 0})
    assert journal.my_copy.patch("race") == {"stride": 5, "puddle": 0}
    assert journal.open(journal.start("race", Setup())).table.facts.stride == 5
    undo(journal, game)
    assert (journal.my_copy.patch("race"), journal.open(game).table.facts.stride) == ({"stride": 4}, 4)


def test_undo_leaves_a_later_edit_of_my_copy(journal, game):
    run(journal, game, 5, facts={"stride": 5})
    journal.my_copy.amend(RACE, {"stride": 6})
    undo(journal, game)
    assert journal.my_copy.patch("race") == {"stride": 6}


def test_a_game_keeps_the_facts_that_it_began_with(journal, game):
    journal.my_copy.amend(RACE, {"stride": 1})
    assert race_journal(journal.store.folder).open(game).table.facts.stride == 3


def test_my_copy_takes_nothing_that_does_not_fit(journal):
    with pytest.raises(TableError, match="at stride"):
        journal.my_copy.amend(RACE, {"stride": "far"})
    assert journal.my_copy.patch("race") == {}


def test_a_name_stays_text(journal, game):
    rename(journal.store, game, "'); DROP TABLE games; --")
    archive(journal.store, game, True)
    assert [(listed.name, listed.archived) for listed in list_games(journal.store)] == [
        ("'); DROP TABLE games; --", True)
    ]


def test_the_table_key_is_kept_until_it_is_renewed(journal, game):
    folder = journal.store.folder
    key, code = table_key(folder), give_seat(journal.store, game, "hare")
    assert [opens_table(folder, tried) for tried in (key, "", code, "\ud800")] == [True, False, False, False]
    assert opens_table(folder, renew_table_key(journal.store))
    assert (opens_table(folder, key), seat_of(journal.store, code)) == (False, None)


def test_a_seat_given_out_again_shuts_out_the_lost_phone(journal, game):
    lost, other, new = (give_seat(journal.store, game, seat) for seat in ("hare", "tortoise", "hare"))
    assert [seat_of(journal.store, code) for code in (lost, other, new)] == [None, (game, "tortoise"), (game, "hare")]
