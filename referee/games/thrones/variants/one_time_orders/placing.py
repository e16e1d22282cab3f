"""Placing a one-time order: in secret, or in the open with the reveal."""

from collections.abc import Iterator, Sequence
from typing import Literal

from referee.core.findings import Finding, impossible, refusal, reminder
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import AreaId, House, OneTime, area_name, house_name, house_names, name_of
from referee.games.thrones.model.position import Position, Secret, manned_by
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.rules.hooks import Move
from referee.games.thrones.rules.orders import ban, banned, check_manned, fits_area
from referee.games.thrones.steps.planning import RevealOrders
from referee.text import Text, say


def owned(facts: Facts, house: House, order: OneTime) -> int:
    printed = facts.one_time_orders[order]
    return printed.count if printed.house in (None, house) else 0


def unspent(facts: Facts, position: Position, house: House) -> dict[OneTime, int]:
    spent = position.houses[house].spent
    return {
        order: left for order in facts.one_time_orders if (left := owned(facts, house, order) - spent.count(order)) > 0
    }


def check(facts: Facts, position: Position, house: House, area: str, order: OneTime) -> Iterator[Finding]:
    symbol, values = (
        facts.one_time_orders[order].symbol,
        {"house": house_name(house), "order": name_of("one-time", order)},
    )
    if order not in unspent(facts, position, house):
        yield refusal("thrones.one-time.set", "spent" if owned(facts, house, order) else "foreign", **values)
    yield from check_manned(position, house, area)
    if not fits_area(facts, position, area, symbol):
        yield refusal("thrones.one-time.symbol", "sea", area=area_name(area), **values)
    if board_of(facts, position).areas[area].kind == "port":
        yield refusal("thrones.port.orders", port=area_name(area))
    if position.options.bans_bind_one_time_orders and banned(position, symbol):
        yield ban("thrones.one-time.symbol", symbol)


class PlanOneTime(Move):
    """A house's one-time order, face down. It replaces an earlier one; with no area and no order, it places none."""

    do: Literal["plan-one-time"] = "plan-one-time"
    house: House
    area: AreaId | None = None
    order: OneTime | None = None
    steps = ("planning",)
    needs_step = True

    def areas_named(self) -> Sequence[str]:
        return [self.area] if self.area else []

    def houses_named(self) -> Sequence[House]:
        return [self.house]

    def secret_of(self) -> House:
        return self.house

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        if self.area and self.order:
            yield from check(facts, position, self.house, self.area, self.order)
        elif self.area or self.order:
            yield impossible("thrones.one-time.placement", "half")
        yield from _check_turn(facts, position, self.house, self.area)

    def apply(self, facts: Facts, position: Position) -> Position:
        laid = {self.area: self.order} if self.area and self.order else {}
        return position.with_secret(self.house, one_time=laid, one_time_area=next(iter(laid), None))

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        if self.area:
            return say("thrones.story.lay-one-time", house=house_name(self.house), area=area_name(self.area))
        return say("thrones.story.plan-one-time", house=house_name(self.house))


def lying_face_down(position: Position) -> dict[House, str]:
    """Where each house's one-time order lies before the reveal, in turn order. Everyone can see this."""
    secrets = ((house, position.secrets.get(house, Secret())) for house in position.turn_order)
    return {house: secret.one_time_area for house, secret in secrets if secret.one_time_area}


def _undecided(facts: Facts, position: Position, house: House) -> bool:
    """A house that hands in its normal orders has passed."""
    return house not in position.secrets and bool(manned_by(position, house) and unspent(facts, position, house))


def _check_turn(facts: Facts, position: Position, house: House, area: str | None) -> Iterator[Finding]:
    """Each house is entitled to see where the earlier ones lie. Changing only the face tells nobody anything."""
    lying, place = lying_face_down(position), position.turn_order.index(house)
    if area == lying.get(house):
        return
    later = [other for other in position.turn_order[place + 1 :] if other in lying]
    if later and house in lying:
        yield refusal("thrones.one-time.placement", "moved", house=house_name(house), houses=house_names(later))
    if area and (first := [other for other in position.turn_order[:place] if _undecided(facts, position, other)]):
        yield reminder("thrones.one-time.placement", "early", house=house_name(house), houses=house_names(first))
    planned = [other for other, secret in position.secrets.items() if other != house and secret.orders is not None]
    if planned:
        yield reminder("thrones.one-time.placement", "late", houses=house_names(planned))


def check_reveal(facts: Facts, position: Position, move: RevealOrders) -> Iterator[Finding]:
    houses = []
    for area, order in move.one_time.items():
        if house := position.occupier(area):
            houses.append(house)
            yield from check(facts, position, house, area, order)
    for house in dict.fromkeys(houses):
        if houses.count(house) > 1:
            yield refusal("thrones.one-time.placement", house=house_name(house), count=houses.count(house))


def reveal(before: Position, move: RevealOrders, after: Position) -> Position:
    """An order counts as spent from now on, whether it is carried out or lost."""
    in_the_open = {before.occupier(area) for area in move.one_time}
    secret = {
        area: order
        for house, choice in before.secrets.items()
        for area, order in (choice.one_time or {}).items()
        if before.occupier(area) == house and house not in in_the_open
    }
    laid = secret | move.one_time
    after = after.but(one_time={area: order for area, order in laid.items() if before.occupier(area)})
    for area, order in after.one_time.items():
        after = spend(after, after.areas[area].house, order)
    return after


def spend(position: Position, house: House, order: OneTime) -> Position:
    return position.with_house(house, spent=(*position.houses[house].spent, order))


def offers(facts: Facts, position: Position) -> Iterator[Move]:
    for house in position.turn_order:
        areas, secret = manned_by(position, house), position.secrets.get(house)
        if areas and (secret is None or secret.one_time is None):
            for place, order in enumerate(unspent(facts, position, house), position.round):
                yield PlanOneTime(house=house, area=areas[place % len(areas)], order=order)
            yield PlanOneTime(house=house)
            return


def audit(facts: Facts, position: Position) -> Iterator[Finding]:
    for house, state in position.houses.items():
        for order in dict.fromkeys(state.spent):
            if state.spent.count(order) > (count := owned(facts, house, order)):
                values = {"house": house_name(house), "order": name_of("one-time", order)}
                yield refusal("thrones.one-time.set", "spent" if count else "foreign", **values)
        if (lying := sum(position.occupier(area) == house for area in position.one_time)) > 1:
            yield refusal("thrones.one-time.placement", house=house_name(house), count=lying)
