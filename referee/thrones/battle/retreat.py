"""The loser's survivors retreat together, and are routed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal

from referee.core.findings import Finding, impossible, refusal
from referee.core.text import Text, say
from referee.thrones.battle.field import (
    BattleMove,
    LosersStep,
    battle_of,
    go_on,
    loser_of,
    note_loss,
    routed,
    standing,
    withdraw,
)
from referee.thrones.battle.state import Flight
from referee.thrones.battle.story import with_result
from referee.thrones.board import board_of, controller, no_border, within_reach
from referee.thrones.combat.result import can_retreat
from referee.thrones.holdings import arrive, dropping
from referee.thrones.ids import AreaId, Facts, House, area_name, area_names, house_name
from referee.thrones.moving import check_entering
from referee.thrones.position import Position
from referee.thrones.supply import excess
from referee.thrones.units import Units, contains, in_words, minus, parts, plus, size


@dataclass(frozen=True)
class Refuge:
    """An area that is open to the retreat."""

    area: str
    cost: int  # the units for which there is no supply or no room


class Retreating(BattleMove):
    """With no area, the units are destroyed. `lose` may be left out where there is only one choice."""

    to: AreaId | None = None
    lose: Units | None = None

    def areas_named(self) -> tuple[str, ...]:
        return () if self.to is None else (self.to,)

    def lost(self, facts: Facts, position: Position) -> Units:
        if self.to is None or self.lose is not None:
            return self.lose or {}
        choices = loss_choices(position, cost_of(facts, position, self.to))
        return choices[0] if len(choices) == 1 else {}


class Retreat(Retreating):
    do: Literal["retreat"] = "retreat"
    steps: ClassVar[tuple[str, ...]] = ("battle-retreat",)

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        return check_retreat(facts, position, self)

    def apply(self, facts: Facts, position: Position) -> Position:
        return _fall_back(position, self.to, self.lost(facts, position))

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return with_result(facts, before, after)


class RetreatStep(LosersStep):
    name = "battle-retreat"

    def run(self, facts: Facts, position: Position) -> Position | None:
        best = retreats(facts, position)
        if not best or best[0].cost == size(survivors(position)):
            return _unasked(position, None, survivors(position))
        losses = loss_choices(position, best[0].cost)
        return _unasked(position, best[0].area, losses[0]) if len(best) == len(losses) == 1 else None

    def question(self, facts: Facts, position: Position) -> Text:
        names = {"house": house_name(_loser(position)), "units": in_words(survivors(position))}
        return say("question.thrones.battle.retreat", **names, count=retreats(facts, position)[0].cost)

    def offers(self, facts: Facts, position: Position) -> Iterator[Retreat]:
        for refuge in retreats(facts, position):
            yield from (Retreat(to=refuge.area, lose=units) for units in loss_choices(position, refuge.cost))


def check_retreat(facts: Facts, position: Position, move: Retreating) -> Iterator[Finding]:
    house, best = house_name(_loser(position)), retreats(facts, position)
    if not contains(survivors(position), move.lose or {}):
        yield impossible("thrones.retreat.supply", "not-there", units=in_words(survivors(position)))
    elif move.to is None:
        if best and best[0].cost < size(survivors(position)):
            yield refusal("thrones.retreat.nowhere", house=house, areas=area_names(one.area for one in best))
    else:
        yield from (bars := list(check_refuge(facts, position, move.to)))
        if not any(bar.final for bar in bars):
            yield from _check_cost(facts, position, move.to, size(move.lost(facts, position)), best)


def _check_cost(facts: Facts, position: Position, area: str, lost: int, best: list[Refuge]) -> Iterator[Finding]:
    cost = cost_of(facts, position, area)
    if best and cost > best[0].cost:
        others = area_names(one.area for one in best)
        values = {"area": area_name(area), "count": cost, "others": others, "least": best[0].cost}
        yield refusal("thrones.retreat.supply", "dearer", **values)
    elif lost != cost:
        yield refusal("thrones.retreat.supply", "losses", area=area_name(area), count=cost, chosen=lost)


def survivors(position: Position) -> Units:
    """The loser's units that are able to retreat."""
    return can_retreat(standing(position, loser_of(position)))


