"""Making a corrected position agree with itself."""

from collections import Counter
from typing import Self

from referee.core.model import Count, Model
from referee.games.thrones.model.battle import Fighter
from referee.games.thrones.model.forces import Role
from referee.games.thrones.model.ids import OneTime, TokenOrUnknown
from referee.games.thrones.model.mappings import dropping
from referee.games.thrones.model.position import ACTION_STEPS, Holding, Position
from referee.games.thrones.rules.holdings import put
from referee.games.thrones.rules.orders import name_orders
from referee.games.thrones.steps.battle.field import go_on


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


def is_unopposed(position: Position) -> bool:
    """Whether a correction has left one side of an undecided battle with nobody. A card that did so is no such case."""
    battle = position.battle
    if battle is None or battle.winner:
        return False
    if not battle.units:
        return not battle.attacker.slain
    if _defender(position) or battle.area in position.neutral:
        return False
    return not (battle.defender and battle.defender.slain)


def _defender(position: Position) -> Fighter | None:
    assert position.battle
    house = position.occupier(position.battle.area)
    return Fighter(house=house) if house and house != position.battle.attacker.house else None


def _face_the_board(position: Position) -> Position:
    """An undecided battle is fought by those who stand there. Against someone else, it begins again."""
    battle = position.battle
    if battle is None or battle.winner:
        return position
    afresh = {"attacker": Fighter(house=battle.attacker.house), "support": {}, "abilities": (), "marches_again": False}
    if is_unopposed(position):
        return go_on(position.but(secrets={}), "battle-end", defender=None, winner="attacker", **afresh)
    now, was = _defender(position), battle.defender
    if (now and now.house) == (was and was.house) or (was and was.slain and not now):
        return position
    return go_on(position.but(secrets={}), "battle-support", defender=now, **afresh)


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
    return _face_the_board(position)
