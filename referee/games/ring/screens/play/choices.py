"""The engine's choices as buttons. One that is not legal is drawn faint, and a tap on it says why."""

from collections.abc import Iterable
from functools import partial

from referee.core.model import Model
from referee.games.ring.model.entries import Move
from referee.games.ring.model.questions import Choice
from referee.games.ring.screens.widgets import RingView
from referee.text import say
from referee.ui.kit import Child, Handler, Node, button, glyph, h


class Opened(Model):
    sheet: str = ""


def opener(view: RingView, sheet: str) -> Handler:
    return partial(view.draft(Opened()).update, sheet=sheet)


def tap_name(entry: Move) -> str:
    """The entry in short, as `tile:sundial`, `play:white:hiding` or `pay:everyone`."""
    parts = [entry.do]
    for field, value in entry.model_dump(exclude_defaults=True).items():
        if field == "facts":
            parts.append("remember")
        elif isinstance(value, tuple):
            parts += value
        else:
            parts.append(field if value is True else str(value))
    return ":".join(parts)


def control(view: RingView, choice: Choice, look: str, *face: Child, named: bool = False) -> Node:
    """`named` is for a face without the choice's words."""
    return h(
        f"button.button.{look}" if choice.legal else f"button.button.faint.{look}",
        face,
        tap=tap_name(choice.entry),
        on=partial(view.enter, choice.entry),
        aria_label=choice.label if named else None,
    )


def worded(view: RingView, choice: Choice, look: str = "") -> Node:
    return button(
        tap_name(choice.entry),
        choice.label,
        partial(view.enter, choice.entry),
        symbol=f"ring/{choice.glyph}" if choice.glyph else "",
        hint=h("span.ring-detail", choice.detail) if choice.detail else None,
        look=look if choice.legal else f"{look}.faint",
    )


def pictured(view: RingView, choice: Choice) -> Node:
    left = None if choice.left is None else h("span.ring-left", say("ring.ui.times", count=choice.left))
    return control(view, choice, "tile", glyph(f"ring/{choice.glyph}"), h("span.label", choice.label), left)


def by_group(choices: Iterable[Choice]) -> dict[str, list[Choice]]:
    groups: dict[str, list[Choice]] = {}
    for choice in choices:
        groups.setdefault(choice.group, []).append(choice)
    return groups
