"""An area on the map, with its neighbours. A tap on any other area opens that one's card."""

from functools import cache

from referee.games.thrones.model.board import Board
from referee.games.thrones.model.ids import area_name
from referee.games.thrones.queries.board import board_of
from referee.games.thrones.queries.things.areas import board_with
from referee.games.thrones.queries.things.common import ThronesSetting
from referee.games.thrones.screens.map import ground, pieces
from referee.text import say
from referee.ui.kit import Asset, Node, drawing, h
from referee.ui.kit.things import thing_tap
from rulebook.schema import Language
from rulebook.thrones.drawing import drawing as drawing_of

MARGIN = 42
NARROWEST = 250


def area_picture(setting: ThronesSetting, area: str, language: Language) -> Node:
    facts, position, board = setting.facts, setting.position, board_with(setting, area)
    shape = f"#t-{board.id}-at-"
    standing = pieces.pieces(facts, board, position) if position and board is board_of(facts, position) else None
    window = h(
        "svg",
        drawing(_ground(board.id)),
        [h("use.t-lit.t-maybe", href=shape + other) for other in board.neighbours[area]],
        h("use.t-lit.t-chosen", href=shape + area),
        ground.lettering(board, language),
        h("g", standing),
        [h("use.t-wash", href=shape + name, tap=thing_tap("thrones", "area", name)) for name in board.areas],
        viewBox=_around(board, area),
        role="img",
        aria_label=say("thrones.thing.map", area=area_name(area)),
    )
    return h("div.t-map.t-detail", window)


@cache
def _ground(board: str) -> Asset:
    """With ids of its own, since the page below may show the other board."""
    return Asset(f"thrones-detail-{board}", ground.ground(board).source.replace("t-at-", f"t-{board}-at-"))


def _around(board: Board, area: str) -> str:
    """The smallest square that holds the heart of the area and of each neighbour, within the map."""
    drawn = drawing_of(board.id)
    xs, ys = zip(*(pieces.spot(drawn, name) for name in (area, *board.neighbours[area])), strict=True)
    side = min(max(max(xs) - min(xs), max(ys) - min(ys), NARROWEST - 2 * MARGIN) + 2 * MARGIN, min(drawn.size))
    left, top = (
        min(max((min(along) + max(along) - side) / 2, 0), length - side)
        for along, length in zip((xs, ys), drawn.size, strict=True)
    )
    return f"{left:.0f} {top:.0f} {side:.0f} {side:.0f}"
