"""Small things that several screens share."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import TypeAlias, TypeVar

from referee.games.ring.model.ids import HobbitName, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.setup import Setup
from referee.text import say
from referee.ui.kit import Child, Node, Words, button, h, icon_button, row, stepper
from referee.ui.seat_view import SeatView

T = TypeVar("T")
N = TypeVar("N", bound=str)
LEAP = 5
BEARER = "rule:ring.the-ring.bearer"  # the tap on the Ring, wherever it is drawn
RingView: TypeAlias = SeatView[Setup, Facts, Position]


def pawn(hobbit: str, *more: Child, tap: str = "") -> Node:
    """A hobbit's name, on his colour."""
    return h(f"span.ring-pawn.ring-{hobbit}", named("hobbit", hobbit), *more, tap=tap)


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


def reseated(seats: Sequence[HobbitName], order: Sequence[HobbitName]) -> tuple[HobbitName, ...]:
    """All five seats, with those who play in a new order. The others keep theirs, in case they come back."""
    playing = iter(order)
    return tuple(next(playing) if hobbit in order else hobbit for hobbit in seats)


def seat_order(hobbits: Sequence[HobbitName], on: Callable[[tuple[HobbitName, ...]], object]) -> Node:
    return h("div.chips", h("span.caption", say("ring.ui.seating")), swappable("hobbit", hobbits, pawn, on))


def swappable(kind: str, names: Sequence[N], face: Callable[[N], Child], on: Callable[[tuple[N, ...]], object]) -> Node:
    """Hobbits or foes in a row, with a button between each two that swaps them."""
    places: list[Child] = [face(names[0])]
    for place in range(1, len(names)):
        left, right = names[place - 1], names[place]
        swapped = (*names[: place - 1], right, left, *names[place + 1 :])
        label = say("ring.ui.swap", first=named(kind, left), second=named(kind, right))
        places += [icon_button(f"swap:{place}", "swap", label, partial(on, swapped)), face(right)]
    return row(places, look=f"ring-seats.ring-{kind}-order")


def tray(look: str, buttons: Iterable[Child]) -> Node:
    return h(f"div.ring-tray.{look}", buttons)
