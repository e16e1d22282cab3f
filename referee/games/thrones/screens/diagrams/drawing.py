"""Draws a diagram with the map's own colours and pieces. The numbered list below it says the same in words."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees

from referee.games.thrones.screens.diagrams.situations import DIAGRAMS, Diagram, Point, Way
from referee.games.thrones.screens.map import ground, pieces
from referee.games.thrones.screens.map.lots import Lot
from referee.text import say
from referee.ui.kit import Children, Node, drawing, h, icon
from rulebook.thrones.components import components

WIDTH, COAST, HEIGHT, INLAND = 360, 100, 200, 56
TINTS = ("grass", "wheat", "pine", "sand")
SHORE = f"M0 {COAST}q15-5 30 0" + "t30 0" * 11
HEAD, CROSS = "M4 0l-12-7v14z", "M-7-7l14 14m0-14l-14 14"
ENLARGED = 1.2  # the pieces, against those on the map


def diagram(rule: str) -> Node | None:
    shown = DIAGRAMS.get(rule)
    if shown is None:
        return None
    top, ways = -INLAND * shown.inland, list(enumerate(shown.ways, 1))
    picture = h(
        "svg",
        drawing(ground.signs()),
        _ground(shown),
        [_lot(lot, at, in_port=at == shown.port) for at, lot in shown.lots.items()],
        [_line(points, "t-attack", HEAD) for points in shown.attacks],
        [_way(number, way) for number, way in ways],
        viewBox=f"0 {top} {WIDTH} {(HEIGHT if shown.has_sea else COAST) - top}",
        role="img",
        aria_label=say("thrones.diagram"),
    )
    key = f"thrones.diagram.{shown.name}"
    lines = [
        h(
            f"li.{_look(way)}",
            h("b", number),
            icon("check" if way.allowed else "close"),
            h("span", say(f"{key}.{way.name}")),
        )
        for number, way in ways
    ]
    return h("figure.t-map.t-diagram", picture, h("figcaption", h("p", say(key)), h("ol", lines)))


def _ground(shown: Diagram) -> Children:
    edges = (0, *shown.land_borders, WIDTH)
    for tint, (left, right) in zip(TINTS, pairwise(edges), strict=False):
        yield h(f"rect.t-{tint}", x=left, width=right - left, height=COAST + 6)
    if shown.inland:
        yield h("rect.t-clay", y=-INLAND, width=WIDTH, height=INLAND)
        yield h("path.t-land-line", d=f"M0 0H{WIDTH}")
    yield [h("path.t-land-line", d=f"M{x} 0V{COAST}") for x in shown.land_borders]
    if shown.has_sea:
        yield h("path.t-sea", d=f"{SHORE}V{HEIGHT}H0z")
        yield h("path.t-coast", d=SHORE)
        yield [h("path.t-sea-line", d=f"M{x} {COAST}V{HEIGHT}") for x in shown.sea_borders]


def _lot(lot: Lot, at: Point, *, in_port: bool) -> Node:
    order = next((order for token, order in components().orders.items() if token == lot.order), None)
    drawn = pieces.in_port(lot, order) if in_port else pieces.in_a_row(lot, order)
    return h("g", drawn, transform=f"translate({at[0]} {at[1]}) scale({ENLARGED})")


def _look(way: Way) -> str:
    return "t-allowed" if way.allowed else "t-forbidden"


def _way(number: int, way: Way) -> Node:
    x, y = way.number_at
    badge = h(f"g.{_look(way)}", h("circle", cx=x, cy=y, r=11), h("text", number, x=x, y=y + 5.5))
    return h("g", _line(way.points, _look(way), HEAD if way.allowed else CROSS), badge)


def _line(points: Sequence[Point], look: str, end: str) -> Node:
    (x1, y1), (x2, y2) = points[-2:]
    turn = degrees(atan2(y2 - y1, x2 - x1)) if end == HEAD else 0
    return h(
        f"g.t-way.{look}",
        h("polyline", points=" ".join(f"{x},{y}" for x, y in points)),
        h("path", d=end, transform=f"translate({x2} {y2}) rotate({turn:.0f})"),
    )
