"""Making a corrected position agree with itself."""

from collections import Counter

from referee.thrones.holdings import dropping, put
from referee.thrones.orders import name_orders
from referee.thrones.position import Holding, Position
from referee.thrones.steps.planning import ACTION_STEPS


def restock(position: Position, area: str, holding: Holding) -> Position:
    """Correct what stands in an area. In the action phase, an army that we did not know of may well have an order."""
    if holding.manned and position.occupier(area) == holding.house:
        return put(position, area, holding)
    position = put(name_orders(position, {area: "none"}), area, holding)
    if holding.manned and position.phase in ACTION_STEPS:
        position = position.but(orders=position.orders | {area: "unknown"})
    return position.but(neutral=dropping(position.neutral, area)) if area in position.areas else position


def tidy(position: Position) -> Position:
    """Drop what cannot lie where there are no units, and count every order on the board as placed."""
    for area, holding in position.areas.items():
        if not holding.manned:
            position = put(position, area, holding)
    position = position.but(
        orders={area: token for area, token in position.orders.items() if position.occupier(area)},
        one_time={area: order for area, order in position.one_time.items() if position.occupier(area)},
    )
    for house, state in position.houses.items():
        own = [token for area, token in position.orders.items() if position.occupier(area) == house]
        if missing := Counter(token for token in own if token != "unknown") - Counter(state.placed):
            position = position.with_house(house, placed=(*state.placed, *missing.elements()))
    return position
