"""What never moves: land, sea, names and printed icons. Each part travels to a browser once."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from html import escape
from pathlib import Path
from zlib import crc32

from referee.games.thrones.model.board import Board
from referee.games.thrones.model.ids import area_name
from referee.text import render
from referee.ui.kit import Asset, Node, h
from referee.ui.kit import drawing as as_markup
from rulebook.rules import glyphs
from rulebook.schema import Language
from rulebook.thrones.components import components
from rulebook.thrones.drawing import AreaDrawing, Line, LineKind, drawing

ICON_WIDTHS = {"stronghold": 16, "city": 15, "barrel": 11, "crown": 12}
MOST_ICONS_OF_A_KIND = 4
LETTER_WIDTH = 5.3
LINE_HEIGHT = 10
MARKS = {"marsh": "t-reeds", "peaks": "t-peak"}
WAVES = ((28, 96), (44, 140), (130, 30), (520, 134), (530, 290), (516, 186), (20, 200), (18, 420), (540, 556))

Icons = tuple[tuple[str, str, int, int], ...]  # area, castle, barrels, crowns
Borders = set[tuple[str, str]]


def draw_ahead() -> Iterator[Asset]:
    for board in components().boards:
        yield ground(board)
        yield _borders(board)


def _path(line: Line) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in line)


@cache
def ground(board: str) -> Asset:
    drawn = drawing(board)

    parts = [
        f"<defs>{_definitions(board)}</defs>",
        f'<rect class="t-sea" width="{drawn.size[0]}" height="{drawn.size[1]}"/>',
        *(f'<path class="t-shallows" stroke-width="{width}" d="{_lines(board, "coast")}"/>' for width in (20, 12, 5)),
        *(f'<use href="#t-wave" x="{x}" y="{y}"/>' for x, y in WAVES),
        f'<path class="t-sea-line" d="{_lines(board, "sea")}"/>',
        *(f'<use href="#t-at-{name}" class="t-{a.tint}"/>' for name, a in drawn.areas.items() if a.tint != "sea"),
        *(f'<path class="t-{wild.ground}" d="{_path(drawn.shapes[name])}z"/>' for name, wild in drawn.wilds.items()),
        *(f'<use href="#{MARKS[w.ground]}" x="{x}" y="{y}"/>' for w in drawn.wilds.values() for x, y in w.marks),
    ]
    return Asset(f"thrones-ground-{board}", "".join(parts))


@cache
def _borders(board: str) -> Asset:
    land, coast = _lines(board, "land"), _lines(board, "coast")
    return Asset(
        f"thrones-borders-{board}", f'<path class="t-land-line" d="{land}"/><path class="t-coast" d="{coast}"/>'
    )


def _lines(board: str, kind: LineKind) -> str:
    return "".join(_path(edge.points) for edge in drawing(board).edges if edge.kind == kind)


@cache
def signs() -> Asset:
    """For a drawing that shows pieces, and no board."""
    return Asset("thrones-signs", f"<defs>{_signs()}</defs>")


def _signs() -> str:
    return "".join([Path(__file__).with_name("signs.svg").read_text("utf-8"), *map(_symbol, glyphs("thrones"))])


def _symbol(name: str) -> str:
    return f'<symbol id="t-g-{name}" viewBox="0 0 48 48">{re.sub("</?svg[^>]*>", "", glyphs("thrones")[name])}</symbol>'


def _definitions(board: str) -> str:
    drawn, parts = drawing(board), [_signs()]
    for name in drawn.areas:
        islands = [island for island, area in drawn.areas.items() if area.within == name]
        outline = "".join(f"{_path(drawn.shapes[shape])}z" for shape in (name, *islands))
        parts.append(f'<path id="t-at-{name}" fill-rule="evenodd" d="{outline}"/>')
    for name, port in drawn.ports.items():
        parts.append(f'<circle id="t-at-{name}" cx="{port.at[0]}" cy="{port.at[1]}" r="14"/>')
    return "".join(parts)


@cache
def _names(board: str, language: Language) -> Asset:
    areas = drawing(board).areas
    texts = (text for name, area in areas.items() for text in _name(render(area_name(name), language), area))
    return Asset(f"thrones-names-{board}-{language}", "".join(texts))


def _name(words: str, area: AreaDrawing) -> Iterator[str]:
    x, y = area.name_anchor
    look = "t-name t-afloat" if area.tint == "sea" else "t-name"
    turn = f' transform="rotate(-90 {x} {y})"' if area.turned else ""
    room = area.room + 4 if not area.turned and (area.lines > 1 or not area.name_at) else 100
    for above, line in enumerate(reversed(_in_two(words) if area.lines > 1 else [words])):
        squeeze = f' textLength="{room}" lengthAdjust="spacingAndGlyphs"' if len(line) * LETTER_WIDTH > room else ""
        yield f'<text class="{look}" x="{x}" y="{y - above * LINE_HEIGHT}"{turn}{squeeze}>{escape(line)}</text>'


def _in_two(words: str) -> list[str]:
    """Broken at the space that is nearest to the middle."""
    spaces = [place for place, letter in enumerate(words) if letter == " "]
    if not spaces:
        return [words]
    middle = min(spaces, key=lambda place: abs(2 * place - len(words)))
    return [words[:middle], words[middle + 1 :]]


def lettering(board: Board, language: Language) -> tuple[Node, ...]:
    """All that is printed above the houses' colours, as the table's own copy has it."""
    icons = tuple((name, area.castle, area.barrels, area.crowns) for name, area in board.areas.items())
    width, height = drawing(board.id).size
    return (
        *map(as_markup, (_borders(board.id), _changed_borders(board))),
        h("image", href=_printed_icons(board.id, icons), width=width, height=height),
        as_markup(_names(board.id, language)),
    )


def _changed_borders(board: Board) -> Asset:
    """A mark wherever the table's borders differ from our drawing."""
    ours = components().boards[board.id].areas
    changed = [name for name, area in ours.items() if board.areas[name].neighbours != area.neighbours]
    now = {(name, other) for name in changed for other in board.areas[name].neighbours}
    drawn = {(name, other) for name in changed for other in ours[name].neighbours}
    source = "".join([*_crossings(board.id, now - drawn), *_barriers(board.id, drawn - now)]) if changed else ""
    return Asset(f"thrones-marks-{crc32(source.encode())}", source)


