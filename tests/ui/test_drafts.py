"""Half-made input lasts as long as its question, and a tap whose answer was lost counts once."""

import pytest

from referee.journal.access import give_seat, table_key
from tests.tables import enter, open_journal, start_game
from tests.ui.tester import Tester

HOUSES = ["stark", "lannister", "baratheon"]
ROUTE = ("area:kingswood", "area:storms-end")
BEGUN = "Who marches from Kingswood"


@pytest.fixture
def marching(journal):
    return start_game(journal, "thrones", [{"do": "reveal-orders"}, {"do": "no-more-raids"}], players=HOUSES)


@pytest.fixture(params=["the same server", "a restarted server"])
def afterwards(request, journal):
    return journal if request.param == "the same server" else open_journal(journal.store.folder)


@pytest.mark.parametrize(
    "taps",
    [
        ("menu", "menu:my-copy", "area:winterfell", "barrels:more", "go:game"),
        ("menu", "menu:match", "tab:houses", "power:6", "match:save"),
        ("menu", "menu:match", "tab:houses", "power:6", "match:save", "undo"),
        ("undo", "redo"),
    ],
)
def test_a_draft_outlasts_whatever_leaves_its_question_open(journal, marching, taps):
    assert BEGUN in Tester(journal, game=marching).tap(*ROUTE, *taps).text()


def test_a_draft_outlasts_a_look_at_another_game(journal, marching):
    other = start_game(journal, "ring")
    tablet = Tester(journal, game=marching).tap(*ROUTE, "go:home", f"game:{other}", "go:home", f"game:{marching}")
    assert BEGUN in tablet.text()


def test_a_draft_goes_with_its_question(journal, marching):
    tablet = Tester(journal, game=marching).tap(*ROUTE)
    enter(journal, marching, {"do": "march", "from": "winterfell", "order": "march"})
    assert BEGUN not in tablet.refresh().text()


def test_an_entry_that_is_undone_is_not_half_made_again(journal, marching):
    assert BEGUN not in Tester(journal, game=marching).tap(*ROUTE, "token:march", "undo").text()


@pytest.mark.parametrize(
    ("before", "tap", "number"),
    [
        (ROUTE, "token:march", 3),
        ((), "undo", 1),
        (("undo",), "undo", 0),
        (("undo",), "redo", 2),
        (("area:kingswood", "area:winterfell", "token:march"), "held:overrule", 3),
        (("menu", "menu:match", "tab:houses", "power:6"), "match:save", 3),
        (("menu", "menu:my-copy", "area:winterfell"), "barrels:more", 3),
    ],
)
def test_a_tap_sent_again_counts_once_and_raises_no_alarm(journal, marching, afterwards, before, tap, number):
    tablet = Tester(journal, game=marching).tap(*before).tap_unheard(tap, afterwards)
    assert journal.open(marching).head.number == number
    assert "changed nothing" not in tablet.text() and BEGUN not in tablet.text()


def test_a_tap_that_never_arrived_counts_when_it_is_sent_again(journal, marching, afterwards):
    tablet = Tester(journal, game=marching).tap(*ROUTE)
    tablet.reload(afterwards, [tablet.next_tap("token:march")])
    assert journal.open(marching).head.number == 3


def test_a_rewind_sent_again_ends_in_the_game(journal, marching):
    tablet = Tester(journal, game=marching, page="log")
    tablet.tap([name for name in tablet.controls() if name.startswith("line:")][1]).tap_unheard("rewind:go")
    assert "No more raids" in tablet.text() and "changed nothing" not in tablet.text()


def test_an_edit_of_my_copy_sent_again_counts_once(journal):
    Tester(journal, page="my-copy", title="thrones").tap("area:winterfell").tap_unheard("barrels:more")
    assert journal.my_copy.patch("thrones")["boards"]["base"]["areas"]["winterfell"]["barrels"] == 2


def test_a_renewal_of_the_key_sent_again_does_not_shut_the_tablet_out(journal):
    tablet = Tester(journal, lan=True, key=table_key(journal.store.folder), page="settings").tap("key:renew")
    assert "key:renew" in tablet.tap_unheard("key:sure").controls()


def test_a_browser_that_has_changed_seats_gets_nothing_of_its_last_one(journal):
    game = start_game(journal, "thrones", players=HOUSES)
    phone = Tester(journal, seat=give_seat(journal.store, game, "stark"))
    frame, tap = phone.frame, phone.next_tap("token:march")
    phone.tap("token:march").frame = frame | {"address": {"seat": give_seat(journal.store, game, "lannister")}}
    assert "winterfell" not in str(phone.reload(taps=[tap]).frame["memory"])
