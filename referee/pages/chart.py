"""How a game went. Drawn here, because Streamlit's charts load pandas, which would double the server's memory."""

from collections.abc import Sequence
from math import ceil

from referee.core.game import Status
from referee.text import say
from referee.ui.kit import Child, Children, Node, fold, h, panel, row, table

WIDTH, HEIGHT, MARGIN = 720, 280, 30
TICKS = 12
# A line differs by its dashes and its mark as well as by colour.
DASHES = ("", "10 5", "2 5", "14 4 2 4", "6 6", "20 6")
MARKS = (
    "M-4-4h8v8h-8z",
    "M0-5l5 9h-10z",
    "M0-5l5 5-5 5-5-5z",
    "M0 5l5-9h-10z",
    "M-4 0a4 4 0 100-.1z",
    "M-5-2h10v4h-10z",
)


def chart(title: str, statuses: Sequence[Status]) -> Node | None:
    turns = by_turn(statuses)
    names = list(dict.fromkeys(name for marks in turns for name in marks))
    if not names:
        return None
    top = max(1, *(value for marks in turns for value in marks.values()))

    def at(turn: int, value: float) -> tuple[float, float]:
        x = MARGIN + (WIDTH - 2 * MARGIN) * turn / max(1, len(turns) - 1)
        return round(x, 1), round(HEIGHT - MARGIN - (HEIGHT - 1.5 * MARGIN) * value / top, 1)

    def line(place: int, name: str) -> Node:
        apart = (place - len(names) / 2) * top / 130  # equal values would hide each other
        return _series(
            place, name, [at(turn, marks[name] + apart) for turn, marks in enumerate(turns) if name in marks]
        )

    rules = [
        (
            h("path.rule", d=f"M{MARGIN} {at(0, value)[1]}H{WIDTH - MARGIN}"),
            h("text", value, x=12, y=at(0, value)[1] + 5),
        )
        for value in range(0, top + 1, ceil(top / 8))
    ]
    ticks = [h("text", turn, x=at(turn, 0)[0], y=HEIGHT - 6) for turn in range(0, len(turns), ceil(len(turns) / TICKS))]
    lines = [line(place, name) for place, name in enumerate(names)]
    caption = say(f"game.{title}.chart")
    plot = h("svg.chart", rules, ticks, lines, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=caption)
    return panel(caption, plot, row(_legend(names)), fold(say("ui.chart.numbers"), _numbers(names, turns)))


def by_turn(statuses: Sequence[Status]) -> list[dict[str, int]]:
    """The marks at the start, and at the end of each turn; of each chapter, where a game counts no turns."""
    ends: list[tuple[object, dict[str, int]]] = []
    for status in statuses:
        turn = status.marks.get("turn", status.chapter)
        if len(ends) > 1 and (ends[-1][0] == turn or (status.outcome and "turn" not in status.marks)):
            ends.pop()
        ends.append((turn, {name: value for name, value in status.marks.items() if name != "turn"}))
    return [marks for _, marks in ends]


def _series(place: int, name: str, points: list[tuple[float, float]]) -> Node:
    path = h(
        "polyline", points=" ".join(f"{x},{y}" for x, y in points), stroke_dasharray=DASHES[place % len(DASHES)] or None
    )
    marked = points[:: ceil(len(points) / TICKS)]
    marks = [h("path", d=MARKS[place % len(MARKS)], transform=f"translate({x} {y})") for x, y in marked]
    return h(f"g.series.series-{place % len(MARKS)}", path, marks, data_series=name)


def _legend(names: list[str]) -> Children:
    for place, name in enumerate(names):
        sample = h(
            "svg", _series(place, name, [(6, 8), (50, 8)]), viewBox="0 0 56 16", width=56, height=16, aria_hidden="true"
        )
        yield h("span.legend", sample, say(name))


def _numbers(names: list[str], turns: list[dict[str, int]]) -> Node:
    rows: list[list[Child]] = [[turn, *(marks.get(name) for name in names)] for turn, marks in enumerate(turns)]
    return table(["#", *map(say, names)], rows)
