"""Everything on the table but the hidden hands, with the stack of what is still to be resolved."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from referee.core.model import Count, Model, Name
from referee.games.ring.model.ids import BoxId, CardId, Ending, FoeId, HobbitId, HobbitName, Line, PlaceId, TileId
from referee.games.ring.model.setup import Options
from rulebook.ring.components import Board, Components, Effect

DARKEST = 15
ALL_FOES = 30

H = TypeVar("H")
Facts = Components
Space = Annotated[int, Field(ge=0, le=DARKEST, strict=True)]
Holder = Literal["frodo", "sam", "pippin", "merry", "fatty", "someone", "gone"]
Item = Literal["shield", "heart", "sun", "ring"]


class Hobbit(Model):
    space: Space = 0
    hearts: Count = 0
    suns: Count = 0
    rings: Count = 0
    shields: Count = 0
    eliminated: bool = False
    drawn: Annotated[int, Field(ge=0)] = 0  # Hobbit cards over the whole game, so that the checklist can name a draw

    def held(self, item: str) -> int:
        held: int = getattr(self, f"{item}s")
        return held


class Frame(Effect, Model):
    """An effect waiting on the stack, with whom it concerns and where it came from."""

    hobbit: HobbitId | None = None
    role: Literal["", "active", "bearer"] = ""  # in which it concerns him, so that a correction can hand it over
    source: str = ""  # as `event.trapped` or `tile.sundial`
    rule: str = "ring.turn.sequence"
    picked: tuple[Name, ...] = ()  # what has been named so far: symbols, payers, those spared

    def of(self, effects: Iterable[Effect]) -> list["Frame"]:
        return [self.but(**{"picked": (), **effect.__dict__}) for effect in effects]

    def effect(self) -> Effect:
        """The bare effect, for whoever is then named."""
        return Effect(
            **{key: value for key, value in self.__dict__.items() if key in Effect.model_fields} | {"who": "self"}
        )

    def next(self, step: str, **arguments: Any) -> "Frame":
        whom = {} if "hobbit" in arguments else {"hobbit": self.hobbit, "role": self.role}
        return frame(step, **{**whom, "source": self.source, "rule": self.rule, **arguments})


_BLANK = Frame(step="")


def frame(step: str, **arguments: Any) -> Frame:
    return _BLANK.but(step=step, **arguments)


class Foes(Model):
    line: tuple[FoeId, ...] = ()  # the leftmost, which is the newest, first
    defeated: dict[FoeId, HobbitId] = Field(default_factory=dict)
    gate_opened: bool = False
    returned: Count = 0  # defeated foes that came back through the Black Gate


class DarkLord(Model):
    """The Sauron player's cards and the Black Rider."""

    hand: Count = 2
    drawn: Annotated[int, Field(ge=0)] = 0  # over the whole game, as for a hobbit
    nazgul: Count = 2
    nazgul_deck: Count = 7
    rider: Space = DARKEST
    returning: bool = False
    token_boards: tuple[PlaceId, ...] = ()  # those that have had resource tokens


