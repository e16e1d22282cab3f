"""Making a corrected position agree with itself."""

from collections import Counter

from referee.thrones.holdings import put
from referee.thrones.position import Position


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
