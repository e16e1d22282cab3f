"""Match the board: a position with one thing changed, and whatever goes with that."""

from typing import Self

from referee.core.model import Count, Model
from referee.games.thrones.engine.corrections import is_unopposed as is_unopposed
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import Role
from referee.games.thrones.model.ids import House, OneTime, Token, TokenOrUnknown, Track
from referee.games.thrones.model.mappings import dropping
from referee.games.thrones.model.orders import kind_at
from referee.games.thrones.model.position import ACTION_STEPS, Holding, Position, battle_of
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.rules.holdings import put
from referee.games.thrones.rules.orders import name_orders


class Belongings(Model):
    """What lies in an area only for as long as the same house, or nobody, stands there."""

    order: TokenOrUnknown | None = None
    one_time: OneTime | None = None
    fortification: bool = False
    neutral: Count = 0
    supports: Role | None = None

    @classmethod
    def of(cls, position: Position, area: str) -> Self:
        return cls(
            order=position.orders.get(area),
            one_time=position.one_time.get(area),
            fortification=area in position.areas and position.areas[area].fortification,
            neutral=position.neutral.get(area, 0),
            supports=position.battle.support.get(area) if position.battle else None,
        )


def tenant(holding: Holding | None) -> str:
    return "nobody" if holding is None else holding.house if holding.manned else "token" if holding.token else "nobody"


def restock(position: Position, area: str, holding: Holding, found: Belongings | None = None) -> Position:
    """Correct what stands in an area. One who is put back there has its belongings again, if these were `found`.

    In the action phase, an army that we did not know of may well have an order.
    """
    if tenant(holding) == tenant(position.areas.get(area)):
        return put(position, area, holding)
    found = found or Belongings(order="unknown" if holding.manned and position.phase in ACTION_STEPS else None)
    holding = holding.but(fortification=holding.fortification or found.fortification)
    position = with_order(put(name_orders(position, {area: "none"}), area, holding), area, found.order)
    return with_support(position, area, found.supports).but(
        one_time=position.one_time | ({area: found.one_time} if found.one_time else {}),
        neutral=position.neutral | {area: found.neutral} if found.neutral else dropping(position.neutral, area),
    )


def with_order(position: Position, area: str, order: TokenOrUnknown | None) -> Position:
    if order != "unknown":
        return name_orders(position, {area: order or "none"})
    emptied = name_orders(position, {area: "none"})
    return emptied.but(orders=emptied.orders | {area: order})


def with_support(position: Position, area: str, side: Role | None) -> Position:
    if (battle := position.battle) is None:
        return position
    support = battle.support | {area: side} if side else dropping(battle.support, area)
    return position.but(battle=battle.but(support=support))


def as_stored(position: Position, stored: Position) -> Position:
    """Where edits have come to the same thing in another order or spelling, they are no edits."""

    def orders_of(one: Position, house: str) -> dict[str, TokenOrUnknown]:
        return {area: token for area, token in one.orders.items() if one.occupier(area) == house}

    for house, state in position.houses.items():
        was = stored.houses[house]
        if sorted(state.placed) == sorted(was.placed) and orders_of(position, house) == orders_of(stored, house):
            state = was.but(power=state.power, supply=state.supply, discards=state.discards, spent=state.spent)
        discards = was.discards if sorted(state.discards) == sorted(was.discards) else state.discards
        spent = was.spent if sorted(state.spent) == sorted(was.spent) else state.spent
        position = position.but(houses=position.houses | {house: state.but(discards=discards, spent=spent)})
    same_holders = position.tracks == stored.tracks and all(
        position.holder(track) == stored.holder(track) for track in stored.tracks
    )
    return position.but(
        drawn=stored.drawn if set(position.drawn) == set(stored.drawn) else position.drawn,
        queue={deck: row for deck, row in position.queue.items() if row or deck in stored.queue},
        borrowed=stored.borrowed if same_holders else position.borrowed,
    )


def with_order_and_its_support(
    facts: Facts, position: Position, area: str, token: TokenOrUnknown | None, stored: Position
) -> Position:
    """Support in the battle under way goes with the Support order, and comes back with it as it is `stored`."""
    laid = with_order(position, area, token)
    had, has = (kind_at(facts, one, area) == "support" for one in (position, laid))
    return laid if had == has else with_support(laid, area, Belongings.of(stored, area).supports if has else None)


def could_support(facts: Facts, position: Position, area: str) -> bool:
    """Whether the area has a Support order next to the battle."""
    near = board_of(facts, position).neighbours[battle_of(position).area]
    return area in near and kind_at(facts, position, area) == "support"


def with_attack_order(position: Position, token: Token) -> Position:
    """The attackers have marched with this token, which counts as placed instead of the old one."""
    battle = battle_of(position)
    placed = list(position.houses[battle.attacker.house].placed)
    if battle.order in placed:  # the Young Wolf marches without a token
        placed[placed.index(battle.order)] = token
    return position.but(battle=battle.but(order=token)).with_house(battle.attacker.house, placed=tuple(placed))


def with_one_time(facts: Facts, position: Position, area: str, order: OneTime | None, stored: Position) -> Position:
    """A one-time order counts as spent from the moment that it lies open, unless it has only been moved."""
    house, lying = position.areas[area].house, position.one_time.get(area)
    spent = list(position.houses[house].spent)
    if lying and spent.count(lying) > stored.houses[house].spent.count(lying):
        spent.remove(lying)
    if order is None:
        return position.but(one_time=dropping(position.one_time, area)).with_house(house, spent=tuple(spent))
    moved = any(stored.occupier(other) == house and one == order for other, one in stored.one_time.items())
    if not moved and spent.count(order) < facts.one_time_orders[order].count:
        spent.append(order)
    return position.but(one_time=position.one_time | {area: order}).with_house(house, spent=tuple(spent))


def with_holder(position: Position, track: Track, house: House) -> Position:
    """Any house but the first on the track has only borrowed its throne, blade or raven."""
    others = dropping(position.borrowed, track)
    return position.but(borrowed=others if house == position.tracks[track][0] else others | {track: house})
