"""What is in the boxes: boards, set-ups, order tokens and cards, each with its evidence."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from rulebook.files import ROOT, read_yaml
from rulebook.schema import Evidence, Named, Shape
from rulebook.thrones.cards import HouseCard, house_cards
from rulebook.thrones.units import UnitKind

HouseId = Literal["stark", "lannister", "baratheon", "greyjoy", "tyrell", "martell"]
TrackId = Literal["iron-throne", "fiefdoms", "kings-court"]
BoardId = Literal["base", "six_player"]
StartId = Literal["three", "four", "five", "six"]
DeckId = Literal["i", "ii", "iii"]
Castle = Literal["none", "city", "stronghold"]
OrderKind = Literal["raid", "march", "defence", "support", "consolidate"]
OrderId = Literal[
    "raid",
    "raid-star",
    "march-minus",
    "march",
    "march-star",
    "defence",
    "defence-star",
    "support",
    "support-star",
    "consolidate",
    "consolidate-star",
]
OneTimeId = Literal[
    "recruit",
    "supply-train",
    "forced-march",
    "iron-fleet",
    "young-wolf",
    "power-of-highgarden",
    "scorpion-sting",
    "lion-deceit",
    "will-of-rhllor",
]
WesterosId = Literal[
    "supply",
    "mustering",
    "clash-of-kings",
    "game-of-thrones",
    "winter-is-coming",
    "last-days-of-summer",
    "wildling-attack",
    "storm-of-swords",
    "sea-of-storms",
    "feast-for-crows",
    "rains-of-autumn",
]
StartValue = Literal["houses", "units", "tracks", "stars", "neutral", "castles_to_win"]
AreaName = Annotated[str, Named("thrones.area")]
HouseName = Annotated[HouseId, Named("thrones.house")]
UnitName = Annotated[UnitKind, Named("thrones.unit")]
Number = Annotated[int, Field(ge=0, le=99, strict=True)]


class Area(Shape):
    kind: Literal["land", "sea", "port"]
    castle: Castle = "none"
    barrels: Number = 0
    crowns: Number = 0
    home: HouseId | None = None
    neighbours: tuple[AreaName, ...] = ()
    evidence: Evidence = "reported"
    unconfirmed: tuple[Literal["castle", "barrels", "crowns", "neighbours"], ...] = ()


class Port(Shape):
    land: AreaName
    sea: AreaName
    evidence: Evidence


class Map(Shape):
    areas: dict[AreaName, Area]
    ports: dict[AreaName, Port]

    @model_validator(mode="after")
    def _names_only_its_own_areas(self) -> Self:
        _require("a neighbour", (name for area in self.areas.values() for name in area.neighbours), self.areas)
        _require("a port's area", (name for port in self.ports.values() for name in (port.land, port.sea)), self.areas)
        return self


class Start(Shape):
    houses: tuple[HouseId, ...]
    units: dict[HouseName, dict[AreaName, dict[UnitName, Number]]]
    tracks: dict[Annotated[TrackId, Named("thrones.track")], tuple[HouseName, ...]]
    stars: tuple[Number, ...]
    neutral: dict[AreaName, Number]
    absent_houses_stand: bool = False  # their start units stand as neutral forces
    castles_to_win: Annotated[int, Field(ge=1, le=99, strict=True)]
    power: Number = 5
    unconfirmed: dict[StartValue, Evidence] = Field(default_factory=dict)


class Order(Shape):
    kind: OrderKind
    bonus: Annotated[int, Field(ge=-9, le=9, strict=True)] = 0
    star: bool = False
    count: Number = 1  # that each house owns
    targets: Number = 0  # of a raid
    evidence: Evidence = "reported"


class OneTimeOrder(Shape):
    symbol: OrderKind
    count: Number = 1
    house: HouseId | None = None


class Overlay(Shape):
    stars: tuple[Number, ...]
    evidence: Evidence


class WesterosCard(Shape):
    evidence: Evidence = "printed"
    wildling_icon: bool | None = None  # None until the table has read the card
    icon_evidence: Evidence | None = None


class Components(Shape):
    boards: dict[BoardId, Map]
    starts: dict[StartId, Start]
    three_player_overlay: Overlay
    orders: dict[OrderId, Order]
    one_time_orders: dict[OneTimeId, OneTimeOrder]
    decks: dict[DeckId, dict[Annotated[WesterosId, Named("thrones.westeros")], WesterosCard]]
    cards: dict[Annotated[str, Named("thrones.card")], HouseCard]

    @model_validator(mode="after")
    def _nothing_is_missing(self) -> Self:
        _require("a board", get_args(BoardId), self.boards)
        _require("a set-up", get_args(StartId), self.starts)
        _require("an order", get_args(OrderId), self.orders)
        _require("a one-time order", get_args(OneTimeId), self.one_time_orders)
        _require("a deck", get_args(DeckId), (deck for deck, cards in self.decks.items() if cards))
        _require("a house card", house_cards(), self.cards)
        for name, start in self.starts.items():
            areas = [*start.neutral, *(area for units in start.units.values() for area in units)]
            _require("a start area", areas, self.boards["six_player" if name == "six" else "base"].areas)
            _require("a track", get_args(TrackId), start.tracks)
        return self


@cache
def components() -> Components:
    board, overlay = _read("board"), _read("overlay")
    six_player = {part: {key: one for key, one in (board[part] | overlay[part]).items() if one} for part in board}
    boards = {"base": board, "six_player": six_player}
    return Components(boards=boards, starts=_read("starts"), cards=dict(house_cards()), **_read("pieces"))


def _read(name: str) -> Any:
    return read_yaml(ROOT / "thrones" / "components" / f"{name}.yaml")


def _require(what: str, needed: Iterable[str], present: Iterable[str]) -> None:
    if missing := set(needed).difference(present):
        raise ValueError(f"{what} is missing from the components: {', '.join(sorted(missing))}")
