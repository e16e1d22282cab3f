"""Which orders may be placed, and which an unknown one could be."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, OneTime
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.orders import could_be as could_be
from referee.games.thrones.steps.planning import placeable as placeable
from referee.games.thrones.steps.planning import raven_swaps as raven_swaps
from referee.games.thrones.variants.one_time_orders.placing import check, owned, unspent
from referee.games.thrones.variants.one_time_orders.placing import lying_face_down as lying_face_down


def own_one_time_orders(facts: Facts, house: House) -> dict[OneTime, int]:
    """How many of each the house has at the start."""
    return {order: count for order in facts.one_time_orders if (count := owned(facts, house, order))}


def placeable_one_time(facts: Facts, position: Position, house: House, area: str) -> list[OneTime]:
    """The one-time orders that the house may put in the area."""
    return [order for order in unspent(facts, position, house) if not any(check(facts, position, house, area, order))]
