"""What a game's screens give the shell: `screens.SCREENS`, and `screens.calculators.CALCULATOR_SCREENS`."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from referee.core.entries import Entry
from referee.core.patch import Patch
from referee.core.things import Setting, Thing
from referee.text import Text
from referee.ui.device import Device
from referee.ui.evening import Packing, Teaching
from referee.ui.kit import Child, Handler, Node
from referee.ui.seat_view import F, P, Questions, S, SeatView
from referee.ui.sketching import Sketching


@dataclass(frozen=True)
class Play:
    """The shell puts the open question above `ask`, and the board checklist below it."""

    board: Child
    ask: Child
    dock: Child = None  # always in reach: what may be done at any time, or the step's main buttons
    over: Child = None  # a sheet
    question: Child = None  # in place of the status's question, where a half-made entry has changed it
    layout: str = ""  # for the game's styles, as `data-layout`; `:has()` would restyle the board on every tap
    ending: Child = None  # below the outcome, in place of `ask`
    progress: Child = None  # in the bar, below the chapter: how far the round has come
    asked: Collection[str] | None = None  # the seats that `question` is put to, where they need not be the awaited
    rule: str = ""  # behind the open question


@dataclass(frozen=True)
class BigScreen:
    """For a television. The shell adds the question and the last entry, and takes every tap out of these parts."""

    board: Child
    awaited: Child = None
    details: Child = None
    progress: Child = None  # beside the chapter


@dataclass(frozen=True)
class CopyEditor(Generic[F]):
    """In a game, an amendment is an entry that undo takes back; outside one, it goes straight to My copy."""

    device: Device
    facts: F
    printed: F  # as the rulebook has them
    amend: Callable[[Patch], object]
    setup: Any = None  # of the game in play, if there is one


@dataclass(frozen=True)
class BoardEditor(Generic[S, F, P]):
    """Match the board. Edits gather in `position` until the table saves them as one correction."""

    view: SeatView[S, F, P]
    position: P
    set: Callable[[P], object]


@dataclass(frozen=True)
class ThingScreens(Generic[F, P]):
    """The game's own part of a named thing's card. Its guide gives all the words."""

    picture: Callable[[Device, Setting[F, P], Thing], Child]
    editor: Callable[[CopyEditor[F], Thing, Handler], Node]  # a sheet, for an editable thing; and what closes it


@dataclass(frozen=True)
class Side:
    """Seats that win or lose together. One with no seats is the game itself."""

    name: Text
    seats: tuple[str, ...]

    def is_among(self, winners: Collection[str]) -> bool:
        return any(seat in winners for seat in self.seats) if self.seats else not winners


@dataclass(frozen=True)
class Screens(Generic[S, F, P]):
    setup: Callable[[CopyEditor[F]], tuple[Child, S]]  # the form, and the set-up as it stands
    play: Callable[[SeatView[S, F, P]], Play]
    match: Callable[[BoardEditor[S, F, P]], Child]
    my_copy: Callable[[CopyEditor[F]], Child]
    difficulty: Callable[[S], Text] | None = None
    questions: Questions[P] | None = None
    fill_in: Callable[[SeatView[S, F, P], Entry], object] | None = None  # makes the drafts that would give this entry
    big_screen: Callable[[SeatView[S, F, P]], BigScreen] | None = None
    sketching: Sketching[F, P, Any] | None = None  # Ask the board, and What if
    things: ThingScreens[F, P] | None = None
    sides: Callable[[S], Mapping[str, Side]] | None = None  # without it, each seat plays for itself
    scored: bool = False  # whether a result that is entered may have a score
    teaching: Teaching[S, F, P] | None = None
    packing: Packing[S, F, P, Any] | None = None  # it needs a `teaching` too
    aid: Callable[[F, S | None], Child] | None = None  # more for the player aid; the set-up is that of the game in play
    diagram: Callable[[str], Child] | None = None  # for a rule's page, by the rule's id
    warm_up: Callable[[], Iterable[object]] = tuple  # draws ahead, step by step, what a game's first screen waits for


@dataclass(frozen=True)
class CalculatorScreen:
    title: Text
    symbol: str
    draw: Callable[[Device], Child]
    in_a_game: Callable[[SeatView[Any, Any, Any]], Child] | None = None  # where a game's facts or options bear on it
