"""The calculator at the limits of its rules. Cards given by their values are made up."""

import pytest

from referee.games.thrones.calculators import Holdings, armies
from referee.games.thrones.model.forces import Forces, Side
from referee.games.thrones.rules.battle_arithmetic.abilities import rule_of
from referee.games.thrones.rules.battle_arithmetic.outlook import outlook
from referee.text import render
from rulebook.thrones.cards import house_cards
from tests.games.thrones.rules.battle_arithmetic.test_battle_calculator import ending, refusals, report, totals
from tests.games.thrones.rules.battle_arithmetic.test_outlook import hands, knight_against_two_footmen

ONE = "units: {footman: 1}"


def card(*abilities, **values):
    return f"card: {dict(values, abilities=list(abilities))}"


def fight(attacker="", defender="", more=""):
    """A footman on each side, unless a side names its units."""
    sides = [side if "units" in side.split("support")[0] else f"{ONE}, {side}" for side in (attacker, defender)]
    return f"attacker: {{{sides[0]}}}, defender: {{{sides[1]}}}, {more}"


CANCEL, PLUS_2 = {"does": "cancel-ability"}, {"does": "add-strength", "amount": 2}
BEHIND = PLUS_2 | {"only": "behind-on-throne"}


@pytest.mark.parametrize(
    ("situation", "expected"),
    [
        (fight(more="area: {fortification: true}"), (1, 2)),
        (fight("card: vargo-hoat", more="area: {fortification: true}"), (2, 2)),
        (fight(f"fiefdoms: 1, {card(CANCEL, PLUS_2)}", f"fiefdoms: 2, {card(CANCEL, PLUS_2)}"), (3, 1)),
        (fight(f"fiefdoms: 2, {card(CANCEL, PLUS_2)}", f"fiefdoms: 1, {card(CANCEL, PLUS_2)}"), (1, 3)),
        (fight(f"fiefdoms: 2, {card(CANCEL, PLUS_2)}", card(CANCEL, PLUS_2)), (3, 1)),
        (fight(f"throne: 2, {card(BEHIND)}"), (1, 1)),
        (fight(card(by_hand=2), card(CANCEL)), (1, 1)),
        (fight(f"units: {{footman: 1, knight: 1}}, {card({'does': 'unit-bonus', 'amount': 1})}"), (5, 1)),
        (fight(card({"does": "destroy-unit"}), "units: {footman: 1, knight: 1}"), (1, 1)),
        (fight(card({"does": "gain-power", "amount": 2}), "order: 2"), (1, 3)),
        (fight(card(*[{"does": "upgrade-footman"}] * 2) + ", units: {footman: 2}"), (3, 1)),
        (fight("card: ser-loras-tyrell", "units: {knight: 1}"), (3, 2)),
    ],
)
def test_strength(situation, expected):
    assert totals(situation) == expected


@pytest.mark.parametrize(
    ("situation", "expected"),
    [
        ("attacker: {units: {knight: 2, footman: 1}}, neutral: 5", ("attacker", 0, 0)),
        (fight(defender="fiefdoms: 1"), (None, 0, 0)),
        (fight("fiefdoms: 1", "fiefdoms: 1"), (None, 0, 0)),
        (fight(card(strength=1, swords=1), card({"does": "add-fortifications", "amount": 1})), ("attacker", 0, 0)),
    ],
)
def test_ending(situation, expected):
    assert ending(situation) == expected


def test_an_ability_slays_only_a_unit_that_is_there():
    for defender, slain in (("units: {knight: 1}", 0), ("units: {footman: 2}", 1)):
        assert report(fight("card: ser-loras-tyrell", defender)).fields["slain"]["defender"] == slain


@pytest.mark.parametrize(
    "situation",
    [
        fight(more="area: {fortification: true}"),
        fight("order: -1", "order: 2"),
        fight("fiefdoms: 6", "blade: true"),
        fight("units: {footman: 4}, support: [{units: {ship: 4}}, {routed: {ship: 1}}]"),
        fight("units: {ship: 1}, support: [{units: {ship: 3}, from: port}]", "units: {ship: 1}", "area: {sea: true}"),
        "attacker: {units: {knight: 3}}, neutral: 5",
    ],
)
def test_nothing_is_found(situation):
    assert report(situation).findings == []


