"""The game in play: the board, the one open question, and what to do on the cardboard."""

from functools import partial

from referee.core.errors import Stale
from referee.core.game import Outcome
from referee.journal.log import seen_by
from referee.journal.open_game import Line
from referee.pages.frame import Content, bar_button
from referee.pages.my_copy import copy_differs
from referee.text import Text, say
from referee.ui.kit import (
    Child,
    Children,
    Node,
    badge,
    button,
    findings,
    h,
    heading,
    icon,
    paragraph,
    row,
    tally,
)
from referee.ui.screens import screens_of
from referee.ui.seat_view import AnyDesk


def page(desk: AnyDesk) -> Content:
    play = screens_of(desk.game.id).play(desk)
    outcome = desk.status.outcome
    question = outcome.text if outcome else play.question or desk.status.question
    ask = h(
        "div.ask.column",
        h("h2.question", question, aria_live="polite"),
        _secrets_seen() if desk.sitting.secrets_seen else None,
        copy_differs(desk),
        h("div.column", _ending(desk, outcome, play.ending) if outcome else play.ask),
        findings(seen_by(desk.sitting.head, desk.seat).reminders),
        key=f"{desk.step}/{question.key}" if isinstance(question, Text) else desk.step,  # scrolls back to the top
        tabindex=0,
    )
    side = h("div.side", ask, _checklist(desk), h("div.dock", play.dock) if play.dock else None)
    board = h("div.board", play.board, tabindex=0)
    body = h(f"div.table.{desk.game.id}", side, board, data_seat=desk.seat, data_layout=play.layout or None)
    return Content(desk.status.chapter, body, "play", tools=None if desk.seat else _undo_and_redo(desk), over=play.over)


def _undo_and_redo(desk: AnyDesk) -> Children:
    sitting = desk.sitting
    if sitting.undo_to is not None:
        label = h("span.label", h("span.verb", say("ui.undo")), h("small", _in_short(sitting.head)))
        undo = partial(_move, desk, sitting.undo_to)
        yield h("button.button.undo", icon("undo"), label, tap="undo", on=undo, data_shows=sitting.version)
    if sitting.redo:
        name, redo = say("ui.redo", story=_in_short(sitting.redo)), partial(_move, desk, sitting.redo.id)
        yield h("button.button.square", icon("redo"), tap="redo", on=redo, data_shows=sitting.version, aria_label=name)
    yield h("span.wide-only", bar_button("go:log", "list", say("ui.log"), partial(desk.device.go, "log")))


def _move(desk: AnyDesk, to: int, version_shown: str = "") -> None:
    # A secret choice leaves the step open, so one may have come in since the button was drawn.
    if version_shown not in ("", str(desk.sitting.version)):
        raise Stale(say("trouble.stale"))
    desk.go_to(to)


def _in_short(line: Line) -> Text:
    if not line.changes or line.story.key not in ("story.corrected", "story.answered"):
        return line.story
    return say("ui.undo.changes", change=line.changes[0], count=len(line.changes) - 1)


def _checklist(desk: AnyDesk) -> Node | None:
    if not desk.sitting.checklist:
        return None
    items = h("ul", [h("li", item) for item in desk.sitting.checklist])
    return h("div.checklist", heading(say("ui.checklist")), items, key=desk.sitting.version, tabindex=0)


def _secrets_seen() -> Node:
    return paragraph(badge(say("ui.secrets-seen"), symbol="eye", look="bad"))


def _ending(desk: AnyDesk, outcome: Outcome, details: Child) -> Children:
    if outcome.score:
        yield tally(say("ui.score"), outcome.score, opened=True)
    yield row(
        button("go:story", say("ui.story-and-chart"), partial(desk.device.go, "log"), symbol="chart", look="primary")
    )
    yield details
