"""What stands on the map: each house's units on a banner with its crest, and the orders beside it."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist

from referee.thrones.board import Board
from referee.thrones.ids import Facts
from referee.thrones.position import Holding, Position
from referee.thrones.units import Units
from referee.ui.kit import Node, h
from referee.ui.thrones.parts import bonus_of, each_unit
from rulebook.thrones.drawing import Drawing, Point, PortDrawing

CREST, UNIT, ORDER, FORTIFICATION = 17, 12, 24, 17  # widths
MOST_SHOWN = 5  # a larger army is shown by numbers
ARROW_CLEARANCE = 17

Part = tuple[float, Node]  # its width, and its drawing from x = 0 on


def sign(name: str, x: float, y: float, size: float) -> Node:
    return h("use", href=f"#t-g-{name}", x=x - size / 2, y=y - size / 2, width=size, height=size)


def spot(drawn: Drawing, area: str) -> Point:
    return drawn.ports[area].at if area in drawn.ports else drawn.areas[area].pieces_anchor


def pieces(facts: Facts, board: Board, drawn: Drawing, position: Position) -> Iterator[Node]:
    """One node for each area, occupied or not, so that a change redraws only its own area."""
    for name in board.areas:
        order = _order(facts, position, name)
        if name in drawn.ports:
            yield _port(drawn.ports[name], position.areas.get(name), order)
            continue
        area, parts = drawn.areas[name], list(_parts(board, position, name))
        if area.turned:
            x, y = area.pieces_anchor
            rows = [[part] for part in (*parts, *order)]
            yield h("g", [_row(row, (x, y + ORDER * place), area.room) for place, row in enumerate(rows)])
        else:
            yield _row([*parts, *order], area.pieces_anchor, area.room)


def _parts(board: Board, position: Position, area: str) -> Iterator[Part]:
    if holding := position.areas.get(area):
        if holding.fortification:
            yield FORTIFICATION, sign("fortification", FORTIFICATION / 2 - 1, 0, FORTIFICATION + 2)
        yield banner(holding.house, holding.units, holding.routed, token=holding.token)
    elif area in position.neutral:
        yield _neutral(position.neutral[area])
    elif area in position.options.closed_areas:
        yield 16, h("path.t-closed", d="M2-6l12 12M14-6l-12 12")
    elif (home := board.homes.get(area)) in position.houses:
        yield 20, sign(f"house-{home}", 10, 0, 20)


def _row(parts: list[Part], at: Point, room: float) -> Node:
    if not parts:
        return h("g")
    width = sum(part[0] for part in parts)
    scale = min(1.12, room / width)
    placed, x = [], -width / 2
    for part_width, node in parts:
        placed.append(h("g", node, transform=f"translate({x})"))
        x += part_width
    return h("g", placed, transform=f"translate({at[0]} {at[1]}) scale({scale:.2f})")


def banner(house: str, units: Units, routed: Units, *, token: bool = False) -> Part:
    return _banner(house, tuple(units.items()), tuple(routed.items()), token)


@lru_cache(512)
def _banner(house: str, units: tuple[tuple[str, int], ...], routed: tuple[tuple[str, int], ...], token: bool) -> Part:
    if not units and not routed:
        return 22, h(f"g.t-{house}", h("circle.t-coin", cx=11, r=10), sign(f"house-{house}", 11, 0.5, 15))
    crowded = sum(number for _, number in (*units, *routed)) > MOST_SHOWN
    marks, x = [], CREST + 2
    for group, lying in ((units, False), (routed, True)):
        for kind, number in group:
            for _ in range(1 if crowded else number):
                width = UNIT + 5 if lying else UNIT
                turn = " rotate(90)" if lying else ""
                marks.append(h("use", href=f"#t-{kind}", transform=f"translate({x + width / 2}){turn} scale(.92)"))
                x += width
            if crowded:
                marks.append(h("text.t-figure", number, x=x + 6, y=4))
                x += UNIT + 1
    cloth = h("rect.t-cloth", x=6, y=-9.5, width=x - 3, height=19, rx=4)
    coin = h("circle.t-coin", cx=3, cy=8, r=4) if token else None
    return x + 4, h(f"g.t-banner.t-{house}", cloth, marks, sign(f"house-{house}", 9, 0.5, 23), coin)


def _neutral(strength: int) -> Part:
    cloth = h("rect.t-cloth", x=6, y=-9.5, width=32, height=19, rx=4)
    return 38, h("g.t-banner.t-neutral", cloth, sign("neutral", 9, 0, 23), h("text.t-figure", strength, x=28, y=4.5))


def _order(facts: Facts, position: Position, area: str) -> list[Part]:
    parts: list[Part] = []
    if (token := position.orders.get(area)) == "unknown":
        parts.append((ORDER - 6, _UNKNOWN))
    elif token:
        parts.append((ORDER, _token(facts.orders[token].kind, bonus_of(facts, token), facts.orders[token].star)))
    if one_time := position.one_time.get(area):
        parts.append((ORDER, sign(one_time, ORDER / 2, 0, ORDER)))
    return parts


_UNKNOWN = h("g.t-unknown", h("circle", cx=9, r=8), h("text.t-figure", "?", x=9, y=4.3))


@lru_cache(64)
def _token(kind: str, bonus: str, star: bool) -> Node:
    return h(
        "g",
        h("circle.t-disc", cx=12, r=11.5),
        sign(kind, 12, -1 if bonus else 0, 18),
        h("text.t-bonus", bonus, x=15, y=13) if bonus else None,
        sign("star", 20, -9, 13) if star else None,
    )


def _port(port: PortDrawing, holding: Holding | None, order: list[Part]) -> Node:
    x, y = port.at
    if holding is None:
        return h("g", h("circle.t-disc", cx=x, cy=y, r=11), sign("port", x, y, 17))
    moored = h(
        f"g.t-banner.t-{holding.house}",
        h("circle.t-cloth", r=14),
        h("use", href="#t-ship", transform="translate(-4) rotate(90)" if holding.routed else "translate(-4)"),
        h("text.t-figure", holding.size, x=7, y=4.5),
        sign(f"house-{holding.house}", 0, -14, 15),
        transform=f"translate({x} {y})",
    )
    return h("g", moored, _row(order, port.order_at, ORDER))


def attackers(drawn: Drawing, position: Position) -> Node | None:
    """They are off the board until the battle ends, so they stand on its arrow."""
    battle = position.battle
    if battle is None or not each_unit(battle.units):
        return None
    (x1, y1), (x2, y2) = spot(drawn, battle.origin), spot(drawn, battle.area)
    share = 0.45 if battle.origin in position.areas else 0
    return _row([banner(battle.attacker.house, battle.units, {})], (x1 + (x2 - x1) * share, y1 + (y2 - y1) * share), 90)


def arrow(drawn: Drawing, origin: str, target: str, look: str = "") -> Node | None:
    (x1, y1), (x2, y2) = spot(drawn, origin), spot(drawn, target)
    if origin == target:
        return None
    dx, dy = x2 - x1, y2 - y1
    # It starts and ends clear of the pieces, which are wider than they are tall.
    short = min(ARROW_CLEARANCE / dist((0, 0), (dx / 1.6, dy)), 0.33)
    bend = f"{x1 + dx / 2 + dy / 9:.0f},{y1 + dy / 2 - dx / 9:.0f}"
    line = (
        f"M{x1 + dx * short * 0.8:.0f},{y1 + dy * short * 0.8:.0f}Q{bend} {x2 - dx * short:.0f},{y2 - dy * short:.0f}"
    )
    return h(f"g.t-arrow.{look}", h("path", d=line), h("path", d=line, marker_end="url(#t-head)"))
