"""Marches, up to the moment when a battle begins."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from pydantic import Field

from referee.core.findings import Finding, impossible, refusal, reminder
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import AreaId, House, Token, TokenOrNone, area_name, area_names, house_name
from referee.games.thrones.model.mappings import dropping
from referee.games.thrones.model.orders import kind_at
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Units, in_words, minus, size, total
from referee.games.thrones.rules.board import board_of, within_reach
from referee.games.thrones.rules.hooks import Move, Step
from referee.games.thrones.rules.movement import (
    check_changes,
    check_route,
    check_token,
    check_units,
    depart,
    is_hostile,
)
from referee.games.thrones.rules.orders import could_be
from referee.games.thrones.rules.remarks import ruled_out_by_stars
from referee.games.thrones.rules.supply import excess
from referee.games.thrones.rules.turns import NoMore, Turn, ask, known, next_step, possible, whose_turn
from referee.games.thrones.steps.battle.opening import enter_areas
from referee.games.thrones.steps.battle.support import check_at_best
from referee.games.thrones.steps.battle.wording import with_result
from referee.text import Text, say
from rulebook.thrones.components import OrderKind


class Marching(Turn):
    """Units leave one area, together or split. With `token`, a power token stays behind."""

    origin: AreaId = Field(alias="from")
    to: dict[AreaId, Units] = Field(default_factory=dict)
    token: bool = False

    @property
    def site(self) -> str:
        return self.origin

    def aims(self) -> Sequence[str]:
        return list(self.routes())

    def routes(self) -> dict[str, Units]:
        """Units that are sent to their own area stay."""
        return {area: units for area, units in self.to.items() if units and area != self.origin}

    def departures(self) -> Mapping[str, Units]:
        return {} if self.token else {self.origin: total(self.routes())}

    def battles(self, position: Position, house: House) -> list[str]:
        return [area for area in self.aims() if is_hostile(position, house, area)]

    def check_moves(self, facts: Facts, position: Position, house: House) -> Iterator[Finding]:
        if self.to.get(self.origin):
            yield refusal("thrones.march.move", "same", area=area_name(self.origin))
        leaving = total(self.routes())
        yield from check_units(position, self.origin, leaving)
        changes = {self.origin: -size(leaving)}
        for target in self.aims():
            changes[target] = size(self.to[target])
            yield from check_route(facts, position, self.origin, target, self.to[target])
        yield from check_changes(facts, position, house, changes, "thrones.march.supply")
        if self.token:
            yield from check_token(facts, position, self.origin, leaving)

    def marching_order(self, facts: Facts, position: Position) -> Token:
        """The token whose modifier counts in a battle."""
        return "march"

    def check(self, facts: Facts, position: Position, house: House) -> Iterator[Finding]:
        findings = list(self.check_moves(facts, position, house))
        yield from findings
        battles = self.battles(position, house)
        if len(battles) > 1:
            yield refusal("thrones.march.one-battle", areas=area_names(battles))
        if battles and position.battle:
            yield impossible("thrones.march.one-battle", "under-way")
        elif battles and not any(finding.final for finding in findings):
            peaceful = dropping(self.routes(), *battles)
            for target in battles:
                if position.occupier(target) is None:
                    alone = self.but(to=peaceful | {target: self.to[target]})
                    yield from check_at_best(facts, alone.carry_out(facts, position, house))
            yield from self._check_way_back(position, house, battles[0])

    def _check_way_back(self, position: Position, house: House, target: str) -> Iterator[Finding]:
        sizes, level = position.sizes(house), position.houses[house].supply
        over = excess(level, sizes.values())
        for area in self.aims():
            if area != target:
                sizes[area] = sizes.get(area, 0) + size(self.to[area])
                sizes[self.origin] -= size(self.to[area])
        if excess(level, sizes.values()) > over:
            yield reminder("thrones.march.supply", "way-back", area=area_name(self.origin))

    def carry_out(self, facts: Facts, position: Position, house: House) -> Position:
        """The peaceful moves are made, and the power token is left, before the battle."""
        routes, order = self.routes(), self.marching_order(facts, position)
        position = depart(self.use_order(facts, position), self.origin, total(routes), token=self.token)
        return enter_areas(facts, position, house, self.origin, routes, order)

    def columns(self) -> list[Text]:
        return [
            say("thrones.story.column", units=in_words(self.to[area]), area=area_name(area)) for area in self.aims()
        ]


class March(Marching):
    do: Literal["march"] = "march"
    order: Token | None = None
    steps = ("marches",)

    def kind(self, facts: Facts, position: Position) -> OrderKind:
        return "march"

    def orders_named(self, facts: Facts, position: Position) -> Mapping[str, TokenOrNone]:
        return self.orders | {self.origin: self.order} if self.order else self.orders

    def marching_order(self, facts: Facts, position: Position) -> Token:
        token = position.orders.get(self.origin, "unknown")
        return token if token != "unknown" and kind_at(facts, position, self.origin) == "march" else "march"

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return with_result(facts, before, after, self._line(before))

    def _line(self, before: Position) -> Text:
        house = before.areas[self.origin].house
        values = {"house": house_name(house), "origin": area_name(self.origin)}
        if not self.aims():
            return say("thrones.story.march.idle", **values)
        for target in self.battles(before, house):
            if enemy := before.occupier(target):
                return say("thrones.story.march.attack", columns=self.columns(), enemy=house_name(enemy), **values)
            return say("thrones.story.march.neutral", columns=self.columns(), **values)
        return say("thrones.story.march", columns=self.columns(), **values)


class NoMoreMarches(NoMore):
    do: Literal["no-more-marches"] = "no-more-marches"
    steps = ("marches",)
    kind = "march"

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.no-more-marches")


def token_matters(facts: Facts, position: Position, origin: str, to: Mapping[str, Units]) -> bool:
    """Whether the house may leave a power token, and would lose the area without one."""
    at_home = board_of(facts, position).homes.get(origin) == position.areas[origin].house
    return not at_home and not any(check_token(facts, position, origin, total(to)))


def sample_routes(facts: Facts, position: Position, origin: str) -> Iterator[dict[str, Units]]:
    """The whole army or a single unit to each area in reach, and a few splits."""
    holding = position.areas[origin]
    if not holding.units:
        return
    one: Units = {next(iter(holding.units)): 1}
    rest, targets = minus(holding.units, one), within_reach(facts, position, holding.house, origin)
    for place, target in enumerate(targets):
        yield {target: holding.units}
        if rest:
            yield {target: one, targets[place - 1]: rest} if place % 2 else {target: one}


class Marches(Step):
    name = "marches"

    def run(self, facts: Facts, position: Position) -> Position | None:
        return None if any(whose_turn(facts, position, "march")) else next_step(position)

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        return ruled_out_by_stars(facts, before, "march", before.orders)

    def question(self, facts: Facts, position: Position) -> Text:
        return ask(facts, position, "march", "thrones.ask.march", "thrones.ask.marches")

    def awaited(self, facts: Facts, position: Position) -> Iterator[House]:
        return whose_turn(facts, position, "march")

    def offers(self, facts: Facts, position: Position) -> Iterator[Move]:
        house, marches = next(whose_turn(facts, position, "march")), known(facts, position, "march")
        origins: dict[str, Token | None] = {area: None for area in marches if position.occupier(area) == house}
        for area in possible(facts, position, "march", house):
            tokens = could_be(facts, position, area, "march")
            origins[area] = tokens[len(origins) % len(tokens)]
        for origin, order in origins.items():
            yield March(origin=origin, order=order)
            for to in sample_routes(facts, position, origin):
                yield March(origin=origin, order=order, to=to)
                if token_matters(facts, position, origin, to):
                    yield March(origin=origin, order=order, to=to, token=True)
        if not marches:
            yield NoMoreMarches()
