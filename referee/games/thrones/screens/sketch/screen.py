"""The sketch: its map, and a tab for each thing that can be done on it."""

from functools import partial
from typing import TypeAlias

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.sketch import Sketch
from referee.games.thrones.queries.sketches import as_game, blank, copy_of, settled
from referee.games.thrones.screens.fields import beside_map, tabs
from referee.games.thrones.screens.match.editor import Editor, M
from referee.games.thrones.screens.match.focus import MatchFocus
from referee.games.thrones.screens.match.houses import house_editor
from referee.games.thrones.screens.match.tools import editable_map, tool_form, toolbox, undo_button
from referee.games.thrones.screens.match.tracks import tracks_editor
from referee.games.thrones.screens.sketch.aftermath import aftermath
from referee.games.thrones.screens.sketch.attack import AttackDraft, attack_on, calculator
from referee.games.thrones.screens.sketch.questions import Asked, questions
from referee.games.thrones.screens.sketch.table import table_editor
from referee.text import say
from referee.ui.device import Slot
from referee.ui.kit import Child, h
from referee.ui.sketching import OpenSketch, Sketching, WhatIf

Opened: TypeAlias = OpenSketch[Facts, Position, Sketch]
TABS = {
    "area": "thrones.sketch.pieces",
    "ask": "thrones.sketch.ask",
    "houses": "thrones.ui.match.houses",
    "tracks": "thrones.ui.match.tracks",
    "table": "thrones.sketch.table",
}


def sketch_screen(opened: Opened) -> Child:
    editor = _editor(opened)
    slot, position = editor.focus, editor.position
    if slot.value == MatchFocus() and position.areas:
        slot.update(tab="ask", house=position.setup.players[0])
    tab = slot.value.tab
    attack = attack_on(editor) if tab == "ask" else None
    if attack and not attack.draft.fought:
        return _from_the_top("calculator"), h("div.t-sketch", calculator(attack))
    switch = tabs("tab", {name: say(key) for name, key in TABS.items()}, tab, lambda other: slot.update(tab=other))
    if tab == "ask":
        scene = aftermath(attack) if attack else questions(editor, opened.amend)
        board = editable_map(editor, scene.on_area, scene.lights, scene.arrows, scene.focus, scene.shown)
        page = beside_map(board, switch, scene.ask, tools=scene.dock)
    elif tab == "area":
        hint = say("thrones.sketch.what-if" if isinstance(opened, WhatIf) else "thrones.sketch.begin")
        form = tool_form(editor, h("p.note.t-across", hint))
        page = beside_map(editable_map(editor), switch, form, tools=toolbox(editor))
    else:
        start_again = partial(_start_again, editor, opened.untouched)
        table = partial(table_editor, start_again=start_again, as_game=opened.turn_into_a_game)
        edit = {"houses": house_editor, "tracks": tracks_editor}.get(tab, table)
        page = beside_map(editable_map(editor), switch, (edit(editor), undo_button(editor, "")), aside=True)
    return _from_the_top("map"), h("div.t-sketch", page)


def _editor(opened: Opened) -> Editor:
    def draft(default: M, name: str = "") -> Slot[M]:
        return opened.device.keep(default, f"{opened.scope}/{name}")

    def keep(sketch: Sketch) -> Sketch:
        opened.keep(kept := settled(opened.facts, sketch))
        if opened.position.areas and not kept.position.areas:
            draft(Asked()).clear()
        return kept

    return Editor(opened.device, opened.facts, opened.position, opened.sketch, draft, keep, saves_itself=True)


def _from_the_top(view: str) -> Child:
    return h("span", centre="0 0", key=view, hidden=True)


def _start_again(editor: Editor, untouched: Sketch) -> None:
    editor.set(untouched.position, open_supply=untouched.open_supply, open_tracks=untouched.open_tracks)
    for draft in (Asked(), AttackDraft(), MatchFocus()):
        editor.draft(draft).clear()


SKETCHING: Sketching[Facts, Position, Sketch] = Sketching(
    blank=blank, copy=copy_of, position=lambda sketch: sketch.position, as_game=as_game, draw=sketch_screen
)
