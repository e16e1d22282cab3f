import subprocess
import sys

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from referee.games.thrones.calculators import battle
from referee.games.thrones.model.situation import Situation
from referee.games.thrones.model.units import KINDS
from rulebook.rules import find_rule
from rulebook.thrones.cards import house_cards
from tests.random_play import assert_reads


def report(text):
    return battle(Situation.model_validate(yaml.safe_load("{" + text + "}")))


def totals(text):
    fields = report(text).fields
    return fields["attacker"].total, fields["defender"].total


def ending(text):
    fields = report(text).fields
    return fields["winner"], fields["casualties"], fields["destroyed"]


def refusals(text):
    return {finding.rule for finding in report(text).findings if finding.level == "refusal"}


FOOTMAN = "defender: {units: {footman: 1}}"


@pytest.mark.parametrize(
    ("situation", "expected"),
    [
        ("", (0, 0)),
        (f"attacker: {{units: {{siege_engine: 1}}, order: -1}}, {FOOTMAN}", (-1, 1)),
        (f"area: {{castle: city}}, attacker: {{units: {{siege_engine: 2}}}}, {FOOTMAN}", (8, 1)),
        (f"area: {{castle: none}}, attacker: {{units: {{siege_engine: 2}}}}, {FOOTMAN}", (0, 1)),
        ("area: {castle: city}, defender: {units: {siege_engine: 1}, support: [{units: {siege_engine: 1}}]}", (0, 0)),
        ("area: {fortification: true}, attacker: {units: {knight: 2}, support: [{units: {knight: 1}}]}", (3, 1)),
        ("area: {fortification: true}, defender: {units: {knight: 2}, support: [{units: {knight: 1}}]}", (0, 7)),
        ("area: {fortification: true}, attacker: {support: [{routed: {knight: 2}}]}", (0, 1)),
        ("area: {castle: city}, attacker: {support: [{routed: {siege_engine: 1}, order: 1}]}", (1, 0)),
        ("area: {sea: true}, defender: {units: {ship: 1}, support: [{units: {ship: 3}, from: port}]}", (0, 4)),
        ("rains_of_autumn: true, attacker: {units: {footman: 1}, support: [{units: {footman: 1, knight: 1}}]}", (3, 0)),
        ("attacker: {units: {knight: 2}, card: {strength: 3}, blade: true}, neutral: 6", (4, 6)),
        ("area: {castle: city}, attacker: {units: {siege_engine: 1, knight: 1}}, neutral: 6", (6, 6)),
    ],
)
def test_strength(situation, expected):
    assert totals(situation) == expected


@pytest.mark.parametrize(
    ("attacker", "defender", "expected"),
    [
        ("card: {strength: 9, swords: 3}", "units: {footman: 1, knight: 1}", ("attacker", 2, 0)),
        ("card: {strength: 9, swords: 2}", "units: {footman: 3}, card: {fortifications: 1}", ("attacker", 1, 0)),
        ("card: {strength: 9, swords: 1}", "units: {footman: 3}, card: {fortifications: 2}", ("attacker", 0, 0)),
        ("card: {strength: 9}", "units: {footman: 3}, card: {swords: 2}", ("attacker", 0, 0)),
        ("card: {swords: 2}", "units: {siege_engine: 2}, routed: {knight: 1}", ("attacker", 0, 3)),
        ("card: {swords: 2}", "routed: {ship: 1}, support: [{routed: {ship: 2}}]", ("attacker", 0, 1)),
        ("card: {swords: 2}", "units: {knight: 1, siege_engine: 1}", (None, 0, 0)),
        ("fiefdoms: 1", "units: {knight: 1}", (None, 0, 0)),
        ("fiefdoms: 2, card: {swords: 1}", "units: {knight: 1}, fiefdoms: 5", ("attacker", 1, 0)),
        ("fiefdoms: 4", "units: {knight: 1}, routed: {knight: 1}, fiefdoms: 3", ("defender", 0, 0)),
    ],
)
def test_winner_casualties_and_units_that_cannot_retreat(attacker, defender, expected):
    assert ending(f"attacker: {{units: {{knight: 1}}, {attacker}}}, defender: {{{defender}}}") == expected


def test_the_fortification_piece_stops_no_sword():
    situation = f"area: {{fortification: true}}, attacker: {{card: {{strength: 3, swords: 1}}}}, {FOOTMAN}"
    assert ending(situation) == ("attacker", 1, 0)


