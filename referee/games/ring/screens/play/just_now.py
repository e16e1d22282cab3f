"""What has just happened by itself, and the cards that could answer it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from referee.games.ring.model.entries import CallGandalf
from referee.games.ring.model.ids import named
from referee.games.ring.model.questions import Choice
from referee.games.ring.queries.play import just_happened, timely_choices
from referee.games.ring.screens.play.choices import opener, tap_name
from referee.games.ring.screens.widgets import RingView, tray
from referee.text import say
from referee.ui.kit import Children, Node, button, h, heading, icon

FEW_CARDS = 2  # more have room only for their names
UNREAD = say("ring.effect.ask")


def recaps(view: RingView) -> Children:
    for recap in just_happened(view.facts, view.position):
        words = h("span.grows", h("b", recap.title), recap.text)
        yield h("button.ring-context.ring-recap", words, icon("book"), tap=f"rule:{recap.rule}")


def timely_cards(view: RingView) -> Children:
    if choices := timely_choices(view.facts, view.position, view.may_enter):
        shown = choices if len(choices) <= FEW_CARDS else [replace(it, glyph="", detail=None) for it in choices]
        yield h("div.ring-timely", heading(say("ring.ui.timely")), [_card(view, it, "timely:") for it in shown])


def rescues(view: RingView, choices: Sequence[Choice]) -> Node:
    """Each Gandalf card once, however it could be paid for. A card that we cannot read may not help, so it is last."""
    once: dict[str, Choice] = {}
    for choice in sorted(choices, key=lambda it: it.detail == UNREAD):
        name = choice.entry.card if isinstance(choice.entry, CallGandalf) else tap_name(choice.entry)
        once.setdefault(name, replace(choice, detail=None) if choice.detail == UNREAD else choice)
    return tray("rescues", [_card(view, choice) for choice in once.values()])


def _card(view: RingView, choice: Choice, prefix: str = "") -> Node:
    """Gandalf has to be paid, so his card leads to the sheet that asks by whom."""
    entry, symbol = choice.entry, choice.glyph and f"ring/{choice.glyph}"
    if isinstance(entry, CallGandalf):
        name, label, on = f"call:{entry.card}", named("card", entry.card), opener(view, "gandalf")
    else:
        name, label, on = tap_name(entry), choice.label, partial(view.enter, entry)
    return button(prefix + name, label, on, symbol=symbol, hint=choice.detail, look="wide" if symbol else "brief")
