"""Raids."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Literal

from pydantic import Field

from referee.core.findings import Finding, refusal, reminder
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import (
    AreaId,
    House,
    Token,
    TokenOrNone,
    area_name,
    area_names,
    house_name,
    order_name,
)
from referee.games.thrones.model.orders import is_unknown, kind_at, order_at
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.board import board_of, no_border
from referee.games.thrones.rules.hooks import Move, Step, Variant, having
from referee.games.thrones.rules.naming import assume
from referee.games.thrones.rules.orders import could_be, remove_orders
from referee.games.thrones.rules.remarks import beyond_the_pool, ruled_out_by_stars
from referee.games.thrones.rules.stock import gain_power
from referee.games.thrones.rules.turns import NoMore, Turn, ask, known, next_step, possible, waiting, whose_turn
from referee.text import Text, say
from rulebook.thrones.components import OrderKind

RAIDABLE: tuple[OrderKind, ...] = ("raid", "support", "consolidate")


def spoils(facts: Facts, position: Position, area: str) -> list[OrderKind]:
    """The kind of each known order that a raid on the area would remove."""
    variants = having(facts, position.setup, Variant.raidable)
    kinds = [kind_at(facts, position, area), *(variant.raidable(facts, position, area) for variant in variants)]
    return [kind for kind in kinds if kind and kind in RAIDABLE]


def enemies_around(facts: Facts, position: Position, origin: str, *, from_land_to_sea: bool = False) -> list[str]:
    """The neighbouring areas with another house's units that a raid from here can reach."""
    board, house = board_of(facts, position), position.occupier(origin)
    afloat = from_land_to_sea or origin not in board.lands
    reach = [area for area in board.neighbours[origin] if afloat or area in board.lands]
    return [area for area in reach if position.occupier(area) not in (None, house)]


def prey(facts: Facts, position: Position, origin: str) -> list[str]:
    """The areas in reach with an order that can be raided, or that is not known."""
    around = enemies_around(facts, position, origin)
    return [area for area in around if is_unknown(position, area) or spoils(facts, position, area)]


def check_reach(
    facts: Facts, position: Position, origin: str, target: str, *, from_land_to_sea: bool = False
) -> Iterator[Finding]:
    board = board_of(facts, position)
    if position.occupier(target) == position.occupier(origin):
        yield refusal("thrones.raid.targets", "own", area=area_name(target))
    if origin in board.lands and target in board.seas and not from_land_to_sea:
        yield refusal("thrones.raid.reach", "sea", area=area_name(target))
    elif target not in board.neighbours[origin]:
        yield no_border(facts, position, origin, target, "thrones.raid.reach")


def check_named(position: Position, target: str) -> Iterator[Finding]:
    if is_unknown(position, target):
        yield refusal("thrones.raid.targets", "unknown", area=area_name(target))


