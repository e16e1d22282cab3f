"""The referee says what to do on the board, and in the words of the boxes in play."""

import re

import pytest

from referee.games.ring.game import GAME
from referee.games.ring.model.ids import BOXES
from referee.games.ring.queries.board import board_events, board_lines, foe_line
from referee.games.ring.queries.play import warnings
from referee.text import catalog, render
from tests.games.ring.table import EIGHT_FOES, FOES, SAURON, Scene, event


@pytest.mark.parametrize(
    ("foe", "cards"),
    [
        ("lagduf", "2 Fighting symbols"),
        ("ugluk", "2 white cards"),
        ("grishnakh", "1 yellow card"),
        ("gothmog", "the whole hand"),
    ],
)
def test_paying_a_foe_lists_the_cards_to_discard(foe, cards):
    table = Scene(boxes=[FOES], foes={"line": [foe]}).do("fight")
    assert table.checklist[0] == f"Frodo discards {cards}"
    assert render(GAME.checklist(table.facts, table.now, table.before.position)[0]) == f"Frodo takes back {cards}"


def test_a_free_defeat_lists_no_cards():
    table = Scene(step="action", boxes=[FOES], foes={"line": ["lagduf"]}).do("defeat")
    assert table.checklist == ["Put Lagduf face down in front of Frodo"]


def test_paying_for_an_event_or_a_roll_lists_the_cards_too():
    assert event("moria", 2).do("pay", everyone=True).checklist == ["Frodo and Sam each discard 1 Hiding symbol"]
    assert event("moria", 5).do("pay").checklist == ["The group discards 5 Fighting symbols"]
    table = Scene(markers={"fighting": 6}).tile("fighting").roll("two-cards")
    assert table.do("pay").checklist == ["Frodo discards 2 cards"]


@pytest.mark.parametrize(("language", "roll"), [("en", r"\b[Rr]oll"), ("de", "[Ww]ürfel"), ("fr", r"\b[Ll]ance")])
def test_with_a_sauron_player_only_the_battle_of_the_spells_speaks_of_rolling(language, roll):
    table = Scene(boxes=BOXES, foes={"line": ["uruk-hai"]})
    texts = {foe.id: foe.cost for foe in foe_line(table.facts, table.now).foes}
    for place in table.facts.route:
        there = table.now.but(place=place)
        texts |= {it.id: it.text for it in board_events(table.facts, there)}
        texts |= {it.label.key: it.label for line in board_lines(table.facts, there) for it in line.spaces}
    assert [name for name, text in texts.items() if re.search(roll, render(text, language))] == ["battle-of-the-spells"]


def test_the_question_and_the_story_say_that_sauron_is_activated():
    table = Scene(None, boxes=[SAURON])
    assert render(GAME.status(table.facts, table.now).question).startswith("Does Frodo activate Sauron")
    assert "activate Sauron" in table.do("pay").story
    assert "Does Frodo roll" in render(Scene(None).question.title)


def test_each_text_for_a_sauron_player_stands_for_another():
    keys = [key.replace("with-sauron.", "") for key in catalog("en") if key.startswith("ring.with-sauron.")]
    assert keys and [key for key in keys if key not in catalog("en")] == []


def test_each_warning_names_its_rule():
    table = Scene(
        "mordor", boxes=BOXES, events=5, foes={"line": EIGHT_FOES}, dark_lord={"rider": 13, "returning": True}
    )
    rules = [threat.rule.removeprefix("ring.ending.") for threat in warnings(table.facts, table.now)]
    assert rules == ["eight-foes", "black-rider", "last-event"]
    table = Scene("isengard", boxes=[FOES], events=5)
    assert [threat.rule for threat in warnings(table.facts, table.now)] == ["ring.ending.isengard-lost"]


@pytest.mark.parametrize("do", ["ring", "fight"])
def test_acting_before_saurons_opening_move_brings_only_a_reminder(do):
    table = Scene(step="turn", boxes=BOXES, ring_used=False, foes={"line": ["snaga"]})
    assert [(it.level, it.rule) for it in table.ruling(do).findings] == [("reminder", "ring.sauron.minor-activation")]
    assert table.do("sauron-draws").ruling(do).findings == ()


def test_an_event_shows_the_part_that_was_read_in_play():
    table = Scene("bree", boxes=[FOES]).do(
        "answer", facts={"remembered": {"prancing-pony-unpaid": [{"step": "sauron"}]}}
    )
    assert render(board_events(table.facts, table.now)[1].text).endswith("If not: Sauron moves 1")
