"""A sheet lies over the screen until it is answered."""

from referee.text import say
from referee.ui.kit.controls import icon_button
from referee.ui.kit.nodes import Child, Handler, Node, Words, h


def sheet(tap: str, title: Words, close: Handler, *children: Child, look: str = "") -> Node:
    """Its close button is named `<tap>:close`. Looks: wide."""
    top = h("div.sheet-top", h("h2", title), icon_button(f"{tap}:close", "close", say("ui.close"), close))
    body = h("div.sheet-body.column", *children, tabindex=0)
    paper = h(f"div.sheet.{look}", top, body, role="dialog", aria_modal="true", aria_label=title)
    return h("div.veil", h("div.outside", tap=f"{tap}:outside", on=close), paper, key=f"{tap}:{title}")
