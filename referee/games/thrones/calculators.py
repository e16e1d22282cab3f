"""The battle and supply calculators. They need no game set up."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Self

from pydantic import Field, model_validator

from referee.core.game import Calculator, Report
from referee.core.model import MAX_COUNT, Count, Model
from referee.core.tally import Tally
from referee.games.thrones.model.forces import ROLES, Forces, other
from referee.games.thrones.model.limits import MAX_SUPPLY
from referee.games.thrones.model.situation import Situation
from referee.games.thrones.model.units import in_words, size
from referee.games.thrones.rules import supply
from referee.games.thrones.rules.battle_arithmetic.abilities import describe, left_out, live
from referee.games.thrones.rules.battle_arithmetic.result import Result, fight
from referee.games.thrones.rules.battle_arithmetic.situation import judge, neutral_force_holds
from referee.text import Text, say

# No position that the pieces allow has more ways than this.
MAX_WAYS = 2000
WAYS_IN_WORDS = 12


class Holdings(Model):
    barrels: Count | None = None
    level: Annotated[int, Field(ge=0, le=MAX_SUPPLY, strict=True)] | None = None
    supply_train: Count = 0
    areas: Annotated[tuple[Count, ...], Field(max_length=MAX_COUNT)] = ()

    @model_validator(mode="after")
    def _one_level(self) -> Self:
        if self.barrels and self.level and supply.level_of(self.barrels) != self.level:
            raise ValueError("barrels and level disagree: give one of them")
        return self


def battle(situation: Situation) -> Report:
    forces, result = fight(situation.forces())
    findings = list(judge(situation))
    if forces.neutral:
        findings += neutral_force_holds(result.attacker.total, forces.neutral)
    fields = {
        "attacker": result.attacker,
        "defender": result.defender,
        "winner": result.winner,
        "decided_by": result.by,
        "casualties": result.casualties,
        "destroyed": result.destroyed,
        "slain": {role: size(forces.side(role).slain) for role in ROLES},
    }
    defenders = say("thrones.battle.title.neutral" if forces.neutral else "thrones.battle.title.defender")
    tallies: list[Text | tuple[Text, Tally]] = [
        (say("thrones.battle.title.attacker"), result.attacker),
        (defenders, result.defender),
    ]
    return Report(fields, findings, [*tallies, *_verdict(forces, result), *_abilities(forces), *left_out(forces)])


def armies(holdings: Holdings) -> Report:
    level = supply.level_of((holdings.level or holdings.barrels or 0) + holdings.supply_train)
    remove = supply.excess(level, holdings.areas)
    ways = [list(way) for way in islice(supply.ways(level, holdings.areas), MAX_WAYS)]
    count = supply.count_ways(level, holdings.areas)
    fields = {
        "level": level,
        "limits": list(supply.limits(level)),
        "legal": not remove,
        "remove": remove,
        "ways": ways,
        "ways_in_all": count,
    }
    summary = [say("thrones.supply.allows", level=level, limits=supply.limits(level))]
    summary.append(say("thrones.supply.remove", count=remove))
    if remove:
        summary += [say("thrones.supply.way", remains=way) for way in ways[:WAYS_IN_WORDS]]
    if count > WAYS_IN_WORDS:
        summary.append(say("thrones.supply.more-ways", count=count - WAYS_IN_WORDS))
    return Report(fields, list(supply.over_supply(level, holdings.areas)), summary)


def _verdict(forces: Forces, result: Result) -> Iterator[Text]:
    totals = {"attack": result.attacker.total, "defence": result.defender.total}
    if result.winner is None:
        yield say("thrones.battle.verdict.tie", **totals)
        return
    yield say(f"thrones.battle.verdict.{result.by}.{result.winner}", **totals)
    if not forces.neutral:
        yield say(f"thrones.battle.casualties.{other(result.winner)}", count=result.casualties)
    if result.destroyed:
        yield say("thrones.battle.destroyed", count=result.destroyed)
    for role in ROLES:
        if slain := forces.side(role).slain:
            yield say(f"thrones.battle.slain.{role}", units=in_words(slain))


def _abilities(forces: Forces) -> Iterator[Text]:
    for role in ROLES:
        if played := forces.side(role).played:
            for ability in live(forces, role):
                yield say("thrones.ability.of", card=played.name, ability=describe(ability))


CALCULATORS: dict[str, Calculator] = {"battle": Calculator(Situation, battle), "supply": Calculator(Holdings, armies)}
