"""The calculator at the limits of its rules. Cards given by their values are made up."""

import pytest

from referee.games.thrones.calculators import Holdings, armies
from referee.games.thrones.model.forces import Forces, Side
from referee.games.thrones.rules.battle_arithmetic.abilities import rule_of
from referee.games.thrones.rules.battle_arithmetic.outlook import outlook
from referee.text import render
from rulebook.rules import find_rule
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
WALLED = "area: {fortification: true}"
FOOTMAN, KNIGHT, FORTIFICATION = 1, 2, 1  # combat.units, fortification.defence
LORAS = 2


def cases(*rows):
    """Each row starts with the rule that gives its answer, and what that says."""
    for rule, *_ in rows:
        assert find_rule(f"thrones.{rule.partition(':')[0]}")
    return pytest.mark.parametrize(("situation", "expected"), [pytest.param(*case, id=rule) for rule, *case in rows])


@cases(
    ("fortification.defence: it adds to the defender", fight(more=WALLED), (FOOTMAN, FOOTMAN + FORTIFICATION)),
    (
        "house-cards.unit-bonus: Vargo Hoat adds 1 to a footman, against walls too",
        fight("card: vargo-hoat", more=WALLED),
        (FOOTMAN + 1, FOOTMAN + FORTIFICATION),
    ),
    (
        "house-cards.timing: an attacker higher on Fiefdoms cancels first, and keeps its bonus",
        fight(f"fiefdoms: 1, {card(CANCEL, PLUS_2)}", f"fiefdoms: 2, {card(CANCEL, PLUS_2)}"),
        (FOOTMAN + 2, FOOTMAN),
    ),
    (
        "house-cards.timing: so does a defender higher on Fiefdoms",
        fight(f"fiefdoms: 2, {card(CANCEL, PLUS_2)}", f"fiefdoms: 1, {card(CANCEL, PLUS_2)}"),
        (FOOTMAN, FOOTMAN + 2),
    ),
    (
        "house-cards.timing: with a place not given, the calculator takes the attacker first",
        fight(f"fiefdoms: 2, {card(CANCEL, PLUS_2)}", card(CANCEL, PLUS_2)),
        (FOOTMAN + 2, FOOTMAN),
    ),
    (
        "house-cards.new-abilities: nobody is behind on the throne while a place is not given",
        fight(f"throne: 2, {card(BEHIND)}"),
        (FOOTMAN, FOOTMAN),
    ),
    (
        "house-cards.queen-of-thorns: an ability worked out by hand is cancelled too",
        fight(card(by_hand=2), card(CANCEL)),
        (FOOTMAN, FOOTMAN),
    ),
    (
        "house-cards.unit-bonus: one that names no kind adds to every unit",
        fight(f"units: {{footman: 1, knight: 1}}, {card({'does': 'unit-bonus', 'amount': 1})}"),
        (FOOTMAN + 1 + KNIGHT + 1, FOOTMAN),
    ),
    (
        "house-cards.new-abilities: given the choice, the knight is destroyed",
        fight(card({"does": "destroy-unit"}), "units: {footman: 1, knight: 1}"),
        (FOOTMAN, FOOTMAN),
    ),
    (
        "orders.defence: it still adds 2 against an ability that does not remove it",
        fight(card({"does": "gain-power", "amount": 2}), "order: 2"),
        (FOOTMAN, FOOTMAN + 2),
    ),
    (
        "house-cards.renly: an upgrade needs a spare knight, and the calculator supposes one",
        fight(card(*[{"does": "upgrade-footman"}] * 2) + ", units: {footman: 2}"),
        (KNIGHT + FOOTMAN, FOOTMAN),
    ),
    (
        "house-cards.loras: he destroys no knight",
        fight("card: ser-loras-tyrell", "units: {knight: 1}"),
        (FOOTMAN + LORAS, KNIGHT),
    ),
)
def test_both_totals(situation, expected):
    assert totals(situation) == expected


@cases(
    (
        "neutral.attack: equal strength takes it, at no loss",
        "attacker: {units: {knight: 2, footman: 1}}, neutral: 5",
        ("attacker", 0, 0),
    ),
    ("combat.tie: it stays open while a place on Fiefdoms is not given", fight(defender="fiefdoms: 1"), (None, 0, 0)),
    ("combat.tie: the same place breaks none", fight("fiefdoms: 1", "fiefdoms: 1"), (None, 0, 0)),
    (
        "casualties.swords: a fortification icon from an ability stops a sword",
        fight(card(strength=1, swords=1), card({"does": "add-fortifications", "amount": 1})),
        ("attacker", 0, 0),
    ),
)
def test_the_winner_the_casualties_and_the_units_destroyed(situation, expected):
    assert ending(situation) == expected


def test_an_ability_slays_only_a_unit_that_is_there():
    """house-cards.loras: one footman, and nothing else."""
    for defender, slain in (("units: {knight: 1}", 0), ("units: {footman: 2}", 1)):
        assert report(fight("card: ser-loras-tyrell", defender)).fields["slain"]["defender"] == slain


@pytest.mark.parametrize(
    "situation",
    [
        fight(more=WALLED),
        fight("order: -1", "order: 2"),  # the ends of march.modifier and orders.defence
        fight("fiefdoms: 6", "blade: true"),  # tracks.fiefdoms has six places
        # supply.limits feeds an army of four, and port.capacity holds three ships.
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
    """casualties.swords takes the footman, and siege-engine.retreat the engine."""
    forces = Forces(Side({"footman": 1, "siege_engine": 1}, fiefdoms=2), Side({"knight": 2}, fiefdoms=1))
    assert outlook(forces, hands()).cell("attacker", "catelyn-stark", "tywin-lannister").losses["attacker"] == 1 + 1


def test_an_offer_with_one_unknown_card_has_no_chance():
    offer = ("eddard-stark", "robb-stark", "stark-new-1")
    assert knight_against_two_footmen(attacker=offer).chance("attacker", offer) is None


def test_ways_are_counted_once_each():
    """supply.limits: at level 1, one of three armies keeps 3 units and one of the other two keeps 2."""
    fields = armies(Holdings(barrels=1, level=1, areas=(3, 3, 3))).fields
    assert fields["ways_in_all"] == len({tuple(way) for way in fields["ways"]}) == 3 * 2
    assert all(sorted(way) == [1, 2, 3] for way in fields["ways"])