def refuges(facts: Facts, position: Position) -> list[Refuge]:
    battle = battle_of(position)
    if not survivors(position):
        return []
    beaten_back = loser_of(position) == "attacker"
    areas = [battle.origin] if beaten_back else within_reach(facts, position, _loser(position), battle.area)
    return [Refuge(area, cost_of(facts, position, area)) for area in areas if not any(_bars(facts, position, area))]


def retreats(facts: Facts, position: Position) -> list[Refuge]:
    """The legal retreats: those that cost the fewest units."""
    found = refuges(facts, position)
    least = min((refuge.cost for refuge in found), default=0)
    return [refuge for refuge in found if refuge.cost == least]


def loss_choices(position: Position, cost: int) -> list[Units]:
    """The cheapest first."""
    return list(parts(survivors(position), cost))[::-1]


def cost_of(facts: Facts, position: Position, area: str) -> int:
    """A breach of supply that the other armies already make costs the retreat nothing."""
    house, units = _loser(position), size(survivors(position))
    sizes = dropping(position.sizes(house), battle_of(position).area)
    level, there = position.houses[house].supply, sizes.get(area, 0)
    already = excess(level, sizes.values())
    # Where the table lets units into an area that is barred to them, only supply limits their number.
    barred = any(check_entering(facts, position, house, area, there + 1))

    def fit(arriving: int) -> bool:
        within_supply = excess(level, (sizes | {area: there + arriving}).values()) <= already
        return within_supply and (barred or not any(check_entering(facts, position, house, area, there + arriving)))

    return units - next((arriving for arriving in range(units, 0, -1) if fit(arriving)), 0)


def check_refuge(facts: Facts, position: Position, area: str) -> Iterator[Finding]:
    """Why the loser may not retreat there, supply apart."""
    battle, board = battle_of(position), board_of(facts, position)
    if area == battle.area:
        yield impossible("thrones.retreat.defender", "stays", area=area_name(area))
        return
    if loser_of(position) == "attacker":
        if area != battle.origin:
            yield refusal("thrones.retreat.attacker", "elsewhere", origin=area_name(battle.origin))
    elif (area in board.lands) != (battle.area in board.lands):
        yield refusal("thrones.retreat.defender", "terrain", area=area_name(area))
    elif area not in within_reach(facts, position, _loser(position), battle.area):
        yield no_border(facts, position, battle.area, area, "thrones.retreat.defender")
    yield from _bars(facts, position, area)


def _bars(facts: Facts, position: Position, area: str) -> Iterator[Finding]:
    house, holder = _loser(position), controller(facts, position, area)
    if loser_of(position) == "defender" and area == battle_of(position).origin:
        yield refusal("thrones.retreat.defender", "origin", area=area_name(area))
    if area in position.neutral:
        yield refusal("thrones.retreat.defender", "neutral", area=area_name(area))
    if holder and holder != house:
        why = "manned" if position.occupier(area) else "held"
        yield refusal("thrones.retreat.defender", why, area=area_name(area), house=house_name(holder))
    else:
        there = position.areas[area].size if area in position.areas else 0
        yield from check_entering(facts, position, house, area, there + 1)


def _loser(position: Position) -> House:
    return battle_of(position).house(loser_of(position))


def _unasked(position: Position, area: str | None, lose: Units) -> Position:
    """A beaten attacker's way back rests on no border, so only a defender's is kept for the table to amend."""
    if position.verdict and loser_of(position) == "defender" and (units := survivors(position)):
        flight = Flight(origin=battle_of(position).origin, survivors=units, saved=minus(units, lose))
        position = position.but(verdict=position.verdict.but(flight=flight))
    return _fall_back(position, area, lose)


def _fall_back(position: Position, area: str | None, lose: Units) -> Position:
    loser, house = loser_of(position), _loser(position)
    fresh, lying = standing(position, loser), routed(position, loser)
    saved = minus(survivors(position), lose) if area else {}
    position = note_loss(withdraw(position, loser, fresh, lying), loser, minus(plus(fresh, lying), saved))
    if area and saved:
        position = arrive(position, house, area, saved, routed=True)
        position = position.but(verdict=position.verdict and position.verdict.but(retreat=area))
    return go_on(position, "battle-end")
