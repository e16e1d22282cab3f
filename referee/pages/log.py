"""The story of the game, and the way to mend any line of it or go back there."""

from functools import partial

from referee.core.model import Model
from referee.journal.log import AbandonedLine, Chapter, abandoned_lines, chapters, log
from referee.journal.mends import ways_to_mend
from referee.journal.open_game import Line
from referee.pages.chart import chart
from referee.pages.frame import Content
from referee.pages.mend import Word, say_to, unfinished
from referee.text import say
from referee.ui.kit import Child, Children, Node, badge, button, findings, fold, h, note, panel, row, sheet
from referee.ui.seat_view import AnySeatView

LINES = 80  # a longer story is shown by chapter


class Reading(Model):
    chapter: int | None = None  # by its first line
    picked: int | None = None


def page(view: AnySeatView) -> Content:
    store, open_game, reading = view.device.journal.store, view.open_game, view.draft(Reading())
    outcome = view.status.outcome
    every = chapters(store, open_game.id, up_to=open_game.head.number)
    shown = _shown(every, reading.value.chapter, from_the_start=outcome is not None)
    first, last = (shown[0].first, shown[-1].last) if shown and not outcome else (0, open_game.head.number)
    lines = log(view.device.journal, open_game.id, view.seat, up_to=last, limit=last - first + 1)
    abandoned = [] if view.seat else abandoned_lines(store, open_game.id, open_game.head.number)
    body = (
        h("h2.question", outcome.text) if outcome else None,
        chart(view.game.id, [line.status for line in reversed(lines)]) if outcome else None,
        _chapter_chips(view, every, shown) if shown != every else None,
        note(say("ui.log.hint")) if open_game.head.number and not view.seat else None,
        fold(say("ui.log.abandoned", count=len(abandoned)), [_end(view, end) for end in abandoned])
        if abandoned
        else None,
        # During a game the latest line matters most; afterwards the story reads from its start.
        _story(view, shown, lines[::-1]) if outcome else _story(view, shown[::-1], lines),
    )
    over = [
        *(_line_sheet(view, line) for line in lines if line.id == reading.value.picked),
        *(_line_sheet(view, end.last, abandoned=True) for end in abandoned if end.last.id == reading.value.picked),
    ]
    return Content(say("ui.log"), body, over=over)


def _shown(every: list[Chapter], chosen: int | None, *, from_the_start: bool) -> list[Chapter]:
    if not every or every[-1].last <= LINES:
        return every
    return [chapter for chapter in every if chapter.first == chosen] or (every[:1] if from_the_start else every[-2:])


def _chapter_chips(view: AnySeatView, every: list[Chapter], shown: list[Chapter]) -> Node:
    turn_to = view.draft(Reading()).update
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


def _story(view: AnySeatView, shown: list[Chapter], lines: list[Line]) -> Children:
    for chapter in shown:
        told = [_line(view, line) for line in lines if chapter.first <= line.number <= chapter.last]
        yield panel(chapter.title, h("ul.story", told))


def _line(view: AnySeatView, line: Line) -> Node:
    is_head = line.id == view.open_game.head.id
    author = line.notes.author and view.game.seats(view.setup).get(line.notes.author)
    marks = (
        badge(say("ui.log.overruled"), symbol="refusal", look="bad") if line.overruled else None,
        badge(say("ui.log.corrected"), symbol="edit", look="gold") if line.corrects else None,
        badge(say(f"mend.mark.{line.notes.mark}"), symbol="undo", look="gold") if line.notes.mark else None,
        badge(say("ui.my-copy"), symbol="box", look="gold") if line.answers and line.notes.mark != "mended" else None,
        badge(say("seat.author", seat=author), symbol="phone") if author else None,
        badge(say("ui.log.latest"), look="good") if is_head and not view.status.outcome else None,
    )
    words = (h("span.number", line.number or None), h("span.grows", h("span.told", line.story), marks, _changes(line)))
    if view.seat or (is_head and not line.number):
        return h("li", h("div.line", words), findings(line.overruled))
    return h("li", h("button.line", words, tap=f"line:{line.id}", on=_pick(view, line)), findings(line.overruled))


def _changes(line: Line) -> list[Node]:
    return [h("span.change", change) for change in line.changes]


def _end(view: AnySeatView, end: AbandonedLine) -> Node:
    where = say("ui.log.abandoned.line", chapter=end.last.status.chapter, count=end.length)
    return button(f"line:{end.last.id}", end.last.story, _pick(view, end.last), symbol="redo", hint=where, look="wide")


def _pick(view: AnySeatView, line: Line) -> partial[None]:
    return partial(view.draft(Reading()).update, picked=line.id)


def _line_sheet(view: AnySeatView, line: Line, *, abandoned: bool = False) -> Node:
    close = partial(view.draft(Reading()).update, picked=None)

    def rewind() -> None:
        view.go_to(line.id)
        view.draft(Reading()).clear()
        view.device.go(mend="")

    undone = view.open_game.head.number - line.number
    effect = say("ui.log.rewind.over") if abandoned else say("ui.log.rewind.back", count=undone)
    back = button("rewind:go", say("ui.log.rewind"), rewind, symbol="undo", hint=effect, look="wide")
    body = (
        h("div.aside", h("b", line.story), _changes(line)),
        None if abandoned else _ways_to_mend(view, line),
        (back, note(say("ui.log.rewind.hint"))) if abandoned or undone else None,
    )
    return sheet("line", say("ui.log.line", number=line.number), close, body)


def _ways_to_mend(view: AnySeatView, line: Line) -> Child:
    if not line.number or line.notes.mark == "mended":
        return None
    if view.open_game.notes.mend:
        return unfinished(view)

    def begin(word: Word) -> None:
        view.draft(Reading()).update(picked=None)
        say_to(view, word, line.id)

    offered = ways_to_mend(view.device.journal, view.open_game, line)
    symbols: dict[Word, str] = {"change": "edit", "insert": "plus", "remove": "bin"}
    ways = [
        button(f"line:{word}", say(f"mend.{word}.button"), partial(begin, word), symbol=symbol, look="tile")
        for word, symbol in symbols.items()
        if word in offered
    ]
    return row(ways, look="fill"), note(say("mend.hint" if "insert" in offered else "trouble.mend-among-secrets"))
