"""The loser's survivors retreat together, and are routed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal

from referee.core.findings import Finding, impossible, question, refusal, reminder
from referee.games.thrones.model.battle import Flight
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import AreaId, House, area_name, area_names, house_name
from referee.games.thrones.model.mappings import dropping
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.model.units import Units, contains, in_words, minus, parts, plus, size
from referee.games.thrones.rules.battle_arithmetic.result import can_retreat
from referee.games.thrones.rules.board import across_the_sea, board_of, borders_fix, controller, no_border, within_reach
from referee.games.thrones.rules.holdings import arrive
from referee.games.thrones.rules.movement import check_entering
from referee.games.thrones.rules.supply import excess, limits
from referee.games.thrones.steps.battle.field import (
    BattleMove,
    LosersStep,
    go_on,
    loser_of,
    note_loss,
    routed,
    standing,
    withdraw,
)
from referee.games.thrones.steps.battle.wording import with_result
from referee.text import Text, say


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
        return _fall_back(facts, position, self.to, self.lost(facts, position))

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        lost = self.lost(facts, before)
        if self.to and lost and size(lost) == cost_of(facts, before, self.to):
            yield why_lost(facts, before, self.to, lost)
        yield from _why_left_behind(before)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return with_result(facts, before, after)


class RetreatStep(LosersStep):
    name = "battle-retreat"

    def run(self, facts: Facts, position: Position) -> Position | None:
        way = _only_way(facts, position)
        return _unasked(facts, position, *way) if way else None

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        area, lost = _only_way(facts, before) or (None, {})
        if area:
            yield _why_there(facts, before, area)
        if lost:
            yield why_lost(facts, before, area, lost)
        yield from _why_left_behind(before)

    def question(self, facts: Facts, position: Position) -> Text:
        names = {"house": house_name(_loser(position)), "units": in_words(survivors(position))}
        return say("question.thrones.battle.retreat", **names, count=retreats(facts, position)[0].cost)

    def offers(self, facts: Facts, position: Position) -> Iterator[Retreat]:
        for refuge in retreats(facts, position):
            yield from (Retreat(to=refuge.area, lose=units) for units in loss_choices(position, refuge.cost))


def _only_way(facts: Facts, position: Position) -> tuple[str | None, Units] | None:
    """Where the loser goes and what it loses on the way, unless it has a choice."""
    best = retreats(facts, position)
    if not best or best[0].cost == size(survivors(position)):
        return None, survivors(position)
    losses = loss_choices(position, best[0].cost)
    return (best[0].area, losses[0]) if len(best) == len(losses) == 1 else None


def _why_there(facts: Facts, position: Position, area: str) -> Finding:
    names = {"house": house_name(_loser(position)), "area": area_name(area)}
    if loser_of(position) == "attacker":
        return reminder("thrones.retreat.attacker", "back", **names)
    if len(refuges(facts, position)) > 1:
        return reminder("thrones.retreat.supply", "cheapest", **names)
    return reminder("thrones.retreat.defender", "only", **names)


def why_lost(facts: Facts, position: Position, area: str | None, units: Units) -> Finding:
    """Why units that are able to retreat do not arrive in the area, or with no area, anywhere."""
    house, battle = _loser(position), battle_of(position)
    names = {"house": house_name(house), "units": in_words(units)}
    areas = [area] if area else [refuge.area for refuge in refuges(facts, position)]
    if not areas and loser_of(position) == "attacker":
        return reminder("thrones.retreat.attacker", "cut-off", area=area_name(battle.origin), **names)
    if not areas:
        return reminder("thrones.retreat.nowhere", "destroyed", area=area_name(battle.area), **names)
    arriving = size(survivors(position)) - size(units)
    for bar in check_entering(facts, position, house, areas[0], position.sizes(house).get(areas[0], 0) + arriving + 1):
        return reminder("thrones.retreat.supply", "no-room", area=area_name(areas[0]), **names).but(rule=bar.rule)
    level = position.houses[house].supply
    values = {"areas": area_names(areas), "level": level, "limits": limits(level)}
    return reminder("thrones.retreat.supply", "destroyed", **names, **values)


def unsupplied(facts: Facts, position: Position, area: str | None, lost: Units) -> Units:
    """The units lost on the way, if it is supply that takes them and not the table's own word."""
    if not lost:
        return {}
    ways = [Refuge(area, cost_of(facts, position, area))] if area else retreats(facts, position)
    forced = ways and size(lost) == ways[0].cost
    return lost if forced and why_lost(facts, position, area, lost).rule == "thrones.retreat.supply" else {}


