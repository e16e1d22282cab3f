"""A mend changes an entry on its step's own screen. A control that would enter the old one at once is marked."""

from functools import partial

from referee.core.entries import Entry
from referee.games.thrones.screens.scene import ThronesView
from referee.ui.kit import Child, Node, button


def was(view: ThronesView, entry: Entry) -> bool | None:
    """For a control's `chosen`."""
    return True if view.changing and view.changing.but(overrule=(), facts={}) == entry else None


def entry_button(view: ThronesView, tap: str, label: Child, entry: Entry, *, symbol: str = "", look: str = "") -> Node:
    return button(tap, label, partial(view.enter, entry), symbol=symbol, look=look, chosen=was(view, entry))
