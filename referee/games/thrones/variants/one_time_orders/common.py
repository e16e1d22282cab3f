"""The one-time orders that every house has."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import Field

from referee.core.findings import Finding, impossible, refusal
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import AreaId, House, area_name, area_names, house_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Recruit, Units, in_words, size, total
from referee.games.thrones.rules.board import board_of, within_reach
from referee.games.thrones.rules.holdings import arrive
from referee.games.thrones.rules.hooks import Move
from referee.games.thrones.rules.movement import check_changes, check_route, check_token, check_units, depart
from referee.games.thrones.rules.mustering import (
    MOST_RECRUITS,
    areas_of,
    check_recruits,
    check_rivals,
    enlist,
    recruits_in_words,
)
from referee.games.thrones.rules.stock import spend_power
from referee.games.thrones.rules.supply import level_of
from referee.games.thrones.steps.muster import full_musters
from referee.games.thrones.variants.one_time_orders.carrying import InPlace
from referee.games.thrones.variants.one_time_orders.crowns import check_blockade
from referee.text import Text, say


class RecruitOrder(InPlace):
    do: Literal["recruit"] = "recruit"
    recruits: tuple[Recruit, ...] = Field(default=(), max_length=MOST_RECRUITS)
    steps = ("consolidate",)

    @classmethod
    def samples(cls, facts: Facts, position: Position, area: str) -> Iterator[Move]:
        musters = full_musters(facts, position, position.areas[area].house, [area])
        return (cls(area=area, recruits=recruits) for recruits in musters)

    def areas_named(self) -> Sequence[str]:
        return [self.area, *areas_of(self.recruits)]

    def check(self, facts: Facts, position: Position, house: House) -> Iterator[Finding]:
        if any(recruit.at != self.area for recruit in self.recruits):
            yield refusal("thrones.one-time.recruit", area=area_name(self.area))
        yield from check_recruits(facts, position, house, self.recruits)
        yield from check_blockade(facts, position, house, self.recruits)
        earlier = position.turn_order[: position.turn_order.index(house)]
        waiting = [
            area for area, order in position.one_time.items() if order == self.do and position.occupier(area) in earlier
        ]
        yield from check_rivals(
            facts, position, self.recruits, (area for area in waiting if area in board_of(facts, position).castles)
        )

    def carry_out(self, facts: Facts, position: Position, house: House) -> Position:
        return enlist(self.use_order(facts, position), house, self.recruits)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.recruit", units=recruits_in_words(self.recruits), **self.who(before))


class SupplyTrain(InPlace):
    do: Literal["supply-train"] = "supply-train"
    steps = ("consolidate",)

    @classmethod
    def samples(cls, facts: Facts, position: Position, area: str) -> Iterator[Move]:
        yield cls(area=area)

    def level(self, facts: Facts, position: Position) -> int:
        house = position.areas[self.area].house
        return level_of(position.houses[house].supply + board_of(facts, position).areas[self.area].barrels)

    def carry_out(self, facts: Facts, position: Position, house: House) -> Position:
        return self.use_order(facts, position).with_house(house, supply=self.level(facts, position))

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.supply-train", level=self.level(facts, before), **self.who(before))


def gathering_from(facts: Facts, position: Position, area: str) -> list[str]:
    """The areas from which a Forced March can draw units."""
    house = position.areas[area].house
    return [
        near
        for near in within_reach(facts, position, house, area)
        if position.occupier(near) == house and position.areas[near].units
    ]


class ForcedMarch(InPlace):
    """Draws units into the area. `tokens` lists the emptied areas where a power token stays."""

    do: Literal["forced-march"] = "forced-march"
    origins: dict[AreaId, Units] = Field(default_factory=dict, alias="from")
    tokens: tuple[AreaId, ...] = Field(default=(), max_length=60)
    steps = ("marches",)

    @classmethod
    def samples(cls, facts: Facts, position: Position, area: str) -> Iterator[Move]:
        near = {origin: position.areas[origin].units for origin in gathering_from(facts, position, area)}
        for origin, units in near.items():
            yield cls(area=area, origins={origin: units})
            yield cls(area=area, origins={origin: units}, tokens=[origin])
        yield cls(area=area, origins={origin: {next(iter(units)): 1} for origin, units in near.items()})

    def areas_named(self) -> Sequence[str]:
        return [self.area, *self.origins, *self.tokens]

    def departures(self) -> dict[str, Units]:
        return {origin: units for origin, units in self.origins.items() if origin not in self.tokens}

    def sources(self) -> dict[str, Units]:
        return {origin: {} for origin in self.tokens} | {
            origin: units for origin, units in self.origins.items() if units
        }

    def check(self, facts: Facts, position: Position, house: House) -> Iterator[Finding]:
        sources = self.sources()
        if foreign := [origin for origin in sources if position.occupier(origin) != house or origin == self.area]:
            yield impossible("thrones.one-time.forced-march", house=house_name(house), areas=area_names(foreign))
            return
        paying = position
        for origin, units in sources.items():
            yield from check_units(position, origin, units)
            yield from check_route(facts, position, origin, self.area, units)
            if origin in self.tokens:
                yield from check_token(facts, paying, origin, units)
                paying = spend_power(paying, house, 1)
        changes = {origin: -size(units) for origin, units in sources.items()} | {self.area: size(total(sources))}
        yield from check_changes(facts, position, house, changes, "thrones.one-time.forced-march")

    def carry_out(self, facts: Facts, position: Position, house: House) -> Position:
        position = self.use_order(facts, position)
        for origin, units in self.sources().items():
            position = arrive(depart(position, origin, units, token=origin in self.tokens), house, self.area, units)
        return position

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.forced-march", units=in_words(total(self.origins)), **self.who(before))
