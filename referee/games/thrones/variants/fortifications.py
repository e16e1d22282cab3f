"""Variant 3: fortifications. Their effect is in `battle_arithmetic`; `holdings` removes one with the last unit."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from referee.core.findings import Finding, impossible, refusal
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import AreaId, Token, area_name, house_name
from referee.games.thrones.model.orders import kind_at
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.rules.holdings import put
from referee.games.thrones.rules.hooks import Variant
from referee.games.thrones.rules.naming import assume
from referee.games.thrones.rules.orders import Naming, could_be, remove_orders
from referee.text import Text, say

PIECES = 9


class Fortify(Naming):
    """A Consolidate Power order builds a fortification, in place of its whole yield."""

    do: Literal["fortify"] = "fortify"
    area: AreaId
    steps = ("consolidate",)

    def areas_named(self) -> Sequence[str]:
        return (self.area,)

    def orders_assumed(self, facts: Facts, position: Position) -> Mapping[str, Token]:
        return assume(facts, position, self.orders, [self.area], "consolidate")

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        if not position.occupier(self.area):
            yield impossible("thrones.fortification.build", "no-units", area=area_name(self.area))
            return
        if kind_at(facts, position, self.area) != "consolidate":
            yield refusal("thrones.fortification.build", "no-order", area=area_name(self.area))
        yield from check_site(facts, position, self.area)
        yield from check_claim(facts, position, self.area)

    def apply(self, facts: Facts, position: Position) -> Position:
        position = put(position, self.area, position.areas[self.area].but(fortification=True))
        return remove_orders(position, self.area) if kind_at(facts, position, self.area) == "consolidate" else position

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("story.thrones.fortify", house=house_name(before.areas[self.area].house), area=area_name(self.area))


def pieces_left(position: Position) -> int:
    return PIECES - sum(holding.fortification for holding in position.areas.values())


def check_site(facts: Facts, position: Position, area: str) -> Iterator[Finding]:
    if area not in board_of(facts, position).lands:
        yield refusal("thrones.fortification.where", "water", area=area_name(area))
    if position.areas[area].fortification:
        yield refusal("thrones.fortification.where", "second", area=area_name(area))
    elif pieces_left(position) <= 0:
        yield refusal("thrones.fortification.limit", most=PIECES)


def check_claim(facts: Facts, position: Position, area: str) -> Iterator[Finding]:
    """Houses build in any order, until those earlier in turn order could use up the pieces."""
    earlier = position.turn_order[: position.turn_order.index(position.areas[area].house)]
    able = {position.areas[site].house for site in sites(facts, position) if kind_at(facts, position, site)}
    rivals = [house_name(house) for house in earlier if house in able]
    if len(rivals) >= (left := pieces_left(position)) > 0:
        yield refusal("thrones.fortification.limit", "turn-order", count=left, houses=rivals)


def sites(facts: Facts, position: Position) -> list[str]:
    """The areas that could be fortified with their order, known or not."""
    return [
        area
        for area in position.orders
        if (kind_at(facts, position, area) == "consolidate" or could_be(facts, position, area, "consolidate"))
        and not any(check_site(facts, position, area))
    ]


class Fortifications(Variant):
    moves = (Fortify,)

    def holds_step(self, facts: Facts, position: Position) -> bool:
        return position.task.step == "consolidate" and bool(sites(facts, position))

    def offers(self, facts: Facts, position: Position) -> Iterator[Fortify]:
        if position.task.step == "consolidate":
            yield from (Fortify(area=area) for area in sites(facts, position))

    def audit(self, facts: Facts, position: Position) -> Iterator[Finding]:
        lands = board_of(facts, position).lands
        for area, holding in position.areas.items():
            if holding.fortification and area not in lands:
                yield refusal("thrones.fortification.where", "water", area=area_name(area))
            if holding.fortification and not holding.manned:
                yield refusal("thrones.fortification.loss", area=area_name(area))
        if (left := pieces_left(position)) < 0:
            yield refusal("thrones.fortification.limit", "too-many", most=PIECES, count=PIECES - left)
