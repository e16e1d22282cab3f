"""The game's ids, and their names for players."""

from functools import lru_cache
from typing import Annotated, Literal, get_args

from referee.core.model import Name
from referee.text import Text, catalog, say
from rulebook.ring import components
from rulebook.schema import Named

HobbitName = Literal["frodo", "sam", "pippin", "merry", "fatty"]
BoxName = Literal["friends-and-foes", "sauron", "dark-tiles"]
EndingName = Literal[
    "ring-destroyed",
    "ring-not-destroyed",
    "last-event",
    "bearer-eliminated",
    "all-foes-defeated",
    "eight-foes",
    "isengard-lost",
    "black-rider",
]
HOBBITS: tuple[HobbitName, ...] = get_args(HobbitName)
BOXES: tuple[BoxName, ...] = get_args(BoxName)
ENDINGS: tuple[EndingName, ...] = get_args(EndingName)
WINS = ("ring-destroyed", "all-foes-defeated")
COLOURS: tuple[Literal["white", "grey"], ...] = ("white", "grey")

HobbitId = Annotated[HobbitName, Named("ring.hobbit")]
BoxId = Annotated[BoxName, Named("ring.box")]
Ending = Annotated[EndingName, Named("ring.ending")]
Line = Annotated[components.Activity, Named("ring.symbol")]
PlaceId = Annotated[Name, Named("ring.place")]
CardId = Annotated[Name, Named("ring.card", open=True)]
TileId = Annotated[Name, Named("ring.tile", open=True)]
FaceId = Annotated[Name, Named("ring.face")]
FoeId = Annotated[Name, Named("ring.foe", open=True)]


@lru_cache(maxsize=1024)
def named(kind: str, name: str | None) -> Text:
    """The name of a hobbit, card, place and so on. One that only the table's copy knows is shown as its id."""
    key = f"ring.{kind}.{name}"
    return say(key) if key in catalog("en") else say("ring.unnamed", id=name or "?")


def hobbit_name(hobbit: str | None) -> Text:
    return named("hobbit", hobbit) if hobbit else say("ring.group")
