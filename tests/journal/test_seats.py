"""What a seated phone may enter, and what it is told, in a race whose runners enter their own runs."""

import json

import pytest

from referee.core.entries import Answer, Correct
from referee.core.errors import Stale, TableError
from referee.core.mending import Decision
from referee.core.seating import Seating
from referee.journal import appeals
from referee.journal.access import give_seat
from referee.journal.log import log
from referee.journal.mends import decide
from referee.ui.device import Device
from referee.ui.host import Host
from referee.ui.seat_view import SeatView
from tests.journal.backups import restored, saved
from tests.journal.racing import go_to, undo
from tests.race.engine.game import RACE, Bet, Reveal, Run
from tests.tables import ENTRY_IDS, enter

TOO_FAR = Run(who="hare", by=4)


class Runners(Seating):
    """Everybody takes the first stride at once, and is asked for the goal."""

    def authors(self, facts, position, entry):
        return [entry.who] if isinstance(entry, Run) else []

    def asked_for(self, facts, position, entry):
        return [("goal",)]

    def is_own_part(self, facts, before, entry, after):
        return isinstance(entry, Run) and not before.spaces[entry.who] and not all(after.spaces.values())


@pytest.fixture(autouse=True)
def seated(journal, game, monkeypatch):
    monkeypatch.setattr(RACE, "seating", Runners())
    give_seat(journal.store, game, "hare")


def screen(journal, game, seat):
    device = Device(Host(journal))
    device.tap_id = next(ENTRY_IDS)
    return SeatView(device, journal.open(game), seat)


def spaces(journal, game):
    return list(journal.open(game).table.position.spaces.values())


def told(journal, game):
    return [(word.seat, word.what, word.story.values["by"]) for word in journal.open(game).notes.post.told]


def appeal(journal, game, entry=TOO_FAR):
    appeals.send(journal, journal.open(game), "hare", entry)
    return journal.open(game).notes.post.appeals[0]


def test_a_seats_own_move_has_an_author_and_is_no_secret(journal, game):
    enter(journal, game, Run(who="hare", by=1, facts={"goal": 50}), seat="hare")
    for stored in (game, restored(journal, saved(journal, game))):
        head = journal.open(stored).head
        assert (head.notes.author, head.secret_of, journal.open(stored).table.facts.goal) == ("hare", None, 50)


@pytest.mark.parametrize(
    "entry",
    [
        Run(who="tortoise", by=1),
        Reveal(),
        TOO_FAR.but(overrule=("race.run.stride",)),
        TOO_FAR.but(facts={"stride": 4}),
        TOO_FAR.but(facts={"goal": 50, "stride": 4}),
        Correct(position={"spaces": {"hare": 9}}),
        Answer(facts={"goal": 50}),
    ],
)
def test_what_is_not_the_seats_is_neither_entered_nor_sent_to_the_table(journal, game, entry):
    with pytest.raises(TableError, match="tablet"):
        enter(journal, game, entry, seat="hare")
    with pytest.raises(TableError, match="tablet"):
        appeal(journal, game, entry)
    assert journal.open(game).head.number == 0


def test_a_secret_choice_is_never_sent_to_the_table(journal, game):
    with pytest.raises(TableError):
        appeal(journal, game, Bet(who="hare", stake=9))


def test_the_switch_leaves_a_phone_its_secret_choices(journal, game):
    appeal(journal, game)
    appeals.switch_own_moves(journal, game, False)
    assert (journal.open(game).notes.post.appeals, told(journal, game)) == ((), [("hare", "refused", 4)])
    with pytest.raises(TableError, match="entered on the tablet"):
        enter(journal, game, Run(who="hare", by=1), seat="hare")
    enter(journal, game, Bet(who="hare", stake=1), seat="hare")


def test_two_devices_that_answer_one_question_give_one_entry(journal, game):
    phone, second, tablet = (screen(journal, game, seat) for seat in ("hare", "hare", None))
    tablet.enter_for("hare")
    assert phone.enter(Run(who="hare", by=1))
    for late in (second, tablet):
        with pytest.raises(Stale):
            late.enter(Run(who="hare", by=3))
    assert spaces(journal, game) == [1, 0]


@pytest.mark.parametrize("seat", ["tortoise", None])
def test_parts_that_do_not_compete_both_count(journal, game, seat):
    hare, other = screen(journal, game, "hare"), screen(journal, game, seat)
    other.enter_for("tortoise")
    assert hare.enter(Run(who="hare", by=1)) and other.enter(Run(who="tortoise", by=3))
    assert spaces(journal, game) == [1, 3]


def test_a_tap_from_before_an_undo_is_stale_even_among_parts(journal, game):
    enter(journal, game, Run(who="hare", by=1))
    late = screen(journal, game, "tortoise")
    enter(journal, game, Run(who="tortoise", by=1))
    undo(journal, game)
    with pytest.raises(Stale):
        late.enter(Run(who="tortoise", by=3))


def test_the_table_allows_a_refused_move_once(journal, game):
    asked = appeal(journal, game)
    assert appeals.allow(journal, game, asked, TOO_FAR.but(overrule=("race.run.stride",)), "tap") == ()
    assert (journal.open(game).head.notes.author, told(journal, game)) == ("hare", [("hare", "allowed", 4)])
    with pytest.raises(Stale):
        appeals.allow(journal, game, asked, TOO_FAR.but(overrule=("race.run.stride",)), "second tablet")
    assert spaces(journal, game) == [4, 0]


def test_an_appeal_outlasts_the_others_parts_but_not_its_question(journal, game):
    asked = appeal(journal, game)
    enter(journal, game, Run(who="tortoise", by=1), Bet(who="tortoise", stake=1))
    assert journal.open(game).notes.post.appeals == (asked,)
    assert "post" not in json.loads(saved(journal, game))["notes"]
    enter(journal, game, Run(who="tortoise", by=3))
    assert (journal.open(game).notes.post.appeals, told(journal, game)) == ((), [("hare", "overtaken", 4)])


def test_a_seat_is_told_of_an_undo_until_it_is_redone_or_the_seat_plays_on(journal, game):
    start = journal.open(game).head.id
    enter(journal, game, Run(who="hare", by=1), Run(who="hare", by=3), seat="hare")
    enter(journal, game, Run(who="hare", by=2))
    undo(journal, game)
    assert told(journal, game) == []
    go_to(journal, game, start)
    assert told(journal, game) == [("hare", "undone", 1), ("hare", "undone", 3)]
    go_to(journal, game, journal.open(game).redo.id)
    assert told(journal, game) == [("hare", "undone", 3)]
    enter(journal, game, Run(who="hare", by=2), seat="hare")
    assert told(journal, game) == []


def test_a_mend_tells_only_of_what_it_took_out_and_keeps_the_authors(journal, game):
    enter(journal, game, Run(who="hare", by=1), Run(who="hare", by=3), seat="hare")
    first = log(journal, game, None, up_to=1, limit=1)[0]
    decide(journal, journal.open(game), [Decision(do="remove", line=first.id)], "tap")
    assert told(journal, game) == [("hare", "mended", 1)]
    assert [line.notes.author for line in log(journal, game, None, up_to=9)] == [None, "hare", None]
    undo(journal, game)
    assert told(journal, game) == []
