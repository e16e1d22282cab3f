"""The answer to a question about a position: yes or no, why, and what it takes for granted."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from referee.core.findings import Finding
from referee.games.thrones.model.ids import House
from referee.games.thrones.model.sketch import Sketch
from referee.games.thrones.model.units import Recruit, Units
from referee.text import Text

# These two speak of overruling, and a question enters nothing.
REWORDED = {
    "finding.thrones.muster.ships.enemy": "finding.thrones.muster.ships.taken",
    "finding.thrones.retreat.defender.manned": "finding.thrones.retreat.defender.held",
}


@dataclass(frozen=True)
class Premise:
    """Something that the answer rests on, and that a table may want to change."""

    kind: Literal["order", "supply"]
    house: House
    text: Text
    area: str = ""  # of an order
    supposed: bool = False  # an order that is not known


@dataclass(frozen=True)
class Answer:
    question: Text  # as it was understood
    against: tuple[Finding, ...] = ()  # refusals, and questions about unconfirmed components
    grounds: tuple[Finding, ...] = ()  # what speaks for it, even if something else forbids it
    caveats: tuple[Finding, ...] = ()  # a yes comes with these: an unconfirmed border, only part of the army
    premises: tuple[Premise, ...] = ()
    route: tuple[str, ...] = ()  # from the army to its target, with the seas that carry it
    units: Units = field(default_factory=dict)  # the most that can march
    recruits: tuple[Recruit, ...] = ()  # each could be mustered first

    @property
    def verdict(self) -> bool | None:
        """None where only an unconfirmed component speaks against it."""
        if any(finding.level == "refusal" for finding in self.against):
            return False
        return None if self.against else True

    @property
    def reasons(self) -> tuple[Finding, ...]:
        """Those that decide."""
        return self.against or (*self.grounds, *self.caveats)

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(finding.rule for finding in self.reasons))


def is_assumed(premise: Premise, sketch: Sketch | None = None) -> bool:
    """A game knows every supply level. A sketch knows only those that were stated."""
    return premise.supposed or (premise.kind == "supply" and sketch is not None and premise.house in sketch.open_supply)


def assumptions(answer: Answer, sketch: Sketch | None = None) -> list[Text]:
    return [premise.text for premise in answer.premises if is_assumed(premise, sketch)]


def objections_among(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Each once. That somebody has enough castles to win is no answer to a question about the board."""
    kept: list[Finding] = []
    for finding in findings:
        finding = finding.but(text=finding.text.but(key=REWORDED.get(finding.text.key, finding.text.key)))
        if finding.level != "reminder" and finding.rule != "thrones.victory.instant" and finding not in kept:
            kept.append(finding)
    return tuple(kept)
