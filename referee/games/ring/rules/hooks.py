"""How a box plugs in: its steps, the moments at which they join the base game's, and its entries' handlers."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import singledispatch
from typing import Any, Literal, TypeVar

from referee.core.findings import Finding
from referee.games.ring.model.entries import Move
from referee.games.ring.model.position import Facts, Frame, Position
from referee.games.ring.model.questions import Choice, Menu, Question
from referee.text import Text

Run = Callable[[Facts, Position, Frame], Position | None]  # gets the position without its frame; None asks the table
Ask = Callable[[Facts, Position, Frame], Question]
Offer = Callable[[Facts, Position, Frame], Menu]
Condition = Callable[[Facts, Position, Frame], Iterable[Finding]]
Join = Literal["turn-start", "first-activity", "space", "turn-end", "scenario-end", "mount-doom"]
Danger = Literal["", "meeting", "event", "debt", "foes", "any"]
F = TypeVar("F", bound=Callable[..., object])


@dataclass
class Step:
    run: Run | None = None
    ask: Ask | None = None
    menu: Offer | None = None
    condition: Condition | None = None  # for playing a card with this effect
    personal: bool = False  # dropped if its hobbit has been eliminated
    shared: bool = False  # settles for itself who `one` or `group` is
    guarded: bool = False  # play stops here if it leads to an elimination or a loss that someone could avert
    window: bool = False  # a card may come back to this moment after it has passed
    lapses: bool = False  # dropped when the scenario ends
    averts: Danger = ""
    stands_for: str = ""  # cards that answer that step answer this one too


STEPS: dict[str, Step] = {}


def step(name: str, *traits: str, averts: Danger = "", stands_for: str = "") -> Callable[[F], F]:
    """Declare what a step does by itself. The traits are the flags of `Step`."""
    return _declares(name, "run", traits, averts=averts, stands_for=stands_for)


def asks(name: str, *traits: str) -> Callable[[F], F]:
    return _declares(name, "ask", traits)


def menu(name: str, *traits: str, averts: Danger = "") -> Callable[[F], F]:
    return _declares(name, "menu", traits, averts=averts)


def condition(name: str) -> Callable[[F], F]:
    return _declares(name, "condition", ())


def _declares(name: str, part: str, traits: Iterable[str], **more: str) -> Callable[[F], F]:
    def declare(function: F) -> F:
        parts: dict[str, Any] = {part: function, **dict.fromkeys(traits, True)}
        parts |= {key: value for key, value in more.items() if value}
        STEPS[name] = replace(STEPS.get(name, Step()), **parts)
        return function

    return declare


@dataclass
class Box:
    id: str
    joins: dict[Join, str] = field(default_factory=dict)  # its step at each moment of the base game
    replaces: dict[str, str] = field(default_factory=dict)  # its step in place of a base step
    questions: tuple[str, ...] = ()  # steps that only its entries answer, and that fall away without it
    watch: Callable[[Facts, Position], Position] | None = None  # looks at the table after every step
    choices: dict[str, Callable[[Facts, Position], Iterable[Choice]]] = field(default_factory=dict)  # by base step
    any_time: Callable[[Facts, Position], Iterable[Choice]] | None = None
    effects: dict[str, str] = field(default_factory=dict)  # for the palette, each with its glyph
    fresh_board: Callable[[Facts, Position], Position] | None = None
    trophies: Callable[[Position], int] | None = None
    checklist: Callable[[Facts, Position, Position], Iterable[Text]] | None = None
    audit: Callable[[Facts, Position], Iterable[Finding]] | None = None


BOXES: dict[str, Box] = {}


def plug_in(box: Box) -> None:
    BOXES[box.id] = box


def boxes(now: Position) -> list[Box]:
    return [box for box in BOXES.values() if box.id in now.boxes]


def joining(now: Position, moment: Join, frame: Frame, **arguments: object) -> list[Frame]:
    return [frame.next(box.joins[moment], **arguments) for box in boxes(now) if moment in box.joins]


def box_choices(facts: Facts, now: Position, step: str) -> Iterator[Choice]:
    for box in boxes(now):
        if step in box.choices:
            yield from box.choices[step](facts, now)


# Each kind of entry registers with these. They see the position at the moment that the entry is meant for.


@singledispatch
def judge(entry: Move, facts: Facts, now: Position) -> Iterable[Finding]:
    return ()


@singledispatch
def apply(entry: Move, facts: Facts, now: Position) -> Position:
    raise NotImplementedError(entry.do)


@singledispatch
def moment_of(entry: Move, facts: Facts, now: Position) -> Position:
    """The position that the entry is meant for: `now`, unless it interrupts what has just run."""
    return now


def answered(entry: Move, now: Position, otherwise: Frame) -> tuple[Position, Frame]:
    """Take the entry's frame off the stack. An entry overruled out of its step leaves the open one alone."""
    return (now.pop(), now.top) if now.top.step in entry.answers else (now, otherwise)
