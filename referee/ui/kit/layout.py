"""Arranging a screen."""

from referee.ui.kit.nodes import Child, Node, Words, h
from referee.ui.kit.pictures import icon, picture


def row(*children: Child, look: str = "") -> Node:
    """Side by side, wrapping. Looks: spread, fill, end, tabs."""
    return h(f"div.row.{look}", *children)


def column(*children: Child, look: str = "") -> Node:
    return h(f"div.column.{look}", *children)


def grid(*children: Child, width: int = 104) -> Node:
    """As many equal columns of at least `width` pixels as fit."""
    return h("div.grid", *children, style=f"--cell:{width}px")


def panel(title: Child, *children: Child, look: str = "") -> Node:
    return h(f"section.panel.{look}", h("h2", title) if title else None, *children)


def heading(words: Child) -> Node:
    return h("h2.caption", words)


def paragraph(*words: Child) -> Node:
    return h("p", *words)


def note(*words: Child) -> Node:
    return h("p.note", *words)


def badge(*words: Child, symbol: str = "", look: str = "", tap: str = "") -> Node:
    """Looks: good, bad, gold. Its `tap` can only open a rule or a card."""
    return h(f"span.badge.{look}", picture(symbol, "small"), *words, tap=tap)


def fold(title: Child, *children: Child, opened: bool = False) -> Node:
    """Opens under the finger, with no trip to the server."""
    return h("details.fold", h("summary", icon("next"), title), h("div.column", *children), open=opened)


def table(head: list[Words], rows: list[list[Child]]) -> Node:
    body = h("tbody", [h("tr", [h("td", cell) for cell in cells]) for cells in rows])
    return h("div.scrolls", h("table", h("thead", h("tr", [h("th", words) for words in head])), body), tabindex=0)
