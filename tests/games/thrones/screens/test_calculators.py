"""The battle and supply calculators, through their screens."""

import random

import pytest

from tests.games.thrones.screens.battlefield import ELEVEN_AGAINST_NINE, totals
from tests.games.thrones.screens.table import arranged
from tests.tables import open_journal
from tests.ui.tester import Tester

KNIGHTS = ("attacker:knight:more", "defender:knight:more")


@pytest.fixture
def journal(tmp_path):
    opened = open_journal(tmp_path)
    yield opened
    opened.store.close()


@pytest.fixture
def battle(journal):
    return Tester(journal, page="calculators", tab="battle")


def test_the_rulebooks_battle_for_kings_landing(battle):
    assert totals(battle.tap(*ELEVEN_AGAINST_NINE)) == [11, 9]
    assert "The attacker wins, 11 against 9" in battle.text()
    assert totals(battle.tap("castle")) == [3, 9]
    assert "1 unit cannot retreat" in battle.text()
    assert totals(battle.tap("reset")) == [0, 0]


def test_a_tie_waits_for_the_fiefdoms_track(battle):
    assert "The house higher on the Fiefdoms track wins" in battle.tap(*KNIGHTS).text()
    assert "The defender is higher on Fiefdoms, and wins" in battle.tap("defender:fiefdoms").text()
    assert "The attacker wins, 3 against 2" in battle.tap("attacker:blade").text()
    assert "only one side can use it" in battle.tap("defender:blade").text()


def test_cards_by_their_numbers(battle):
    battle.tap(*KNIGHTS, "defender:footman:more", "routed:knight:more", "attacker:card:more")
    battle.tap("attacker:swords:more", "attacker:swords:more", "defender:fortifications:more")
    assert totals(battle) == [6, 3]
    assert "The defender loses 1 unit to swords" in battle.text() and "1 unit cannot retreat" in battle.text()


def test_a_card_by_name_brings_its_ability(battle):
    assert totals(battle.tap(*KNIGHTS, "attacker:by-name", "card:robb-stark")) == [5, 2]
    assert totals(battle.tap("attacker:no-card")) == [2, 2]


def test_a_card_of_my_copy_keeps_its_name_through_a_reload(journal, battle):
    made_up = {"cards": {"stark-new-1": {"strength": 4, "name": "Hodor"}}}
    journal.my_copy.amend(journal.load_game("thrones"), made_up)
    battle.tap(*KNIGHTS, "attacker:by-name", "set:new")
    assert "card:stark-new-2" not in battle.controls()
    battle.tap("card:stark-new-1")
    again = Tester(journal, page="calculators", tab="battle", memory=battle.device.packed_memory())
    assert totals(again) == [6, 2] and "+4 Hodor" in again.text()


def test_support_that_cannot_reach_is_refused(battle):
    assert "support only a battle in the port's own sea" in battle.tap("defender:support:port").text()
    assert "port's own sea" not in battle.tap("sea").text()
    assert "Land units cannot support a battle at sea" in battle.tap("attacker:support:land").text()


def test_a_neutral_force_sets_the_defender_aside(battle):
    battle.tap(*KNIGHTS, "attacker:card:3", "neutral-force", "neutral:5")
    assert totals(battle) == [2, 5] and "The march may not be made" in battle.text()
    assert totals(battle.tap("neutral-force")) == [5, 2]


def test_the_outlook_leaves_out_the_discards(battle):
    battle.tap(*KNIGHTS, "attacker:fiefdoms", "outlook", "attacker:house:lannister", "defender:house:stark")
    assert "Lannister is sure to win with Tywin Lannister." in battle.text()
    assert "Tywin Lannister, Ser Jaime Lannister and Tyrion" in battle.tap("holds:eddard-stark").text()


def test_supply_shows_each_way_to_fit(journal):
    supply = Tester(journal, page="calculators", tab="supply").tap("level:1", "army:3", "army:3")
    assert "Supply 1 allows armies of 3 and 2" in supply.text() and "2 ways to fit" in supply.text()
    assert "The armies fit" in supply.tap(*["supply-train:more"] * 3).text()
    assert "The armies fit" in supply.tap(*["supply-train:less"] * 3, "disband:1").text()


@pytest.mark.parametrize("tab", ["battle", "supply"])
def test_whatever_is_tapped_survives_a_reload(journal, tab):
    rng, screen = random.Random(tab), Tester(journal, page="calculators", tab=tab)
    for turn in range(150):
        names = [name for name in screen.controls() if not name.startswith(("go:", "tab:", "rule:", "menu", "reset"))]
        screen.tap(rng.choice(names))
        if turn % 15 == 0:
            again = Tester(journal, page="calculators", tab=tab, memory=screen.device.packed_memory())
            assert again.text() == screen.text()


def test_in_a_game_the_calculator_offers_that_games_cards(journal, battle):
    battle.tap("attacker:by-name", "attacker:house:martell", "card:areo-hotah")
    game = arranged(journal, variants=["new-house-cards"], houses={"baratheon": {"discards": ["baratheon-new-2"]}})
    screen = Tester(journal, game=game, page="calculators", memory=battle.frame["memory"]).tap("attacker:by-name")
    assert "Baratheon card 2" in screen.text() and "Areo" not in screen.text()
    assert "attacker:house:martell" not in screen.controls()
    held = screen.tap("cards:close", "outlook").controls()
    assert [held[f"holds:baratheon-new-{card}"]["aria-pressed"] for card in (2, 3)] == ["false", "true"]


def test_a_cards_strength_can_be_taken_back(battle):
    before = battle.tap("attacker:knight:more", "defender:footman:more").text()
    assert battle.tap("defender:card:2", "defender:card:2").text() == before
