"""What stands on the map: each house's units on a banner with its crest, and the orders beside it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import dist

from referee.games.thrones.model.board import Board
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.orders import order_at
from referee.games.thrones.model.position import Position
from referee.games.thrones.screens.map.lots import FACE_DOWN, Counts, Lot, lot_of
from referee.games.thrones.screens.widgets import bonus_of
from referee.ui.canvas.render import still
from referee.ui.kit import Node, h
from rulebook.thrones.components import Order
from rulebook.thrones.drawing import Drawing, Point, PortDrawing, drawing

CREST, UNIT, ORDER, FORTIFICATION = 17, 12, 24, 17  # widths
MOST_SHOWN = 5  # a larger army is shown by numbers
ARROW_CLEARANCE = 17
DETOUR = 1.15  # a way through the border that is so much longer is drawn with a corner

Part = tuple[float, Node]  # its width, and its drawing from x = 0 on


def sign(name: str, x: float, y: float, size: float) -> Node:
    return h("use", href=f"#t-g-{name}", x=x - size / 2, y=y - size / 2, width=size, height=size)


def spot(drawn: Drawing, area: str) -> Point:
    return drawn.ports[area].at if area in drawn.ports else drawn.areas[area].pieces_anchor


def pieces(facts: Facts, board: Board, position: Position) -> Iterator[Node]:
    """One node for each area, occupied or not, so that a change redraws only its own area."""
    closed = position.options.closed_areas
    for name in board.areas:
        lot, home = lot_of(position, name), board.homes.get(name)
        order = order_at(facts, position, name)
        yield _drawn(board.id, name, lot, order, home if home in position.houses else None, name in closed)


@lru_cache(256)
def _drawn(board: str, name: str, lot: Lot, printed: Order | None, home: str | None, closed: bool) -> Node:
    drawn, order = drawing(board), list(_orders(lot, printed))
    if name in drawn.ports:
        return still(h("g", _port(drawn.ports[name], lot, order), data_piece=name))
    area, parts = drawn.areas[name], [*_parts(lot, home, closed), *order]
    x, y = area.pieces_anchor
    rows = [[part] for part in parts] if area.turned else [parts]
    placed = [_row(row, (x, y + ORDER * place), area.room) for place, row in enumerate(rows)]
    return still(h("g", placed, data_piece=name))


def in_a_row(lot: Lot, printed: Order | None) -> Node:
    """Off the map, around the origin."""
    return _row([*_parts(lot, None, False), *_orders(lot, printed)], (0, 0), 100)


def in_port(lot: Lot, printed: Order | None) -> Node:
    quay = h("circle.t-disc", r=18), sign("port", -17, -14, 18)
    return h("g", quay, _port(PortDrawing(at=(0, 0), order_at=(32, 0)), lot, list(_orders(lot, printed))))


def _parts(lot: Lot, home: str | None, closed: bool) -> Iterator[Part]:
    if lot.fortification:
        yield FORTIFICATION, sign("fortification", FORTIFICATION / 2 - 1, 0, FORTIFICATION + 2)
    if lot.house:
        yield _banner(lot.house, lot.units, lot.routed, lot.token)
    elif lot.neutral is not None:
        yield _neutral(lot.neutral)
    elif closed:
        yield 16, h("path.t-closed", d="M2-6l12 12M14-6l-12 12")
    elif home:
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


def _banner(house: str, units: Counts, routed: Counts, token: bool) -> Part:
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
    cloth = h("rect.t-cloth", x=0, y=-7, width=36, height=17, rx=4)
    return 36, h("g.t-banner.t-neutral", cloth, sign("neutral", 10, 1.5, 16), h("text.t-figure", strength, x=26, y=6))


def _orders(lot: Lot, printed: Order | None) -> Iterator[Part]:
    if printed:
        yield ORDER, _token(printed)
    elif lot.order:
        yield ORDER - 6, h("g.t-unknown", h("circle", cx=9, r=8), h("text.t-figure", "?", x=9, y=4.3))
    if lot.one_time:
        yield ORDER, sign("one-time" if lot.one_time == FACE_DOWN else lot.one_time, ORDER / 2, 0, ORDER)


def _token(order: Order) -> Node:
    bonus = bonus_of(order)
    return h(
        "g",
        h("circle.t-disc", cx=12, r=11.5),
        sign(order.kind, 12, -1 if bonus else 0, 18),
        h("text.t-bonus", bonus, x=15, y=13) if bonus else None,
        sign("star", 20, -9, 13) if order.star else None,
    )


def _port(port: PortDrawing, lot: Lot, order: list[Part]) -> Node:
    x, y = port.at
    if lot.house is None:
        return h("g", h("circle.t-disc", cx=x, cy=y, r=11), sign("port", x, y, 17))
    moored = h(
        f"g.t-banner.t-{lot.house}",
        h("circle.t-cloth", r=14),
        h("use", href="#t-ship", transform="translate(-4) rotate(90)" if lot.routed else "translate(-4)"),
        h("text.t-figure", sum(number for _, number in (*lot.units, *lot.routed)), x=7, y=4.5),
        sign(f"house-{lot.house}", 5, 14, 15),
        transform=f"translate({x} {y})",
    )
    return h("g", moored, _row(order, port.order_at, ORDER))


def attackers(drawn: Drawing, position: Position) -> Iterator[Node]:
    """They are off the board until their battle ends, so they stand on its arrow."""
    battle = position.battle
    if battle is None:
        return
    share = 0.45 if battle.origin in position.areas or battle.later else 0
    for target, units in battle.attacks.items():
        if units:
            (x1, y1), (x2, y2) = spot(drawn, battle.origin), spot(drawn, target)
            banner = _banner(battle.attacker.house, tuple(units.items()), (), False)
            yield _row([banner], (x1 + (x2 - x1) * share, y1 + (y2 - y1) * share), 90)


def arrow(drawn: Drawing, origin: str, target: str, look: str = "") -> Node | None:
    (x1, y1), (x2, y2) = spot(drawn, origin), spot(drawn, target)
    if origin == target:
        return None
    if strait := _strait(drawn, origin, target):
        return _arrow(
            f"M{_towards((x1, y1), strait)}L{strait[0]:.0f},{strait[1]:.0f} {_towards((x2, y2), strait)}", look
        )
    dx, dy = x2 - x1, y2 - y1
    # It starts and ends clear of the pieces, which are wider than they are tall.
    short = min(ARROW_CLEARANCE / dist((0, 0), (dx / 1.6, dy)), 0.33)
    bend = f"{x1 + dx / 2 + dy / 9:.0f},{y1 + dy / 2 - dx / 9:.0f}"
    line = (
        f"M{x1 + dx * short * 0.8:.0f},{y1 + dy * short * 0.8:.0f}Q{bend} {x2 - dx * short:.0f},{y2 - dy * short:.0f}"
    )
    return _arrow(line, look)


def _strait(drawn: Drawing, origin: str, target: str) -> Point | None:
    """A point on the border of two seas, where a straight line between them would cross some other area."""
    start, end = spot(drawn, origin), spot(drawn, target)
    borders = [edge.points for edge in drawn.edges if edge.kind == "sea" and set(edge.between) == {origin, target}]
    if not borders:
        return None
    points = [((x1 + x2) / 2, (y1 + y2) / 2) for border in borders for (x1, y1), (x2, y2) in pairwise(border)]
    nearest = min(points, key=lambda point: dist(start, point) + dist(point, end))
    return nearest if dist(start, nearest) + dist(nearest, end) > DETOUR * dist(start, end) else None


def _towards(point: Point, other: Point) -> str:
    share = min(ARROW_CLEARANCE / dist(point, other), 0.5)
    return f"{point[0] + (other[0] - point[0]) * share:.0f},{point[1] + (other[1] - point[1]) * share:.0f}"


def _arrow(line: str, look: str) -> Node:
    return h(f"g.t-arrow.{look}", h("path", d=line), h("path", d=line, marker_end="url(#t-head)"))
