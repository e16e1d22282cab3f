"""Consolidating power, and the end of the round."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal

from pydantic import Field

from referee.core.findings import Finding, impossible, refusal, reminder
from referee.core.tally import Tally, term
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import AreaId, House, Token, area_name, house_name
from referee.games.thrones.model.limits import LAST_ROUND
from referee.games.thrones.model.orders import kind_at
from referee.games.thrones.model.position import Position, Task
from referee.games.thrones.rules.board import board_of, controller
from referee.games.thrones.rules.hooks import Move, Step, Variant, having
from referee.games.thrones.rules.naming import assume
from referee.games.thrones.rules.orders import Naming, remove_orders
from referee.games.thrones.rules.remarks import beyond_the_pool, by_house, ruled_out_by_stars
from referee.games.thrones.rules.stock import gain_power
from referee.games.thrones.rules.turns import known, next_step, no_such_order, possible, waiting
from referee.text import Text, say


def power_from(facts: Facts, position: Position, area: str) -> Tally:
    """What a Consolidate Power order in the area yields."""
    for variant in having(facts, position.setup, Variant.consolidation):
        if tally := variant.consolidation(facts, position, area):
            return tally
    terms = [term(1, "thrones.consolidate.power", "order")]
    if crowns := board_of(facts, position).areas[area].crowns:
        terms.append(term(crowns, "thrones.consolidate.power", "crowns", count=crowns))
    return Tally(terms=terms)


def _yields(facts: Facts, position: Position, areas: Iterable[str]) -> dict[House, int]:
    power: dict[House, int] = {}
    for area in areas:
        if house := controller(facts, position, area):
            power[house] = power.get(house, 0) + power_from(facts, position, area).total
    return power


def _collect(facts: Facts, position: Position, areas: Sequence[str]) -> Position:
    for house, power in _yields(facts, position, areas).items():
        position = gain_power(position, house, power)
    return remove_orders(position, *areas)


class Consolidate(Naming):
    """Everyone's power at once: the known orders, and the unknown ones in `areas`. With `more`, only `areas`.

    With a `house`, the orders of the others stay where they are.
    """

    do: Literal["consolidate"] = "consolidate"
    areas: tuple[AreaId, ...] = Field(default=(), max_length=60)
    more: bool = False
    house: House | None = None
    steps = ("consolidate",)

    def areas_named(self) -> Sequence[str]:
        return self.areas

    def houses_named(self) -> Sequence[House]:
        return [self.house] if self.house else []

    def _its_own(self, position: Position, areas: Iterable[str]) -> list[str]:
        return [area for area in areas if self.house in (None, position.occupier(area))]

    def orders_assumed(self, facts: Facts, position: Position) -> Mapping[str, Token]:
        return assume(facts, position, self.orders, self.areas, "consolidate")

    def collected(self, facts: Facts, position: Position) -> list[str]:
        sure = () if self.more else self._its_own(position, known(facts, position, "consolidate"))
        return list(dict.fromkeys((*self.areas, *sure)))

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        for area in dict.fromkeys(self.areas):
            if not position.occupier(area):
                # The table can let a house collect where it has only a power token, or in its empty home.
                verdict = refusal if controller(facts, position, area) else impossible
                yield verdict("thrones.orders.needs-unit", "empty", area=area_name(area))
            elif kind_at(facts, position, area) != "consolidate":
                yield no_such_order(position, area, "consolidate")

    def apply(self, facts: Facts, position: Position) -> Position:
        position = _collect(facts, position, self.collected(facts, position))
        if self.more or not self.in_step(position):
            return position
        unknown = (area for area, token in position.orders.items() if token == "unknown")
        return remove_orders(position, *self._its_own(position, unknown))

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        return beyond_the_pool(before, _yields(facts, before, self.collected(facts, before)))

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        areas = self.collected(facts, before)
        collectors, collected = _yields(facts, before, areas), _collect(facts, before, areas)
        gains = [
            say("thrones.story.one-gain", house=house_name(house), power=collected.houses[house].power - state.power)
            for house, state in before.houses.items()
            if house in collectors
        ]
        if self.house and not gains:
            return say("thrones.story.consolidate.nothing", house=house_name(self.house))
        return say("thrones.story.consolidate", count=len(gains), gains=gains)


class Consolidation(Step):
    name = "consolidate"

    def run(self, facts: Facts, position: Position) -> Position | None:
        if waiting(facts, position, "consolidate"):
            return None
        if any(any(possible(facts, position, "consolidate", house)) for house in position.houses):
            return None
        if any(variant.holds_step(facts, position) for variant in having(facts, position.setup, Variant.holds_step)):
            return None
        return next_step(_collect(facts, position, known(facts, position, "consolidate")))

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        yield from ruled_out_by_stars(facts, before, "consolidate", before.orders)
        if due := _yields(facts, before, known(facts, before, "consolidate")):
            yield reminder("thrones.consolidate.power", "collected", gains=by_house(due))
            yield from beyond_the_pool(before, due)

    def question(self, facts: Facts, position: Position) -> Text:
        only_variants = not position.orders and waiting(facts, position, "consolidate")
        return say("thrones.ask.consolidate.waiting" if only_variants else "thrones.ask.consolidate")

    def awaited(self, facts: Facts, position: Position) -> list[House]:
        sure = {position.occupier(area) for area in known(facts, position, "consolidate")}
        sure |= {position.occupier(area) for area in waiting(facts, position, "consolidate")}
        return [
            house
            for house in position.turn_order
            if house in sure or any(possible(facts, position, "consolidate", house))
        ]

    def offers(self, facts: Facts, position: Position) -> Iterator[Move]:
        unknown = [list(possible(facts, position, "consolidate", house)) for house in position.turn_order]
        if any(unknown) or known(facts, position, "consolidate") or not waiting(facts, position, "consolidate"):
            yield Consolidate()
        for chosen in (slice(1), slice(2), slice(-2, None)):
            if areas := [area for own in unknown for area in own[chosen]]:
                yield Consolidate(areas=areas)


def clear_round(position: Position) -> Position:
    """Orders come off, routed units recover, and what lasted for the round is over."""
    areas = {
        area: holding.but(units=holding.everyone, routed={}) if holding.routed else holding
        for area, holding in position.areas.items()
    }
    houses = {house: state.but(placed=(), assumed={}) for house, state in position.houses.items()}
    return position.but(
        areas=areas, houses=houses, orders={}, one_time={}, drawn=(), blade_used=False, deceived=None, secrets={}
    )


def clear_last_round(position: Position) -> Position:
    """Nobody stands units up or turns the blade for a round that never comes."""
    return clear_round(position).but(areas=position.areas, blade_used=position.blade_used)


class RoundEnd(Step):
    name = "round-end"

    def run(self, facts: Facts, position: Position) -> Position:
        if position.round >= LAST_ROUND:
            return clear_last_round(position).then(Task(step="game-over"))
        return clear_round(position).but(round=position.round + 1).then(Task(step="westeros"))


class GameOver(Step):
    name = "game-over"
