"""Reading the orders off a position."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import Token
from referee.games.thrones.model.position import Position
from rulebook.thrones.components import Order, OrderKind


def order_at(facts: Facts, position: Position, area: str) -> Order | None:
    """The area's normal order, if it has one that is known."""
    token = position.orders.get(area)
    return None if token is None or token == "unknown" else facts.orders[token]


def kind_at(facts: Facts, position: Position, area: str) -> OrderKind | None:
    order = order_at(facts, position, area)
    return order.kind if order else None


def is_unknown(position: Position, area: str) -> bool:
    return position.orders.get(area) == "unknown"


def is_assumed(position: Position, area: str) -> bool:
    """Whether the area's order is known but for its star, which the referee has guessed."""
    house = position.occupier(area)
    return house is not None and position.houses[house].assumed.get(area, "none") == position.orders.get(area)


def tokens_of(facts: Facts, *kinds: OrderKind) -> list[Token]:
    return [token for token, order in facts.orders.items() if order.kind in kinds]
