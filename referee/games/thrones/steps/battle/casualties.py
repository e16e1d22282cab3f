"""The loser gives up units to the winner's swords."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from pydantic import Field

from referee.core.findings import Finding, impossible, refusal, reminder
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import other
from referee.games.thrones.model.ids import house_name
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.model.units import Units, contains, in_words, minus, parts, plus, size
from referee.games.thrones.rules.battle_arithmetic.result import can_fall, fortification_icons, swords
from referee.games.thrones.steps.battle.field import (
    BattleMove,
    LosersStep,
    forces_of,
    go_on,
    loser_of,
    note_loss,
    routed,
    standing,
    withdraw,
)
from referee.games.thrones.steps.battle.retreat import refuges
from referee.games.thrones.steps.battle.wording import with_result
from referee.text import Text, say


class TakeCasualties(BattleMove):
    do: Literal["casualties"] = "casualties"
    steps: ClassVar[tuple[str, ...]] = ("battle-casualties",)
    units: Units = Field(default_factory=dict)

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        loser = loser_of(position)
        house, fresh = house_name(battle_of(position).house(loser)), standing(position, loser)
        if not contains(everyone := plus(fresh, routed(position, loser)), self.units):
            yield impossible("thrones.casualties.choice", "not-there", house=house, units=in_words(everyone))
            return
        if lying := minus(self.units, fresh):
            yield refusal("thrones.routed.casualties", units=in_words(lying))
        if can_fall(self.units) != self.units:
            yield refusal("thrones.siege-engine.casualties")
        if size(self.units) != owed(position):
            yield refusal("thrones.casualties.swords", house=house, count=owed(position), chosen=size(self.units))

    def apply(self, facts: Facts, position: Position) -> Position:
        return _fall(position, self.units)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        house = house_name(battle_of(before).house(loser_of(before)))
        line = say("story.thrones.casualties", house=house, units=in_words(self.units))
        return with_result(facts, before, after, line)


class CasualtiesStep(LosersStep):
    name = "battle-casualties"

    def run(self, facts: Facts, position: Position) -> Position | None:
        choices = casualty_choices(position)
        fallen = _fall(position, choices[0])
        # With nowhere to retreat, all are lost whichever fall first.
        return fallen if len(choices) == 1 or not refuges(facts, fallen) else None

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        if owed(before):
            loser, forces = loser_of(before), forces_of(facts, before)
            yield reminder(
                "thrones.casualties.swords",
                "taken",
                house=house_name(battle_of(before).house(loser)),
                units=in_words(casualty_choices(before)[0]),
                swords=swords(forces, other(loser)),
                fortifications=fortification_icons(forces, loser),
            )

    def question(self, facts: Facts, position: Position) -> Text:
        house = house_name(battle_of(position).house(loser_of(position)))
        return say("question.thrones.battle.casualties", house=house, count=owed(position))

    def offers(self, facts: Facts, position: Position) -> Iterator[TakeCasualties]:
        return (TakeCasualties(units=units) for units in casualty_choices(position))


def owed(position: Position) -> int:
    return min(battle_of(position).casualties, size(can_fall(standing(position, loser_of(position)))))


def casualty_choices(position: Position) -> list[Units]:
    """The cheapest first."""
    return list(parts(can_fall(standing(position, loser_of(position))), owed(position)))[::-1]


def _fall(position: Position, units: Units) -> Position:
    loser = loser_of(position)
    position = withdraw(position, loser, units, minus(units, standing(position, loser)))
    return go_on(note_loss(position, loser, units), "battle-retreat", casualties=0)
