"""The game in play: the board, the one open question, and what to do on the cardboard."""

from functools import partial

from referee.core.errors import Stale
from referee.core.game import Outcome
from referee.games import screens_of
from referee.journal.log import seen_by
from referee.journal.open_game import Line
from referee.pages import lay_out, rebuild
from referee.pages.files import copy_offer
from referee.pages.first_game import explanation
from referee.pages.frame import Content, bar_button
from referee.pages.mend import choose_again, unfinished
from referee.pages.my_copy import copy_differs
from referee.pages.players import awaited_players, line_up
from referee.pages.results import duration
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
    note,
    paragraph,
    row,
    rule_link,
    tally,
)
from referee.ui.past_view import PastView
from referee.ui.seat_view import AnySeatView


def page(view: AnySeatView) -> Content:
    play = screens_of(view.game.id).play(view)
    outcome = view.status.outcome
    question = outcome.text if outcome else play.question or view.status.question
    rule = rule_link(play.rule) if play.rule and not outcome else None
    ask = h(
        "div.ask.column",
        h("h2.question", rule, h("span", question, awaited_players(view, play.asked)), aria_live="polite"),
        _welcome(view),
        _secrets_seen() if view.open_game.secrets_seen else None,
        copy_differs(view),
        h("div.column", choose_again(view)),
        h("div.column", _ending(view, outcome, play.ending) if outcome else play.ask),
        findings(seen_by(view.open_game.head, view.seat).reminders),
        key=f"{view.step}/{question.key}" if isinstance(question, Text) else view.step,  # scrolls back to the top
        tabindex=0,
    )
    side = h("div.side", ask, _checklist(view), h("div.dock", play.dock) if play.dock else None)
    board = h("div.board", play.board, tabindex=0)
    body = h(f"div.table.{view.game.id}", side, board, data_seat=view.seat, data_layout=play.layout or None)
    tools = None if view.seat else _undo_and_redo(view)
    return Content(
        view.status.chapter, body, "play", tools=tools, over=play.over, banner=unfinished(view), subtitle=play.progress
    )


def _welcome(view: AnySeatView) -> Node | None:
    """One thing at a time, so that none crowds the question."""
    return None if isinstance(view, PastView) else rebuild.offer(view) or lay_out.offer(view) or explanation(view)


def _undo_and_redo(view: AnySeatView) -> Children:
    open_game = view.open_game
    if open_game.undo_to is not None:
        label = h("span.label", h("span.verb", say("ui.undo")), h("small", _in_short(open_game.head)))
        undo = partial(_move, view, open_game.undo_to)
        yield h("button.button.undo", icon("undo"), label, tap="undo", on=undo, data_shows=open_game.version)
    if open_game.redo:
        name, redo = say("ui.redo", story=_in_short(open_game.redo)), partial(_move, view, open_game.redo.id)
        yield h(
            "button.button.square", icon("redo"), tap="redo", on=redo, data_shows=open_game.version, aria_label=name
        )
    yield h("span.wide-only", bar_button("go:log", "list", say("ui.log"), partial(view.device.go, "log")))


def _move(view: AnySeatView, to: int, version_shown: str = "") -> None:
    # A secret choice leaves the step open, so one may have come in since the button was drawn.
    if version_shown not in ("", str(view.open_game.version)):
        raise Stale(say("trouble.stale"))
    view.go_to(to)


def _in_short(line: Line) -> Text:
    if not line.changes or line.story.key not in ("story.corrected", "story.answered"):
        return line.story
    return say("ui.undo.changes", change=line.changes[0], count=len(line.changes) - 1)


def _checklist(view: AnySeatView) -> Node | None:
    if not view.open_game.checklist:
        return None
    items = h("ul", [h("li", item) for item in view.open_game.checklist])
    title = say("mend.differences" if view.open_game.mended else "ui.checklist")
    return h("div.checklist", heading(title), items, key=view.open_game.version, tabindex=0)


def _secrets_seen() -> Node:
    return paragraph(badge(say("ui.secrets-seen"), symbol="eye", look="bad"))


def _ending(view: AnySeatView, outcome: Outcome, details: Child) -> Children:
    yield line_up(view, outcome.winners)
    if time := view.open_game.head.notes.time_played:
        yield note(say("ui.time.played", time=duration(time)))
    if outcome.score:
        yield tally(say("ui.score"), outcome.score, opened=True)
    yield row(
        button("go:story", say("ui.story-and-chart"), partial(view.device.go, "log"), symbol="chart", look="primary")
    )
    yield copy_offer(view)
    yield details
