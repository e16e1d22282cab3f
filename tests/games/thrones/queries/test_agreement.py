"""Seeded: on a copy of a game's position, the sketch says what the tracker does with the same move."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from referee.core.ruling import rule_on
from referee.games.thrones import calculators
from referee.games.thrones.entries import DeclareSupport, March, Muster, Raid, Retreat, ShowCards
from referee.games.thrones.game import GAME
from referee.games.thrones.model.forces import ROLES
from referee.games.thrones.model.orders import is_unknown, tokens_of
from referee.games.thrones.model.position import manned_by
from referee.games.thrones.model.situation import Card
from referee.games.thrones.model.units import Recruit, parts
from referee.games.thrones.queries import asking, attacks
from referee.games.thrones.queries.battle import expected_support
from referee.games.thrones.queries.board import board_of, controller
from referee.games.thrones.queries.cards import hand
from referee.games.thrones.queries.defeat import casualty_choices, escape_to
from referee.games.thrones.queries.sketches import copy_of
from referee.games.thrones.rules.battle_arithmetic.abilities import SUMS
from tests.games.thrones.setups import MADE_UP_FACTS, setup_with
from tests.games.thrones.steering import Hasty
from tests.random_play import play

SETUPS = [(), ("martell", "ports", "siege-engines"), ("fortifications", "one-time-orders", "new-house-cards", "ports")]
SAMPLE = 12


@cache
def tables():
    seen = []
    for seed, variants in enumerate(SETUPS):
        rng = Random(seed)
        play(Hasty(rng), setup_with(*variants, castles_to_win=30), rng, check=seen.append, facts=MADE_UP_FACTS)
    return seen


def at(step, count=SAMPLE):
    """Each with a sketch of what the house whose turn it is can see."""
    found = [table for table in tables() if table.position.task.step == step]
    for table in Random(step).sample(found, min(count, len(found))):
        house = GAME.status(table.facts, table.position).awaited[0]
        yield table, house, copy_of(table.facts, GAME.view(table.position, house)).position


def verdict_on(table, entries):
    """The best that the tracker makes of any of them."""
    rulings = [ruling for entry in entries if (ruling := rule_on(table, entry)).after]
    return (True if any(not ruling.questions for ruling in rulings) else None) if rulings else False


def names(table, area, *kinds):
    return tokens_of(table.facts, *kinds) if is_unknown(table.position, area) else [None]


def targets(table, origin, rng, *likely):
    board = board_of(table.facts, table.position)
    return sorted({*likely, *board.neighbours[origin], *rng.sample(sorted(board.areas), 3)} - {origin})


def test_marches():
    rng, verdicts = Random(1), Counter()
    for table, house, sketch in at("marches"):
        for origin in rng.sample(own := manned_by(table.position, house), min(2, len(own))):
            groups = [units for units in parts(table.position.areas[origin].everyone) if units]
            listed = asking.marches_from(table.facts, sketch, origin)
            for target in targets(table, origin, rng, *listed):
                tried = [(units, order) for units in groups for order in names(table, origin, "march")]
                ruled = verdict_on(table, (March(origin=origin, to={target: u}, order=order) for u, order in tried))
                assert asking.can_march(table.facts, sketch, origin, target).verdict is ruled, (origin, target)
                assert not ruled or target in listed
                if ruled and controller(table.facts, sketch, target) != house:
                    assert asking.attackers_of(table.facts, sketch, target)[origin].verdict
                verdicts[ruled] += 1
    assert min(verdicts[True], verdicts[False]) > 10


def test_raids():
    rng, verdicts = Random(2), Counter()
    for table, house, sketch in at("raids"):
        for origin in manned_by(table.position, house):
            for target in targets(table, origin, rng):
                raids = (
                    Raid(origin=origin, targets=[target], order=own, orders={target: theirs} if theirs else {})
                    for own in names(table, origin, "raid")
                    for theirs in names(table, target, "raid", "support", "consolidate", "defence")
                )
                ruled = verdict_on(table, raids)
                assert asking.can_raid(table.facts, sketch, origin, target).verdict is ruled, (origin, target)
                verdicts[ruled] += 1
    assert min(verdicts[True], verdicts[False]) > 10


def test_support():
    verdicts = Counter()
    for table, _, sketch in at("battle-support", 30):
        position, battle = table.position, table.position.battle
        for origin in position.areas.keys() - {battle.area, battle.origin} if battle.defender else ():
            calls = [
                DeclareSupport.model_validate({role: [origin], "orders": {origin: token} if token else {}})
                for role in ROLES
                for token in names(table, origin, "support")
            ]
            ruled = verdict_on(table, calls)
            assert asking.can_support(table.facts, position, origin, battle.area).verdict is ruled, origin
            assert asking.can_support(table.facts, sketch, origin, battle.area).verdict is ruled, origin
            verdicts[ruled] += 1
    assert min(verdicts[True], verdicts[False]) > 10


def test_mustering():
    found = 0
    for table, house, sketch in at("muster"):
        board = board_of(table.facts, table.position)
        for castle in (area for area in board.castles if controller(table.facts, table.position, area) == house):
            ashore = [(unit, up) for unit in ("footman", "knight", "siege_engine") for up in (False, True)]
            recruits = [Recruit(at=castle, unit=unit, upgrade=up) for unit, up in ashore]
            recruits += [Recruit(at=castle, unit="ship", to=area) for area in board.areas.keys() - board.lands]
            legal = {one for one in recruits if verdict_on(table, [Muster(house=house, recruits=[one])])}
            assert set(asking.can_muster(table.facts, sketch, castle).recruits) == legal, castle
            found += len(legal)
    assert found > 20


@pytest.mark.parametrize("level", [0, 2])
def test_supply(level):
    verdicts = Counter()
    for table, _, sketch in at("marches"):
        for house in table.position.houses:
            audit = GAME.audit(table.facts, table.position.with_house(house, supply=level))
            fits = all(finding.rule != "thrones.supply.reconcile" for finding in audit)
            assert asking.fits_supply(sketch.with_house(house, supply=level), house).verdict is fits
            verdicts[fits] += 1
    assert min(verdicts[True], verdicts[False]) > 3


def fought_by_the_tracker(table, march, rng):
    """Up to the casualties or beyond, with cards that only change the sums. None where a hand has no such card."""
    facts, table = table.facts, rule_on(table, march).after
    if table.position.task.step == "battle-support":
        table = rule_on(table, expected_support(facts, table.position)).after
    battle, cards = table.position.battle, {}
    if table.position.task.step != "battle-cards":
        return None
    for role in ROLES:
        held = hand(facts, table.position, battle.house(role))
        plain = [card for card in held if all(ability.does in SUMS for ability in facts.cards[card].abilities)]
        if not plain:
            return None
        cards[role] = rng.choice(plain)
    table = rule_on(table, ShowCards(**cards)).after
    if table.position.task.step == "battle-blade":
        table = rule_on(table, GAME.entry_adapter.validate_python({"do": "blade", "use": False})).after
    return table, cards


def attacks_on_houses(table, house, sketch):
    for origin in manned_by(sketch, house):
        for target, answer in asking.marches_from(table.facts, sketch, origin).items():
            if answer.verdict and sketch.occupier(target) not in (None, house):
                march = asking.march_between(table.facts, sketch, origin, target)
                yield march.but(to={target: answer.units}), target


def test_an_attack_through_the_calculator_to_the_retreat():
    rng, compared, chosen = Random(3), 0, 0
    for table, house, sketch in at("marches", 60):
        for march, target in list(attacks_on_houses(table, house, sketch))[:2]:
            if (fought := fought_by_the_tracker(table, march, rng)) is None:
                continue
            (tracked, cards), facts = fought, table.facts
            joined = attacks.after_marching(facts, sketch, march.origin, target, march.to[target])
            situation = attacks.situation_of(facts, joined, expected_support(facts, joined).backing)
            played = {role: Card.copied(card, facts.cards[card]) for role, card in cards.items()}
            situation = situation.but(**{role: situation.army(role).but(card=played[role]) for role in ROLES})
            sums, verdict = calculators.battle(situation).fields, tracked.position.verdict
            assert [sums[role].total for role in ROLES] == [verdict.tallies[role].total for role in ROLES]
            assert sums["winner"] == verdict.winner
            if tracked.position.task.step == "battle-casualties":
                tracked = rule_on(tracked, GAME.offers(facts, tracked.position)[0]).after
            hits = attacks.swords_cost(situation, verdict.winner)
            beaten = attacks.decided(facts, sketch, joined, situation, verdict.winner, hits)
            fleeing = attacks.after_casualties(facts, beaten, next(iter(casualty_choices(beaten))))
            legal = {area for area, answer in attacks.retreats_from(facts, fleeing).items() if answer.verdict}
            if tracked.position.task.step == "battle-retreat":
                offers = GAME.offers(facts, tracked.position)
                assert legal == {offer.to for offer in offers}
                retreat, tracked, chosen = offers[0], rule_on(tracked, offers[0]).after, chosen + 1
            else:
                to = tracked.position.verdict.retreat
                assert legal == {to} - {None}
                retreat = Retreat(to=to, lose=escape_to(facts, fleeing, to).losses[0] if to else {})
            after = attacks.after_battle(facts, fleeing, retreat.to, retreat.lose)
            assert pieces(facts, after) == pieces(facts, tracked.position)
            assert [one.discards for one in after.houses.values()] == [
                one.discards for one in tracked.position.houses.values()
            ]
            compared += 1
    assert compared > 20 and chosen > 3


def pieces(facts, position):
    """But for ships in ports, whose capture is left to the table. The tracker's round may have ended, and its routs."""
    areas = board_of(facts, position).areas
    held = position.areas.items()
    return {area: (one.house, one.everyone, one.token) for area, one in held if areas[area].kind != "port"}
