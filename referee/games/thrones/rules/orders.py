"""Order tokens: which a house may place, and which could lie in an area whose order is not known."""

from collections.abc import Iterator, Mapping, Sequence

from pydantic import Field

from referee.core.findings import Finding, question, refusal
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import (
    AreaId,
    House,
    Token,
    TokenOrNone,
    Westeros,
    area_name,
    house_name,
    name_of,
    order_name,
)
from referee.games.thrones.model.mappings import dropping
from referee.games.thrones.model.orders import is_assumed, is_unknown
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.rules.hooks import Move
from referee.games.thrones.rules.start_position import start_fix, start_of
from rulebook.thrones.components import OrderKind

BANS: dict[OrderKind, Westeros] = {
    "defence": "storm-of-swords",
    "raid": "sea-of-storms",
    "consolidate": "feast-for-crows",
}
# The tokens that an entry may use without saying which of the two it is.
_PAIRS: list[tuple[Token, Token]] = [
    ("raid", "raid-star"),
    ("support", "support-star"),
    ("consolidate", "consolidate-star"),
]
TWINS: dict[str, Token] = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}


class Naming(Move):
    """A move that can name unknown orders on its way: `orders: {karhold: support}`."""

    orders: dict[AreaId, TokenOrNone] = Field(default_factory=dict)

    def orders_named(self, facts: Facts, position: Position) -> Mapping[str, TokenOrNone]:
        return self.orders


def remove_orders(position: Position, *areas: str) -> Position:
    return position.but(orders=dropping(position.orders, *areas))


def banned(position: Position, kind: OrderKind) -> bool:
    return BANS.get(kind) in position.drawn


def stars(facts: Facts, position: Position, house: House) -> int:
    by_place, place = start_of(facts, position.setup).stars, position.tracks["kings-court"].index(house)
    return by_place[place] if place < len(by_place) else 0


def stars_in_doubt(facts: Facts, position: Position) -> bool:
    return "stars" in start_of(facts, position.setup).unconfirmed


def stars_used(facts: Facts, placed: Sequence[Token]) -> int:
    return sum([facts.orders[token].star for token in placed])


def tokens_left(facts: Facts, position: Position, house: House, placed: Sequence[Token]) -> dict[Token, int]:
    """What the house may still place after `placed`, within its stars and this round's bans."""
    may_star = stars_used(facts, placed) < stars(facts, position, house)
    return {
        token: order.count - placed.count(token)
        for token, order in facts.orders.items()
        if placed.count(token) < order.count and (may_star or not order.star) and not banned(position, order.kind)
    }


def unnamed(facts: Facts, position: Position, house: House, kind: OrderKind | None = None) -> Iterator[Token]:
    """The tokens, or those of one kind, that could lie among the house's unknown orders. The plain ones come first."""
    state, kinds_left = position.houses[house], set[OrderKind]()
    for token, order in facts.orders.items():
        if kind not in (None, order.kind) or state.placed.count(token) >= order.count or banned(position, order.kind):
            continue
        if not order.star:
            kinds_left.add(order.kind)
            yield token
        elif stars_used(facts, state.placed) < stars(facts, position, house):
            if order.kind not in kinds_left and TWINS.get(token) in state.assumed.values():
                yield TWINS[token]  # if the guess was the starred one
            yield token


def fits_area(facts: Facts, position: Position, area: str, kind: OrderKind) -> bool:
    return kind != "consolidate" or area not in board_of(facts, position).seas


def could_be(facts: Facts, position: Position, area: str, kind: OrderKind | None = None) -> list[Token]:
    """The tokens that an unknown order could still be, or only those of one kind."""
    if not is_unknown(position, area):
        return []
    tokens = unnamed(facts, position, position.areas[area].house, kind)
    return [token for token in tokens if fits_area(facts, position, area, facts.orders[token].kind)]


def check_placing(
    facts: Facts, position: Position, house: House, orders: Mapping[str, Token], placed: Sequence[Token] = ()
) -> Iterator[Finding]:
    """A house puts down these orders, beside those that it has `placed` already."""
    tokens = [*placed, *orders.values()]
    for area, token in orders.items():
        yield from check_manned(position, house, area)
        if not fits_area(facts, position, area, facts.orders[token].kind):
            yield refusal("thrones.consolidate.sea", area=area_name(area))
    for token in dict.fromkeys(orders.values()):
        if tokens.count(token) > (owned := facts.orders[token].count):
            yield refusal("thrones.orders.tokens", house=house_name(house), order=order_name(token), count=owned)
        if banned(position, kind := facts.orders[token].kind):
            yield ban("thrones.orders.bans", kind)
    if stars_used(facts, tuple(orders.values())) and (used := stars_used(facts, tokens)) > stars(
        facts, position, house
    ):
        yield too_many_stars(facts, position, house, used)


def check_manned(position: Position, house: House, area: str) -> Iterator[Finding]:
    """Such an order commands nobody, so once overruled it is left off the board."""
    if position.occupier(area) != house:
        yield refusal("thrones.orders.needs-unit", house=house_name(house), area=area_name(area))


def ban(rule: str, kind: OrderKind) -> Finding:
    return refusal(rule, "banned", card=name_of("westeros", BANS[kind]), kind=name_of("order-kind", kind))


def too_many_stars(facts: Facts, position: Position, house: House, used: int) -> Finding:
    start, place = start_of(facts, position.setup), position.tracks["kings-court"].index(house)
    values = {"house": house_name(house), "place": place + 1, "count": stars(facts, position, house), "used": used}
    if not stars_in_doubt(facts, position):
        return refusal("thrones.orders.stars", **values)
    by_place = [*start.stars, *[0] * (place + 1 - len(start.stars))]
    by_place[place] = used
    return question(
        "thrones.orders.stars", "unconfirmed", fix=start_fix(facts, position.setup, stars=by_place), **values
    )


def name_orders(position: Position, orders: Mapping[str, TokenOrNone]) -> Position:
    """Put the orders on the board, in place of what lay there."""
    for area, token in orders.items():
        lying, house = position.orders.get(area, "none"), position.occupier(area)
        if house and is_assumed(position, area):
            position = position.with_house(house, assumed=dropping(position.houses[house].assumed, area))
        if lying == token or house is None:
            continue
        placed = list(position.houses[house].placed)
        if lying in placed:
            placed.remove(lying)
        if token == "none":
            position = remove_orders(position, area)
        else:
            position = position.but(orders=position.orders | {area: token})
            placed.append(token)
        position = position.with_house(house, placed=tuple(placed))
    return position


def hide_orders(position: Position) -> Position:
    """Every area with units and no order gets one that is not yet known."""
    unknown = {area: "unknown" for area, holding in position.areas.items() if holding.manned}
    return position.but(orders=unknown | position.orders)
