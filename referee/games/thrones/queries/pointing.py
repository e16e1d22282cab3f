"""Setting up a board by pointing: a piece put down, an army moved, everything taken off. No rule is judged."""

from typing import Literal

from referee.core.findings import Finding, refusal
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, area_name
from referee.games.thrones.model.position import Holding, Position
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.model.units import LAND_KINDS, plus, size
from referee.games.thrones.queries.corrections import Belongings, could_support, restock, with_order, with_support
from referee.games.thrones.rules.board import barrels, board_of
from referee.games.thrones.rules.stock import pieces
from referee.games.thrones.rules.supply import level_of
from rulebook.thrones.units import UnitKind

Piece = UnitKind | Literal["token"]


def piece_kinds(facts: Facts, setup: Setup) -> list[Piece]:
    """No ship is among them, since a unit that is put on water is one."""
    return [*(kind for kind in pieces(facts, setup) if kind in LAND_KINDS), "token"]


def why_not_put(facts: Facts, position: Position, area: str, piece: Piece) -> Finding | None:
    afloat = piece == "token" and area not in board_of(facts, position).lands
    return refusal("thrones.control.power-token", "water", area=area_name(area)) if afloat else None


def with_piece(facts: Facts, position: Position, area: str, house: House, piece: Piece) -> Position:
    """A unit joins its own house and displaces another. A token goes to whoever has units there, or is taken back."""
    there, battle = position.areas.get(area), position.battle
    holding = there if there and there.house == house else Holding(house=house)
    if piece == "token":
        holding = there if there and there.manned else holding
        return restock(position, area, holding.but(token=not holding.token))
    kind: UnitKind = piece if area in board_of(facts, position).lands else "ship"
    if battle and area == battle.area and house == battle.attacker.house:
        return position.but(battle=battle.but(units=plus(battle.units, {kind: 1})))
    return restock(position, area, holding.but(units=plus(holding.units, {kind: 1})))


def emptied(position: Position, area: str) -> Position:
    """Of a house's pieces, or of its neutral force."""
    if area in position.areas:
        return restock(position, area, Holding(house=position.areas[area].house))
    return position.but(neutral={other: force for other, force in position.neutral.items() if other != area})


def cleared(position: Position) -> Position:
    """Only the neutral forces stay."""
    for area in position.areas:
        position = emptied(position, area)
    return position


def why_not_move(facts: Facts, position: Position, origin: str, target: str) -> Finding | None:
    lands, holding, battle = board_of(facts, position).lands, position.areas[origin], position.battle
    if (origin in lands) != (target in lands):
        if not holding.manned:
            return refusal("thrones.control.power-token", "water", area=area_name(target))
        afloat = size(holding.everyone) == holding.everyone.get("ship", 0)
        if afloat == (target in lands):
            return refusal("thrones.march.terrain", "ships" if afloat else "land-units", area=area_name(target))
    if battle and battle.area in (origin, target):
        return refusal("thrones.combat.steps", "embattled", area=area_name(battle.area))
    return None


def moved(facts: Facts, position: Position, origin: str, target: str, stored: Position) -> Position:
    """An army takes its orders and its fortification along, and leaves its power token. A lone token moves too.

    It joins its own house's army, and changes places with another's. What it has displaced from the `stored` position
    is there again once it leaves.
    """
    army, other = position.areas[origin], position.areas.get(target)
    if not army.manned:
        marked = other if other and other.manned else Holding(house=army.house)
        return restock(_vacated(position, origin, stored, token=False), target, marked.but(token=True))
    after = _vacated(position, origin, stored, token=army.token)
    if other and other.manned and other.house != army.house:
        after = _arrived(facts, _vacated(after, target, stored, token=False), position, target, origin, stored)
    return _arrived(facts, after, position, origin, target, stored)


def supply_by_barrels(facts: Facts, position: Position, house: House) -> int:
    return level_of(barrels(facts, position, house).total)


def with_supply_by_barrels(facts: Facts, position: Position, *houses: House) -> Position:
    for house in houses:
        position = position.with_house(house, supply=supply_by_barrels(facts, position, house))
    return position


def _vacated(position: Position, area: str, stored: Position, *, token: bool) -> Position:
    left, was = Holding(house=position.areas[area].house, token=token), stored.areas.get(area)
    if token:
        return restock(position, area, left)
    if was and not was.manned and was.house != left.house:
        return restock(position, area, was)
    return restock(position, area, left, Belongings(neutral=stored.neutral.get(area, 0)))


def _arrived(
    facts: Facts, position: Position, before: Position, origin: str, target: str, stored: Position
) -> Position:
    army, brought, there = before.areas[origin], Belongings.of(before, origin), position.areas.get(target)
    if there and there.house == army.house and there.manned:
        joined = there.but(units=plus(there.units, army.units), routed=plus(there.routed, army.routed))
        position = restock(position, target, joined.but(fortification=there.fortification or army.fortification))
        position = position.but(
            one_time=({target: brought.one_time} if brought.one_time else {}) | position.one_time,
        )
        keeps_its_own = brought.order is None or position.orders.get(target, "unknown") != "unknown"
        return position if keeps_its_own else with_order(position, target, brought.order)
    token = bool(there and there.house == army.house and there.token)
    position = restock(position, target, army.but(token=token), brought.but(supports=None, neutral=0))
    if guess := before.houses[army.house].assumed.get(origin):
        position = position.with_house(army.house, assumed=position.houses[army.house].assumed | {target: guess})
    side = brought.supports or Belongings.of(stored, target).supports
    return with_support(position, target, side) if side and could_support(facts, position, target) else position
