"""Taking turns in the action phase, where some orders may not be known."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from referee.core.findings import Finding, impossible, refusal, reminder
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, area_name, area_names, house_name, house_names, name_of, order_name
from referee.games.thrones.model.orders import kind_at
from referee.games.thrones.model.position import Position, Task
from referee.games.thrones.rules.hooks import Move, Variant, having
from referee.games.thrones.rules.orders import Naming, fits_area, remove_orders, unnamed
from referee.text import Text, say
from rulebook.thrones.components import OrderKind

STEP_OF: dict[OrderKind, str] = {"raid": "raids", "march": "marches", "consolidate": "consolidate"}
NEXT_STEP = {"raids": Task(step="marches"), "marches": Task(step="consolidate"), "consolidate": Task(step="round-end")}


def known(facts: Facts, position: Position, kind: OrderKind) -> list[str]:
    """The areas with a normal order of this kind."""
    orders = facts.orders
    return [area for area, token in position.orders.items() if token != "unknown" and orders[token].kind == kind]


def waiting(facts: Facts, position: Position, kind: OrderKind) -> list[str]:
    """The areas where a variant's order takes a turn among these."""
    variants = having(facts, position.setup, Variant.waiting)
    return [area for variant in variants for area in variant.waiting(facts, position, kind)]


def possible(facts: Facts, position: Position, kind: OrderKind, house: House) -> Iterator[str]:
    """The house's areas whose unknown order could be of this kind."""
    if any(unnamed(facts, position, house, kind)):
        areas = position.areas
        for area, token in position.orders.items():
            if token == "unknown" and areas[area].house == house and fits_area(facts, position, area, kind):
                yield area


def _sure(facts: Facts, position: Position, kind: OrderKind) -> set[House]:
    return {position.areas[area].house for area in (*known(facts, position, kind), *waiting(facts, position, kind))}


def in_line(position: Position) -> tuple[House, ...]:
    """Turn order from the house after the last to act, which the task keeps."""
    order, last = position.turn_order, position.task.house
    first = order.index(last) + 1 if last else 0
    return order[first:] + order[:first]


def whose_turn(facts: Facts, position: Position, kind: OrderKind) -> Iterator[House]:
    """Who may be next. A house with a known order cannot be passed over; one that only might have an order can."""
    sure = _sure(facts, position, kind)
    for house in in_line(position):
        if house in sure:
            yield house
            return
        if any(possible(facts, position, kind, house)):
            yield house


def next_step(position: Position) -> Position:
    return position.then(NEXT_STEP[position.task.step])


def ask(facts: Facts, position: Position, kind: OrderKind, one: str, several: str) -> Text:
    houses = list(whose_turn(facts, position, kind))
    if houses and houses[0] in _sure(facts, position, kind):
        return say(one, house=house_name(houses[0]))
    return say(several)


class Turn(Naming):
    """A house takes its turn by carrying out the order in one area."""

    @property
    def site(self) -> str:
        raise NotImplementedError

    def kind(self, facts: Facts, position: Position) -> OrderKind:
        raise NotImplementedError

    def aims(self) -> Iterable[str]:
        """The areas that it marches into or takes orders from."""
        return ()

    def areas_named(self) -> Iterable[str]:
        return self.site, *self.aims()

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        house = position.occupier(self.site)
        if house is None:
            yield impossible("thrones.orders.needs-unit", "empty", area=area_name(self.site))
            return
        yield from self.check_order(facts, position)
        if self.in_step(position):
            yield from self.check_turn(facts, position, house)
        yield from self.check(facts, position, house)

    def check_order(self, facts: Facts, position: Position) -> Iterator[Finding]:
        if kind_at(facts, position, self.site) != (kind := self.kind(facts, position)):
            yield no_such_order(position, self.site, kind)

    def check_turn(self, facts: Facts, position: Position, house: House) -> Iterator[Finding]:
        line = in_line(position)
        if house != line[0]:
            sure = _sure(facts, position, self.kind(facts, position))
            if first := next((other for other in line[: line.index(house)] if other in sure), None):
                yield refusal("thrones.round.turn-order", house=house_name(house), first=house_name(first))

    def check(self, facts: Facts, position: Position, house: House) -> Iterable[Finding]:
        return ()

    def apply(self, facts: Facts, position: Position) -> Position:
        house = position.areas[self.site].house
        if self.in_step(position):
            position = position.then(position.task.but(house=house))
        return self.carry_out(facts, position, house)

    def carry_out(self, facts: Facts, position: Position, house: House) -> Position:
        raise NotImplementedError

    def use_order(self, facts: Facts, position: Position) -> Position:
        """An order of another kind stays where it is, if the table has overruled."""
        used = kind_at(facts, position, self.site) in (None, self.kind(facts, position))
        return remove_orders(position, self.site) if used else position


def no_such_order(position: Position, area: str, kind: OrderKind) -> Finding:
    lying = position.orders.get(area, "none")
    why = lying if lying in ("none", "unknown") else "other"
    values = {"area": area_name(area), "kind": name_of("order-kind", kind), "order": order_name(lying)}
    return refusal("thrones.round.action", why, **values)


class NoMore(Move):
    """The table has carried out every order of a kind."""

    kind: ClassVar[OrderKind]
    needs_step = True

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        if areas := waiting(facts, position, self.kind):
            houses = house_names(dict.fromkeys(position.areas[area].house for area in areas))
            yield refusal("thrones.round.action", "waiting", houses=houses, areas=area_names(areas))
        if areas := known(facts, position, self.kind):
            yield reminder("thrones.round.action", "unused", count=len(areas), areas=area_names(areas))

    def apply(self, facts: Facts, position: Position) -> Position:
        return next_step(remove_orders(position, *known(facts, position, self.kind)))
