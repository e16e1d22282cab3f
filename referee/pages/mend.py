"""Mending the past: beginning at a line of the log, the screen of that moment, and its conflicts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from referee.core.entries import Answer, Correct
from referee.core.mending import Decision
from referee.core.model import Model
from referee.core.patch import patched
from referee.games import screens_of
from referee.journal.mends import half_done, left_out_choices
from referee.pages.frame import Content, bar_button
from referee.pages.unsaved import Unsaved
from referee.text import Text, say
from referee.ui.kit import Child, Children, Node, button, findings, h, icon, note, panel, paragraph, row, sheet
from referee.ui.past_view import PastView, leave_past, mend
from referee.ui.seat_view import AnySeatView

AnyPast = PastView[Any, Any, Any]
Word = Literal["change", "insert", "remove", "keep", "go-on"]


class Conflict(Model):
    shown: bool = False


def in_the_past(view: AnySeatView) -> AnyPast | None:
    if view.seat or "mend" not in view.device.route:
        return None
    found = half_done(view.device.journal, view.open_game)
    if found and found.mend.stop:
        return PastView(view, found, found.mend.stop)
    # It has ended on another tablet, and the next mend must not draw this one in.
    leave_past(view, same_page=view.device.route.get("page") != "match")
    return None


def say_to(view: AnySeatView, word: Word, *lines: int) -> None:
    so_far = view.open_game.notes.mend
    past = mend(view, (*so_far, *(Decision(do=word, line=line) for line in lines)))
    if past and isinstance(past.changing, Correct):
        past.device.go("match")


def _fill_in(past: AnyPast) -> None:
    if isinstance(past.changing, Correct):
        Unsaved(past).keep(patched(past.position, past.changing.position))
    elif past.changing and (fill_in := screens_of(past.game.id).fill_in):
        fill_in(past, past.changing)


def past_page(view: AnyPast, page: Callable[[AnySeatView], Content]) -> Content:
    if view.changing:
        view.fill_in(partial(_fill_in, view))
    content, decisions = page(view), view.mending.decisions
    conflict = view.device.draft(view.scope, view.question, Conflict(shown=view.stop.why == "conflict"), view.step)
    tools = (
        bar_button("mend:back", "undo", say("mend.back"), partial(mend, view, decisions[:-1]))
        if decisions[1:]
        else None,
        bar_button("mend:give-up", "close", say("mend.give-up"), partial(mend, view, ())),
    )
    over = _conflict_sheet(view, partial(conflict.update, shown=False)) if conflict.value.shown else content.over
    banner = _banner(view, partial(conflict.update, shown=True))
    return replace(content, title=say("mend.title", chapter=view.status.chapter), tools=tools, banner=banner, over=over)


def asked_in_the_past(view: AnyPast, content: Content) -> Content:
    words = h("span", say("mend.title", chapter=view.status.chapter))
    return replace(content, banner=(h("div.mending", icon("undo"), words, role="status"), content.banner))


def _banner(view: AnyPast, decide: Callable[[], object]) -> Node:
    stop, last = view.stop, view.mending.decisions[-1]
    way: Child = None
    if stop.why in ("question", "conflict"):
        way = button("mend:decide", say("mend.decide"), decide)
    elif last.do == "enter":  # so far only something that is no move
        way = button("mend:go-on", say("mend.go-on"), partial(say_to, view, "go-on", stop.line.id))
    return h(
        "div.mending", icon("undo"), h("span", say(f"mend.stop.{stop.why}", line=stop.line.story)), way, role="status"
    )


def _conflict_sheet(view: AnyPast, close: Callable[[], object]) -> Node:
    stop = view.stop
    at = partial(say_to, view)
    line, along = stop.line.id, [other.id for other in stop.goes_with]
    can_change = not view.mending.mend.holds_secrets and not isinstance(stop.line.entry, Answer)
    ways = (
        button("mend:keep", say("mend.keep"), partial(at, "keep", line), hint=say("mend.keep.hint"))
        if stop.can_be_kept
        else None,
        button("mend:change", say("mend.change.button"), partial(at, "change", line), symbol="edit")
        if can_change
        else None,
        button("mend:drop", say("mend.drop"), partial(at, "remove", line), symbol="bin"),
    )
    drop_all = button("mend:drop-all", say("mend.drop-all", count=len(along)), partial(at, "remove", line, *along))
    body = (
        h("div.aside", h("b", stop.line.story)),
        findings(stop.findings),
        panel(None, paragraph(stop.reasons[0]), _listed(stop.reasons[1:]), look="warning") if stop.reasons else None,
        row(ways, look="fill"),
        (row(drop_all, look="fill"), _listed([other.story for other in stop.goes_with])) if along else None,
        None if view.mending.mend.holds_secrets else button("mend:first", say("mend.first"), close, look="quiet"),
        note(view.mending.purpose),
    )
    return sheet("conflict", say("mend.conflict"), close, body)


def _listed(texts: Sequence[Text]) -> Node | None:
    return h("div", [h("span.change", text) for text in texts]) if texts else None


def unfinished(view: AnySeatView) -> Node | None:
    """For the present, while a mend is half done."""
    if view.seat or isinstance(view, PastView) or not view.open_game.notes.mend:
        return None
    found = half_done(view.device.journal, view.open_game)
    words = say("mend.half-done", purpose=found.purpose) if found else say("mend.overtaken")
    go_on = button("mend:continue", say("mend.continue"), partial(mend, view, view.open_game.notes.mend))
    give_up = button("mend:give-up", say("mend.give-up"), partial(mend, view, ()))
    return h("div.mending", icon("undo"), h("span", words), go_on if found else None, give_up, role="status")


def choose_again(view: AnySeatView) -> Children:
    """The tablet names the seats. Each of them alone learns why."""
    seats, names = view.asking.choose_again, view.game.seats(view.setup)
    if view.seat in seats:
        choices = left_out_choices(view.device.journal, view.open_game.id, view.asking, view.seat)
        why = [finding for choice in choices for finding in view.judge(choice) if finding.level != "reminder"]
        yield panel(None, paragraph(say("mend.choose-again.you")), findings(why), look="warning")
    elif named := [names[seat] for seat in seats if seat in names and not view.seat]:
        yield panel(None, paragraph(say("mend.choose-again", seats=named, count=len(named))), look="warning")
