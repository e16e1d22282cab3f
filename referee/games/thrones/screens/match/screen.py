"""Match the board: the whole position beside its map, and a jump to any step."""

from referee.core.model import Model
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.model.sketch import Sketch
from referee.games.thrones.queries.corrections import as_stored
from referee.games.thrones.queries.pointing import with_supply_by_barrels
from referee.games.thrones.screens.fields import beside_map, tabs
from referee.games.thrones.screens.match.area import RemovedBelongings
from referee.games.thrones.screens.match.editor import Editor
from referee.games.thrones.screens.match.focus import MatchFocus
from referee.games.thrones.screens.match.houses import house_editor
from referee.games.thrones.screens.match.round import RoundDraft, round_editor, round_numbers
from referee.games.thrones.screens.match.tools import editable_map, tool_form, toolbox
from referee.games.thrones.screens.match.tracks import tracks_editor
from referee.text import say
from referee.ui.kit import Children, Node, h
from referee.ui.screens import BoardEditor

FORMS = {"houses": house_editor, "tracks": tracks_editor, "round": round_editor}


class FollowingBarrels(Model):
    houses: tuple[House, ...] = ()


def match_screen(board: BoardEditor[Setup, Facts, Position]) -> Node:
    editor = _editor(board)
    slot, battle = editor.focus, editor.position.battle
    if slot.value == MatchFocus() and battle:
        slot.update(area=battle.area, house=battle.attacker.house)
    tab = slot.value.tab
    labels = {name: say(f"thrones.ui.match.{name}") for name in ("area", *FORMS)}
    switch = tabs("tab", labels, tab, lambda other: slot.update(tab=other))
    if tab in FORMS:
        return beside_map(editable_map(editor), switch, FORMS[tab](editor), aside=True)
    return beside_map(editable_map(editor), switch, tool_form(editor, _idle(editor)), tools=toolbox(editor))


def _editor(board: BoardEditor[Setup, Facts, Position]) -> Editor:
    view, following = board.view, board.view.draft(FollowingBarrels())
    if board.position == view.position:  # saved, discarded or taken back
        for draft in (RoundDraft(), RemovedBelongings(), FollowingBarrels()):
            view.draft(draft).clear()

    def keep(sketch: Sketch) -> Sketch:
        position = as_stored(with_supply_by_barrels(view.facts, sketch.position, *sketch.open_supply), view.position)
        following.update(houses=sketch.open_supply)
        board.set(position)
        return sketch.but(position=position)

    sketch = Sketch(position=board.position, open_supply=following.value.houses)
    return Editor(view.device, view.facts, view.position, sketch, view.draft, keep)


def _idle(editor: Editor) -> Children:
    """A table that has yet to play is joining a game, and the round is the first thing that it knows."""
    joining = editor.stored.round == 1 and editor.stored.phase == "planning"
    yield h("p.note.t-across", say("thrones.ui.match.tap-area"))
    yield round_numbers(editor) if joining else None