@pytest.mark.parametrize(
    ("situation", "rule"),
    [
        (fight("units: {footman: 5}"), "supply.limits"),
        (f"attacker: {{{ONE}}}", "combat.steps"),
        (f"defender: {{{ONE}}}", "combat.steps"),
        ("attacker: {support: [{units: {knight: 1}}]}, neutral: 1", "combat.steps"),
    ],
)
def test_an_odd_army_brings_a_reminder(situation, rule):
    assert [(found.level, found.rule) for found in report(situation).findings] == [("reminder", f"thrones.{rule}")]


@pytest.mark.parametrize(
    ("extra", "rule"),
    [
        ("defender: {blade: true}", "no-cards"),
        ("defender: {routed: {footman: 1}}", "forces"),
        ("defender: {order: 1}", "forces"),
        ("area: {fortification: true}", "forces"),
    ],
)
def test_a_neutral_force_has_nothing_but_its_number(extra, rule):
    assert refusals(f"attacker: {{units: {{knight: 3}}}}, neutral: 3, {extra}") == {f"thrones.neutral.{rule}"}


@pytest.mark.parametrize(
    ("situation", "role", "rules"),
    [
        (fight(), "attacker", []),
        (fight(defender="routed: {knight: 1}"), "defender", ["routed.strength"]),
        (fight("support: [{routed: {knight: 1}}]"), "attacker", ["routed.strength"]),
        (fight("units: {siege_engine: 1}"), "attacker", ["siege-engine.strength"]),
        (fight(f"support: [{{{ONE}}}]", more="rains_of_autumn: true"), "attacker", ["westeros.rains-of-autumn"]),
        (fight("support: [{units: {ship: 1}}]", "card: salladhor-saan"), "attacker", ["house-cards.salladhor"]),
        (fight("card: ser-loras-tyrell"), "defender", ["house-cards.timing"]),
        (fight("card: robb-stark", "card: queen-of-thorns"), "attacker", ["house-cards.queen-of-thorns"]),
        (fight("card: eddard-stark", "card: queen-of-thorns"), "attacker", []),
        (fight("blade: true", card({"does": "block-blade"})), "attacker", ["house-cards.new-abilities"]),
        (
            fight("units: {knight: 1}, card: robb-stark", more="area: {fortification: true}"),
            "attacker",
            ["fortification.card-bonus"],
        ),
    ],
)
def test_whatever_counts_0_is_a_term_with_its_rule(situation, role, rules):
    terms = report(situation).fields[role].terms
    assert [term.rule.removeprefix("thrones.") for term in terms if not term.value] == rules


@pytest.mark.parametrize(("given", "name"), [("robb-stark", "Robb Stark"), ("{strength: 1, called: Hodor}", "Hodor")])
def test_a_cards_term_bears_its_name(given, name):
    assert render(report(fight(f"card: {given}")).fields["attacker"].terms[1].label) == name


@pytest.mark.parametrize(
    "key",
    ["ser-loras-tyrell", "arianne-martell", "renly-baratheon", "ellaria-sand", "asha-greyjoy", "cersei-lannister"],
)
def test_cards_with_the_same_effect_each_cite_their_own_rule(key):
    printed = house_cards()[key]
    assert rule_of(printed, printed.abilities[0]) == f"thrones.house-cards.{key.removeprefix('ser-').split('-')[0]}"


def test_the_outlook_counts_a_siege_engine_among_the_losses():
    forces = Forces(Side({"footman": 1, "siege_engine": 1}, fiefdoms=2), Side({"knight": 2}, fiefdoms=1))
    assert outlook(forces, hands()).cell("attacker", "catelyn-stark", "tywin-lannister").losses["attacker"] == 2


def test_an_offer_with_one_unknown_card_has_no_chance():
    offer = ("eddard-stark", "robb-stark", "stark-new-1")
    assert knight_against_two_footmen(attacker=offer).chance("attacker", offer) is None


def test_ways_are_counted_once_each():
    """At level 1, one of three armies keeps 3 units and one of the other two keeps 2."""
    fields = armies(Holdings(barrels=1, level=1, areas=(3, 3, 3))).fields
    assert fields["ways_in_all"] == len({tuple(way) for way in fields["ways"]}) == 6
    assert all(sorted(way) == [1, 2, 3] for way in fields["ways"])