class Raid(Turn):
    """With no targets, the order is used to no effect."""

    do: Literal["raid"] = "raid"
    origin: AreaId = Field(alias="from")
    targets: tuple[AreaId, ...] = Field(default=(), max_length=12)
    order: Token | None = None
    steps = ("raids",)

    @property
    def site(self) -> str:
        return self.origin

    def kind(self, facts: Facts, position: Position) -> OrderKind:
        return "raid"

    def aims(self) -> Sequence[str]:
        return list(dict.fromkeys(self.targets))

    def orders_named(self, facts: Facts, position: Position) -> Mapping[str, TokenOrNone]:
        if self.order:
            return self.orders | {self.origin: self.order}
        if len(self.aims()) > facts.orders["raid"].targets and is_unknown(position, self.origin):
            return {self.origin: "raid-star", **self.orders}
        return self.orders

    def orders_assumed(self, facts: Facts, position: Position) -> Mapping[str, Token]:
        return assume(facts, position, self.orders_named(facts, position), [self.origin], "raid")

    def check(self, facts: Facts, position: Position, house: House) -> Iterator[Finding]:
        order = order_at(facts, position, self.origin)
        if order and order.kind == "raid" and len(self.aims()) > order.targets:
            yield refusal("thrones.raid.starred", order=order_name(position.orders[self.origin]), count=order.targets)
        for target in self.aims():
            yield from check_reach(facts, position, self.origin, target)
            yield from check_named(position, target)
            if not is_unknown(position, target) and not spoils(facts, position, target):
                lying = position.orders.get(target)
                values = {"area": area_name(target), "order": order_name(lying or "none")}
                yield refusal("thrones.raid.targets", "kind" if lying else "none", **values)

    def carry_out(self, facts: Facts, position: Position, house: House) -> Position:
        for target in self.aims():
            taken = spoils(facts, position, target)
            if not taken or kind_at(facts, position, target) in (None, *RAIDABLE):
                position = remove_orders(position, target)
            for variant in having(facts, position.setup, Variant.raided):
                position = variant.raided(facts, position, target)
            position = gain_power(position, house, taken.count("consolidate"))
        return self.use_order(facts, position)

    def pillage(self, facts: Facts, position: Position) -> int:
        return sum(spoils(facts, position, target).count("consolidate") for target in self.aims())

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        return beyond_the_pool(before, {before.areas[self.origin].house: self.pillage(facts, before)})

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        values = {"house": house_name(before.areas[self.origin].house), "origin": area_name(self.origin)}
        if not self.targets:
            return say("thrones.story.raid.idle", **values)
        key = "thrones.story.raid.pillage" if self.pillage(facts, before) else "thrones.story.raid"
        return say(key, targets=area_names(self.aims()), **values)


class NoMoreRaids(NoMore):
    do: Literal["no-more-raids"] = "no-more-raids"
    steps = ("raids",)
    kind = "raid"

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.no-more-raids")


def namings(facts: Facts, position: Position, area: str, kinds: Sequence[OrderKind]) -> list[dict[str, Token]]:
    """The `orders` with which an entry can name the area's order as one of these kinds. A known one needs none."""
    if not is_unknown(position, area):
        return [{}]
    plainest = {facts.orders[token].kind: token for token in reversed(could_be(facts, position, area))}
    return [{area: plainest[kind]} for kind in kinds if kind in plainest]


class Raids(Step):
    name = "raids"

    def run(self, facts: Facts, position: Position) -> Position | None:
        """A house whose raids are all known, and none with anything to take, has nothing to decide."""
        house = next(whose_turn(facts, position, "raid"), None)
        if house is None:
            return next_step(position)
        if any(possible(facts, position, "raid", house)):
            return None
        if house in map(position.occupier, waiting(facts, position, "raid")):
            return None
        own = [area for area in known(facts, position, "raid") if position.occupier(area) == house]
        if any(prey(facts, position, area) for area in own):
            return None
        return Raid(origin=own[0]).apply(facts, position)

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        if after.task.step != self.name:
            yield from ruled_out_by_stars(facts, before, "raid", before.orders)
        for area in before.orders.keys() - after.orders.keys():
            house = house_name(before.areas[area].house)
            yield reminder("thrones.raid.no-target", "idle", house=house, area=area_name(area))

    def question(self, facts: Facts, position: Position) -> Text:
        return ask(facts, position, "raid", "thrones.ask.raid", "thrones.ask.raids")

    def awaited(self, facts: Facts, position: Position) -> Iterator[House]:
        return whose_turn(facts, position, "raid")

    def offers(self, facts: Facts, position: Position) -> Iterator[Move]:
        for house in whose_turn(facts, position, "raid"):
            own = [area for area in known(facts, position, "raid") if position.occupier(area) == house]
            yield from (Raid(origin=area) for area in own)
            for origin in (*own, *possible(facts, position, "raid", house)):
                targets = prey(facts, position, origin)
                for target in targets:
                    for orders in namings(facts, position, target, RAIDABLE):
                        yield Raid(origin=origin, targets=[target], orders=orders)
                for pair in combinations([area for area in targets if not is_unknown(position, area)], 2):
                    yield Raid(origin=origin, targets=pair)
        if not known(facts, position, "raid"):
            yield NoMoreRaids()
