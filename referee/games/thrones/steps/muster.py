"""The Mustering card. The task keeps the houses that have yet to muster."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import Field

from referee.core.findings import Finding, refusal, reminder
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, house_name, house_names
from referee.games.thrones.model.position import Position, Task
from referee.games.thrones.model.units import Recruit
from referee.games.thrones.rules.board import board_of, controller
from referee.games.thrones.rules.hooks import Move, Step
from referee.games.thrones.rules.mustering import (
    MOST_RECRUITS,
    areas_of,
    check_recruits,
    check_rivals,
    enlist,
    next_recruits,
    recruits_in_words,
)
from referee.games.thrones.steps.losses import excuse
from referee.text import Text, say


def castles_of(facts: Facts, position: Position, house: House) -> list[str]:
    return [area for area in board_of(facts, position).castles if controller(facts, position, area) == house]


class Muster(Move):
    """All of one house's mustering. With no recruits, it passes."""

    do: Literal["muster"] = "muster"
    house: House
    recruits: tuple[Recruit, ...] = Field(default=(), max_length=MOST_RECRUITS)
    steps = ("muster",)

    def areas_named(self) -> Sequence[str]:
        return areas_of(self.recruits)

    def houses_named(self) -> Sequence[House]:
        return [self.house]

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        yield from check_recruits(facts, position, self.house, self.recruits)
        if self.in_step(position) and self.house in position.task.houses:
            earlier = position.task.houses[: position.task.houses.index(self.house)]
            rivals = (castle for house in earlier for castle in castles_of(facts, position, house))
            yield from check_rivals(facts, position, self.recruits, rivals)
        elif self.in_step(position) and self.recruits:
            yield refusal("thrones.muster.points", "done", house=house_name(self.house))

    def apply(self, facts: Facts, position: Position) -> Position:
        position = enlist(position, self.house, self.recruits)
        return excuse(position, self.house) if self.in_step(position) else position

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        units = recruits_in_words(self.recruits)
        return say("thrones.story.muster", house=house_name(self.house), units=units, count=len(self.recruits))


class NoMoreMustering(Move):
    do: Literal["no-more-mustering"] = "no-more-mustering"
    steps = ("muster",)
    needs_step = True

    def apply(self, facts: Facts, position: Position) -> Position:
        return position.pop()

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.no-more-mustering")


def full_musters(facts: Facts, position: Position, house: House, castles: Sequence[str]) -> Iterator[list[Recruit]]:
    """A few ways to spend the points: for each first recruit, as many more of its sort as fit, then others."""
    firsts = (recruit for castle in castles for recruit in next_recruits(facts, position, house, castle))
    for first in {(recruit.unit, recruit.upgrade): recruit for recruit in firsts}.values():
        chosen = [first]
        for castle in castles:
            while options := list(next_recruits(facts, position, house, castle, chosen)):
                chosen.append(next((option for option in options if option.unit == first.unit), options[0]))
        yield chosen


class CallToArms(Step):
    """Opens the muster for the houses that have anything to muster."""

    name = "mustering"

    def run(self, facts: Facts, position: Position) -> Position:
        def able(house: House) -> bool:
            return any(any(next_recruits(facts, position, house, area)) for area in castles_of(facts, position, house))

        return position.then(Task(step="muster", houses=tuple(filter(able, position.turn_order))))

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        if unable := [house for house in after.turn_order if house not in after.task.houses]:
            yield reminder("thrones.muster.points", "unable", houses=house_names(unable))


class Mustering(Step):
    name = "muster"

    def run(self, facts: Facts, position: Position) -> Position | None:
        return None if position.task.houses else position.pop()

    def question(self, facts: Facts, position: Position) -> Text:
        return say("thrones.ask.muster", houses=house_names(position.task.houses), count=len(position.task.houses))

    def awaited(self, facts: Facts, position: Position) -> Sequence[House]:
        return position.task.houses

    def offers(self, facts: Facts, position: Position) -> Iterator[Move]:
        house = position.task.houses[0]
        for recruits in full_musters(facts, position, house, castles_of(facts, position, house)):
            yield Muster(house=house, recruits=recruits)
        yield Muster(house=house)
        if len(position.task.houses) == 1:
            yield NoMoreMustering()
