"""The outlook, before the march and at the cards, equals the battle as it is played. The new cards are made up."""

from random import Random
from typing import get_args

import pytest

from referee.core.ruling import Table, rule_on
from referee.games.thrones.engine.flow import as_if_made, passes
from referee.games.thrones.game import GAME
from referee.games.thrones.model.units import KINDS, size
from referee.games.thrones.queries.outlook import battle_outlook
from referee.games.thrones.rules.battle_arithmetic.abilities import FIELDS
from referee.games.thrones.steps.battle.abilities import next_ability
from referee.games.thrones.steps.battle.support import expected_support
from referee.games.thrones.steps.march import March
from referee.text import render
from rulebook.thrones.cards import Ability, Condition, Effect, Moment
from tests.games.thrones.steps.battle.field import Field, units

HOUSES = ("greyjoy", "lannister")


def dealt(field, **hands):
    """Each house holds only these cards, each a strength, swords and abilities."""
    cards = dict(field.facts.cards)
    for house, faces in hands.items():
        deck = [key for key, card in cards.items() if (card.house, card.set) == (house, "new")]
        for key, (strength, swords, *abilities) in zip(deck, faces, strict=False):
            values = {"strength": strength, "swords": swords, "abilities": tuple(abilities), "evidence": "printed"}
            cards[key] = cards[key].model_copy(update=values)
        field.set(house, discards=tuple(deck[len(faces) :]))
    field.table = Table(GAME, field.facts.model_copy(update={"cards": cards}), field.position)
    return field


def before(field, origin, token=False, **to):
    field.marching(origin, origin)
    march = March(origin=origin, token=token, to={area.replace("_", "-"): units(sent) for area, sent in to.items()})
    return battle_outlook(field.facts, as_if_made(field.facts, field.position, march))


def only_cell(outlook):
    (cell,) = outlook.cells.values()
    return cell.winner, tuple(cell.totals.values())


def test_a_column_that_joins_a_supporting_area_counts():
    """A knight and two supporting footmen make 4. Lannister's 2 and Tywin's 3 lose to Euron's 3."""
    board = {"ironmans_bay": "greyjoy S", "seagard": "greyjoy F support", "riverrun": "lannister K"}
    outlook = before(Field(pyke="greyjoy FK march", **board), "pyke", seagard="F", riverrun="K")
    assert outlook.cells["euron-crows-eye", "tywin-lannister"].totals == {"attacker": 7, "defender": 5}
    assert outlook.sure_winners("defender") == []


def test_a_power_token_left_behind_cannot_be_spent_on_a_card():
    field = Field("new-house-cards", harrenhal="lannister F march", riverrun="stark K")
    dealt(field, lannister=[(0, 0, Ability(does="spend-power"))], stark=[(3, 0)])
    assert only_cell(before(field, "harrenhal", riverrun="F")) == ("attacker", (6, 5))
    assert only_cell(before(field, "harrenhal", token=True, riverrun="F")) == ("defender", (5, 5))


def test_without_a_power_token_a_beaten_attacker_has_no_way_back_into_a_captured_home():
    field = Field(lannisport="stark FF march", riverrun="lannister KK")
    pair = "catelyn-stark", "tyrion-lannister"
    assert before(field, "lannisport", riverrun="FF").cells[pair].losses["attacker"] == 2
    assert before(field, "lannisport", token=True, riverrun="FF").cells[pair].losses["attacker"] == 0


def test_an_ability_that_removes_a_support_order_at_the_reveal_takes_its_support_away():
    board = {"harrenhal": "stark K march", "riverrun": "lannister F defence", "seagard": "lannister K support"}
    field = dealt(Field("new-house-cards", **board), stark=[(1, 0, Ability(does="remove-order"))], lannister=[(0, 0)])
    assert only_cell(before(field, "harrenhal", riverrun="K")) == ("attacker", (3, 2))
    field.march("harrenhal", "riverrun").do("support", defender=["seagard"]).do("use-ability", area="seagard")
    assert (field.winner, field.totals()) == ("stark", (3, 2))


def test_an_ability_that_takes_the_blade_at_the_reveal_turns_it_against_its_holder():
    field = Field("new-house-cards", harrenhal="stark F march", riverrun="greyjoy F")
    dealt(field, stark=[(0, 0, Ability(does="take-token")), (0, 0)], greyjoy=[(0, 0)])
    cell = before(field, "harrenhal", riverrun="F").cells["stark-new-1", "greyjoy-new-1"]
    assert (cell.winner, cell.blade) == ("attacker", "attacker")
    field.march("harrenhal", "riverrun").do("cards", attacker="stark-new-1", blade=True).do("blade")
    assert (field.winner, field.totals()) == ("stark", (2, 1))


