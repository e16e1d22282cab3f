"""Match the board saves what it shows."""

import pytest

from tests.games.ring.screens.tables import FOES, position, table_at
from tests.ui.tester import Tester


def matching(tester):
    return tester.tap("menu", "menu:match")


def test_it_says_beforehand_that_a_question_falls_away(journal):
    tester = matching(table_at(journal, "moria", "tile", markers={"fighting": 9}).tap("tile:fighting"))
    assert "Play goes on (Moria): What is Frodo's face-down shield worth?" in tester.text()
    assert "Play goes on (Moria): What does Frodo do?" in tester.tap("space:fighting:9").text()
    assert "draw" in tester.tap("match:save").controls()


def test_a_lost_game_goes_on_when_the_bearer_lives(journal):
    tester = table_at(journal, "moria", "tile", hobbits={"frodo": {"space": 11}}, cards=None)
    matching(tester.tap("tile:ring-bearer-corruption"))
    assert "The game is over" in tester.text()
    assert "tile:sundial" in tester.tap("tab:figures", "frodo:eliminated", "frodo:space:11", "match:save").controls()


@pytest.mark.parametrize(
    ("card", "holder"), [("mithril", "someone"), ("book", "someone"), ("gollum", None), ("magic", None)]
)
def test_a_used_card_that_loses_its_mark_is_where_it_can_be_used(journal, card, holder):
    tester = matching(table_at(journal, "moria", "tile", cards={card: "gone"}))
    assert position(tester.tap("tab:cards", f"card:{card}", "match:save")).cards.get(card) == holder


def test_a_card_can_be_laid_beside_the_board_again(journal):
    tester = matching(table_at(journal, "moria", "tile", cards={"book": "sam"}))
    assert "book" not in position(tester.tap("tab:cards", "brush:unclaimed", "card:book", "match:save")).cards


def test_a_slip_on_the_place_row_loses_neither_the_board_nor_the_edits(journal):
    tester = table_at(journal, "moria", "action", markers={"fighting": 4}, events=2, tiles={"sundial": 2})
    before = position(tester)
    matching(tester).tap("space:hiding:3", "place:mordor", "tab:figures", "sam:shields:1", "tab:place")
    now = position(tester.tap("place:rivendell", "place:moria", "match:save"))
    assert now == before.but(markers=before.markers | {"hiding": 3}).with_hobbit("sam", shields=1)


def test_a_slip_while_joining_loses_nothing(journal):
    tester = Tester(journal, page="new", title="ring").tap("start:join", "place:helms-deep", "step:action", "events:2")
    now = position(tester.tap("place:bag-end", "place:mordor", "place:helms-deep", "match:save"))
    assert (now.place, now.events, now.top.step) == ("helms-deep", 2, "action")


@pytest.mark.parametrize(
    ("taps", "active"),
    [
        ("place:helms-deep tab:figures sam:bearer", "sam"),
        ("tab:figures sam:bearer tab:place place:helms-deep", "sam"),
        ("place:rivendell tab:figures sam:bearer", "sam"),
        ("tab:figures sam:bearer", "sam"),
        ("place:helms-deep active:frodo tab:figures sam:bearer", "frodo"),
    ],
)
def test_the_bearer_begins_unless_the_table_says_otherwise(journal, taps, active):
    now = position(Tester(journal, page="new", title="ring").tap("start:join", *taps.split(), "match:save"))
    assert (now.bearer, now.active, now.top.hobbit) == ("sam", active, active)


def test_another_bearer_in_the_middle_of_a_scenario_does_not_take_the_turn(journal):
    tester = matching(table_at(journal, "moria", "tile").tap("tile:hiding"))
    assert position(tester.tap("tab:figures", "sam:bearer", "match:save")).active == "frodo"


def test_two_foes_change_places(journal):
    tester = matching(table_at(journal, "moria", "tile", boxes=[FOES], foes={"line": ["wargs", "snaga", "ugluk"]}))
    assert position(tester.tap("tab:foes", "swap:2", "match:save")).foes.line == ("wargs", "ugluk", "snaga")
