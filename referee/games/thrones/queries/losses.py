"""Giving up units, to fit the supply level or to the wildlings."""

from dataclasses import dataclass

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House
from referee.games.thrones.model.position import Position, manned_by
from referee.games.thrones.model.units import size, total
from referee.games.thrones.steps.losses import Disband, points_due, points_paid, too_many


@dataclass(frozen=True)
class Debt:
    """In units for supply, and in muster points for the wildlings."""

    for_supply: bool
    due: int
    paid: int


def debt(facts: Facts, position: Position, move: Disband) -> Debt:
    """What the house owes, and how much of it the units chosen so far make up."""
    if _for_supply(position):
        return Debt(True, too_many(position, move.house), size(total(move.units)))
    return Debt(False, points_due(facts, position, move.house), points_paid(facts, position, move))


def who_may_disband(position: Position) -> tuple[House, ...]:
    """The houses that have yet to, in turn order."""
    return position.task.houses


def where_to_disband(position: Position, house: House) -> list[str]:
    """The areas where a loss pays off. A lone unit needs no supply."""
    return [area for area in manned_by(position, house) if not _for_supply(position) or position.areas[area].size > 1]


def may_step_down(position: Position) -> bool:
    """Whether a knight can pay by becoming a footman."""
    return not _for_supply(position) and position.options.knight_may_step_down


def _for_supply(position: Position) -> bool:
    return position.task.step == "reconcile"