class Position(Model):
    players: tuple[HobbitId, ...]
    boxes: tuple[BoxId, ...] = ()
    options: Options = Options()
    place: PlaceId = "bag-end"
    turn: Annotated[int, Field(ge=0)] = 0
    active: HobbitId = "frodo"
    bearer: HobbitId | None = None
    sauron: Space = 12
    hobbits: dict[HobbitId, Hobbit]
    markers: dict[Line, Count] = Field(default_factory=dict)  # steps from the start space
    events: Count = 0  # how many of the board's events have happened
    tiles: dict[TileId, Count] = Field(default_factory=dict)  # those out of the bag
    rejected: bool = False  # the last tile was rejected
    ring_used: bool = False
    played: tuple[CardId, ...] = ()  # in this turn
    cards: dict[CardId, Holder] = Field(default_factory=dict)  # a card that is not here lies where set-up put it
    foes: Foes = Foes()
    dark_lord: DarkLord = DarkLord()
    reached: Count = 0  # the number on the main line when the last scenario ended
    chores: dict[str, Annotated[int, Field(ge=0)]] = Field(default_factory=dict)  # how often each was due
    discarded: dict[Name, dict[Name, Annotated[int, Field(ge=0)]]] = Field(default_factory=dict)  # see `discards`
    ending: Ending | None = None
    stack: tuple[Frame, ...] = ()  # the open step first
    earlier: "Position | None" = None  # the first moment that a card can still go back to
    # What a correction may have to bring back.
    last_tile: Frame | None = None  # the question that this turn's last tile answered
    cut_short: tuple[Frame, ...] | None = None  # the rest of the turn in which the scenario ended
    last_bearer: HobbitId | None = None  # who laid the Ring on Mount Doom

    # The stack

    @property
    def top(self) -> Frame:
        return self.stack[0] if self.stack else _BLANK

    def push(self, *frames: Frame) -> "Position":
        return self.but(stack=(*frames, *self.stack))

    def pop(self) -> "Position":
        return self.but(stack=self.stack[1:])

    def awaits(self, step: str) -> bool:
        return any(frame.step == step for frame in self.stack)

    def amend(self, step: str, change: Callable[[Frame], Iterable[Frame]]) -> "Position":
        """Replace the nearest frame of that step, if there is one."""
        for depth, frame in enumerate(self.stack):
            if frame.step == step:
                return self.but(stack=(*self.stack[:depth], *change(frame), *self.stack[depth + 1 :]))
        return self

    # The hobbits

    def alive(self, hobbit: str | None) -> bool:
        return any(name == hobbit and not state.eliminated for name, state in self.hobbits.items())

    def living(self, first: HobbitName | None = None) -> list[HobbitName]:
        """Clockwise, from the active player unless another is named."""
        return [name for name in clockwise(self.players, first or self.active) if not self.hobbits[name].eliminated]

    def left_of(self, hobbit: HobbitName) -> HobbitName:
        return next((name for name in self.living(hobbit) if name != hobbit), hobbit)

    def whom(self, frame: Frame) -> HobbitName:
        return frame.hobbit or self.active

    def with_hobbit(self, hobbit: HobbitName, **changes: Any) -> "Position":
        return self.but(hobbits=self.hobbits | {hobbit: self.hobbits[hobbit].but(**changes)})

    def gain(self, hobbit: HobbitName, item: str, count: int) -> "Position":
        return self.with_hobbit(hobbit, **{f"{item}s": min(max(0, self.hobbits[hobbit].held(item) + count), 999)})

    def with_card(self, card: str, holder: Holder) -> "Position":
        return self.but(cards=self.cards | {card: holder})

    def with_chore(self, chore: str) -> "Position":
        return self.but(chores=self.chores | {chore: self.chores.get(chore, 0) + 1})

    # The scenario

    def has_box(self, box: str) -> bool:
        return box == "base" or box in self.boxes

    def board(self, facts: Facts) -> Board | None:
        return facts.boards.get(self.place)

    def marker(self, line: str) -> int:
        return next((steps for name, steps in self.markers.items() if name == line), 0)

    def to_go(self, facts: Facts, line: str) -> int:
        """Spaces left on a line; none on a line that the board lacks."""
        board = self.board(facts)
        spaces = next((spaces for name, spaces in board.lines.items() if name == line), ()) if board else ()
        return max(0, len(spaces) - 1 - self.marker(line))

    def open_lines(self, facts: Facts) -> list[Line]:
        board = self.board(facts)
        return [line for line in board.lines_in_order if self.to_go(facts, line)] if board else []

    def progress(self, facts: Facts) -> int:
        """The number at the marker on the main line; at a stop, the last one reached."""
        if (board := self.board(facts)) is None:
            return self.reached
        spaces = board.lines[board.main]
        return spaces[min(self.marker(board.main), len(spaces) - 1)].number

    @property
    def in_turn(self) -> bool:
        return self.awaits("turn-end")

    @property
    def on_board(self) -> bool:
        """A scenario is under way, and nothing has ended it yet."""
        return self.in_turn and not self.awaits("scenario-end")


def clockwise(order: Sequence[H], first: H | None) -> list[H]:
    start = order.index(first) if first is not None and first in order else 0
    return [*order[start:], *order[:start]]