def _why_left_behind(position: Position) -> Iterator[Finding]:
    loser, house = loser_of(position), house_name(_loser(position))
    if engines := minus(standing(position, loser), survivors(position)):
        yield reminder("thrones.siege-engine.retreat", "destroyed", house=house, units=in_words(engines))
    if lying := routed(position, loser):
        yield reminder("thrones.routed.retreat", "destroyed", house=house, units=in_words(lying))


def check_retreat(facts: Facts, position: Position, move: Retreating) -> Iterator[Finding]:
    house, best = house_name(_loser(position)), retreats(facts, position)
    if not contains(survivors(position), move.lose or {}):
        yield impossible("thrones.retreat.supply", "not-there", units=in_words(survivors(position)))
    elif move.to is None:
        if best and best[0].cost < size(survivors(position)):
            areas = area_names(one.area for one in best)
            saving = [one for one in refuges(facts, position) if one.cost < size(survivors(position))]
            yield _unless_in_doubt(
                facts, position, saving, refusal("thrones.retreat.nowhere", house=house, areas=areas)
            )
    else:
        yield from (bars := list(check_refuge(facts, position, move.to)))
        if not any(bar.final for bar in bars):
            yield from _check_cost(facts, position, move.to, size(move.lost(facts, position)), best)


def _check_cost(facts: Facts, position: Position, area: str, lost: int, best: list[Refuge]) -> Iterator[Finding]:
    cost = cost_of(facts, position, area)
    if best and cost > best[0].cost:
        others = area_names(one.area for one in best)
        values = {"area": area_name(area), "count": cost, "others": others, "least": best[0].cost}
        cheaper = [one for one in refuges(facts, position) if one.cost < cost]
        dearer = _unless_in_doubt(facts, position, cheaper, refusal("thrones.retreat.supply", "dearer", **values))
        yield dearer
        if dearer.level == "refusal":
            return
    if lost < cost == size(survivors(position)):
        house = _loser(position)
        level = position.houses[house].supply
        values = {"house": house_name(house), "area": area_name(area), "level": level, "limits": limits(level)}
        yield refusal("thrones.retreat.supply", "nobody", **values)
    elif lost != cost:
        yield refusal("thrones.retreat.supply", "losses", area=area_name(area), count=cost, chosen=lost)


def _unless_in_doubt(facts: Facts, position: Position, better: list[Refuge], finding: Finding) -> Finding:
    """A better retreat that rests on an unconfirmed border is only asked about."""
    board, area = board_of(facts, position), battle_of(position).area
    ways = [refuge.area for refuge in better]
    shipped = across_the_sea(facts, position, _loser(position), area)
    doubtful = all(board.unsure_of(way) and way not in shipped for way in ways)
    if loser_of(position) == "attacker" or not board.unsure_of(area) or not doubtful:
        return finding
    fix = borders_fix(facts, board.id, area, ways, exists=False)
    asked = question("thrones.retreat.nowhere", "unconfirmed", fix=fix, area=area_name(area), others=area_names(ways))
    return asked.but(rule=finding.rule)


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


def _unasked(facts: Facts, position: Position, area: str | None, lose: Units) -> Position:
    """A beaten attacker's way back rests on no border, so only a defender's is kept for the table to amend."""
    if position.verdict and loser_of(position) == "defender" and (units := survivors(position)):
        flight = Flight(origin=battle_of(position).origin, survivors=units, saved=minus(units, lose))
        position = position.but(verdict=position.verdict.but(flight=flight))
    return _fall_back(facts, position, area, lose)


def _fall_back(facts: Facts, position: Position, area: str | None, lose: Units) -> Position:
    if position.verdict and (hungry := unsupplied(facts, position, area, lose)):
        position = position.but(verdict=position.verdict.but(unsupplied=hungry))
    loser, house = loser_of(position), _loser(position)
    fresh, lying = standing(position, loser), routed(position, loser)
    saved = minus(survivors(position), lose) if area else {}
    position = note_loss(withdraw(position, loser, fresh, lying), loser, minus(plus(fresh, lying), saved))
    if area and saved:
        position = arrive(position, house, area, saved, routed=True)
        position = position.but(verdict=position.verdict and position.verdict.but(retreat=area))
    return go_on(position, "battle-end")
