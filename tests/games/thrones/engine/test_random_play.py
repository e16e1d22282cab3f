from collections import Counter
from random import Random

import pytest

from referee.games.thrones.game import GAME
from referee.games.thrones.model.ids import VARIANTS
from referee.games.thrones.rules.supply import excess
from tests.games.thrones.setups import ANY_COUNT, FITTING_PAIRS, MADE_UP_FACTS, random_setup, setup_with
from tests.games.thrones.steering import Hasty
from tests.random_play import play

OWNED = {"footman": 10, "knight": 4, "ship": 6, "siege_engine": 3}


def invariants(table):
    """Counted afresh here, and not by the engine's own audit."""
    position = table.position
    for house, state in position.houses.items():
        held = [holding for holding in position.areas.values() if holding.house == house]
        groups = [Counter(holding.units) + Counter(holding.routed) for holding in held]
        fighting = Counter(position.battle.units_of(house) if position.battle else {})
        assert all(number <= OWNED[kind] for kind, number in sum(groups, fighting).items())
        assert 0 <= state.power <= 20 - sum(holding.token for holding in held)
        if position.task.step != "reconcile" and not position.battle:
            assert not excess(state.supply, [group.total() for group in groups])
    assert all(holding.units or holding.routed or holding.token for holding in position.areas.values())
    assert all(position.occupier(area) for area in (*position.orders, *position.one_time))
    assert not position.areas.keys() & position.neutral.keys()


class LateStart(Hasty):
    """Begins with the round marker at 8, to keep the many mixes quick."""

    def start(self, facts, setup):
        return super().start(facts, setup).but(round=8)


def finish(game, setup, rng, **more):
    table, entries = play(game, setup, rng, check=invariants, facts=MADE_UP_FACTS, **more)
    assert table.game.status(table.facts, table.position).outcome.winners
    return entries


@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_base_game_choosing_among_all_offers(players):
    finish(GAME, setup_with(players=players), Random(players))


@pytest.mark.parametrize(
    "variants", [*zip(VARIANTS), (*ANY_COUNT, "martell"), (*ANY_COUNT, "three-players")], ids="+".join
)
def test_each_variant_alone_and_all_that_fit_together(variants):
    rng = Random("+".join(variants))
    assert "cards" in {entry.do for entry in finish(Hasty(rng), setup_with(*variants, players=4), rng)}


@pytest.mark.parametrize("variants", FITTING_PAIRS, ids="+".join)
def test_each_fitting_pair_of_variants(variants):
    rng = Random("+".join(variants))
    finish(LateStart(rng), setup_with(*variants, players=rng.choice([3, 4, 5])), rng)


@pytest.mark.parametrize("seed", range(4))
def test_undos_overrules_and_corrections_leave_a_way_on(seed):
    rng = Random(seed)
    assert "correct" in {entry.do for entry in finish(Hasty(rng), random_setup(rng)[0], rng, unruly=0.3)}
