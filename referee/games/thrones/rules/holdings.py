"""Changes to the pieces on the board. What an area loses with its last unit is settled here, once."""

from referee.games.thrones.model.ids import House
from referee.games.thrones.model.mappings import dropping
from referee.games.thrones.model.position import Holding, Position
from referee.games.thrones.model.units import Units, minus, plus

_EMPTY = Holding(house="stark")  # copied rather than built, which skips validation


def put(position: Position, area: str, holding: Holding) -> Position:
    """Orders and a fortification need units to stay, and never change hands. A power token stays by itself."""
    if holding.manned and position.occupier(area) == holding.house:
        return position.but(areas=position.areas | {area: holding})
    if not holding.manned:
        holding = holding.but(fortification=False)
    kept = holding.manned or holding.token
    return position.but(
        areas=position.areas | {area: holding} if kept else dropping(position.areas, area),
        orders=dropping(position.orders, area),
        one_time=dropping(position.one_time, area),
    )


def arrive(position: Position, house: House, area: str, units: Units, *, routed: bool = False) -> Position:
    """Units join their own house, or take the area: whatever another house or a neutral force had there goes."""
    if not units:
        return position
    holding = position.areas.get(area)
    if holding is None or holding.house != house:
        holding = _EMPTY.but(house=house)
    if area in position.neutral:
        position = position.but(neutral=dropping(position.neutral, area))
    if routed:
        return put(position, area, holding.but(routed=plus(holding.routed, units)))
    return put(position, area, holding.but(units=plus(holding.units, units)))


def leave(position: Position, area: str, units: Units, routed: Units | None = None) -> Position:
    """Take units off the board, and with `routed` some of those that lie on their sides."""
    holding = position.areas.get(area)
    if holding is None:
        return position
    return put(
        position, area, holding.but(units=minus(holding.units, units), routed=minus(holding.routed, routed or {}))
    )
