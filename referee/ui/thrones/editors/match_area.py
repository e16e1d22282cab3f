"""Match the board: everything that lies in one area."""

from functools import partial
from typing import Any, TypeAlias

from referee.core.text import say
from referee.thrones.board import board_of
from referee.thrones.holdings import dropping, put
from referee.thrones.ids import Facts, House, OneTime, TokenOrNone, area_name, name_of
from referee.thrones.orders import name_orders
from referee.thrones.position import Holding, Position
from referee.thrones.settling import restock
from referee.thrones.setup import Setup
from referee.thrones.stock import pieces
from referee.thrones.units import LAND_KINDS
from referee.ui.kit import Children, Node, button, chips, fold, h, row, stepper, toggle
from referee.ui.screens import BoardEditor
from referee.ui.thrones.editors.fields import unit_steppers
from referee.ui.thrones.editors.focus import Focus
from referee.ui.thrones.parts import house_tabs, token_tray

Editor: TypeAlias = BoardEditor[Setup, Facts, Position]


def area_editor(editor: Editor, area: str) -> Children:
    slot, position = editor.desk.draft(Focus()), editor.position
    wished = slot.value.house if slot.value.house in position.houses else None
    holding = position.areas.get(area) or Holding(house=wished or position.turn_order[0])
    ashore = area in board_of(editor.desk.facts, position).lands
    kinds = [kind for kind in pieces(position.setup) if (kind in LAND_KINDS) == ashore]

    def change(field: str, value: Any) -> None:
        changed = holding.but(**{field: value})
        slot.update(house=changed.house)
        editor.set(restock(position, area, changed))

    def neutral(strength: int) -> None:
        editor.set(
            position.but(neutral=position.neutral | {area: strength} if strength else dropping(position.neutral, area))
        )

    empty = partial(editor.set, put(position, area, Holding(house=holding.house))) if area in position.areas else None
    yield row(
        h("h2", area_name(area)), button("empty", say("thrones.ui.edit.empty"), empty, look="t-slim"), look="spread"
    )
    yield house_tabs("owner", position.turn_order, [holding.house], partial(change, "house"))
    yield unit_steppers("units", kinds, holding.units, partial(change, "units"))
    if ashore or holding.token:
        yield toggle("token", say("thrones.ui.edit.token"), holding.token, partial(change, "token"))
    if holding.fortification or (ashore and holding.manned and "fortifications" in position.setup.variants):
        label = say("thrones.ui.edit.fortification")
        yield toggle("fortification", label, holding.fortification, partial(change, "fortification"))
    if area not in position.areas:
        label, strength = say("thrones.ui.edit.neutral"), position.neutral.get(area, 0)
        yield stepper("neutral", label, strength, neutral, symbol="thrones/neutral")
    yield fold(say("thrones.ui.edit.routed"), unit_steppers("routed", kinds, holding.routed, partial(change, "routed")))
    if holding.manned:
        yield fold(say("thrones.ui.edit.order"), _order(editor, area), _one_time(editor, area, holding.house))


def _order(editor: Editor, area: str) -> Node:
    facts, position = editor.desk.facts, editor.position
    lying = position.orders.get(area, "none")

    def lay(token: TokenOrNone) -> None:
        editor.set(name_orders(position, {area: token}))

    def forget() -> None:
        emptied = name_orders(position, {area: "none"})
        editor.set(emptied.but(orders=emptied.orders | {area: "unknown"}))

    more = (
        button("token:none", name_of("order", "none"), partial(lay, "none"), look="tile", chosen=lying == "none"),
        button("token:unknown", name_of("order", "unknown"), forget, look="tile", chosen=lying == "unknown"),
    )
    return token_tray(facts, facts.orders, facts.orders, lay, lying, more)


def _one_time(editor: Editor, area: str, house: House) -> Node | None:
    position, lying = editor.position, editor.position.one_time.get(area)
    if "one-time-orders" not in position.setup.variants:
        return None

    def flip(order: OneTime) -> None:
        """A one-time order counts as spent from the moment that it lies open."""
        spent = position.houses[house].spent
        if order == lying:
            editor.set(position.but(one_time=dropping(position.one_time, area)))
        else:
            laid = position.but(one_time=position.one_time | {area: order})
            editor.set(laid.with_house(house, spent=spent if order in spent else (*spent, order)))

    orders = editor.desk.facts.one_time_orders
    own = {order: name_of("one-time", order) for order, one in orders.items() if one.house in (None, house)}
    return chips("one-time", say("thrones.ui.one-time"), own, [lying] if lying else [], flip)
