"""Small things that several screens share."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TypeVar

from referee.core.text import say
from referee.ring.names import HOBBITS, HobbitName, named
from referee.ui.kit import Child, Children, Node, Words, button, chips, h, icon_button, row, stepper

T = TypeVar("T")
LEAP = 5


def pawn(hobbit: str, *more: Child) -> Node:
    """A hobbit's name, on his colour."""
    return h(f"span.ring-pawn.ring-{hobbit}", named("hobbit", hobbit), *more)


def toggled(chosen: Collection[T], option: T) -> tuple[T, ...]:
    return tuple(other for other in chosen if other != option) if option in chosen else (*chosen, option)


def without(items: Sequence[T], place: int) -> tuple[T, ...]:
    return (*items[:place], *items[place + 1 :])


def counter(tap: str, label: Words, value: int, on: Callable[[int], object], *, symbol: str, high: int = 99) -> Node:
    """A stepper for larger numbers."""
    leap = partial(on, min(high, value + LEAP)) if value < high else None
    return row(
        h("div.grows", stepper(tap, label, value, on, symbol=symbol, high=high)),
        button(f"{tap}:leap", f"+{LEAP}", leap, look="square", repeat=True),
    )


def seating(hobbits: Sequence[HobbitName], on: Callable[[tuple[HobbitName, ...]], object]) -> Children:
    """Who plays, and in which order."""
    names = {hobbit: named("hobbit", hobbit) for hobbit in HOBBITS}
    yield chips("hobbit", say("ring.ui.hobbits"), names, hobbits, lambda hobbit: on(toggled(hobbits, hobbit)))
    if len(hobbits) > 2:
        yield seat_order(hobbits, on)


def seat_order(hobbits: Sequence[HobbitName], on: Callable[[tuple[HobbitName, ...]], object]) -> Node:
    seats: list[Child] = [pawn(hobbits[0])]
    for seat in range(1, len(hobbits)):
        left, right = hobbits[seat - 1], hobbits[seat]
        swapped = (*hobbits[: seat - 1], right, left, *hobbits[seat + 1 :])
        label = say("ring.ui.swap", first=named("hobbit", left), second=named("hobbit", right))
        seats += [icon_button(f"swap:{seat}", "swap", label, partial(on, swapped)), pawn(right)]
    return h("div.chips", h("span.caption", say("ring.ui.seating")), row(seats, look="ring-seats"))
