"""A part of the map, to be looked at and not tapped."""

from collections.abc import Collection, Sequence

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position
from referee.games.thrones.queries.board import board_of, controller
from referee.games.thrones.screens.map import ground, pieces
from referee.text import say
from referee.ui.kit import Node, drawing, h
from rulebook.schema import Language
from rulebook.thrones.drawing import Drawing
from rulebook.thrones.drawing import drawing as drawing_of

MARGIN, LEAST = (62, 50), (260, 170)


def map_cut(
    facts: Facts,
    position: Position,
    language: Language,
    around: Collection[str] = (),
    lit: Collection[str] = (),
    arrows: Sequence[tuple[str, str, str]] = (),
) -> Node:
    """Around some areas, or else the whole map. An arrow has two ends and a look."""
    board = board_of(facts, position)
    drawn = drawing_of(board.id)
    held = {area: house for area in board.lands if (house := controller(facts, position, area))}
    picture = h(
        "svg",
        drawing(ground.ground(board.id)),
        [h(f"use.t-wash.t-held.t-{house}", href=f"#t-at-{area}") for area, house in sorted(held.items())],
        [h("use.t-lit.t-open", href=f"#t-at-{area}") for area in lit],
        ground.lettering(board, language),
        pieces.pieces(facts, board, position),
        [pieces.arrow(drawn, *arrow) for arrow in arrows],
        pieces.attackers(drawn, position),
        viewBox=_frame(drawn, around),
        role="img",
        aria_label=say("thrones.ui.map"),
    )
    return h("div.t-map.t-cut", picture, data_whole=not around)


def _frame(drawn: Drawing, areas: Collection[str]) -> str:
    if not areas:
        return f"0 0 {drawn.size[0]:g} {drawn.size[1]:g}"
    starts, lengths = [], []
    for axis, places in enumerate(zip(*(pieces.spot(drawn, area) for area in areas), strict=True)):
        length = min(max(max(places) - min(places) + 2 * MARGIN[axis], LEAST[axis]), drawn.size[axis])
        starts.append(min(max((min(places) + max(places) - length) / 2, 0), drawn.size[axis] - length))
        lengths.append(length)
    return " ".join(f"{number:.0f}" for number in (*starts, *lengths))
