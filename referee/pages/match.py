"""Match the board: edit the whole position, and save it as one correction."""

from functools import partial
from typing import Any

from referee.core.entries import Correct
from referee.core.patch import difference, plain
from referee.games import screens_of
from referee.pages.frame import Content
from referee.pages.mend import unfinished
from referee.pages.unsaved import Unsaved, clashes_panel
from referee.text import say
from referee.ui.kit import Node, button, findings, h, note, panel, paragraph, row, sheet
from referee.ui.screens import BoardEditor
from referee.ui.seat_view import AnySeatView


def page(view: AnySeatView) -> Content:
    unsaved = Unsaved(view)
    if unsaved.clashes:
        return Content(say("ui.match"), clashes_panel(unsaved))
    position = unsaved.position
    # Against the view, so that the patch neither shows nor touches a secret.
    patch = difference(plain(view.position), plain(position))

    def save() -> None:
        if view.enter(Correct(position=patch)):
            unsaved.slot.clear()
            view.device.go()

    audit = list(view.game.audit(view.facts, position))
    editor: BoardEditor[Any, Any, Any] = BoardEditor(view, position, unsaved.keep)
    body = (
        h("div.column", screens_of(view.game.id).match(editor)),
        panel(say("ui.match.audit"), findings(audit), look="warning") if audit else None,
    )
    hint = say("ui.match.kept" if patch and unsaved.is_older else "ui.match.hint")
    footer = (
        h("div.grows", note(say("ui.match.oddities", count=len(audit)) if audit else hint)),
        button("match:discard", say("ui.match.discard"), partial(unsaved.slot.update, leaving=True) if patch else None),
        button("match:save", say("ui.match.save"), save if patch else None, symbol="check", look="primary"),
    )
    over = _discard_sheet(unsaved) if patch and unsaved.slot.value.leaving else None
    return Content(say("ui.match"), body, footer=footer, over=over, banner=unfinished(view))


def _discard_sheet(unsaved: Unsaved) -> Node:
    stay = partial(unsaved.slot.update, leaving=False)
    ways = (
        button("discard:go", say("ui.match.discard"), unsaved.slot.clear, look="danger"),
        button("discard:keep", say("ui.match.discard.keep"), stay, look="primary"),
    )
    lost = h("div", [h("span.change", change) for change in unsaved.in_words(unsaved.view.position, unsaved.position)])
    body = (paragraph(say("ui.match.discard.hint")), row(ways, look="fill"), lost)
    return sheet("discard", say("ui.match.discard.title"), stay, body)
