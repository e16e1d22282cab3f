"""The lookup screen with answers: at home, in a game, on a phone and on the sketch."""

from referee.journal.access import give_seat
from referee.text import render, say
from tests.games.thrones.screens.test_sketch import FLEET, board
from tests.lookup.positions import start_at_position
from tests.ui.tester import Tester, controls, walk

BY_SHIP = "can Pyke reach Flint's Finger"


def asked(journal, query, **way_in):
    return Tester(journal, page="rules", **way_in).tap("query", value=query)


def test_with_no_position_it_gives_the_way_and_leads_to_the_board(journal):
    screen = asked(journal, BY_SHIP)
    assert "The shortest chain: Ironman's Bay" in screen.text() and "Yes" not in screen.text()
    assert screen.tap("answer:sketch").frame["address"] == {"page": "sketch", "title": "thrones"}


def test_the_sketch_answers_and_says_that_it_did(journal):
    board(journal, *FLEET)
    screen = asked(journal, BY_SHIP)
    assert render(say("ui.thing.on-the-sketch")) + " Yes" in screen.text() and "answer:sketch" not in screen.controls()
    assert "Who has" not in screen.tap("query", value="who has the throne").text()  # nobody has stated the track


def test_only_the_grounds_of_an_answer_stand_open(journal):
    screen = asked(journal, "does Karhold border White Harbor")
    (folded,) = [node for node in walk(screen.frame["tree"]) if node[0] == "details"]
    assert [name for name in screen.controls().keys() - controls(folded) if name.startswith("rule:")] == [
        "rule:thrones.march.adjacent"
    ]


def test_a_phone_speaks_for_its_seat_and_the_tablet_asks_who_is_meant(journal):
    game, query = start_at_position(journal, "thrones"), "why can't I march into Seagard"
    phone, tablet = (
        asked(journal, query, seat=give_seat(journal.store, game, "tyrell")),
        asked(journal, query, game=game),
    )
    assert "Can Tyrell march to Seagard? No No army of Tyrell borders Seagard" in phone.text()
    assert "Stark: Moat Cailin." in tablet.text() and "name your house" in tablet.text()


def test_a_query_that_finds_nothing_offers_the_tabs(journal):
    assert "tab:symbols" not in asked(journal, "Lagduf").controls()
    assert "Nothing found" not in asked(journal, "xyzzy").tap("tab:symbols").text()
