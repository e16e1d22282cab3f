"""What the loser of a battle gives up, and where it can go."""

from dataclasses import dataclass

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Units, parts, plus, size
from referee.games.thrones.steps.battle.casualties import casualty_choices as casualty_choices
from referee.games.thrones.steps.battle.casualties import owed
from referee.games.thrones.steps.battle.field import loser_of, routed, standing
from referee.games.thrones.steps.battle.late_retreat import RetreatInstead
from referee.games.thrones.steps.battle.late_retreat import before_retreat as before_retreat
from referee.games.thrones.steps.battle.retreat import cost_of, loss_choices, retreats, survivors


@dataclass(frozen=True)
class Escape:
    """A retreat into one area, legal or not."""

    cost: int  # the units for which there is no supply or no room
    losses: list[Units]  # the ways to pay that, the cheapest first
    barred: list[Units]  # one unit fewer, or one more
    saves_any: bool


def barred_casualties(position: Position) -> list[Units]:
    """What else a table might take off: routed units or siege engines, or one unit fewer or more."""
    loser, due, legal = loser_of(position), owed(position), casualty_choices(position)
    everyone = plus(standing(position, loser), routed(position, loser))
    return [units for number in (due, due - 1, due + 1) for units in parts(everyone, number) if units not in legal]


def escape_to(facts: Facts, position: Position, area: str) -> Escape:
    cost = cost_of(facts, position, area)
    barred = [*loss_choices(position, cost - 1), *loss_choices(position, cost + 1)]
    return Escape(cost, loss_choices(position, cost), barred, cost < size(survivors(position)))


def open_retreats(facts: Facts, position: Position) -> dict[str, int]:
    """The legal retreats that save any unit, each with its cost."""
    return {one.area: one.cost for one in retreats(facts, position) if one.cost < size(survivors(position))}


def may_retreat_instead(position: Position) -> bool:
    """Whether the last defender's retreat ran by itself, and the table can still say where it went."""
    return RetreatInstead().in_step(position)
