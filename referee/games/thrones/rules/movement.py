"""Moving units from area to area: what marches, forced marches and the Young Wolf have in common."""

from collections.abc import Iterator, Mapping

from referee.core.findings import Finding, impossible, refusal
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, area_name, house_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Units, contains, in_words, minus, size
from referee.games.thrones.rules.board import across_the_sea, board_of, distance, fleet_from, no_border
from referee.games.thrones.rules.holdings import leave, put
from referee.games.thrones.rules.hooks import Variant, having
from referee.games.thrones.rules.stock import spend_power
from referee.games.thrones.rules.supply import armies, excess, limits


def is_hostile(position: Position, house: House, area: str) -> bool:
    """Whether entering the area means a battle."""
    return position.occupier(area) not in (None, house) or area in position.neutral


def check_units(position: Position, origin: str, units: Units) -> Iterator[Finding]:
    holding = position.areas[origin]
    if contains(holding.units, units):
        return
    if contains(holding.everyone, units):
        yield refusal("thrones.routed.march", area=area_name(origin), units=in_words(minus(units, holding.units)))
    else:
        there, wanted = in_words(holding.everyone), in_words(units)
        yield impossible("thrones.march.move", "missing", area=area_name(origin), there=there, units=wanted)


def check_route(facts: Facts, position: Position, origin: str, target: str, units: Units) -> Iterator[Finding]:
    board, house = board_of(facts, position), position.areas[origin].house
    ashore = target in board.lands
    if ashore and "ship" in units:
        yield refusal("thrones.march.terrain", "ships", area=area_name(target))
    elif not ashore and size(units) > units.get("ship", 0):
        yield refusal("thrones.march.terrain", "land-units", area=area_name(target))
    if target not in board.neighbours[origin] and target not in across_the_sea(facts, position, house, origin):
        yield no_border(facts, position, *_likeliest_gap(facts, position, origin, target), "thrones.march.adjacent")


def _likeliest_gap(facts: Facts, position: Position, origin: str, target: str) -> tuple[str, str]:
    """With ships on the way, the border that our map lacks may be a coast's."""
    board, house = board_of(facts, position), position.areas[origin].house
    if origin not in board.lands or target not in board.lands:
        return origin, target
    near, far = ([shore, *fleet_from(board, position, house, shore)] for shore in (origin, target))
    gaps = [(one, other) for one in near if board.unsure_of(one) for other in far if board.unsure_of(other)]
    return min(gaps, key=lambda gap: distance(board, *gap), default=(origin, target))


def check_entering(facts: Facts, position: Position, house: House, area: str, size: int) -> Iterator[Finding]:
    """Units come into the area in any way, so that the house would have `size` there."""
    if area in position.setup.options.closed_areas:
        yield refusal("thrones.setup.fewer-players", "closed", area=area_name(area))
    for variant in having(facts, position.setup, Variant.check_entering):
        yield from variant.check_entering(facts, position, house, area, size)


def check_changes(
    facts: Facts, position: Position, house: House, changes: Mapping[str, int], rule: str
) -> Iterator[Finding]:
    """The house's numbers change by so many in each area. `rule` refuses a new or a worse breach of supply."""
    before = position.sizes(house)
    after = before | {area: before.get(area, 0) + change for area, change in changes.items()}
    for area, change in changes.items():
        if change > 0:
            yield from check_entering(facts, position, house, area, after[area])
    level = position.houses[house].supply
    if (over := excess(level, after.values())) and over > excess(level, before.values()):
        yield beyond_supply(position, house, after, rule)


def beyond_supply(position: Position, house: House, sizes: Mapping[str, int], rule: str) -> Finding:
    level = position.houses[house].supply
    values = {"house": house_name(house), "level": level, "armies": armies(sizes.values()), "limits": limits(level)}
    return refusal("thrones.supply.limits", "house", **values).but(rule=rule)


def check_token(facts: Facts, position: Position, origin: str, leaving: Units) -> Iterator[Finding]:
    holding, area = position.areas[origin], area_name(origin)
    if origin not in board_of(facts, position).lands:
        yield refusal("thrones.control.power-token", "water", area=area)
    if holding.token:
        yield refusal("thrones.control.power-token", "second", area=area)
    if size(leaving) < holding.size:
        yield refusal("thrones.control.power-token", "manned", area=area)
    if not position.houses[holding.house].power:
        yield refusal("thrones.control.power-token", "no-power", house=house_name(holding.house))


def depart(position: Position, origin: str, units: Units, *, token: bool = False) -> Position:
    """Routed units go only when the table has overruled, and then only for lack of others."""
    holding = position.areas[origin]
    if token and not holding.token:
        position = spend_power(put(position, origin, holding.but(token=True)), holding.house, 1)
    return leave(position, origin, units, minus(units, holding.units)) if units else position
