"""Below the choices: what has just happened by itself, and the cards that could answer it."""

from functools import partial

from referee.core.text import say
from referee.ring import queries
from referee.ring.entries import CallGandalf
from referee.ring.questions import Choice
from referee.ui.kit import Children, Handler, Node, button, h, heading, icon
from referee.ui.ring.play.choices import RingDesk, tap_name, tray


def recaps(desk: RingDesk) -> Children:
    for recap in queries.recaps(desk.facts, desk.position):
        words = h("span.grows", h("b", recap.title), recap.text)
        yield h("button.ring-context.ring-recap", words, icon("book"), tap=f"rule:{recap.rule}")


def timely_cards(desk: RingDesk, call_gandalf: Handler) -> Children:
    if cards := [_card(desk, it, call_gandalf) for it in queries.timely(desk.facts, desk.position)]:
        yield h("div.ring-timely", heading(say("ring.ui.timely")), tray("rescues", cards))


def _card(desk: RingDesk, choice: Choice, call_gandalf: Handler) -> Node:
    """Gandalf has to be paid, so his card leads to the sheet that asks by whom."""
    on = call_gandalf if isinstance(choice.entry, CallGandalf) else partial(desk.enter, choice.entry)
    name, symbol = f"timely:{tap_name(choice.entry)}", f"ring/{choice.glyph}"
    return button(name, choice.label, on, symbol=symbol, hint=choice.detail, look="wide")
