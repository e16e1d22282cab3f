"""Match the board: everything that lies in one area."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pydantic import Field

from referee.core.model import Model
from referee.games.thrones.model.battle import Battle
from referee.games.thrones.model.forces import Role
from referee.games.thrones.model.ids import House, OneTime, Token, TokenOrUnknown, area_name, house_name, name_of
from referee.games.thrones.model.limits import LARGEST_ARMY
from referee.games.thrones.model.mappings import dropping
from referee.games.thrones.model.orders import tokens_of
from referee.games.thrones.model.position import Holding
from referee.games.thrones.model.units import Units, tidy
from referee.games.thrones.queries.board import board_of, unit_kinds
from referee.games.thrones.queries.corrections import (
    Belongings,
    could_support,
    is_unopposed,
    restock,
    tenant,
    with_attack_order,
    with_one_time,
    with_order_and_its_support,
    with_support,
)
from referee.games.thrones.queries.orders import own_one_time_orders
from referee.games.thrones.screens.match.editor import Editor
from referee.games.thrones.screens.widgets import actions, house_tabs, token_button, token_tray, unit_name, unit_symbol
from referee.text import say
from referee.ui.kit import Child, Children, Node, button, chips, fold, h, heading, note, number_picker, row, toggle
from rulebook.thrones.units import UnitKind

STRONGEST_NEUTRAL = 6


class RemovedBelongings(Model):
    """What went with an area's last unit or its owner, so that the reverse of that tap brings it back."""

    belongings: dict[str, Belongings] = Field(default_factory=dict)


def _restock(editor: Editor, area: str, holding: Holding) -> None:
    slot, position = editor.draft(RemovedBelongings()), editor.position
    left = slot.value.belongings | {f"{area}/{tenant(position.areas.get(area))}": Belongings.of(position, area)}
    slot.update(belongings=left)
    editor.focus.update(house=holding.house)
    editor.set(restock(position, area, holding, left.get(f"{area}/{tenant(holding)}")))


def area_editor(editor: Editor, area: str) -> Children:
    slot, position, battle = editor.focus, editor.position, editor.position.battle
    attack = battle if battle and area in battle.attacks else None
    owners = [house for house in position.turn_order if not attack or house != attack.attacker.house]
    wished = slot.value.house if slot.value.house in owners else None
    holding = position.areas.get(area) or Holding(house=wished or owners[0])
    ashore = area in board_of(editor.facts, position).lands
    kinds = unit_kinds(editor.facts, position.setup, area)

    def change(field: str, value: Any) -> None:
        _restock(editor, area, holding.but(**{field: value}))

    def neutral(strength: int) -> None:
        editor.set(
            position.but(neutral=position.neutral | {area: strength} if strength else dropping(position.neutral, area))
        )

    empty = partial(_restock, editor, area, Holding(house=holding.house)) if area in position.areas else None
    clear = button("empty", say("thrones.ui.edit.empty"), empty, look="t-slim")
    lift = partial(slot.update, tool="move", lifted=area, area=None)
    move = button("lift", say("thrones.tools.move"), lift, look="t-slim") if empty and not attack else None
    was = editor.stored.areas.get(area) or holding
    if attack:
        yield h("h2.t-across", area_name(area))
        yield h("div.column.t-attackers.t-across", _attackers(editor, attack, area, kinds))
    title = heading(say("thrones.ui.match.defenders")) if attack else h("h2", area_name(area))
    yield row(h("div.grows", title), move, clear)
    if battle and area == battle.origin:
        yield note(say("thrones.ui.match.marched-off", area=area_name(battle.area)))
    yield house_tabs("owner", owners, [holding.house], partial(change, "house"))
    yield _units("units", kinds, holding.units, was.units, partial(change, "units"))
    if attack and area == attack.area and is_unopposed(position):
        words = say("thrones.ui.match.no-defenders" if attack.units else "thrones.ui.match.no-attackers")
        yield h("p.t-news.t-across", words)
    if ashore or holding.token:
        yield toggle("token", say("thrones.ui.edit.token"), holding.token, partial(change, "token"))
    if holding.fortification or (ashore and holding.manned and "fortifications" in position.setup.variants):
        label = say("thrones.ui.edit.fortification")
        yield toggle("fortification", label, holding.fortification, partial(change, "fortification"))
    if area not in position.areas:
        label, strength = say("thrones.ui.edit.neutral"), position.neutral.get(area, 0)
        strengths = (*range(STRONGEST_NEUTRAL + 1), editor.stored.neutral.get(area, 0))
        yield number_picker("neutral", label, strengths, strength, neutral, symbol="thrones/neutral")
    if battle and not battle.winner and position.task.step != "battle-support":
        yield _support(editor, battle, area)
    routed = _units("routed", kinds, holding.routed, was.routed, partial(change, "routed"))
    yield fold(say("thrones.ui.edit.routed"), routed)
    if holding.manned:
        yield fold(say("thrones.ui.edit.order"), order_tray(editor, area), _one_time(editor, area, holding.house))


