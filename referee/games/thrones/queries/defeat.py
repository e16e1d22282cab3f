"""What the loser of a battle gives up, and where it can go."""

from dataclasses import dataclass

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Units, size
from referee.games.thrones.steps.battle.casualties import casualty_choices as casualty_choices
from referee.games.thrones.steps.battle.late_retreat import RetreatInstead
from referee.games.thrones.steps.battle.late_retreat import before_retreat as before_retreat
from referee.games.thrones.steps.battle.retreat import cost_of, loss_choices, retreats, survivors


@dataclass(frozen=True)
class Escape:
    """A retreat into one area, legal or not."""

    cost: int  # the units for which there is no supply or no room
    losses: list[Units]  # the ways to pay that, the cheapest first
    saves_any: bool


def escape_to(facts: Facts, position: Position, area: str) -> Escape:
    cost = cost_of(facts, position, area)
    return Escape(cost, loss_choices(position, cost), cost < size(survivors(position)))


def open_retreats(facts: Facts, position: Position) -> dict[str, int]:
    """The legal retreats that save any unit, each with its cost."""
    return {one.area: one.cost for one in retreats(facts, position) if one.cost < size(survivors(position))}


def may_retreat_instead(position: Position) -> bool:
    """Whether the last defender's retreat ran by itself, and the table can still say where it went."""
    return RetreatInstead().in_step(position)