def test_it_says_what_it_rests_on():
    dorne = before(Field("martell", harrenhal="stark F march", riverrun="martell F"), "harrenhal", riverrun="F")
    assert "not confirmed: The Red Viper" in render(dorne.notes[-1])
    unread = Field("new-house-cards", harrenhal="stark F march", riverrun="baratheon F")
    outlook = before(unread, "harrenhal", riverrun="F")
    assert not outlook.cells and "strength 4" in render(outlook.notes[-1])
    last_castle = Field(options={"castles_to_win": 2}, stoney_sept="stark FF march", blackwater="lannister F")
    assert "not fought" in render(before(last_castle, "stoney-sept", harrenhal="F", blackwater="F").notes[0])


def any_ability(rng, effect):
    """As the card editor would put it together."""
    values = {
        "amount": rng.randint(1, 2),
        "unit": rng.choice([None, None, "footman", *KINDS]),
        "when": rng.choice(["reveal", *get_args(Moment)]),
        "optional": rng.random() < 0.5,
        "orders": rng.choice([(), (), ("support",), ("defence", "march")]),
        "reach": rng.choice(["opponent", "adjacent", "anywhere"]),
    }
    only = rng.choice([None] * 6 + [*get_args(Condition)])
    return Ability(does=effect, only=only, **{field: values[field] for field in FIELDS[effect]})


def any_march(rng, effect):
    """A legal march on Riverrun, with or without a column to a supporting area and a power token."""
    attacker, defender = rng.sample(HOUSES, 2)
    origin = rng.choice(["lannisport", "stoney-sept"])
    army = rng.choice(["FK", "FF", "KF", "FFK", "FKE"])
    joined = "stoney-sept" if origin == "lannisport" else "harrenhal"
    field = Field(
        "new-house-cards",
        "siege-engines",
        "fortifications",
        riverrun=f"{defender} {rng.choice(['F', 'FK', 'FF#', 'Kf', 'FKE'])} {rng.choice(['', 'defence', 'raid'])}",
        seagard=f"{defender} {rng.choice(['F', 'FF'])} {rng.choice(['', 'support', 'support-star'])}",
        ironmans_bay=f"{rng.choice(HOUSES)} S {rng.choice(['', 'support'])}",
        **{origin: f"{attacker} {army} march", joined: f"{attacker} F support"},
    )
    field.set(blade_used=rng.random() < 0.2).marching(origin, "riverrun")
    hands = {}
    for house in HOUSES:
        field.set(house, power=rng.randint(1, 2), supply=rng.choice([1, 2, 6]))
        effects = [(effect,), rng.sample([effect, *rng.sample(list(FIELDS), 2)], 2)]
        hands[house] = [(rng.randint(0, 2), rng.randint(0, 2), *(any_ability(rng, e) for e in own)) for own in effects]
    split = rng.random() < 0.7
    to = {joined: units(army[:split]), "riverrun": units(army[split:])}
    march = March(origin=origin, to=to, token=rng.random() < 0.5)
    return (dealt(field, **hands), march) if passes(field.facts, field.position, march) else any_march(rng, effect)


def played_out(table):
    """Over every line of play that the referee offers: who can force a win, and every ending."""
    position = table.position
    if position.battle is None:
        verdict = position.verdict
        totals = tuple(tally.total for tally in verdict.tallies.values())
        return verdict.winner, {(verdict.winner, totals, tuple(size(verdict.lost.get(r, {})) for r in verdict.houses))}
    (house,) = GAME.status(table.facts, position).awaited
    offers = GAME.offers(table.facts, position)
    if position.task.step == "battle-ability" and next_ability(table.facts, position).ability.does == "spend-power":
        offers = offers[-1:]  # all of it, as the outlook says
    lines = [played_out(rule_on(table, entry).after) for entry in offers]
    role, winners = position.battle.role_of(house), [winner for winner, _ in lines]
    return role if role in winners else winners[0], set().union(*(endings for _, endings in lines))


def test_the_card_editor_offers_every_effect():
    assert set(FIELDS) == set(get_args(Effect))


@pytest.mark.parametrize("effect", FIELDS)
def test_the_outlook_equals_the_battle_as_played(effect):
    rng = Random(effect)
    for _ in range(10):
        field, march = any_march(rng, effect)
        ahead = battle_outlook(field.facts, as_if_made(field.facts, field.position, march))
        table = rule_on(field.table, march).after
        table = rule_on(table, expected_support(table.facts, table.position)).after
        assert battle_outlook(table.facts, table.position).cells == ahead.cells and len(ahead.cells) == 4
        for (mine, theirs), cell in ahead.cells.items():
            cards = GAME.entry_adapter.validate_python({"do": "cards", "attacker": mine, "defender": theirs})
            winner, endings = played_out(rule_on(table, cards).after)
            assert cell.winner == winner
            assert (cell.winner, tuple(cell.totals.values()), tuple(cell.losses.values())) in endings
