"""The engine's choices as buttons. One that is not legal is drawn faint, and a tap on it says why."""

from collections.abc import Iterable
from functools import partial

from referee.core.entries import Entry
from referee.core.model import Model, Name
from referee.games.ring.model.entries import Done, Move, SauronCard, SauronSymbol
from referee.games.ring.model.questions import Choice
from referee.games.ring.screens.widgets import RingView
from referee.text import say
from referee.ui.device import Slot
from referee.ui.kit import Child, Handler, Node, button, glyph, h


class Opened(Model):
    sheet: str = ""


class Retapped(Model):
    """The symbols of a Sauron card that a mend is changing. Those that were entered cannot be taken off again."""

    symbols: tuple[Name, ...] | None = None


def opened(view: RingView) -> Slot[Opened]:
    """On a phone, the others' moves must not close what its player is reading."""
    return view.draft(Opened(), lasting=view.seat is not None)


def opener(view: RingView, sheet: str) -> Handler:
    return partial(opened(view).update, sheet=sheet)


def was_entered(view: RingView, entry: Move) -> bool | None:
    """True for the choice that a mend is changing."""

    def gist(it: Entry) -> object:
        return it.but(overrule=(), facts={}), isinstance(it, Done | SauronCard) and bool(it.facts)

    return True if view.changing and gist(view.changing) == gist(entry) else None


def entering(view: RingView, entry: Move) -> Handler:
    if isinstance(entry, SauronSymbol) and (tapped := view.draft(Retapped()).value.symbols) is not None:
        return partial(view.draft(Retapped()).update, symbols=(*tapped, entry.symbol))
    return partial(view.enter, entry)


def tap_name(entry: Move, seat: str | None = None) -> str:
    """The entry in short, as `tile:sundial`, `play:white:hiding` or `pay:everyone`.

    A phone leaves out its own hobbit, whom an entry names only for as long as others are asked too.
    """
    parts = [entry.do]
    for field, value in entry.model_dump(exclude_defaults=True).items():
        if field == "facts":
            parts.append("remember")
        elif isinstance(value, tuple):
            parts += value
        elif (field, value) != ("hobbit", seat):
            parts.append(field if value is True else str(value))
    return ":".join(parts)


def control(view: RingView, choice: Choice, look: str, *face: Child, named: bool = False) -> Node:
    """`named` is for a face without the choice's words."""
    return h(
        f"button.button.{look}" if choice.legal else f"button.button.faint.{look}",
        face,
        tap=tap_name(choice.entry, view.seat),
        on=entering(view, choice.entry),
        aria_pressed=was_entered(view, choice.entry) and "true",
        aria_label=choice.label if named else None,
    )


def worded(view: RingView, choice: Choice, look: str = "") -> Node:
    return button(
        tap_name(choice.entry, view.seat),
        choice.label,
        entering(view, choice.entry),
        chosen=was_entered(view, choice.entry),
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
