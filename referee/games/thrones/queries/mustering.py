"""New units, from a Mustering card or a Recruit order."""

from collections.abc import Sequence

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Recruit
from referee.games.thrones.rules.mustering import POINTS, check_recruits, conceivable, enlist, next_recruits
from referee.games.thrones.rules.mustering import points_left as points_left
from referee.games.thrones.steps.muster import castles_of as castles_of


def can_muster_in(facts: Facts, position: Position, area: str) -> bool:
    """Whether there is a city or a stronghold."""
    return points_left(facts, position, area) > 0


def recruit_choices(
    facts: Facts, position: Position, house: House, castle: str, chosen: Sequence[Recruit]
) -> tuple[list[Recruit], list[Recruit]]:
    """What the castle may muster next, and what else a table might try there."""
    legal = list(next_recruits(facts, position, house, castle, chosen))
    return legal, [one for one in conceivable(facts, position, castle, max(POINTS.values())) if one not in legal]


def with_recruits(facts: Facts, position: Position, house: House, recruits: Sequence[Recruit]) -> Position:
    """The board with the new units on it, unless they cannot be placed at all."""
    hopeless = any(finding.final for finding in check_recruits(facts, position, house, recruits))
    return position if hopeless else enlist(position, house, recruits)
