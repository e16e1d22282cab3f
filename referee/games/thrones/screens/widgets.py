"""The small things that many Thrones screens show: crests, units and order tokens."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from referee.core.findings import Finding
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import TRACKS, House, Token, house_name, order_name
from referee.games.thrones.model.units import Units, minus, plus
from referee.text import Text, say
from referee.ui.kit import Child, Handler, Node, Words, button, column, findings, glyph, h, note, row, signed_number
from rulebook.thrones.components import Order
from rulebook.thrones.units import UnitKind

T = TypeVar("T")

TRACK_SYMBOLS = dict(zip(TRACKS, ("thrones/throne", "thrones/blade", "thrones/raven"), strict=True))


def crest(house: str, *, named: bool = False, tap: str = "") -> Node:
    """Give it its name unless the name stands beside it."""
    return glyph(f"thrones/house-{house}", house_name(house) if named else "", "small.t-bare.t-crest", tap=tap)


def house_badge(house: str, *more: Child, tap: str = "") -> Node:
    return h("span.badge.t-house", crest(house), house_name(house), *more, tap=tap)


def unit_symbol(kind: str) -> str:
    return f"thrones/{kind.replace('_', '-')}"


def unit_name(kind: str) -> Text:
    """For a tile, where the longest name needs its places to break."""
    return say("thrones.ui.siege-engine") if kind == "siege_engine" else say(f"thrones.unit.{kind}", count=1)


def each_unit(units: Units) -> list[UnitKind]:
    return [kind for kind, number in units.items() for _ in range(number)]


def unit_button(
    tap: str, kind: UnitKind, on: Handler | None, *, chosen: bool | None = None, hint: Child = None
) -> Node:
    return button(tap, unit_name(kind), on, symbol=unit_symbol(kind), look="tile.t-unit", chosen=chosen, hint=hint)


def unit_picker(tap: str, units: Units, picked: Units, on: Callable[[Units], object]) -> Node:
    """Each unit is a tile, named `<tap>:<kind>`, that a tap picks or puts back."""
    return row(
        unit_button(f"{tap}:{kind}", kind, partial(on, (minus if chosen else plus)(picked, {kind: 1})), chosen=chosen)
        for kind, number in units.items()
        for chosen in (place >= number - picked.get(kind, 0) for place in range(number))
    )


def bonus_of(order: Order) -> str:
    """The number that is printed on a token, if any."""
    return signed_number(order.bonus) if order.bonus or order.kind == "march" else ""


def token_face(facts: Facts, token: Token, *, named: bool = False) -> Node:
    order, bonus = facts.orders[token], bonus_of(facts.orders[token])
    star = glyph("thrones/star", size="t-bare.t-starred") if order.star else None
    face = glyph(f"thrones/{order.kind}", order_name(token) if named else "", "t-bare")
    return h("span.t-token", face, h("b", bonus, aria_hidden="true") if bonus else None, star)


def token_button(
    tap: str, facts: Facts, token: Token, on: Handler | None, *, look: str = "", chosen: bool | None = None
) -> Node:
    words = h("span.label", say(f"thrones.ui.token.{facts.orders[token].kind}"))  # breaks well on a tile
    pressed = None if chosen is None else str(chosen).lower()
    return h(
        f"button.button.tile.t-order.{look}",
        token_face(facts, token),
        words,
        tap=tap,
        on=on,
        aria_label=order_name(token),
        aria_pressed=pressed,
    )


def token_tray(
    facts: Facts,
    tokens: Iterable[Token],
    legal: Collection[Token],
    on: Callable[[Token], object],
    lying: str | None = None,
    more: Child = None,
) -> Node:
    """Its buttons are named `token:<id>`. One that is not legal is faint, and a tap on it leads to the reason."""
    buttons = [
        token_button(
            f"token:{token}",
            facts,
            token,
            partial(on, token),
            look="" if token in legal else "faint",
            chosen=token == lying,
        )
        for token in tokens
    ]
    return h("div.t-tray", buttons, more)


def house_tabs(
    tap: str,
    houses: Iterable[House],
    chosen: Collection[House | None],
    on: Callable[[House], object],
    hints: Mapping[House, Child] | None = None,
) -> Node:
    """Its buttons are named `<tap>:<house>`."""
    tabs = [
        h(
            "button.button.tile.t-tab",
            crest(house),
            h("span.label", house_name(house)),
            h("b", hints[house]) if hints and house in hints else None,
            tap=f"{tap}:{house}",
            on=partial(on, house),
            aria_pressed=str(house in chosen).lower(),
        )
        for house in houses
    ]
    return h("div.t-tabs", tabs)


def number_pad(tap: str, label: Words, numbers: Iterable[int], chosen: int | None, on: Callable[[int], object]) -> Node:
    keys = [button(f"{tap}:{number}", number, partial(on, number), chosen=number == chosen) for number in numbers]
    return h("div.t-pad", *keys, role="group", aria_label=label)


def meant_for(house: House, node: Node) -> Node:
    """Its taps bring the house along, since a phone may move the screen on to the next one under the finger."""
    if node.on:
        node.attributes["data_shows"] = house
    for child in node.children:
        if isinstance(child, Node):
            meant_for(house, child)
    return node


def objections_to(found: Sequence[Finding]) -> Node | None:
    """What would be said of a half-made entry. A question can be answered only once the entry is made."""
    asks = any(finding.level == "question" for finding in found)
    return column(findings(found), note(say("thrones.ui.answer-later")) if asks else None) if found else None


def actions(*buttons: Child) -> Node:
    return h("div.row.fill.t-actions", *buttons)


def cancel(on: Handler) -> Node:
    return button("cancel", say("thrones.ui.cancel"), on)


def toggled(chosen: Iterable[T], one: T) -> tuple[T, ...]:
    """With `one` added at the end, or taken out if it was there."""
    before = tuple(chosen)
    return tuple(other for other in before if other != one) if one in before else (*before, one)