def test_a_failed_attempt_on_a_neutral_force_is_refused_and_costs_nothing():
    situation = "area: {castle: city}, attacker: {units: {siege_engine: 1}}, neutral: 5"
    assert ending(situation) == ("defender", 0, 0)
    assert refusals(situation) == {"thrones.neutral.attack"}


@pytest.mark.parametrize(
    ("situation", "rule"),
    [
        ("attacker: {units: {ship: 1}}", "march.terrain"),
        ("area: {sea: true}, defender: {routed: {footman: 1}}", "march.terrain"),
        ("area: {sea: true, castle: city}", "march.terrain"),
        ("attacker: {support: [{units: {ship: 1}, from: land}]}", "march.terrain"),
        ("attacker: {support: [{units: {knight: 1}, from: sea}]}", "march.terrain"),
        ("area: {sea: true, fortification: true}", "fortification.where"),
        ("area: {sea: true}, attacker: {support: [{units: {knight: 1}}]}", "support.land-and-sea"),
        ("attacker: {support: [{units: {ship: 1}, from: port}]}", "port.support"),
        ("area: {sea: true}, attacker: {support: [{units: {ship: 4}, from: port}]}", "port.capacity"),
        ("attacker: {routed: {knight: 1}}", "routed.march"),
        ("attacker: {order: 2}", "march.modifier"),
        ("defender: {order: -1}", "orders.defence"),
        ("defender: {support: [{units: {knight: 1}, order: 2}]}", "support.strength"),
        ("attacker: {blade: true}, defender: {blade: true}", "blade.use"),
        ("attacker: {fiefdoms: 2}, defender: {fiefdoms: 2}", "tracks.fiefdoms"),
        ("attacker: {fiefdoms: 7}", "tracks.fiefdoms"),
        ("attacker: {units: {knight: 3}, card: {strength: 1}}, neutral: 5", "neutral.no-cards"),
        ("attacker: {units: {knight: 3}, blade: true}, neutral: 5", "neutral.no-cards"),
        ("attacker: {units: {knight: 3}}, defender: {support: [{units: {ship: 1}}]}, neutral: 5", "neutral.no-cards"),
        (f"attacker: {{units: {{knight: 3}}}}, {FOOTMAN}, neutral: 5", "neutral.forces"),
        ("attacker: {card: robb-stark}, defender: {card: eddard-stark}", "house-cards.play"),
        ("attacker: {card: robb-stark}, defender: {card: tywin-lannister-new}", "house-cards.new-set"),
    ],
)
def test_an_impossible_battle_is_refused_for_one_reason(situation, rule):
    assert refusals(situation) == {f"thrones.{rule}"}


@pytest.mark.parametrize(
    "situation",
    [
        "attacker: {support: [{units: {ship: 1}}]}",
        "area: {sea: true}, attacker: {units: {ship: 1, knight: 0}, support: [{units: {ship: 1}}]}",
        "attacker: {blade: true, fiefdoms: 2}",
        "attacker: {units: {knight: 3}, card: {strength: 0}}, neutral: 5",
        "attacker: {fiefdoms: 0}, defender: {fiefdoms: 0}, neutral: 0",
    ],
)
def test_these_break_no_rule(situation):
    assert refusals(situation) == set()


@pytest.mark.parametrize("card", ["gandalf", "stark-new-1", "{strength: -1}", "{strength: true}"])
def test_a_card_that_cannot_be_understood_is_an_error(card):
    with pytest.raises(ValidationError):
        report(f"attacker: {{card: {card}}}")


