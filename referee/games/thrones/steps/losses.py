"""Giving up units: to fit the supply level, and to the wildlings. The task keeps the houses that have yet to."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Literal

from pydantic import Field

from referee.core.findings import Finding, impossible, refusal, reminder
from referee.core.model import Count
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import AreaId, House, area_name, house_name, house_names
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Units, contains, counted, in_words, minus, parts, plus, size, total
from referee.games.thrones.rules.board import board_of, castles_held
from referee.games.thrones.rules.holdings import arrive
from referee.games.thrones.rules.hooks import Move, Step, variants_of
from referee.games.thrones.rules.movement import beyond_supply, depart
from referee.games.thrones.rules.stock import pieces, unused
from referee.games.thrones.rules.supply import excess, limits, ways
from referee.games.thrones.rules.victory import castles_to_win
from referee.text import Text, say
from rulebook.thrones.units import UnitKind

PENALTY = 2
LOWEST_PENALTY = 4
WAYS_OFFERED = 12

Way = dict[str, Units]


class Disband(Move):
    do: Literal["disband"] = "disband"
    house: House
    units: dict[AreaId, Units] = Field(default_factory=dict)
    step_down: dict[AreaId, Count] = Field(default_factory=dict)  # knights that become footmen, for the wildlings
    steps = ("reconcile", "wildling-losses")

    def areas_named(self) -> Sequence[str]:
        return [*self.units, *self.step_down]

    def houses_named(self) -> Sequence[House]:
        return [self.house]

    def leaving(self) -> Way:
        knights: Way = {area: {"knight": number} for area, number in self.step_down.items() if number}
        return {
            area: units
            for area in self.areas_named()
            if (units := plus(self.units.get(area, {}), knights.get(area, {})))
        }

    def departures(self) -> Way:
        return {area: units for area, units in self.units.items() if not self.step_down.get(area)}

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        own = _own_units(position, self.house)
        for area, units in self.leaving().items():
            if not contains(own.get(area, {}), units):
                values = {"house": house_name(self.house), "area": area_name(area), "units": in_words(units)}
                yield impossible("thrones.supply.reconcile", "missing", **values)
                return
        if not self.in_step(position):
            return
        if self.house not in position.task.houses:
            if self.leaving():
                yield refusal("thrones.round.step", "not-asked", house=house_name(self.house))
        elif position.task.step == "reconcile":
            yield from _check_reconciling(position, self)
        else:
            yield from _check_penalty(facts, position, self)
            yield from _check_turn(facts, position, self)

    def apply(self, facts: Facts, position: Position) -> Position:
        for area, number in self.step_down.items():
            position = arrive(position, self.house, area, {"footman": number} if number else {})
        for area, units in self.leaving().items():
            position = depart(position, area, units)
        return excuse(position, self.house) if self.in_step(position) else position

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        key = "thrones.story.wildling-losses" if before.task.step == "wildling-losses" else "thrones.story.disband"
        house, lost = house_name(self.house), total(self.units)
        if stepping := sum(self.step_down.values()):
            key = "thrones.story.step-down.and-lose" if lost else "thrones.story.step-down"
            return say(key, house=house, knights=counted("knight", stepping), units=in_words(lost), count=stepping)
        return say(key, house=house, units=in_words(lost))


def excuse(position: Position, *houses: House) -> Position:
    """These houses have done what the open step asks of them."""
    task = position.task
    return position.then(task.but(houses=tuple(house for house in task.houses if house not in houses)))


def _own_units(position: Position, house: House) -> Way:
    return {area: held.everyone for area, held in position.areas.items() if held.house == house and held.manned}


def too_many(position: Position, house: House) -> int:
    """How many units the house must give up to fit its supply."""
    return excess(position.houses[house].supply, position.sizes(house).values())


def _check_reconciling(position: Position, move: Disband) -> Iterator[Finding]:
    left = {area: number - size(move.units.get(area, {})) for area, number in position.sizes(move.house).items()}
    if excess(position.houses[move.house].supply, left.values()):
        yield beyond_supply(position, move.house, left, "thrones.supply.reconcile")
    elif size(total(move.leaving())) > (needed := too_many(position, move.house)):
        yield refusal("thrones.supply.reconcile", "more", house=house_name(move.house), count=needed)


def points(facts: Facts, position: Position, units: Units) -> int:
    kinds = pieces(facts, position.setup)
    return sum(kinds[kind].cost * number for kind, number in units.items() if kind in kinds)


def points_due(facts: Facts, position: Position, house: House) -> int:
    """The task's house is the lowest bidder. A house that has less gives all that it has."""
    penalty = LOWEST_PENALTY if house == position.task.house else PENALTY
    return min(penalty, points(facts, position, total(_own_units(position, house))))


def points_paid(facts: Facts, position: Position, move: Disband) -> int:
    return points(facts, position, total(move.units)) + sum(move.step_down.values())


def _check_penalty(facts: Facts, position: Position, move: Disband) -> Iterator[Finding]:
    stepping = sum(move.step_down.values())
    paid, due = points_paid(facts, position, move), points_due(facts, position, move.house)
    if stepping and not position.options.knight_may_step_down:
        yield refusal("thrones.wildlings.penalty", "step-down")
    if stepping > unused(facts, position, move.house).get("footman", 0) + total(move.units).get("footman", 0):
        yield refusal("thrones.wildlings.penalty", "no-footman", house=house_name(move.house))
    if paid != due:
        yield refusal("thrones.wildlings.penalty", "points", house=house_name(move.house), count=due, paid=paid)


