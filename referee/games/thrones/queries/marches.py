"""Where a march can go, and why not elsewhere."""

from referee.core.findings import Finding
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import Token
from referee.games.thrones.model.orders import is_unknown
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Units, minus, parts, plus
from referee.games.thrones.queries.turns import objections
from referee.games.thrones.rules.board import within_reach
from referee.games.thrones.rules.movement import is_hostile as is_hostile
from referee.games.thrones.rules.orders import could_be
from referee.games.thrones.steps.march import March, Marching
from referee.games.thrones.steps.march import token_matters as token_matters


def march_tokens(facts: Facts, position: Position, origin: str) -> list[Token]:
    """The March orders that the area's unknown order could be, the weakest first."""
    return sorted(could_be(facts, position, origin, "march"), key=lambda token: facts.orders[token].bonus)


def best_march(facts: Facts, position: Position, origin: str) -> Token | None:
    """Until its order is named, a march has the benefit of this one."""
    return next(reversed(march_tokens(facts, position, origin)), None)


def why_not_march(facts: Facts, position: Position, march: Marching, target: str) -> list[Finding]:
    """Empty if some of the units that the march leaves at home can go to the target as well."""
    spare = position.areas[march.origin].units
    for units in march.to.values():
        spare = minus(spare, units)
    if isinstance(march, March) and not march.order and is_unknown(position, march.origin):
        march = march.but(order=best_march(facts, position, march.origin))
    reasons: list[Finding] = []
    for units in _some_of(spare or position.areas[march.origin].everyone):
        to = march.to | {target: plus(march.to.get(target, {}), units)}
        reasons = objections(facts, position, march.but(to=to, token=False))
        if not reasons:
            break
    return reasons


def march_targets(facts: Facts, position: Position, march: Marching) -> list[str]:
    """Where a March or the Young Wolf, as far as it has been entered, can send more units."""
    reach = within_reach(facts, position, position.areas[march.origin].house, march.origin)
    return [area for area in reach if not why_not_march(facts, position, march, area)]


def targets_at_fault(facts: Facts, position: Position, march: Marching) -> list[str]:
    """The march's targets that would be objected to even if they were its only one."""
    return [
        area
        for area, units in march.to.items()
        if objections(facts, position, march.but(to={area: units}, token=False))
    ]


def _some_of(units: Units) -> list[Units]:
    """Ends with all of them, whose reasons are the ones to show."""
    return [*(part for part in parts(units, 1) if part != units), *filter(None, parts(units, 2)), units]
