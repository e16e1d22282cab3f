"""A defender's only retreat runs by itself. The table's copy may allow another, and this says so after the battle."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from referee.core.findings import Finding
from referee.games.thrones.model.battle import Battle, Fighter, Flight, Verdict
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import area_name, house_name
from referee.games.thrones.model.position import Holding, Position
from referee.games.thrones.model.units import Units, contains, minus, plus, size
from referee.games.thrones.rules.holdings import arrive, leave
from referee.games.thrones.steps.battle.retreat import Retreating, check_retreat, cost_of, unsupplied, why_lost
from referee.games.thrones.steps.battle.wording import losses
from referee.text import Text, say


class RetreatInstead(Retreating):
    do: Literal["retreat-instead"] = "retreat-instead"
    steps: ClassVar[tuple[str, ...]] = ("marches", "consolidate", "westeros")
    amends_verdict = True

    def in_step(self, position: Position) -> bool:
        verdict = position.verdict
        if position.battle or not verdict or not verdict.flight or position.phase not in self.steps:
            return False
        there = position.areas.get(verdict.retreat or "")
        found: Units = {}
        if there and there.house == verdict.houses.get("defender"):
            found = there.units if _rested(position) else there.routed
        return len(verdict.houses) == 2 and contains(found, verdict.flight.saved)  # a correction may have moved them

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        return check_retreat(facts, before_retreat(position), self)

    def apply(self, facts: Facts, position: Position) -> Position:
        verdict, flight = _last(position)
        saved = minus(flight.survivors, self.lost(facts, before_retreat(position))) if self.to else {}
        lost = minus(plus(verdict.lost.get("defender", {}), flight.saved), saved)
        hungry = unsupplied(facts, before_retreat(position), self.to, minus(flight.survivors, saved))
        position = _lifted(position)
        if self.to:
            position = arrive(position, verdict.houses["defender"], self.to, saved, routed=not _rested(position))
        amended = verdict.but(retreat=self.to if saved else None, lost=verdict.lost | {"defender": lost}, flight=None)
        return position.but(verdict=amended.but(unsupplied=hungry))

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        position = before_retreat(before)
        lost = self.lost(facts, position)
        if self.to and lost and size(lost) == cost_of(facts, position, self.to):
            yield why_lost(facts, position, self.to, lost)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        (old, _), new = _last(before), after.verdict
        assert new is not None  # this move keeps it
        house, lost = house_name(old.houses["defender"]), new.lost["defender"]
        cost = losses(old.houses["defender"], lost, new.unsupplied)
        if new.retreat is None:
            return cost
        key = "story.thrones.battle.retreat" if new.retreat == old.retreat else "story.thrones.battle.retreat-instead"
        way = say(key, house=house, area=area_name(new.retreat))
        return say("story.thrones.battle.and-then", first=way, second=cost) if lost else way


def before_retreat(position: Position) -> Position:
    """The last battle as it stood when the defender was about to retreat, as far as the rules of retreat look at it."""
    verdict, flight = _last(position)
    attacker, defender = Fighter(house=verdict.houses["attacker"]), Fighter(house=verdict.houses["defender"])
    battle = Battle(
        area=verdict.area, origin=flight.origin, order="march", attacker=attacker, defender=defender, winner="attacker"
    )
    position, beaten = _lifted(position), Holding(house=defender.house, units=flight.survivors)
    return position.but(areas=position.areas | {verdict.area: beaten}, battle=battle)


def _last(position: Position) -> tuple[Verdict, Flight]:
    assert position.verdict and position.verdict.flight  # the move is in step
    return position.verdict, position.verdict.flight


def _lifted(position: Position) -> Position:
    verdict, flight = _last(position)
    if verdict.retreat is None:
        return position
    standing, lying = (flight.saved, {}) if _rested(position) else ({}, flight.saved)
    return leave(position, verdict.retreat, standing, lying)


def _rested(position: Position) -> bool:
    """Whether the battle was the last thing to do in its round, so that the routed units stand again."""
    return position.phase == "westeros"
