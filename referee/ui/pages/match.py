"""Match the board: edit the whole position, and save it as one correction."""

from typing import Any

from pydantic import Field

from referee.core.entries import Correct
from referee.core.model import Model
from referee.core.patch import Patch, difference, patched, plain
from referee.core.text import say
from referee.ui.desk import AnyDesk
from referee.ui.kit import button, findings, h, note, panel
from referee.ui.pages.frame import Content
from referee.ui.screens import BoardEditor, screens_of


class Edits(Model):
    patch: Patch = Field(default_factory=dict)


def page(desk: AnyDesk) -> Content:
    edits = desk.draft(Edits())
    patch = edits.value.patch
    position = patched(desk.position, patch)

    def edit(edited: Any) -> None:
        # Against the view, so that the patch neither shows nor touches a secret.
        change = difference(plain(desk.position), plain(edited))
        patched(desk.position, change)  # a misfit must fail here, and not on every later screen
        edits.update(patch=change)

    def save() -> None:
        if desk.enter(Correct(position=patch)):
            desk.device.go()

    audit = list(desk.game.audit(desk.facts, position))
    body = (
        h("div.column", screens_of(desk.game.id).match(BoardEditor(desk, position, edit))),
        panel(say("ui.match.audit"), findings(audit), look="warning") if audit else None,
    )
    footer = (
        h("div.grows", note(say("ui.match.oddities", count=len(audit)) if audit else say("ui.match.hint"))),
        button("match:discard", say("ui.match.discard"), edits.clear if patch else None),
        button("match:save", say("ui.match.save"), save if patch else None, symbol="check", look="primary"),
    )
    return Content(say("ui.match"), body, footer=footer)
