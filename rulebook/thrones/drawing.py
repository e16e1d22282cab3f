"""Our drawing of Westeros: areas as outlines over shared corners, so that they touch exactly where they border."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import dist
from random import Random
from typing import Literal

from rulebook.files import ROOT, read_yaml
from rulebook.schema import Shape

Point = tuple[float, float]
Line = tuple[Point, ...]
LineKind = Literal["coast", "land", "sea", "frame"]

SHORTEST_STROKE = 5
WIDEST_SWING = 28
ROUGHNESS = {"coast": 0.2, "land": 0.16}
ICONS_BELOW_NAME = 8
NAME_ABOVE_MIDDLE = 14
PIECES_BELOW_MIDDLE = 12


class Region(Shape):
    outline: tuple[str, ...]

    def sides(self) -> Iterator[tuple[str, str]]:
        return pairwise((*self.outline, self.outline[0]))


class Wild(Region):
    ground: Literal["ice", "marsh", "peaks"]
    marks: tuple[Point, ...] = ()


class AreaDrawing(Region):
    at: Point
    room: int
    tint: Literal["sea", "snow", "pine", "rock", "grass", "wheat", "sand", "clay"] = "sea"
    within: str | None = None  # the sea around an island
    lines: int = 1  # that the name may take
    turned: bool = False  # a slim sea: its name runs upwards, and its order lies below its ships
    name_at: Point | None = None
    pieces_at: Point | None = None

    @property
    def name_anchor(self) -> Point:
        """The middle of the baseline of the name's last line."""
        x, y = self.at
        return self.name_at or (x, y - NAME_ABOVE_MIDDLE + (ICONS_BELOW_NAME if self.tint == "sea" else 0))

    @property
    def icons_anchor(self) -> Point:
        x, y = self.name_anchor
        return x, y + ICONS_BELOW_NAME

    @property
    def pieces_anchor(self) -> Point:
        """The middle of the row that holds the units and, after them, the order."""
        x, y = self.at
        return self.pieces_at or (x, y + PIECES_BELOW_MIDDLE)


class PortDrawing(Shape):
    at: Point
    order_at: Point


class Sheet(Shape):
    """One YAML file, or the shared one with a board's own laid over it."""

    size: Point = (0, 0)
    corners: dict[str, Point]
    bends: dict[str, Line]  # keyed by two corners with a space between
    wilds: dict[str, Wild]
    areas: dict[str, AreaDrawing]
    ports: dict[str, PortDrawing]


@dataclass(frozen=True)
class Edge:
    """The line between two corners, and what lies on its sides."""

    kind: LineKind
    between: tuple[str, ...]
    points: Line


@dataclass(frozen=True)
class Drawing:
    size: Point
    areas: Mapping[str, AreaDrawing]
    wilds: Mapping[str, Wild]
    ports: Mapping[str, PortDrawing]
    edges: Sequence[Edge]
    shapes: Mapping[str, Line]  # the closed outline of each area and wild


@cache
def drawing(board: str) -> Drawing:
    sheet = _sheet(board)
    regions: dict[str, Region] = {**sheet.areas, **sheet.wilds}
    edges = {ends: _edge(sheet, ends, between) for ends, between in _sides(regions).items()}
    shapes = {name: _shape(region, edges) for name, region in regions.items()}
    return Drawing(sheet.size, sheet.areas, sheet.wilds, sheet.ports, tuple(edges.values()), shapes)


def _sheet(board: str) -> Sheet:
    both, own = (read_yaml(ROOT / "thrones" / "drawing" / f"{name}.yaml") for name in ("both", board))
    return Sheet.model_validate(both | {part: both[part] | own[part] for part in own})


def _sides(regions: Mapping[str, Region]) -> dict[tuple[str, str], tuple[str, ...]]:
    sides: dict[tuple[str, str], tuple[str, ...]] = defaultdict(tuple)
    for name, region in regions.items():
        around = (region.within,) if isinstance(region, AreaDrawing) and region.within else ()
        for ends in region.sides():
            sides[min(ends), max(ends)] += (name, *around)
    return sides


def _edge(sheet: Sheet, ends: tuple[str, str], between: tuple[str, ...]) -> Edge:
    start, end = ends
    bends = sheet.bends.get(f"{start} {end}") or sheet.bends.get(f"{end} {start}", ())[::-1]
    points = (sheet.corners[start], *bends, sheet.corners[end])
    seas = sum(name in sheet.areas and sheet.areas[name].tint == "sea" for name in between)
    if len(between) == 1:
        return Edge("frame", between, points)
    if seas == len(between):
        return Edge("sea", between, _rounded(_rounded(_rounded(points))))
    kind: LineKind = "coast" if seas else "land"
    chance = Random(f"{start} {end}")  # the same coast on every run
    rough = [point for a, b in pairwise(points) for point in _roughened(a, b, ROUGHNESS[kind], chance)]
    return Edge(kind, between, (*rough, points[-1]))


def _roughened(a: Point, b: Point, roughness: float, chance: Random) -> Iterator[Point]:
    """The points from `a` up to `b`, each middle pushed a little to one side."""
    length = dist(a, b)
    if length < SHORTEST_STROKE:
        yield a
        return
    push = chance.uniform(-roughness, roughness) * min(1, WIDEST_SWING / length)
    middle = (a[0] + b[0]) / 2 + (a[1] - b[1]) * push, (a[1] + b[1]) / 2 + (b[0] - a[0]) * push
    yield from _roughened(a, middle, roughness, chance)
    yield from _roughened(middle, b, roughness, chance)


def _rounded(points: Line) -> Line:
    """Chaikin's corner cutting, with both ends kept."""
    cuts = [
        (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
        for a, b in pairwise(points)
        for share in (0.25, 0.75)
    ]
    return (points[0], *cuts[1:-1], points[-1])


def _shape(region: Region, edges: Mapping[tuple[str, str], Edge]) -> Line:
    lines = (edges[a, b].points if a < b else edges[b, a].points[::-1] for a, b in region.sides())
    return tuple(point for line in lines for point in line[:-1])
