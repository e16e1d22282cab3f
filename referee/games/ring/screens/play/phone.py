"""What a seated phone gets of the open question: its own choices, and a word on the rest."""

from collections.abc import Iterable
from dataclasses import replace

from referee.games.ring.model.entries import Decline, Pay
from referee.games.ring.model.questions import Choice, Question
from referee.games.ring.screens.widgets import RingView
from referee.text import say
from referee.ui.kit import Node, note


def own(view: RingView, choices: Iterable[Choice]) -> list[Choice]:
    return [choice for choice in choices if view.may_enter(choice.entry)]


def own_part(view: RingView, asked: Question) -> Question:
    """One hobbit's answer to a demand on everyone needs no row with his name."""
    if view.seat is None:
        return asked
    choices = [
        replace(choice, group="answer") if isinstance(choice.entry, Pay | Decline) else choice
        for choice in own(view, asked.choices)
    ]
    return replace(asked, choices=choices)


def the_rest(view: RingView, asked: Question) -> Node | None:
    if view.seat is None:
        return None
    if not view.enters_moves:
        return note(say("ring.ui.seat.watching"))
    seating, names = view.game.seating, view.game.seats(view.setup)
    if view.is_awaited:
        unclaimed = (it for it in asked.choices if isinstance(it.entry, Decline) and it.group == "answer")
        return note(say("ring.ui.seat.nobody")) if any(not view.may_enter(it.entry) for it in unclaimed) else None
    awaited = seating.awaited(view.facts, view.position)
    if others := [name for seat, name in names.items() if seat in awaited]:
        return note(say("ring.ui.seat.waiting", seats=others))
    return note(say("ring.ui.seat.together"))
