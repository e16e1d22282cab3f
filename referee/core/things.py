"""The named things of a game, such as an area or a foe, and what the card of each says."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from referee.text import Text
from rulebook.schema import Evidence

F = TypeVar("F")
P = TypeVar("P")


class Thing(NamedTuple):
    game: str
    kind: str
    id: str  # as records have it

    @property
    def address(self) -> str:
        """Such as `thrones.area.pyke`, which is also the key of its name's message."""
        return ".".join(self)

    @classmethod
    def at(cls, address: str) -> "Thing":
        return cls(*[*address.split(".", 2), "", ""][:3])


@dataclass(frozen=True)
class Setting(Generic[F, P]):
    """What a question is asked of. The position is a seat's view, so it holds no secret of another's."""

    facts: F
    position: P | None = None
    seat: str | None = None
    sketch: Any = None  # the game's own, if the position is one that no game was tracked to


AnySetting = Setting[Any, Any]


class Figure(NamedTuple):
    """One of a thing's printed values."""

    text: Text
    glyph: str = ""
    confirmed: bool = True


@dataclass(frozen=True)
class Profile:
    """What a thing's card says."""

    thing: Thing
    name: Text
    kind: Text  # "Land area", "House card of Greyjoy"
    rules: Sequence[str]
    evidence: Evidence | None
    figures: Sequence[Figure] = ()
    does: Sequence[Text] = ()
    explained_by: str = ""  # a rule whose own text says what it does
    now: Sequence[Text] = ()  # its state in the position
    links: Sequence[tuple[Text, Sequence[tuple[Thing, Text]]]] = ()  # other things with their names, under headings
    in_play: bool = True  # with no position: in the base game
    blank: bool = False  # nobody has told the referee what is printed on it
    editable: bool = False  # the table may write down what its own copy says