def _units(tap: str, kinds: Sequence[UnitKind], units: Units, stored: Units, on: Callable[[Units], object]) -> Children:
    def count(kind: UnitKind, number: int) -> None:
        on(tidy(units | {kind: number}))

    for kind in dict.fromkeys((*kinds, *stored, *units)):
        numbers, name = (*range(LARGEST_ARMY + 1), stored.get(kind, 0)), unit_name(kind)
        yield number_picker(
            f"{tap}:{kind}", name, numbers, units.get(kind, 0), partial(count, kind), symbol=unit_symbol(kind)
        )


def _attackers(editor: Editor, battle: Battle, area: str, kinds: list[UnitKind]) -> Children:
    """They are off the board until the battle ends."""
    facts, position, house = editor.facts, editor.position, battle.attacker.house

    def muster(units: Units) -> None:
        changed = battle.but(units=units) if area == battle.area else battle.but(later=battle.later | {area: units})
        editor.set(position.but(battle=changed))

    def march_with(token: Token) -> None:
        editor.set(with_attack_order(position, token))

    marches = [
        token_button(f"attack-with:{token}", facts, token, partial(march_with, token), chosen=token == battle.order)
        for token in tokens_of(facts, "march")
    ]
    yield heading(say("thrones.ui.match.attackers", house=house_name(house), area=area_name(battle.origin)))
    stored = editor.stored.battle.attacks.get(area, {}) if editor.stored.battle else {}
    yield _units("attackers", kinds, battle.attacks[area], stored, muster)
    yield None if battle.winner else actions(marches)


def _support(editor: Editor, battle: Battle, area: str) -> Node | None:
    facts, position = editor.facts, editor.position
    near = could_support(facts, position, area)
    if not near and not Belongings.of(editor.stored, area).supports and area not in battle.support:
        return None
    sides: dict[Role | None, Child] = {role: house_name(fighter.house) for role, fighter in battle.fighters.items()}
    sides[None] = say("thrones.ui.match.supports.nobody")
    label, backed = say("thrones.ui.match.supports", area=area_name(battle.area)), battle.support.get(area)
    return chips("supports", label, sides, [backed], lambda side: editor.set(with_support(position, area, side)))


def order_tray(editor: Editor, area: str) -> Node:
    facts, position = editor.facts, editor.position
    lying = position.orders.get(area)

    def lay(token: TokenOrUnknown | None) -> None:
        editor.set(with_order_and_its_support(facts, position, area, token, editor.stored))

    none, unknown = partial(lay, None), partial(lay, "unknown")
    more = (
        button("token:none", name_of("order", "none"), none, look="tile", chosen=lying is None),
        button("token:unknown", name_of("order", "unknown"), unknown, look="tile", chosen=lying == "unknown"),
    )
    return token_tray(facts, facts.orders, facts.orders, lay, lying, more)


def _one_time(editor: Editor, area: str, house: House) -> Node | None:
    facts, position, lying = editor.facts, editor.position, editor.position.one_time.get(area)
    if "one-time-orders" not in position.setup.variants:
        return None

    def flip(order: OneTime) -> None:
        editor.set(with_one_time(facts, position, area, None if order == lying else order, editor.stored))

    own = {order: name_of("one-time", order) for order in own_one_time_orders(facts, house)}
    return chips("one-time", say("thrones.ui.one-time"), own, [lying] if lying else [], flip)
