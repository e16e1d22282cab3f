"""All that the map draws in one area, in words. Each sign opens its rule or its card."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import name_of, order_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import in_words
from referee.games.thrones.screens.map.lots import FACE_DOWN, lot_of
from referee.games.thrones.screens.widgets import unit_symbol
from referee.text import say
from referee.ui.kit import Child, Children, Node, glyph, h, unconfirmed
from referee.ui.kit.rulings import RULE
from referee.ui.kit.things import thing_tap
from rulebook.thrones.components import Area


def printed_signs(printed: Area) -> Children:
    def mark(field: str) -> Node | None:
        return unconfirmed() if field in printed.unconfirmed else None

    if printed.castle != "none":
        yield _sign(printed.castle, say(f"thrones.ui.castle.{printed.castle}"), mark("castle"))
    if printed.barrels:
        yield _sign("barrel", say("thrones.ui.barrels", count=printed.barrels), mark("barrels"))
    if printed.crowns:
        yield _sign("crown", say("thrones.ui.crowns", count=printed.crowns), mark("crowns"))


def piece_signs(facts: Facts, position: Position, area: str) -> Children:
    lot = lot_of(position, area)
    for kind, number in lot.units:
        yield _sign(unit_symbol(kind).removeprefix("thrones/"), in_words({kind: number}))
    if lot.house:
        house = name_of("house", lot.house)
        if lot.routed:
            yield _sign("routed", say("thrones.ui.area.routed", house=house, units=in_words(dict(lot.routed))))
        if lot.token:
            yield _sign("power", say("thrones.ui.area.token", house=house), rule="control.power-token")
    if lot.fortification:
        yield _sign("fortification", say("thrones.ui.area.fortified"))
    if lot.neutral is not None:
        yield _sign("neutral", say("thrones.ui.area.neutral", strength=lot.neutral))
    if lot.order == "unknown":
        yield _sign("order-back", say("thrones.ui.area.unknown-order"), rule="orders.tokens")
    for token, order in facts.orders.items():
        if token == lot.order:
            yield _chip(order.kind, thing_tap("thrones", "order", token), order_name(token))
    if lot.one_time == FACE_DOWN:
        yield _sign("one-time", name_of("one-time", FACE_DOWN))
    elif lot.one_time:
        yield _chip(lot.one_time, thing_tap("thrones", "one-time", lot.one_time), name_of("one-time", lot.one_time))


def _sign(name: str, *words: Child, rule: str = "") -> Node:
    return _chip(name, f"{RULE}thrones.{rule or f'symbol.{name}'}", *words)


def _chip(name: str, tap: str, *words: Child) -> Node:
    return h("button.button.chip.t-sign", glyph(f"thrones/{name}", size="small"), h("span.label", *words), tap=tap)