@lru_cache(16)
def _printed_icons(board: str, icons: Icons) -> Asset:
    """One picture, which the browser keeps. As elements they would be built anew on each return to the map."""
    drawn, parts = drawing(board), [_symbol(kind) for kind in ICON_WIDTHS]
    for name, castle, barrels, crowns in icons:
        counts = {castle: 1, "barrel": barrels, "crown": crowns}
        kinds = [kind for kind in ICON_WIDTHS for _ in range(min(counts.get(kind, 0), MOST_ICONS_OF_A_KIND))]
        if name in drawn.areas:
            parts += _icons(drawn.areas[name], kinds)
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawn.size[0]} {drawn.size[1]}"'
    source = f"<svg {frame}>{''.join(parts)}</svg>"
    return Asset(f"thrones-icons-{crc32(source.encode())}", source)


def _icons(area: AreaDrawing, kinds: list[str]) -> Iterator[str]:
    x, y = area.icons_anchor
    x -= sum(ICON_WIDTHS[kind] for kind in kinds) / 2
    for kind in kinds:
        width = ICON_WIDTHS[kind]
        size = max(width, 13)
        yield (
            f'<use href="#t-g-{kind}" x="{x + (width - size) / 2}" y="{y + 0.5 - size / 2}" '
            f'width="{size}" height="{size}"/>'
        )
        x += width


def _crossings(board: str, borders: Iterable[tuple[str, str]]) -> Iterator[str]:
    areas = drawing(board).areas
    for one, other in sorted({(min(pair), max(pair)) for pair in borders}):
        if one in areas and other in areas:
            yield f'<path class="t-crossing" d="{_path((areas[one].at, areas[other].at))}"/>'


def _barriers(board: str, borders: Borders) -> Iterator[str]:
    for edge in drawing(board).edges:
        if edge.between in borders or edge.between[::-1] in borders:
            yield f'<path class="t-barrier" d="{_path(edge.points)}"/>'
