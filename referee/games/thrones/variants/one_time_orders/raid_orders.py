"""The houses' own orders that act on the board: the Iron Fleet, the Young Wolf and the Lion's Deceit."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal

from pydantic import Field

from referee.core.findings import Finding, refusal
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import AreaId, House, area_name, area_names, house_name
from referee.games.thrones.model.orders import is_unknown, kind_at
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.board import controller
from referee.games.thrones.rules.hooks import Move
from referee.games.thrones.rules.orders import remove_orders
from referee.games.thrones.rules.stock import gain_power
from referee.games.thrones.rules.turns import Turn
from referee.games.thrones.steps.march import Marching, sample_routes
from referee.games.thrones.steps.raid import check_named, check_reach, enemies_around, namings
from referee.games.thrones.variants.one_time_orders.carrying import InPlace, OneTimeMove, check_around, houses_around
from referee.text import Text, say

FLEET_TARGETS = 2
LION: House = "lannister"


def fleet_targets(facts: Facts, position: Position, area: str) -> list[str]:
    around = enemies_around(facts, position, area, from_land_to_sea=position.options.iron_fleet_reaches_sea)
    return [target for target in around if target in position.orders]


class IronFleet(InPlace):
    do: Literal["iron-fleet"] = "iron-fleet"
    targets: tuple[AreaId, ...] = Field(default=(), max_length=12)
    steps = ("raids",)

    @classmethod
    def samples(cls, facts: Facts, position: Position, area: str) -> Iterator[Move]:
        targets = fleet_targets(facts, position, area)
        for target in targets:
            for orders in namings(facts, position, target, ("march", "defence", "consolidate")):
                yield cls(area=area, targets=[target], orders=orders)
        known = [target for target in targets if not is_unknown(position, target)]
        yield from (cls(area=area, targets=pair) for pair in combinations(known, FLEET_TARGETS))

    def aims(self) -> Sequence[str]:
        return list(dict.fromkeys(self.targets))

    def check(self, facts: Facts, position: Position, house: House) -> Iterator[Finding]:
        if len(self.aims()) > FLEET_TARGETS:
            yield refusal("thrones.one-time.iron-fleet", "too-many", count=len(self.aims()))
        for target in self.aims():
            yield from check_reach(
                facts, position, self.area, target, from_land_to_sea=position.options.iron_fleet_reaches_sea
            )
            yield from check_named(position, target)
            if target not in position.orders:
                yield refusal("thrones.one-time.iron-fleet", "no-order", area=area_name(target))

    def carry_out(self, facts: Facts, position: Position, house: House) -> Position:
        pillage = sum(kind_at(facts, position, target) == "consolidate" for target in self.aims())
        return gain_power(remove_orders(self.use_order(facts, position), *self.aims()), house, pillage)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say(
            "thrones.story.iron-fleet", count=len(self.aims()), targets=area_names(self.aims()), **self.who(before)
        )


class YoungWolf(OneTimeMove, Marching):
    do: Literal["young-wolf"] = "young-wolf"
    steps = ("raids",)

    @classmethod
    def samples(cls, facts: Facts, position: Position, area: str) -> Iterator[Move]:
        return (cls(origin=area, to=to) for to in sample_routes(facts, position, area))

    def check(self, facts: Facts, position: Position, house: House) -> Iterator[Finding]:
        for area in self.battles(position, house):
            yield refusal("thrones.one-time.young-wolf", area=area_name(area))
        yield from super().check(facts, position, house)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.young-wolf", count=len(self.aims()), columns=self.columns(), **self.who(before))


class LionDeceit(InPlace):
    do: Literal["lion-deceit"] = "lion-deceit"
    house: House
    steps = ("raids",)

    @classmethod
    def samples(cls, facts: Facts, position: Position, area: str) -> Iterator[Move]:
        return (cls(area=area, house=house) for house in houses_around(facts, position, area))

    def houses_named(self) -> Sequence[House]:
        return [self.house]

    def check(self, facts: Facts, position: Position, house: House) -> Iterator[Finding]:
        return check_around(facts, position, self.area, self.house, "thrones.one-time.lion-deceit")

    def carry_out(self, facts: Facts, position: Position, house: House) -> Position:
        return self.use_order(facts, position).but(deceived=self.house)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.lion-deceit", victim=house_name(self.house), **self.who(before))


def deceived(position: Position, house: House | None, against: House | None, deed: str) -> Iterator[Finding]:
    if house and house == position.deceived and house != LION and against == LION:
        yield refusal("thrones.one-time.lion-deceit", deed, house=house_name(house))


def check_deceived(facts: Facts, position: Position, move: Turn) -> Iterator[Finding]:
    if LION in (controller(facts, position, area) for area in move.aims()):
        yield from deceived(
            position, position.occupier(move.site), LION, "march" if isinstance(move, Marching) else "raid"
        )
