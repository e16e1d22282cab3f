"""The story of the game, and the way back to any line of it."""

from functools import partial

from referee.core.model import Model
from referee.journal.log import AbandonedLine, Chapter, abandoned_lines, chapters, log
from referee.journal.open_game import Line
from referee.pages.chart import chart
from referee.pages.frame import Content
from referee.text import Text, say
from referee.ui.kit import Children, Node, badge, button, findings, fold, h, note, panel, paragraph, row, sheet
from referee.ui.seat_view import AnyDesk

LINES = 80  # a longer story is shown by chapter


class Reading(Model):
    chapter: int | None = None  # by its first line
    rewind_to: int | None = None


def page(desk: AnyDesk) -> Content:
    store, sitting, reading = desk.device.journal.store, desk.sitting, desk.draft(Reading())
    outcome = desk.status.outcome
    every = chapters(store, sitting.id, up_to=sitting.head.number)
    shown = _shown(every, reading.value.chapter, from_the_start=outcome is not None)
    first, last = (shown[0].first, shown[-1].last) if shown and not outcome else (0, sitting.head.number)
    lines = log(desk.device.journal, sitting.id, desk.seat, up_to=last, limit=last - first + 1)
    abandoned = [] if desk.seat else abandoned_lines(store, sitting.id, sitting.head.number)
    body = (
        h("h2.question", outcome.text) if outcome else None,
        chart(desk.game.id, [line.status for line in reversed(lines)]) if outcome else None,
        _chapter_chips(desk, every, shown) if shown != every else None,
        note(say("ui.log.hint")) if sitting.head.number and not desk.seat else None,
        fold(say("ui.log.abandoned", count=len(abandoned)), [_end(desk, end) for end in abandoned])
        if abandoned
        else None,
        # During a game the latest line matters most; afterwards the story reads from its start.
        _story(desk, shown, lines[::-1]) if outcome else _story(desk, shown[::-1], lines),
    )
    over = [
        *(_rewind_sheet(desk, line, back=True) for line in lines if line.id == reading.value.rewind_to),
        *(_rewind_sheet(desk, end.last, back=False) for end in abandoned if end.last.id == reading.value.rewind_to),
    ]
    return Content(say("ui.log"), body, over=over)


def _shown(every: list[Chapter], chosen: int | None, *, from_the_start: bool) -> list[Chapter]:
    if not every or every[-1].last <= LINES:
        return every
    return [chapter for chapter in every if chapter.first == chosen] or (every[:1] if from_the_start else every[-2:])


def _chapter_chips(desk: AnyDesk, every: list[Chapter], shown: list[Chapter]) -> Node:
    turn_to = desk.draft(Reading()).update
    ways = (
        button(
            f"chapter:{chapter.first}",
            chapter.title,
            partial(turn_to, chapter=chapter.first),
            look="chip",
            chosen=chapter in shown,
        )
        for chapter in every
    )
    return row(ways, look="chapters")


def _story(desk: AnyDesk, shown: list[Chapter], lines: list[Line]) -> Children:
    for chapter in shown:
        told = [_line(desk, line) for line in lines if chapter.first <= line.number <= chapter.last]
        yield panel(chapter.title, h("ul.story", told))


def _line(desk: AnyDesk, line: Line) -> Node:
    is_head = line.id == desk.sitting.head.id
    marks = (
        badge(say("ui.log.overruled"), symbol="refusal", look="bad") if line.overruled else None,
        badge(say("ui.log.corrected"), symbol="edit", look="gold") if line.corrects else None,
        badge(say("ui.my-copy"), symbol="box", look="gold") if line.answers else None,
        badge(say("ui.log.latest"), look="good") if is_head and not desk.status.outcome else None,
    )
    words = (h("span.number", line.number or None), h("span.grows", h("span.told", line.story), marks, _changes(line)))
    if desk.seat or is_head:
        return h("li", h("div.line", words), findings(line.overruled))
    return h("li", h("button.line", words, tap=f"line:{line.id}", on=_pick(desk, line)), findings(line.overruled))


def _changes(line: Line) -> list[Node]:
    return [h("span.change", change) for change in line.changes]


def _end(desk: AnyDesk, end: AbandonedLine) -> Node:
    where = say("ui.log.abandoned.line", chapter=end.last.status.chapter, count=end.length)
    return button(f"line:{end.last.id}", end.last.story, _pick(desk, end.last), symbol="redo", hint=where, look="wide")


def _pick(desk: AnyDesk, line: Line) -> partial[None]:
    return partial(desk.draft(Reading()).update, rewind_to=line.id)


def _rewind_sheet(desk: AnyDesk, line: Line, *, back: bool) -> Node:
    close = partial(desk.draft(Reading()).update, rewind_to=None)

    def rewind() -> None:
        desk.go_to(line.id)
        desk.draft(Reading()).clear()
        desk.device.go()

    effect: Text = (
        say("ui.log.rewind.back", count=desk.sitting.head.number - line.number) if back else say("ui.log.rewind.over")
    )
    ways = (
        button("rewind:cancel", say("ui.cancel"), close),
        button("rewind:go", say("ui.log.rewind"), rewind, look="primary"),
    )
    body = (
        h("div.aside", h("b", line.story), _changes(line)),
        paragraph(effect, " ", say("ui.log.rewind.hint")),
        row(ways, look="fill"),
    )
    return sheet("rewind", say("ui.log.rewind.title"), close, body)
