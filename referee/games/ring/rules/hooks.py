"""What steps, entries' handlers and boxes are made of, and `Rules`, through which they reach one another."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, Literal, TypeVar

from referee.core.findings import Finding
from referee.games.ring.model.entries import Move
from referee.games.ring.model.position import Facts, Frame, Position
from referee.games.ring.model.questions import Choice, Menu, Question
from referee.text import Text

Join = Literal["turn-start", "first-activity", "space", "turn-end", "scenario-end", "mount-doom"]
Danger = Literal["", "meeting", "event", "debt", "foes", "any"]
M = TypeVar("M", bound=Move)


@dataclass(frozen=True)
class Step:
    """`run` gets the position without its frame. Where it returns None, `ask` or `menu` asks the table."""

    name: str
    run: Callable[["Rules", Position, Frame], Position | None] | None = None
    _: KW_ONLY
    ask: Callable[["Rules", Position, Frame], Question] | None = None
    menu: Callable[["Rules", Position, Frame], Menu] | None = None
    condition: Callable[["Rules", Position, Frame], Iterable[Finding]] | None = None  # for a card with this effect
    personal: bool = False  # dropped if its hobbit has been eliminated
    shared: bool = False  # settles for itself who `one` or `group` is
    guarded: bool = False  # play stops here if it leads to an elimination or a loss that someone could avert
    window: bool = False  # a card may come back to this moment after it has passed
    lapses: bool = False  # dropped when the scenario ends
    averts: Danger = ""
    stands_for: str = ""  # cards that answer that step answer this one too


@dataclass(frozen=True)
class Handler(Generic[M]):
    """For one kind of entry. `apply` and `judge` see the position at the moment that the entry is meant for."""

    entry_type: type[M]
    apply: Callable[[M, "Rules", Position], Position]
    judge: Callable[[M, "Rules", Position], Iterable[Finding]] | None = None
    moment: Callable[[M, "Rules", Position], Position] | None = None  # if it may interrupt what has just run


Handlers = tuple[Handler[Any], ...]


@dataclass(frozen=True)
class Box:
    id: str
    steps: Sequence[Step] = ()
    handlers: Handlers = ()
    joins: dict[Join, str] = field(default_factory=dict)  # its step at each moment of the base game
    replaces: dict[str, str] = field(default_factory=dict)  # its step in place of a base step
    questions: tuple[str, ...] = ()  # steps that only its entries answer, and that fall away without it
    watch: Callable[[Facts, Position], Position] | None = None  # looks at the table after every step
    choices: dict[str, Callable[[Facts, Position], Iterable[Choice]]] = field(default_factory=dict)  # by base step
    any_time: Callable[["Rules", Position], Iterable[Choice]] | None = None
    effects: dict[str, str] = field(default_factory=dict)  # for the palette, each with its glyph
    rewords: str = ""  # a message that starts so, in place of `ring.`, stands for the usual one
    fresh_board: Callable[[Facts, Position], Position] | None = None
    trophies: Callable[[Position], int] | None = None
    checklist: Callable[[Facts, Position, Position], Iterable[Text]] | None = None
    audit: Callable[[Facts, Position], Iterable[Finding]] | None = None


@dataclass(frozen=True)
class Rules:
    """What a table plays by: its facts, and the lists of `engine.registry`, which hands them down in this."""

    facts: Facts
    steps: Mapping[str, Step]
    handlers: Mapping[type[Move], Handler[Any]]
    all_boxes: Sequence[Box]

    def boxes(self, now: Position) -> list[Box]:
        return [box for box in self.all_boxes if box.id in now.boxes]

    def joining(self, now: Position, moment: Join, frame: Frame, **arguments: object) -> list[Frame]:
        return [frame.next(box.joins[moment], **arguments) for box in self.boxes(now) if moment in box.joins]

    def box_choices(self, now: Position, step: str) -> Iterator[Choice]:
        for box in self.boxes(now):
            if step in box.choices:
                yield from box.choices[step](self.facts, now)

    def moment_of(self, entry: Move, now: Position) -> Position:
        """The position that the entry is meant for: `now`, unless it interrupts what has just run."""
        moment = self.handlers[type(entry)].moment
        return moment(entry, self, now) if moment else now

    def judge(self, entry: Move, now: Position) -> Iterable[Finding]:
        judge = self.handlers[type(entry)].judge
        return judge(entry, self, now) if judge else ()

    def apply(self, entry: Move, now: Position) -> Position:
        return self.handlers[type(entry)].apply(entry, self, now)


def answered(entry: Move, now: Position, otherwise: Frame) -> tuple[Position, Frame]:
    """Take the entry's frame off the stack. An entry overruled out of its step leaves the open one alone."""
    return (now.pop(), now.top) if now.top.step in entry.answers else (now, otherwise)
