"""What the screen of one step gives the table: its questions, and what the map should show and do."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.setup import Setup
from referee.ui.kit import Child
from referee.ui.seat_view import SeatView

ThronesView: TypeAlias = SeatView[Setup, Facts, Position]

# Each light has its own line as well as its own colour. Later ones are drawn over earlier ones.
Light = Literal[
    "maybe",  # can be tapped, if its unknown order is the right one
    "open",  # can be tapped
    "hostile",  # can be tapped, and means a fight
    "chosen",
    "wrong",  # chosen, against the rules
]


@dataclass(frozen=True)
class InHand:
    """An area that has just been tapped, perhaps for something that was forgotten there."""

    area: str
    put_down: Callable[[], object]  # takes that tap back
    in_time: Collection[str] = ()  # what the open step can still take from it


@dataclass(frozen=True)
class Scene:
    ask: Child = None  # below the open question
    dock: Child = None  # the step's main buttons, always in sight
    question: Child = None  # in place of the status's question
    over: Child = None  # a sheet
    lights: Mapping[str, Light] = field(default_factory=dict)
    on_area: Callable[[str], object] | None = None  # any area, lit or not. Without it, a tap tells about the area
    focus: str | None = None  # the area to keep in sight where the whole map would be too small
    arrows: Sequence[tuple[str, str]] = ()
    shown: Position | None = None  # on the map, where a half-made entry is previewed
    layout: Literal["", "tall", "wide"] = ""  # more room for the panel, at the map's cost
    in_hand: InHand | None = None
    hint: Child = None  # comes last, so that it is the first to give way
    rule: str = ""  # in place of the step's, where the question has changed
