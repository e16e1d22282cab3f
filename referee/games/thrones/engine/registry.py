"""Every step and every kind of move, gathered from the files that define them."""

from collections.abc import Mapping
from functools import cache

from referee.games.thrones.model.ids import VARIANTS, VariantId
from referee.games.thrones.rules.hooks import variant
from referee.games.thrones.rules.step import Move, Step
from referee.games.thrones.steps import bidding, consolidate, losses, march, muster, planning, raid, reward, westeros
from referee.games.thrones.steps.battle import opening

_MODULES = (westeros, losses, muster, bidding, reward, planning, raid, march, opening, consolidate)

# One of these is always at the bottom of the stack, and hands over to the next.
PHASES = ("westeros", "planning", "raven", "raids", "marches", "consolidate", "round-end", "game-over")

VARIANT_OF: dict[type[Move], VariantId] = {move: name for name in VARIANTS for move in variant(name).moves}
MOVES: tuple[type[Move], ...] = (*(move for module in _MODULES for move in module.MOVES), *VARIANT_OF)


@cache
def steps_in(variants: tuple[VariantId, ...]) -> Mapping[str, Step]:
    base = [step for module in _MODULES for step in module.STEPS]
    return {step.name: step for step in (*base, *(step for name in variants for step in variant(name).steps))}
