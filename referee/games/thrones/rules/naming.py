"""Naming orders as you go. Where nobody says whether a token has a star the referee guesses, and a guess gives way."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from referee.core.findings import Finding, impossible, refusal, reminder
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, Token, TokenOrNone, area_name, house_name, order_name
from referee.games.thrones.model.orders import is_assumed, is_unknown
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.orders import (
    TWINS,
    check_placing,
    name_orders,
    stars,
    stars_in_doubt,
    stars_used,
    too_many_stars,
)

Names = Mapping[str, TokenOrNone]


def assume(facts: Facts, position: Position, said: Names, areas: Iterable[str], plain: Token) -> dict[str, Token]:
    """Names for the unknown orders in `areas`, beside those that the table has `said`: plain while there are any."""
    position, names, used = name_orders(position, said), dict[str, Token](), dict[House, int]()
    for area in areas:
        if is_unknown(position, area) and area not in names:
            house = position.areas[area].house
            used[house] = used.get(house, position.houses[house].placed.count(plain)) + 1
            names[area] = plain if used[house] <= facts.orders[plain].count else TWINS[plain]
    return names


def with_names(facts: Facts, position: Position, said: Names, assumed: Mapping[str, Token]) -> Position:
    position = name_orders(position, {**assumed, **said})
    for house, state in position.houses.items() if said else ():
        if state.assumed:
            position = _give_way(facts, position, house, said)
    for area, token in assumed.items():
        house = position.areas[area].house
        position = position.with_house(house, assumed=position.houses[house].assumed | {area: token})
    return position


def _give_way(facts: Facts, position: Position, house: House, said: Names) -> Position:
    """A guess whose token has turned up elsewhere was the other one. One that has left the board changes first."""
    guesses = position.houses[house].assumed
    for area in sorted(guesses, key=lambda area: is_assumed(position, area)):
        state, token = position.houses[house], guesses[area]
        twin, placed = TWINS[token], list(state.placed)
        wanted = token in said.values() and placed.count(token) > facts.orders[token].count
        if not wanted or placed.count(twin) >= facts.orders[twin].count:
            continue
        placed[placed.index(token)] = twin
        if stars_used(facts, placed) <= stars(facts, position, house) or stars_in_doubt(facts, position):
            if is_assumed(position, area) and position.occupier(area) == house:
                position = position.but(orders=position.orders | {area: twin})
            position = position.with_house(house, placed=tuple(placed), assumed=state.assumed | {area: twin})
    return position


def without_stale_guesses(position: Position) -> Position:
    """After a correction, a guess stands only for a token that still counts as placed."""
    for house, state in position.houses.items():
        left, kept = Counter(state.placed), dict[str, Token]()
        for area, token in state.assumed.items():
            if token in TWINS and left[token]:
                kept[area], left[token] = token, left[token] - 1
        if kept != state.assumed:
            position = position.with_house(house, assumed=kept)
    return position


def check_naming(facts: Facts, position: Position, orders: Names) -> Iterator[Finding]:
    by_house: dict[House, dict[str, Token]] = {}
    for area, token in orders.items():
        lying = position.orders.get(area, "none")
        if lying == token:
            continue
        house = position.occupier(area)
        if house is None:
            yield impossible("thrones.orders.needs-unit", "empty", area=area_name(area))
            continue
        if lying != "unknown" and not (is_assumed(position, area) and TWINS.get(token) == lying):
            why = "none" if lying == "none" else "other"
            yield refusal("thrones.orders.one-per-area", why, area=area_name(area), order=order_name(lying))
        if token != "none":
            by_house.setdefault(house, {})[area] = token
    for house, named in by_house.items():
        if position.houses[house].assumed:
            yield from _check_beside_guesses(facts, position, house, named)
        else:
            yield from check_placing(facts, position, house, named, position.houses[house].placed)


def _check_beside_guesses(
    facts: Facts, position: Position, house: House, named: Mapping[str, Token]
) -> Iterator[Finding]:
    after = with_names(facts, position, named, {})
    old, new = position.houses[house], after.houses[house]
    others = list((Counter(new.placed) - Counter(named.values())).elements())
    yield from check_placing(facts, position, house, named, others)
    used = stars_used(facts, new.placed)
    if stars_used(facts, others) == used > max(stars_used(facts, old.placed), stars(facts, position, house)):
        yield too_many_stars(facts, position, house, used)
    for area, token in new.assumed.items():
        if token != old.assumed[area] and is_assumed(after, area) and facts.orders[token].kind == "support":
            values = {"house": house_name(house), "area": area_name(area), "order": order_name(token)}
            yield reminder("thrones.orders.tokens", "deduced", **values)
