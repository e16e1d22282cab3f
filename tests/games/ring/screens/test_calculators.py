import re

import pytest

from tests.games.ring.screens.tables import game_at
from tests.ui.tester import Tester


@pytest.mark.parametrize(
    ("taps", "score"),
    [
        ("ending:ring-destroyed", 60 + 6 + 5),
        ("ending:ring-not-destroyed", 60 + 5),
        ("ending:last-event space:57", 57 + 5),
        ("ending:bearer-eliminated place:moria space:14", 14 + 5),
        ("ending:all-foes-defeated place:shelobs-lair space:47", 47 + 6 + 30),
        ("ending:eight-foes place:bree", 0 + 5),
        ("ending:isengard-lost space:26", 26 + 5),
        ("ending:black-rider place:helms-deep space:33", 33 + 5),
    ],
)
def test_each_ending_is_scored(journal, taps, score):
    tester = Tester(journal, page="calculators", tab="score").tap("shields:leap", "shields:more", "foes:leap")
    assert f"Score {score} " in tester.tap(*taps.split()).text()


def test_the_end_of_a_scenario_follows_every_tap(journal):
    tester = Tester(journal, page="calculators", tab="scenario-end").tap("hobbit:merry", "frodo:heart", "sam:spared")
    text = tester.tap("merry:sun", "merry:rings:more").text()
    assert "Frodo lacks 2 life tokens and moves to space 2." in text
    assert "Sam stays on space 0." in text
    assert "Merry stays on space 0." in text
    assert "Merry bears the Ring" in text
    assert "The game is lost" in tester.tap(*["sauron:less"] * 10).text()


def test_the_end_of_a_scenario_needs_a_hobbit(journal):
    tester = Tester(journal, page="calculators", tab="scenario-end").tap("hobbit:frodo", "hobbit:sam")
    assert "Between 1 and 5 hobbits" in tester.text()
    assert "Pippin bears the Ring" in tester.tap("hobbit:pippin").text()


@pytest.mark.parametrize(
    ("ending", "asked"),
    [("ring-destroyed", {"shields", "foes"}), ("eight-foes", {"foes"}), ("all-foes-defeated", {"shields"})],
)
def test_the_score_asks_only_for_what_counts(journal, ending, asked):
    controls = Tester(journal, page="calculators", tab="score").tap(f"ending:{ending}").controls()
    assert {name for name in ("shields", "foes") if f"{name}:more" in controls} == asked


def test_mordors_last_event_is_not_scored_in_bree(journal):
    tester = Tester(journal, page="calculators", tab="score").tap("ending:eight-foes", "place:bree", "space:5")
    assert "Score 50 " in tester.tap("ending:last-event").text()
    assert "place:bree" not in tester.controls() and "only in Mordor" in tester.text()
    assert "Score 5 " in tester.tap("ending:eight-foes").text()


def test_french_knows_only_frodon(journal):
    text = Tester(journal, page="calculators", tab="scenario-end", lang="fr").tap("frodo:rings:more").text()
    assert "Frodon" in text and not re.search(r"Frodo\b", text)


def test_in_a_game_the_calculators_open_on_its_table(journal):
    hobbits = {"pippin": {"space": 4, "shields": 3}}
    game = game_at(
        journal, "moria", "tile", 3, hobbits=hobbits, markers={"fighting": 4}, options={"bearer_keeps_ties": True}
    )
    tester = Tester(journal, game=game, page="calculators", tab="scenario-end")
    assert (
        "Pippin lacks 3 life tokens and moves to space 7." in tester.text() and "Frodo bears the Ring" in tester.text()
    )
    assert "Score 63 " in tester.tap("tab:score").text()
    assert "Score 14 " in tester.tap("ending:bearer-eliminated").text()