@pytest.mark.parametrize(
    ("attacker", "defender", "expected"),
    [
        ("units: {knight: 2}, support: [{units: {knight: 1}}], card: robb-stark", "", (10, 0)),
        ("", "units: {knight: 2}, card: robb-stark", (0, 6)),
        ("units: {knight: 2}, card: robb-stark", "card: queen-of-thorns", (6, 0)),
        ("units: {knight: 2}, card: robb-stark", "card: balon-greyjoy", (6, 0)),
        ("units: {footman: 3}, card: vargo-hoat", "", (6, 0)),
        ("", "order: 2, card: catelyn-stark", (0, 4)),
        ("order: 1, card: catelyn-stark", "", (1, 0)),
        ("card: brienne-of-tarth", "order: 2, card: catelyn-stark", (0, 0)),
        ("order: 1", "order: 2, card: brienne-of-tarth", (1, 2)),
        ("support: [{units: {ship: 1}}], card: salladhor-saan", "support: [{units: {ship: 2}, order: 1}]", (1, 1)),
        ("card: ser-loras-tyrell", "units: {footman: 2}, support: [{units: {footman: 1}}]", (2, 2)),
        ("", "units: {footman: 1}, card: ellaria-sand", (0, 3)),
        ("card: {name: tywin-lannister-new, spent: 4}", "", (4, 0)),
        ("card: {name: tywin-lannister-new, spent: 4}", "card: {abilities: [{does: cancel-ability}]}", (0, 0)),
        ("card: {name: eddard-stark, strength: 1}", "card: {strength: 1, by_hand: 2}", (1, 3)),
        ("blade: true", "card: {abilities: [{does: block-blade}]}", (0, 0)),
        ("support: [{units: {knight: 1}, order: 1}]", "card: {abilities: [{does: silence-support}]}", (0, 0)),
    ],
)
def test_cards_by_name_bring_their_abilities(attacker, defender, expected):
    assert totals(f"attacker: {{{attacker}}}, defender: {{{defender}}}") == expected


def test_a_knight_before_a_fortification_counts_1_whatever_robb_would_add():
    assert totals("area: {fortification: true}, attacker: {units: {knight: 3}, card: robb-stark}") == (5, 1)


@pytest.mark.parametrize(("places", "expected"), [((1, 2), (2, 1)), ((2, 1), (2, 3))])
def test_clashing_abilities_go_in_fiefdoms_order(places, expected):
    loras = f"attacker: {{card: ser-loras-tyrell, fiefdoms: {places[0]}}}"
    ellaria = f"defender: {{units: {{footman: 1}}, card: ellaria-sand, fiefdoms: {places[1]}}}"
    assert totals(f"{loras}, {ellaria}") == expected


@pytest.mark.parametrize(("places", "expected"), [((3, 1), 2), ((1, 3), 0)])
def test_a_bonus_against_a_house_higher_on_the_throne_track(places, expected):
    card = "{abilities: [{does: add-strength, amount: 2, only: behind-on-throne}]}"
    assert totals(f"attacker: {{card: {card}, throne: {places[0]}}}, defender: {{throne: {places[1]}}}")[0] == expected


UNITS = st.dictionaries(st.sampled_from(KINDS), st.integers(0, 4), max_size=3)
SUPPORT = st.fixed_dictionaries(
    {},
    optional={"units": UNITS, "routed": UNITS, "order": st.integers(-1, 2), "from": st.sampled_from(["land", "port"])},
)
ARMY = st.fixed_dictionaries(
    {"units": UNITS, "card": st.sampled_from([key for key, card in house_cards().items() if card.known])},
    optional={
        "routed": UNITS,
        "order": st.integers(-2, 3),
        "support": st.lists(SUPPORT, max_size=2),
        "blade": st.booleans(),
        "fiefdoms": st.integers(0, 7),
    },
)
AREA = st.fixed_dictionaries({"sea": st.booleans(), "fortification": st.booleans()})


@settings(derandomize=True, deadline=None, max_examples=150)
@given(AREA, ARMY, ARMY, st.sampled_from([0, 0, 0, 5]))
def test_any_situation_reads_cites_real_rules_and_costs_no_more_than_the_loser_has(area, attacker, defender, neutral):
    given_ = {"area": area, "attacker": attacker, "defender": defender, "neutral": neutral}
    answer = battle(Situation.model_validate(given_))
    terms = [*answer.fields["attacker"].terms, *answer.fields["defender"].terms]
    sentences = [line for line in answer.summary if not isinstance(line, tuple)]
    assert_reads(*sentences, *(term.label for term in terms), *(finding.text for finding in answer.findings))
    assert all(find_rule(cited.rule) for cited in (*terms, *answer.findings))
    loser = defender if answer.fields["winner"] == "attacker" else attacker
    had = sum(loser["units"].values()) + sum(loser.get("routed", {}).values())
    assert answer.fields["casualties"] + answer.fields["destroyed"] <= had


def test_the_calculators_load_without_the_tracker():
    check = (
        "import sys, referee.games.thrones.calculators; sys.exit('referee.games.thrones.model.position' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
