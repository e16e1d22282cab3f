from fractions import Fraction

import pytest

from referee.games.thrones.model.forces import Forces, Side
from referee.games.thrones.rules.battle_arithmetic.outlook import outlook
from rulebook.thrones.cards import Ability, HouseCard, house_cards
from tests.random_play import assert_reads

STARK = ("eddard-stark", "robb-stark", "greatjon-umber", "catelyn-stark")
LANNISTER = ("tywin-lannister", "tyrion-lannister", "kevan-lannister", "cersei-lannister")


def hands(attacker=STARK, defender=LANNISTER):
    return {
        role: {key: house_cards()[key] for key in keys}
        for role, keys in (("attacker", attacker), ("defender", defender))
    }


def knight_against_two_footmen(blade=False, **cards):
    """2 against 2, and the defender wins ties. The attacker's cards add 3, 3, 2 and 0; the defender's 3, 2, 1 and 0."""
    forces = Forces(Side({"knight": 1}, fiefdoms=2, blade=blade), Side({"footman": 2}, fiefdoms=1))
    view = outlook(forces, hands(**cards))
    assert_reads(*view.notes)
    return view


def test_a_cell_has_the_winner_the_totals_and_the_losses():
    view = knight_against_two_footmen()
    cell = view.cell("attacker", "robb-stark", "tywin-lannister")
    assert (cell.winner, cell.totals) == ("defender", {"attacker": 5, "defender": 5})
    assert cell.losses == {"attacker": 1, "defender": 0}
    assert view.cell("defender", "tywin-lannister", "eddard-stark").losses == {"attacker": 0, "defender": 0}


def test_sure_winners_and_the_strength_that_a_certain_win_needs():
    view = knight_against_two_footmen()
    assert (view.sure_winners("attacker"), view.needed("attacker")) == ([], 1)
    assert view.short("attacker", "catelyn-stark") == 4
    assert (view.sure_winners("defender"), view.needed("defender")) == (["tywin-lannister"], 0)


def test_the_blade_is_used_only_where_it_changes_the_result():
    view = knight_against_two_footmen(blade=True)
    assert view.sure_winners("attacker") == ["eddard-stark", "robb-stark"]
    assert [cell.blade for cell in view.row("attacker", "eddard-stark")] == ["attacker", None, None, None]


def test_the_chance_of_three_cards():
    # Of these three, 0 beat Tywin, 2 beat Tyrion, 3 beat Kevan and 3 beat Cersei.
    view = knight_against_two_footmen()
    best = view.chances("attacker")[0]
    assert (best.cards, best.at_random, best.at_worst) == (STARK[:3], Fraction(8, 12), Fraction(5, 9))
    assert len(view.chances("attacker")) == 4


def test_no_strength_saves_a_lone_footman_from_ser_loras():
    forces = Forces(Side({"footman": 1}, order=1, fiefdoms=1), Side({"footman": 1}, fiefdoms=2))
    view = outlook(forces, hands(defender=["ser-loras-tyrell"]))
    assert (view.needed("attacker"), view.sure_winners("defender")) == (None, ["ser-loras-tyrell"])


def test_nothing_is_certain_against_a_card_that_is_not_known():
    view = knight_against_two_footmen(defender=["cersei-lannister", "lannister-new-2"])
    assert (view.sure_winners("attacker"), view.needed("attacker"), view.chances("attacker")) == ([], None, [])
    assert [note.key for note in view.notes] == ["thrones.outlook.no-retreat", "thrones.outlook.unknown-cards"]


def test_a_card_of_variable_strength_is_taken_at_all_the_power_there_is():
    made_up = HouseCard(house="lannister", set="new", strength=0, abilities=(Ability(does="spend-power"),))
    forces = Forces(Side({"knight": 1}, fiefdoms=1), Side({"knight": 1}, fiefdoms=2))
    view = outlook(forces, hands() | {"defender": {"tywin-lannister-new": made_up}}, power={"defender": 7})
    assert view.needed("attacker") == 4
    assert_reads(*view.notes)


@pytest.mark.parametrize(
    ("ability", "note"),
    [
        (Ability(does="remove-order"), "left-out"),
        (Ability(does="take-token"), "left-out"),
        (Ability(does="add-strength", amount=2, only="behind-on-throne"), "no-throne"),
    ],
)
def test_with_no_board_it_names_the_abilities_that_it_cannot_count(ability, note):
    made_up = HouseCard(house="stark", set="new", strength=1, abilities=(ability,))
    forces = Forces(Side({"knight": 1}, fiefdoms=2), Side({"knight": 1}, order=1, blade=True, fiefdoms=1))
    view = outlook(forces, hands() | {"attacker": {"stark-new-1": made_up}})
    assert view.notes[-1].key == f"thrones.outlook.{note}"
    assert_reads(*view.notes)


def test_a_unit_that_a_winners_ability_destroys_does_not_fall_to_its_swords_too():
    made_up = HouseCard(house="stark", strength=9, swords=2, abilities=(Ability(does="destroy-unit", when="win"),))
    forces = Forces(Side({"knight": 1}, fiefdoms=1), Side({"footman": 2}, fiefdoms=2))
    view = outlook(forces, hands(defender=["cersei-lannister"]) | {"attacker": {"stark-new-1": made_up}})
    assert view.cells["stark-new-1", "cersei-lannister"].losses["defender"] == 2
