from functools import cache
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.thrones.arbitrary import arbitrary_entry, force
from tests.games.thrones.setups import ANY_COUNT, setup_with
from tests.games.thrones.steering import Hasty
from tests.random_play import play


@cache
def tables():
    """Positions at many steps, from a game with no variant and one with all."""
    seen, rng = [], Random(0)
    for setup in (setup_with(players=3), setup_with(*ANY_COUNT, "martell")):
        play(Hasty(rng), setup, rng, check=seen.append)
    by_step = {}
    for table in seen:
        by_step.setdefault(table.position.task.step, []).append(table)
    return list(by_step.values())


@settings(derandomize=True, max_examples=120, deadline=None, database=None)
@given(st.integers(0, 2**32))
def test_any_entry_at_any_step_is_judged_and_once_overruled_leaves_a_way_on(seed):
    rng = Random(seed)
    table = rng.choice(rng.choice(tables()))
    for _ in range(15):
        table = force(table, arbitrary_entry(table, rng))
    assert table.game.status(table.facts, table.position).outcome or table.game.offers(table.facts, table.position)
