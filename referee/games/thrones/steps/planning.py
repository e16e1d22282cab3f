"""The planning phase: orders entered in secret, in the open or not at all; the reveal; and the raven."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from pydantic import Field

from referee.core.findings import Finding, impossible, refusal
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import (
    AreaId,
    House,
    OneTime,
    Token,
    TokenOrNone,
    area_name,
    house_name,
    order_name,
)
from referee.games.thrones.model.position import ACTION_STEPS, Position, Task, manned_by
from referee.games.thrones.rules.hooks import Move, Step
from referee.games.thrones.rules.orders import Naming, check_placing, fits_area, name_orders, tokens_left
from referee.text import Text, say


def placeable(facts: Facts, position: Position, house: House, area: str, orders: Mapping[str, Token]) -> list[Token]:
    """The tokens that the house may put in the area, beside the other orders of its plan."""
    if position.occupier(area) != house:
        return []
    others = [token for elsewhere, token in orders.items() if elsewhere != area]
    left = tokens_left(facts, position, house, others)
    return [token for token in left if fits_area(facts, position, area, facts.orders[token].kind)]


class Plan(Move):
    """All of one house's normal orders, face down. It replaces the house's earlier plan."""

    do: Literal["plan"] = "plan"
    house: House
    orders: dict[AreaId, Token] = Field(default_factory=dict)
    steps = ("planning",)
    needs_step = True

    def areas_named(self) -> Sequence[str]:
        return list(self.orders)

    def houses_named(self) -> Sequence[House]:
        return [self.house]

    def secret_of(self) -> House:
        return self.house

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        return check_placing(facts, position, self.house, self.orders)

    def apply(self, facts: Facts, position: Position) -> Position:
        return position.with_secret(self.house, orders=self.orders)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.plan", house=house_name(self.house))


class RevealOrders(Move):
    """Turns all orders up. A house with an area in `orders` has entered all of its own there."""

    do: Literal["reveal-orders"] = "reveal-orders"
    orders: dict[AreaId, TokenOrNone] = Field(default_factory=dict)
    one_time: dict[AreaId, OneTime] = Field(default_factory=dict)
    steps = ("planning",)
    needs_step = True

    def areas_named(self) -> Sequence[str]:
        return [*self.orders, *self.one_time]

    def open_plans(self, position: Position) -> dict[House, dict[str, Token]]:
        plans: dict[House, dict[str, Token]] = {}
        for area, token in self.orders.items():
            if house := position.occupier(area):
                plans[house] = plans.get(house, {}) | ({} if token == "none" else {area: token})
        return plans

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        """Secret plans were judged when they were made, and what was found stays with their seats."""
        for area in dict.fromkeys(self.areas_named()):
            if not position.occupier(area):
                yield refusal("thrones.orders.needs-unit", "left-out", area=area_name(area))
        if self.one_time and "one-time-orders" not in position.setup.variants:
            yield impossible("thrones.variants.combine", "absent", variant=say("thrones.variant.one-time-orders"))
        for house, orders in self.open_plans(position).items():
            yield from check_placing(facts, position, house, orders)

    def apply(self, facts: Facts, position: Position) -> Position:
        secret = {house: choice.orders for house, choice in position.secrets.items() if choice.orders is not None}
        plans = secret | self.open_plans(position)
        orders = {
            area: plans[holding.house][area] if holding.house in plans else "unknown"
            for area, holding in position.areas.items()
            if holding.manned and (holding.house not in plans or area in plans[holding.house])
        }
        houses = {
            house: state.but(placed=tuple(plans.get(house, {}).values()), assumed={})
            for house, state in position.houses.items()
        }
        position = position.without_secrets("orders", "one_time", "one_time_area")
        return position.but(orders=orders, houses=houses).then(Task(step="raven"))

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.reveal-orders")


class NameOrders(Naming):
    do: Literal["name-orders"] = "name-orders"
    steps = ACTION_STEPS

    def in_step(self, position: Position) -> bool:
        return position.phase in self.steps  # also while a battle is fought

    def apply(self, facts: Facts, position: Position) -> Position:
        return position

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        each = [
            say("thrones.story.one-order", order=order_name(token), area=area_name(area))
            for area, token in self.orders.items()
        ]
        return say("thrones.story.name-orders", count=len(each), orders=each)


class Planning(Step):
    name = "planning"

    def question(self, facts: Facts, position: Position) -> Text:
        return say("thrones.ask.planning")

    def awaited(self, facts: Facts, position: Position) -> list[House]:
        done = [house for house, secret in position.secrets.items() if secret.orders is not None]
        return [house for house in position.turn_order if house not in done and manned_by(position, house)]

    def offers(self, facts: Facts, position: Position) -> Iterator[Move]:
        for seat, house in enumerate(self.awaited(facts, position)):
            orders: dict[str, Token] = {}
            for place, area in enumerate(manned_by(position, house), position.round + seat):
                if tokens := placeable(facts, position, house, area, orders):
                    orders[area] = tokens[place * 3 % len(tokens)]
            yield Plan(house=house, orders=orders)
        yield RevealOrders()


def _raven_orders(position: Position) -> dict[str, Token]:
    house = position.holder("kings-court")
    lying = position.orders.items()
    return {area: token for area, token in lying if token != "unknown" and position.areas[area].house == house}


def raven_swaps(facts: Facts, position: Position) -> dict[str, list[Token]]:
    """For each known order of the raven's holder, the unused tokens that could take its place."""
    house, orders = position.holder("kings-court"), _raven_orders(position)
    return {
        area: [token for token in placeable(facts, position, house, area, orders) if token != lying]
        for area, lying in orders.items()
    }


class SendRaven(Move):
    """With no area and no order, the holder leaves its orders as they are."""

    do: Literal["raven"] = "raven"
    area: AreaId | None = None
    order: Token | None = None
    steps = ("raven",)

    def areas_named(self) -> Sequence[str]:
        return [self.area] if self.area else []

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        if not self.area or not self.order:
            if self.area or self.order:
                yield impossible("thrones.raven.swap", "half")
            return
        holder, house = position.holder("kings-court"), position.occupier(self.area)
        if house != holder or self.area not in position.orders:
            yield refusal("thrones.raven.swap", "no-order", house=house_name(holder), area=area_name(self.area))
        emptied = name_orders(position, {self.area: "none"})
        house = house or holder
        yield from check_placing(facts, position, house, {self.area: self.order}, emptied.houses[house].placed)

    def apply(self, facts: Facts, position: Position) -> Position:
        if self.area and self.order:
            position = name_orders(position, {self.area: self.order})
        return position.then(Task(step="raids")) if self.in_step(position) else position

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        house = house_name(before.holder("kings-court"))
        if not self.area or not self.order:
            return say("thrones.story.no-raven", house=house)
        return say("thrones.story.raven", house=house, area=area_name(self.area), order=order_name(self.order))


class Raven(Step):
    """A swap among unknown orders needs no entry: they are named later, as they then lie."""

    name = "raven"

    def run(self, facts: Facts, position: Position) -> Position | None:
        return None if _raven_orders(position) else position.then(Task(step="raids"))

    def question(self, facts: Facts, position: Position) -> Text:
        return say("thrones.ask.raven", house=house_name(position.holder("kings-court")))

    def awaited(self, facts: Facts, position: Position) -> list[House]:
        return [position.holder("kings-court")]

    def offers(self, facts: Facts, position: Position) -> Iterator[Move]:
        for area, tokens in raven_swaps(facts, position).items():
            yield from (SendRaven(area=area, order=token) for token in tokens[::3])
        yield SendRaven()