def _check_turn(facts: Facts, position: Position, move: Disband) -> Iterator[Finding]:
    """Houses pay in any order, unless one of two could give the other's home back, with a port or a win in it."""
    earlier = position.task.houses[: position.task.houses.index(move.house)]
    for area, owner in board_of(facts, position).homes.items():
        holding = position.areas.get(area)
        if not holding or holding.token or holding.house == owner or not _matters(facts, position, area, owner):
            continue
        occupier = holding.house
        may_leave = occupier in earlier and points(facts, position, holding.everyone) <= points_due(
            facts, position, occupier
        )
        if owner in earlier and move.departures().get(area) == holding.everyone:
            yield refusal("thrones.wildlings.penalty", "turn-order", first=house_name(owner), area=area_name(area))
        elif owner == move.house and may_leave:
            yield reminder("thrones.wildlings.penalty", "turn-order", first=house_name(occupier), area=area_name(area))


def _matters(facts: Facts, position: Position, home: str, owner: House) -> bool:
    """Whether getting its home back would do more for a house than mark the area as its own."""
    if owner not in position.houses:
        return False
    ports = [port for variant in variants_of(facts, position.setup) for port in variant.berths(facts, position, home)]
    wins = castles_held(facts, position)[owner] + 1 >= castles_to_win(facts, position)
    return wins or any(map(position.occupier, ports))


class Losses(Step):
    def ways(self, facts: Facts, position: Position, house: House) -> Iterator[Way]:
        """Each legal choice of units. There is always one, if only the empty choice."""
        raise NotImplementedError

    def owes(self, facts: Facts, position: Position, house: House) -> int:
        raise NotImplementedError

    def why_lost(self, facts: Facts, position: Position, house: House, units: Units) -> Finding:
        raise NotImplementedError

    def has_choice(self, facts: Facts, position: Position, house: House) -> bool:
        return len(list(islice(self.ways(facts, position, house), 2))) > 1

    def run(self, facts: Facts, position: Position) -> Position | None:
        """A house with nothing to give is excused at once. One with no choice pays when its turn comes."""
        houses = position.task.houses
        if not houses:
            return position.pop()
        if spared := [house for house in houses if not self.owes(facts, position, house)]:
            return excuse(position, *spared)
        if self.has_choice(facts, position, houses[0]):
            return None
        return Disband(house=houses[0], units=next(self.ways(facts, position, houses[0]))).apply(facts, position)

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        for house in before.task.houses[:1]:
            if lost := minus(total(_own_units(before, house)), total(_own_units(after, house))):
                yield self.why_lost(facts, before, house, lost)

    def awaited(self, facts: Facts, position: Position) -> Sequence[House]:
        return position.task.houses

    def offers(self, facts: Facts, position: Position) -> Iterator[Move]:
        house = position.task.houses[0]
        return (Disband(house=house, units=way) for way in islice(self.ways(facts, position, house), WAYS_OFFERED))


class Reconcile(Losses):
    name = "reconcile"

    def owes(self, facts: Facts, position: Position, house: House) -> int:
        return too_many(position, house)

    def why_lost(self, facts: Facts, position: Position, house: House, units: Units) -> Finding:
        level = position.houses[house].supply
        values = {"house": house_name(house), "units": in_words(units), "level": level, "limits": limits(level)}
        return reminder("thrones.supply.reconcile", "only-way", **values)

    def question(self, facts: Facts, position: Position) -> Text:
        return say("thrones.ask.reconcile", houses=house_names(position.task.houses), count=len(position.task.houses))

    def ways(self, facts: Facts, position: Position, house: House) -> Iterator[Way]:
        own = _own_units(position, house)
        for left in ways(position.houses[house].supply, [size(units) for units in own.values()]):
            keeping = {area: kept for area, kept in zip(own, left, strict=True) if kept < size(own[area])}
            for choice in product(*(parts(own[area], kept) for area, kept in keeping.items())):
                yield {area: minus(own[area], kept) for area, kept in zip(keeping, choice, strict=True)}


class WildlingLosses(Losses):
    name = "wildling-losses"

    def owes(self, facts: Facts, position: Position, house: House) -> int:
        return points_due(facts, position, house)

    def why_lost(self, facts: Facts, position: Position, house: House, units: Units) -> Finding:
        values = {"house": house_name(house), "units": in_words(units), "count": points_due(facts, position, house)}
        return reminder("thrones.wildlings.penalty", "only-way", **values)

    def question(self, facts: Facts, position: Position) -> Text:
        houses = position.task.houses
        return say("thrones.ask.wildling-losses", houses=house_names(houses), count=len(houses))

    def has_choice(self, facts: Facts, position: Position, house: House) -> bool:
        own = total(_own_units(position, house))
        may_step_down = position.options.knight_may_step_down and "knight" in own
        return super().has_choice(facts, position, house) or (
            may_step_down and points(facts, position, own) > points_due(facts, position, house)
        )

    def ways(self, facts: Facts, position: Position, house: House) -> Iterator[Way]:
        kinds, own = pieces(facts, position.setup), _own_units(position, house)
        stacks = [(area, kind, number) for area in own for kind, number in own[area].items() if kind in kinds]

        def paying(due: int, stacks: list[tuple[str, UnitKind, int]]) -> Iterator[Way]:
            if not due:
                yield {}
            for place, (area, kind, there) in enumerate(stacks):
                for number in range(1, min(there, due // kinds[kind].cost) + 1):
                    for rest in paying(due - number * kinds[kind].cost, stacks[place + 1 :]):
                        yield rest | {area: plus(rest.get(area, {}), {kind: number})}

        return paying(points_due(facts, position, house), stacks)
