"""The drawing against the data: areas touch where they border, and nowhere else."""

from collections import defaultdict
from itertools import combinations, pairwise
from math import dist

import pytest

from rulebook.thrones.components import components
from rulebook.thrones.drawing import drawing

pytestmark = pytest.mark.parametrize("board", ["base", "six_player"])

FINGER = 44
PORT_RADIUS = 13


def strokes(shape):
    return pairwise((*shape, shape[0]))


def inside(point, shape):
    x, y = point
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in strokes(shape)
    )
    return crossings % 2 == 1


def surface(shape):
    """Positive for a clockwise outline."""
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in strokes(shape)) / 2


def area_at(point, drawn):
    found = [name for name in drawn.areas if inside(point, drawn.shapes[name])]
    return next((name for name in found if drawn.areas[name].within), found[0] if found else None)


def cross(first, second):
    def side(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    (a, b), (c, d) = first, second
    return not {a, b} & {c, d} and side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


def test_every_area_and_port_is_drawn_as_what_it_is(board):
    drawn, data = drawing(board), components().boards[board]
    assert {name: area.tint == "sea" for name, area in drawn.areas.items()} == {
        name: area.kind == "sea" for name, area in data.areas.items()
    }
    assert drawn.ports.keys() == data.ports.keys()


def test_areas_share_an_edge_exactly_where_they_border(board):
    drawn, data = drawing(board), components().boards[board]
    touching = {frozenset(edge.between) for edge in drawn.edges if edge.kind != "frame"}
    borders = {frozenset((name, other)) for name, area in data.areas.items() for other in area.neighbours}
    assert {pair for pair in touching if not pair & drawn.wilds.keys()} == borders


def test_areas_that_do_not_border_do_not_meet_even_at_a_corner(board):
    drawn, data = drawing(board), components().boards[board]
    for first, second in combinations(drawn.areas, 2):
        if set(drawn.areas[first].outline) & set(drawn.areas[second].outline):
            assert second in data.areas[first].neighbours, (first, second)


def test_every_border_is_long_enough_to_see(board):
    lengths = defaultdict(float)
    for edge in drawing(board).edges:
        lengths[frozenset(edge.between)] += sum(dist(a, b) for a, b in pairwise(edge.points))
    assert [pair for pair, length in lengths.items() if length < 12] == []


def test_the_outlines_fill_the_sheet_once(board):
    drawn = drawing(board)
    islands = {name for name, area in drawn.areas.items() if area.within}
    assert all(surface(shape) > 0 for shape in drawn.shapes.values())
    covered = sum(surface(shape) for name, shape in drawn.shapes.items() if name not in islands)
    assert covered == pytest.approx(drawn.size[0] * drawn.size[1])
    for island in islands:
        assert inside(drawn.shapes[island][0], drawn.shapes[drawn.areas[island].within])


def test_no_two_lines_cross(board):
    cells = defaultdict(list)
    for edge in drawing(board).edges:
        for a, b in pairwise(edge.points):
            columns, rows = (range(int(min(ends) // 16), int(max(ends) // 16) + 1) for ends in zip(a, b, strict=True))
            for cell in ((column, row) for column in columns for row in rows):
                cells[cell].append((a, b))
    assert [pair for near in cells.values() for pair in combinations(near, 2) if cross(*pair)] == []


def test_names_and_pieces_lie_in_their_area(board):
    drawn = drawing(board)
    for name, area in drawn.areas.items():
        assert area_at(area.name_anchor, drawn) == area_at(area.pieces_anchor, drawn) == name


def test_every_area_has_room_for_a_finger(board):
    drawn = drawing(board)
    for name in drawn.areas:
        assert all(max(along) - min(along) >= FINGER for along in zip(*drawn.shapes[name], strict=True)), name
        assert surface(drawn.shapes[name]) >= 1.5 * FINGER**2, name


def test_a_port_lies_on_its_land_and_its_sea_and_on_nothing_else(board):
    drawn = drawing(board)
    for name, port in components().boards[board].ports.items():
        x, y = drawn.ports[name].at
        rim = [(x + dx * PORT_RADIUS, y + dy * PORT_RADIUS) for dx in (-0.7, 0, 0.7) for dy in (-0.7, 0, 0.7)]
        assert {area_at(point, drawn) for point in rim} == {port.land, port.sea}, name
