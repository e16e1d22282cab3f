"""The story of the game, and the way back to any line of it."""

from functools import partial
from itertools import groupby, pairwise

from referee.core.journal.log import ALL, abandoned_lines, log
from referee.core.journal.sitting import Line
from referee.core.model import Model
from referee.core.text import Text, say
from referee.ui.desk import AnyDesk
from referee.ui.kit import Children, Node, badge, button, findings, fold, h, note, panel, paragraph, row, sheet
from referee.ui.pages.chart import chart
from referee.ui.pages.frame import Content

PAGE = 80


class Reading(Model):
    pages: int = 1
    rewind_to: int | None = None


def page(desk: AnyDesk) -> Content:
    store, sitting, reading = desk.device.journal.store, desk.sitting, desk.draft(Reading())
    shown = PAGE * reading.value.pages
    finished = desk.status.outcome is not None
    lines = log(store, sitting.id, desk.seat, up_to=sitting.head.number, limit=ALL if finished else shown + 1)
    abandoned = [] if desk.seat else abandoned_lines(store, sitting.id, sitting.head.number)
    returns = [
        button(
            f"line:{line.last.id}",
            line.last.story,
            _pick(desk, line.last),
            hint=_where(line.last, line.length),
            look="wide",
        )
        for line in abandoned
    ]
    earlier = partial(reading.update, pages=reading.value.pages + 1)
    body = (
        chart(desk.game.id, [line.status for line in reversed(lines)]) if finished else None,
        fold(say("ui.log.abandoned", count=len(returns)), returns) if returns else None,
        note(say("ui.log.hint")) if lines[1:] and not desk.seat else None,
        _chapters(desk, lines, shown),
        button("log:earlier", say("ui.log.earlier"), earlier) if len(lines) > shown else None,
    )
    picked = [line for line in (*lines, *(end.last for end in abandoned)) if line.id == reading.value.rewind_to]
    return Content(say("ui.log"), body, over=[_rewind_sheet(desk, line) for line in picked])


def _chapters(desk: AnyDesk, lines: list[Line], shown: int) -> Children:
    # An entry belongs to the chapter in which it was made, not to the one that it led to.
    made_in = [(line, before.status.chapter) for line, before in pairwise([*lines, *lines[-1:]])][:shown]
    for chapter, told in groupby(made_in, lambda pair: pair[1]):
        yield panel(chapter, h("ul.story", [_line(desk, line) for line, _ in told]))


def _line(desk: AnyDesk, line: Line) -> Node:
    marks = (
        badge(say("ui.log.overruled"), symbol="refusal", look="bad") if line.overruled else None,
        badge(say("ui.log.corrected"), symbol="edit", look="gold") if line.corrects else None,
    )
    words = (h("span.number", line.number), h("span.grows", line.story), marks)
    if desk.seat or line.id == desk.sitting.head.id:
        return h("li", h("div.line", words), findings(line.overruled))
    return h("li", h("button.line", words, tap=f"line:{line.id}", on=_pick(desk, line)), findings(line.overruled))


def _pick(desk: AnyDesk, line: Line) -> partial[None]:
    return partial(desk.draft(Reading()).update, rewind_to=line.id)


def _where(line: Line, length: int) -> Text:
    return say("ui.log.abandoned.line", chapter=line.status.chapter, count=length)


def _rewind_sheet(desk: AnyDesk, line: Line) -> Node:
    close = partial(desk.draft(Reading()).update, rewind_to=None)

    def rewind() -> None:
        desk.go_to(line.id)
        desk.device.go()

    ways = (
        button("rewind:cancel", say("ui.cancel"), close),
        button("rewind:go", say("ui.log.rewind"), rewind, look="primary"),
    )
    body = paragraph(h("b", line.story)), paragraph(say("ui.log.rewind.hint")), row(ways, look="fill")
    return sheet("rewind", say("ui.log.rewind.title"), close, body)
