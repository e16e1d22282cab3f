"""Players enter their own moves."""

import random

import pytest

from referee.core.errors import TableError
from referee.games.ring.model.ids import BOXES
from referee.journal.access import give_seat
from tests.games.ring.screens.monkey import next_tap
from tests.games.ring.screens.tables import game_at, position, table_at
from tests.games.ring.screens.test_promises import scene
from tests.tables import enter
from tests.ui.tester import Tester

HOBBITS = {"frodo", "sam", "pippin"}
# Who can answer in each scene. The others are the group's: to skip, to accept a loss, to rule on an open point.
AWAITED = {
    "minor-activation": {"sauron"},
    "activation": {"sauron"},
    "read": {"sauron"},
    "demand": {"sam", "pippin"},
    "collect": {"frodo", "sam"},
    "whom": HOBBITS,
    "hand-over": {"sam"},
    "defeat-any": {"sam"},
    **{kind: {"frodo"} for kind in ("tile", "foes", "action", "advance", "die", "charge", "big-shield", "resource")},
    **{kind: set() for kind in ("crossroads", "pause", "over", "open-point")},
}


def phones_of(tablet):
    journal, game = tablet.device.journal, tablet.device.route["game"]
    seats = journal.open(game).game.seats(journal.open(game).setup)
    return {seat: Tester(journal, seat=give_seat(journal.store, game, seat)) for seat in seats}


def awaited(phones):
    return {seat for seat, phone in phones.items() if "Your move" in phone.refresh().text()}


def head(tablet):
    return tablet.device.journal.open(tablet.device.route["game"]).head


@pytest.mark.parametrize("kind", AWAITED)
def test_only_a_seat_that_can_answer_is_told_that_it_is_its_move(journal, kind):
    assert awaited(phones_of(scene(journal, kind))) == AWAITED[kind]


@pytest.mark.parametrize(
    ("kind", "seat", "entry"),
    [
        ("tile", "sam", {"do": "tile", "tile": "hiding"}),
        ("die", "sam", {"do": "roll", "face": "blank", "hobbit": "sam"}),
        ("minor-activation", "frodo", {"do": "sauron-draws"}),
        ("minor-activation", "sauron", {"do": "card", "card": "elessar"}),
        ("demand", "sam", {"do": "pay", "everyone": True}),
        ("demand", "sam", {"do": "decline", "hobbit": "pippin"}),
        ("collect", "sam", {"do": "give", "hobbit": "frodo"}),
        ("die", "frodo", {"do": "card", "card": "elessar"}),
        ("die", "sam", {"do": "gandalf", "card": "healing"}),
        ("die", "sam", {"do": "gandalf", "card": "healing", "hobbit": "sam", "helpers": ["frodo"]}),
        ("die", "sam", {"do": "ring"}),
        ("action", "sam", {"do": "fight"}),
        ("pause", "frodo", {"do": "accept"}),
        ("read", "sauron", {"do": "done", "facts": {"remembered": {"weathertop": []}}}),
    ],
)
def test_a_seat_answers_for_nobody_else(journal, kind, seat, entry):
    with pytest.raises(TableError, match="tablet"):
        enter(journal, scene(journal, kind).device.route["game"], entry, seat=seat)


def test_sauron_reads_his_own_card_into_my_copy(journal):
    phones_of(scene(journal, "read"))["sauron"].tap("done:remember")
    assert journal.my_copy.patch("ring") == {"remembered": {"nazgul-1": [{"step": "corrupt"}]}}


def test_two_hobbits_who_pay_at_once_both_count(journal):
    tablet = scene(journal, "demand")
    phones = phones_of(tablet)
    phones["sam"].tap("pay")
    phones["pippin"].tap("pay")  # on the screen that still had Sam's row
    assert (head(tablet).notes.author, position(tablet).place) == ("pippin", "moria")
    assert "Sam's phone" in tablet.tap("go:log").text()


def test_the_slower_of_two_devices_is_told_what_was_entered(journal):
    tablet = table_at(journal, "moria", "turn")
    phones_of(tablet)["frodo"].tap("tile:sundial")
    assert "from Frodo's phone: Frodo reveals" in tablet.tap("tile:hiding").text()
    assert position(tablet).tiles == {"sundial": 1}


@pytest.mark.parametrize(
    ("word", "told", "moved"), [("held:overrule", "has allowed", 2), ("appeal:no", "not allowed", 1)]
)
def test_a_refused_move_goes_to_the_table_and_its_answer_comes_back(journal, word, told, moved):
    tablet = table_at(journal, "moria", "action")
    frodo = phones_of(tablet)["frodo"].tap("play:grey:hiding", "play:grey:hiding")
    assert "held:overrule" not in frodo.controls()
    assert "Waiting for the table" in frodo.tap("held:appeal").reload().text()
    assert "rule:ring.turn.play-cards" in tablet.refresh().tap("notice:appeal:frodo").controls()
    assert "asks for the table" not in tablet.tap(word).text()
    assert told in frodo.refresh().text() and position(tablet).markers["hiding"] == moved
    assert told not in frodo.tap("notice:read").reload().text()


def test_a_phone_is_told_of_an_undo_and_cannot_undo_mend_or_correct(journal):
    tablet = table_at(journal, "moria", "turn")
    phones = phones_of(tablet)
    frodo, line = phones["frodo"].tap("tile:hiding"), head(tablet)
    for page in ("", "log", "match"):
        frodo.send("address", value=f"seat={frodo.device.route['seat']}&page={page}&mend=1")
        for name in ("undo", f"line:{line.id}", "line:remove", "rewind:go", "events:2", "match:save", "own-moves"):
            frodo.send(name)
    assert head(tablet) == line
    tablet.refresh().tap("undo")
    assert ["Your entry was undone" in phone.refresh().text() for phone in phones.values()] == [True, False]


def test_each_hobbit_is_offered_gandalf_for_his_own_shields_and_keeps_his_sheet_open(journal):
    shields = {"frodo": {"shields": 5}, "sam": {"shields": 6}}
    tablet = table_at(journal, "helms-deep", "turn", events=2, hobbits=shields)
    phones = phones_of(tablet)
    sam = phones["sam"].tap("open:gandalf")
    phones["frodo"].tap("tile:sundial")
    assert "timely:call:magic" in sam.refresh().tap("drawer:close").controls()
    assert "drawer:close" not in sam.tap("timely:call:magic", "gandalf:magic").controls()
    assert [hobbit.shields for hobbit in position(tablet).hobbits.values()] == [5, 1]


def test_monkeys_play_from_phones_and_need_the_tablet_only_for_the_groups_word(journal):
    tablet, rng = Tester(journal, game=game_at(journal, players=3, boxes=BOXES)), random.Random(1)
    phones, game = phones_of(tablet), tablet.device.route["game"]
    while not (now := journal.open(game)).head.status.outcome:
        seats = sorted(now.game.seating.awaited(now.table.facts, now.table.position))
        if not seats:
            offers = now.game.offers(now.table.facts, now.table.position)
            assert offers[0].do in ("accept", "enter", "pay", "decline") or now.table.position.top.step == "open-point"
            enter(journal, game, offers[0])
            continue
        phone = phones[rng.choice(seats)].refresh()
        phone.send(next_tap({name: it for name, it in phone.controls().items() if name != "held:appeal"}, rng))
        assert phone.device.notice is None, phone.text()
    assert now.head.number > 30
