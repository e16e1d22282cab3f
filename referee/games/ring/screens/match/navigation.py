"""Choosing the place, the step and the bearer, so that the tap after a slip brings back all that was there."""

from typing import TypeAlias

from pydantic import Field

from referee.core.model import Count, Model
from referee.core.patch import Patch, combine, difference, patched, plain
from referee.games.ring.model.ids import HobbitName
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.setup import Setup
from referee.games.ring.queries.match import bearer_begins, exact_step, nearest_step, position_at
from referee.ui.device import Slot
from referee.ui.screens import BoardEditor

Editor: TypeAlias = BoardEditor[Setup, Facts, Position]
OPEN = "open"  # in place of a named step: whatever the game is in the middle of
OF_A_PLACE = ("active", "markers", "events", "tiles", "rejected", "ring_used", "played", "reached", "ending", "stack")


class Detours(Model):
    place: str = ""  # where the editor is; if it is not, the edits were given up
    boards: dict[str, Patch] = Field(default_factory=dict)  # the edits of each place that was left
    active_chosen: tuple[str, ...] = ()  # the places where the table has said whose turn it is
    main_marker: Count = 0  # before a jump to Mount Doom


def opening(editor: Editor, place: str) -> Position:
    """That place before any edit."""
    facts, saved = editor.view.facts, editor.view.position
    return saved if place == saved.place else position_at(facts, saved, place)


def travel(editor: Editor, place: str) -> None:
    now, slot = editor.position, _detours(editor)
    edits = difference(plain(opening(editor, now.place)), plain(now))
    left = {field: edits.pop(field) for field in OF_A_PLACE if field in edits}
    slot.update(place=place, boards=slot.value.boards | {now.place: left})
    there = patched(opening(editor, place), combine(edits, slot.value.boards.get(place, {})))
    editor.set(_led_by_bearer(editor, there, slot.value))


def hand_turn(editor: Editor, hobbit: HobbitName) -> None:
    slot = _detours(editor)
    slot.update(active_chosen=tuple({*slot.value.active_chosen, editor.position.place}))
    editor.set(editor.position.but(active=hobbit))


def hand_ring(editor: Editor, hobbit: HobbitName) -> None:
    now = editor.position
    bearer = None if hobbit == now.bearer and editor.view.position.bearer is None else hobbit
    editor.set(_led_by_bearer(editor, now.but(bearer=bearer), _detours(editor).value))


def go_on_from(editor: Editor, step: str) -> None:
    facts, saved, now, slot = editor.view.facts, editor.view.position, editor.position, _detours(editor)
    if board := now.board(facts):
        if now.top.step == "mount-doom":
            now = now.but(markers=now.markers | {board.main: slot.value.main_marker})
        slot.update(main_marker=now.marker(board.main))
    if now.place == saved.place and step in (OPEN, saved_step(editor)):
        editor.set(
            now.but(stack=saved.stack, played=saved.played, ending=saved.ending, bearer=saved.bearer and now.bearer)
        )
    else:
        editor.set(position_at(facts, now, now.place, step))


def saved_step(editor: Editor) -> str:
    return exact_step(editor.view.facts, editor.view.position) or OPEN


def shown_step(editor: Editor) -> str:
    saved, now = editor.view.position, editor.position
    untouched = all(getattr(now, field) == getattr(saved, field) for field in ("place", "stack", "played", "ending"))
    return saved_step(editor) if untouched else nearest_step(editor.view.facts, now) or OPEN


def _led_by_bearer(editor: Editor, now: Position, detours: Detours) -> Position:
    """Unless the table has named another hobbit."""
    if now.bearer is None or now.place in detours.active_chosen or not bearer_begins(editor.view.position, now.place):
        return now
    return now.but(active=now.bearer)


def _detours(editor: Editor) -> Slot[Detours]:
    slot = editor.view.draft(Detours())
    if slot.value.place != editor.position.place:
        slot.set(Detours(place=editor.position.place))
    return slot
