"""The tools: what a tap on the map does. One stays in hand until another is taken."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from referee.games.thrones.model.ids import House, area_name, house_name, name_of
from referee.games.thrones.model.position import Position
from referee.games.thrones.queries.board import board_of
from referee.games.thrones.queries.pointing import (
    Piece,
    cleared,
    emptied,
    moved,
    piece_kinds,
    why_not_move,
    why_not_put,
    with_piece,
)
from referee.games.thrones.screens.map.view import Handling, Lights, map_view
from referee.games.thrones.screens.match.area import area_editor
from referee.games.thrones.screens.match.editor import Editor
from referee.games.thrones.screens.match.focus import Tool
from referee.games.thrones.screens.match.houses import house_in_focus, power_picker, supply_picker
from referee.games.thrones.screens.widgets import crest, unit_symbol
from referee.text import Text, say
from referee.ui.kit import Child, Children, Node, button, glyph, h, note

SYMBOLS: dict[Tool, str] = {"edit": "edit", "piece": "plus", "move": "swap", "remove": "bin"}


def editable_map(
    editor: Editor,
    on_area: Callable[[str], object] | None = None,
    lights: Lights | None = None,
    arrows: Sequence[tuple[str, str]] = (),
    focus: str | None = None,
    shown: Position | None = None,
) -> Node:
    """Armies can be dragged, unless another position is `shown`. Without `on_area`, a tap uses the tool in hand."""
    if on_area is None:
        focus = open_area(editor)
        chosen = focus or _lifted(editor)
        lights = {chosen: "chosen"} if chosen and editor.focus.value.tab == "area" else {}
    handling = None if shown else Handling(partial(_move, editor), repeats=editor.focus.value.in_hand == "piece")
    tapped = on_area or partial(_use_tool, editor)
    return map_view(
        editor.device, editor.facts, shown or editor.position, tapped, lights or {}, arrows, focus, handling=handling
    )


def open_area(editor: Editor) -> str | None:
    area = editor.focus.value.area
    return area if area in board_of(editor.facts, editor.position).areas else None


def toolbox(editor: Editor) -> Children:
    slot = editor.focus
    tools = [
        button(
            f"tool:{tool}",
            say(f"thrones.tools.{tool}"),
            partial(slot.update, tool=tool, area=None, lifted=None),
            symbol=SYMBOLS[tool],
            look="tile",
            chosen=tool == slot.value.in_hand,
        )
        for tool in get_args(Tool)
    ]
    yield h("div.t-tools", tools, undo_button(editor))
    yield None if open_area(editor) else _palette(editor)


def undo_button(editor: Editor, look: str = "tile") -> Node:
    return button("take-back", say("thrones.tools.undo"), editor.undo, symbol="undo", look=look, repeat=True)


def tool_form(editor: Editor, idle: Child) -> Children:
    """The open area, or what goes with the tool in hand."""
    focus, lifted = editor.focus.value, _lifted(editor)
    if area := open_area(editor):
        yield area_editor(editor, area)
    elif focus.tool == "piece":
        house, piece = _piece_in_hand(editor)
        hint = "thrones.tools.piece.token" if piece == "token" else "thrones.tools.piece.unit"
        yield h("p.t-across", h("b", _piece_name(house, piece)), " ", h("span.note", say(hint)))
        yield None if editor.saves_itself else power_picker(editor, house)
        yield supply_picker(editor, house)
        yield clear_button(editor) if editor.saves_itself else None
    elif focus.tool == "move":
        yield h("p.t-across", say("thrones.tools.move.to", area=area_name(lifted))) if lifted else None
        yield None if lifted else h("p.t-across", say("thrones.tools.move.from"))
        yield note(say("thrones.tools.move.drag"))
    else:
        yield h("p.t-across", say("thrones.tools.remove.hint")) if focus.tool == "remove" else idle
        yield clear_button(editor)


def clear_button(editor: Editor) -> Node:
    clear = partial(_clear, editor) if editor.position.areas else None
    return button("clear-board", say("thrones.tools.clear"), clear, symbol="bin")


def _palette(editor: Editor) -> Node:
    position, slot = editor.position, editor.focus
    held = _piece_in_hand(editor) if slot.value.tool == "piece" else None
    houses = [
        h(
            f"div.t-{house}",
            [
                h(
                    "button.button",
                    crest(house),
                    glyph("thrones/power" if piece == "token" else unit_symbol(piece)),
                    tap=f"piece:{house}:{piece}",
                    on=partial(slot.update, tool="piece", house=house, piece=piece, area=None, lifted=None),
                    aria_label=_piece_name(house, piece),
                    title=_piece_name(house, piece),
                    aria_pressed=str((house, piece) == held).lower(),
                )
                for piece in piece_kinds(editor.facts, position.setup)
            ],
        )
        for house in position.setup.players
    ]
    return h("div.t-palette", houses, data_held=bool(held), role="group", aria_label=say("thrones.tools.piece"))


def _piece_name(house: House, piece: Piece) -> Text:
    name = say("thrones.ui.edit.token") if piece == "token" else say(name_of("unit", piece).key, count=1)
    return say("thrones.tools.piece.of", house=house_name(house), piece=name)


def _piece_in_hand(editor: Editor) -> tuple[House, Piece]:
    piece = editor.focus.value.piece
    return house_in_focus(editor), piece if piece in piece_kinds(editor.facts, editor.position.setup) else "footman"


def _lifted(editor: Editor) -> str | None:
    focus = editor.focus.value
    return focus.lifted if focus.in_hand == "move" and focus.lifted in editor.position.areas else None


def _use_tool(editor: Editor, area: str) -> None:
    slot, position, tool = editor.focus, editor.position, editor.focus.value.in_hand
    if tool == "piece":
        house, piece = _piece_in_hand(editor)
        if bar := why_not_put(editor.facts, position, area, piece):
            editor.device.tell(bar.text, error=True)
        else:
            editor.set(with_piece(editor.facts, position, area, house, piece))
    elif tool == "remove":
        editor.set(emptied(position, area))
    elif tool == "edit":
        gone = None if area in position.areas else editor.stored.areas.get(area)
        slot.update(area=area, tab="area", tool="edit", house=gone.house if gone else slot.value.house)
    elif (lifted := _lifted(editor)) and lifted != area:
        _move(editor, lifted, area)
    else:
        slot.update(lifted=area if area in position.areas and not lifted else None)


def _move(editor: Editor, origin: str, target: str) -> None:
    facts, position, slot = editor.facts, editor.position, editor.focus
    if origin not in position.areas:
        return  # another device has been quicker
    if bar := why_not_move(facts, position, origin, target):
        editor.device.tell(bar.text, error=True)
        return
    editor.set(moved(facts, position, origin, target, editor.stored))
    slot.update(lifted=None, area=target if slot.value.area == origin else slot.value.area)


def _clear(editor: Editor) -> None:
    """In a correction, supply then follows the barrels, until the table says otherwise."""
    bare = cleared(editor.position)
    editor.set(bare, open_supply=editor.sketch.open_supply if editor.saves_itself else tuple(bare.houses))
    editor.focus.update(tab="area", area=None, tool="edit")
