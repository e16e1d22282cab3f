"""My copy: correcting the components, and passing the corrections to another owner."""

from functools import partial
from typing import Any

from pydantic import Field

from referee.core.amendments import amendments
from referee.core.entries import Answer
from referee.core.game import AnyGame
from referee.core.model import Model
from referee.core.patch import Patch, from_leaves, leaves, patched
from referee.files.copy_file import read_copy, write_copy
from referee.files.reading.limits import MAX_BYTES
from referee.games import load_game, screens_of
from referee.pages.frame import Content
from referee.pages.titles import chosen_title, title_tabs
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Children, Node, button, file_field, h, icon_button, note, panel, row
from referee.ui.screens import CopyEditor
from referee.ui.seat_view import AnySeatView


class Declined(Model):
    clashes: Patch = Field(default_factory=dict)


def page(device: Device, view: AnySeatView | None) -> Content:
    game = load_game(chosen_title(device, view))
    editor = _in_game(view) if view else copy_editor(device, game)
    body = (
        title_tabs(device, view),
        note(say("ui.my-copy.in-game" if view else "ui.my-copy.hint")),
        _clashes_panel(view) if view else None,
        h("div.column", screens_of(game.id).my_copy(editor)),
        None if view else _differences(device, game),
        row(_file_tools(editor, game)),
    )
    return Content(say("ui.my-copy"), body)


def copy_editor(device: Device, game: AnyGame) -> CopyEditor[Any]:
    mine = device.journal.my_copy
    return CopyEditor(device, mine.facts(game), game.components(), partial(mine.amend, game))


def _in_game(view: AnySeatView) -> CopyEditor[Any]:
    def amend(patch: Patch) -> None:
        view.enter(Answer(facts=patch))

    return CopyEditor(view.device, view.facts, view.game.components(), amend, view.setup)


def copy_differs(view: AnySeatView) -> Node | None:
    """On the play screen, until the table has chosen."""
    if not _clashes(view) or _clashes(view) == view.device.keep(Declined(), view.open_game.id).value.clashes:
        return None
    return button("go:my-copy", say("ui.my-copy.clash"), partial(view.device.go, "my-copy"), symbol="box", look="quiet")


def _clashes(view: AnySeatView) -> Patch:
    # A clash could tell of an answer that came with a secret choice.
    return {} if view.seat or view.status.sealed else view.open_game.news.clashes


def _clashes_panel(view: AnySeatView) -> Node | None:
    if not (clashes := _clashes(view)):
        return None

    def keep() -> None:
        view.device.keep(Declined(), view.open_game.id).set(Declined(clashes=clashes))
        view.device.go()

    changes = amendments(view.game, view.facts, patched(view.facts, clashes))
    ways = (
        button("clashes:keep", say("ui.my-copy.clash.keep"), keep),
        button(
            "clashes:take", say("ui.my-copy.clash.take"), partial(view.enter, Answer(facts=clashes)), look="primary"
        ),
    )
    listed = h("div", [h("span.change", change.text) for change in changes])
    return panel(say("ui.my-copy.clash"), listed, row(ways), look="warning")


def _differences(device: Device, game: AnyGame) -> Node | None:
    mine = device.journal.my_copy
    patch = mine.patch(game.id)

    def forget(path: tuple[str, ...]) -> None:
        kept = {other: value for other, value in leaves(patch) if other[: len(path)] != path[: len(other)]}
        mine.replace(game, from_leaves(kept))

    lines = [
        row(
            h("span.grows", found.text),
            icon_button(f"forget:{'.'.join(found.path)}", "bin", say("ui.my-copy.forget"), partial(forget, found.path)),
        )
        for found in amendments(game, game.components(), mine.facts(game))
    ]
    return panel(say("ui.my-copy.differences", count=len(lines)), lines) if lines else None


def _file_tools(editor: CopyEditor[Any], game: AnyGame) -> Children:
    device = editor.device

    def export() -> None:
        device.save_file(f"my-copy-{game.id}.yaml", write_copy(game, device.journal.my_copy.patch(game.id)))

    def take_in(data: bytes) -> None:
        editor.amend(read_copy(game, data))
        device.tell(say("ui.my-copy.imported"))

    yield button("my-copy:export", say("ui.my-copy.export"), export, symbol="download")
    yield file_field("my-copy:import", say("ui.my-copy.import"), take_in, limit=MAX_BYTES)
