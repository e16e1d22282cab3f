"""The ids that records use, and their names as texts."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Literal, get_args

from pydantic import Field

from referee.core.model import MAX_NAME
from referee.text import Text, say
from rulebook.schema import Named
from rulebook.thrones.components import DeckId, HouseId, OneTimeId, OrderId, TrackId, WesterosId

VariantId = Literal[
    "martell",
    "new-house-cards",
    "fortifications",
    "siege-engines",
    "ports",
    "one-time-orders",
    "westeros-queue",
    "random-cards",
    "three-players",
]

House = Annotated[HouseId, Named("thrones.house")]
AreaId = Annotated[str, Field(max_length=MAX_NAME), Named("thrones.area")]
CardId = Annotated[str, Field(max_length=MAX_NAME), Named("thrones.card")]
Track = Annotated[TrackId, Named("thrones.track")]
Deck = Annotated[DeckId, Named("thrones.deck")]
Westeros = Annotated[WesterosId, Named("thrones.westeros")]
Token = Annotated[OrderId, Named("thrones.order")]
TokenOrNone = Annotated[Literal[OrderId, "none"], Named("thrones.order")]
TokenOrUnknown = Annotated[Literal[OrderId, "unknown"], Named("thrones.order")]
OneTime = Annotated[OneTimeId, Named("thrones.one-time")]

HOUSES: tuple[House, ...] = get_args(HouseId)
TRACKS: tuple[Track, ...] = get_args(TrackId)
DECKS: tuple[Deck, ...] = get_args(DeckId)
VARIANTS: tuple[VariantId, ...] = get_args(VariantId)


@lru_cache(maxsize=1024)
def name_of(kind: str, thing: str) -> Text:
    """The name of anything that has a message `thrones.<kind>.<id>`."""
    return say(f"thrones.{kind}.{thing}")


def area_name(area: str) -> Text:
    return name_of("area", area)


def house_name(house: str) -> Text:
    return name_of("house", house)


def order_name(order: str) -> Text:
    return name_of("order", order)


def area_names(areas: Iterable[str]) -> tuple[Text, ...]:
    return tuple(map(area_name, areas))


def house_names(houses: Iterable[str]) -> tuple[Text, ...]:
    return tuple(map(house_name, houses))
