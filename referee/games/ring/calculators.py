"""The end of a scenario and the final score, for a table that keeps no game in the tracker."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator
from pydantic_core import PydanticKnownError

from referee.core.findings import Finding, refusal, reminder
from referee.core.game import Calculator, Report
from referee.core.model import Count, Model, Name
from referee.games.ring.model.ids import HOBBITS, BoxId, Ending, named
from referee.games.ring.model.position import ALL_FOES, DARKEST
from referee.games.ring.rules import scoring
from referee.games.ring.rules.scoring import BEARER_DRAWS, FATTY_DRAWS, MOUNT_DOOM
from referee.text import Text, say
from rulebook.ring.components import Components, components
from rulebook.schema import Named

Scenario = Annotated[Literal["bree", "moria", "isengard", "helms-deep", "shelobs-lair", "mordor"], Named("ring.place")]
FULL_NAMES = {"frodon": "frodo", "samwise": "sam", "peregrin": "pippin", "meriadoc": "merry", "fredegar": "fatty"}
FOES_BOARDS = ("bree", "isengard")
AT_MOUNT_DOOM = ("ring-destroyed", "ring-not-destroyed")
ENDS_IN = {"last-event": "mordor", "isengard-lost": "isengard"}  # endings that belong to one board


def known_as(name: str) -> str:
    """A hobbit's id, from his name in any case."""
    name = name.strip().casefold()
    return FULL_NAMES.get(name.partition(" ")[0], name)


class Traveller(Model):
    name: Name
    space: Count = 0
    hearts: Count = 0
    suns: Count = 0
    rings: Count = 0
    spared: bool = False


class ScenarioEnd(Model):
    boxes: tuple[BoxId, ...] = ()
    scenario: Scenario | None = None
    sauron: Count
    hobbits: Annotated[tuple[Traveller, ...], Field(max_length=50)] = ()
    bearer: Name | None = None
    bearer_keeps_ties: bool = False

    @field_validator("bearer")
    @classmethod
    def _is_a_hobbit(cls, bearer: str | None, info: ValidationInfo) -> str | None:
        names = [hobbit.name for hobbit in info.data.get("hobbits", ())]
        if bearer is None or not names or known_as(bearer) in (*HOBBITS, *map(known_as, names)):
            return bearer
        nearest = get_close_matches(bearer, names, n=1, cutoff=0)[0]
        raise ValueError(f"expected one of the hobbits ({', '.join(names)}); did you mean {nearest}?")

    @property
    def bearer_seat(self) -> int | None:
        names = [known_as(hobbit.name) for hobbit in self.hobbits]
        return names.index(known_as(self.bearer)) if self.bearer and known_as(self.bearer) in names else None


class FinalScore(Model):
    ending: Ending
    space: Annotated[Count | None, Field(validate_default=True)] = None
    shields: Count = 0
    foes: Count = 0

    @field_validator("space")
    @classmethod
    def _is_known(cls, space: int | None, info: ValidationInfo) -> int | None:
        if space is None and info.data.get("ending") in ENDS_IN:
            raise PydanticKnownError("missing")
        return space

    @property
    def reached(self) -> int:
        return (MOUNT_DOOM if self.ending in AT_MOUNT_DOOM else 0) if self.space is None else self.space


def scenario_end(end: ScenarioEnd) -> Report:
    spaces = [scoring.corrupted(hobbit.space, _steps(end, hobbit)) for hobbit in end.hobbits]
    rings = {
        seat: hobbit.rings
        for seat, hobbit in enumerate(end.hobbits)
        if not scoring.meets_sauron(spaces[seat], end.sauron)
    }
    lost = end.bearer_seat not in rings if end.bearer else bool(end.hobbits) and not rings
    goes_on = not lost and end.scenario != "mordor"
    seat = scoring.next_bearer(rings, end.bearer_seat, end.bearer_keeps_ties) if goes_on else None
    bearer = None if seat is None else end.hobbits[seat].name
    survivors = [end.hobbits[seat].name for seat in rings]
    checklist = [*_moves(end, spaces), *([say("ring.end.lost")] if lost else _afterwards(end, bearer, survivors))]
    hobbits = [
        {"name": hobbit.name, "space": spaces[seat], "eliminated": seat not in rings}
        for seat, hobbit in enumerate(end.hobbits)
    ]
    fields = {"hobbits": hobbits, "bearer": bearer, "game_over": lost, "checklist": checklist}
    return Report(fields, list(_judge_end(end)), checklist)


def _steps(end: ScenarioEnd, hobbit: Traveller) -> int:
    if hobbit.spared or end.scenario == "mordor":
        return 0
    return scoring.missing_tokens(known_as(hobbit.name), hobbit.hearts, hobbit.suns, hobbit.rings)


def _moves(end: ScenarioEnd, spaces: list[int]) -> Iterator[Text]:
    for hobbit, space in zip(end.hobbits, spaces, strict=True):
        if steps := _steps(end, hobbit):
            yield say("ring.end.moves", hobbit=hobbit.name, count=steps, space=space)
        else:
            yield say("ring.end.stays", hobbit=hobbit.name, space=space)
        if scoring.meets_sauron(space, end.sauron):
            yield say("ring.end.eliminated", hobbit=hobbit.name)


def _afterwards(end: ScenarioEnd, bearer: str | None, survivors: list[str]) -> Iterator[Text]:
    if end.scenario == "mordor":
        yield say("ring.end.mount-doom")
        if "sauron" in end.boxes:
            yield say("ring.end.mount-doom-sauron")
        return
    if "sauron" in end.boxes:
        yield say("ring.end.sauron")
    if bearer is not None:
        yield say("ring.end.bearer", hobbit=bearer, count=BEARER_DRAWS)
    for name in survivors:
        if known_as(name) == "fatty":
            yield say("ring.end.fatty", hobbit=name, count=FATTY_DRAWS)
    yield say("ring.end.clean-up")
    if "sauron" in end.boxes:
        yield say("ring.end.resources")
        if end.scenario != "shelobs-lair":
            yield say("ring.end.new-resources")


def _judge_end(end: ScenarioEnd) -> Iterator[Finding]:
    names = [known_as(hobbit.name) for hobbit in end.hobbits]
    if end.scenario in FOES_BOARDS and "friends-and-foes" not in end.boxes:
        yield refusal("ring.journey.route", "box", place=named("place", end.scenario))
    if not 0 < len(names) <= len(HOBBITS):
        yield refusal("ring.setup.players", "left", count=len(names))
    if len(set(names)) < len(names):
        yield refusal("ring.setup.players", "twice")
    if end.sauron > DARKEST:
        yield refusal("ring.corruption.line", space=end.sauron)
    for hobbit in end.hobbits:
        if scoring.meets_sauron(hobbit.space, end.sauron):
            yield refusal("ring.corruption.elimination", hobbit=hobbit.name, space=hobbit.space, sauron=end.sauron)
    if end.bearer and end.bearer_seat is None:
        yield refusal("ring.ending.bearer-eliminated", hobbit=end.bearer)
    if not end.bearer and end.scenario != "mordor":
        yield reminder("ring.the-ring.bearer", "unnamed")


def final_score(final: FinalScore, facts: Components | None = None) -> Report:
    tally = scoring.score(final.ending, final.reached, final.shields, final.foes)
    fields = {"total": tally.total, "terms": list(tally.terms)}
    return Report(fields, list(_judge_score(final, facts or components())), [(named("ending", final.ending), tally)])


def _judge_score(final: FinalScore, facts: Components) -> Iterator[Finding]:
    if final.reached > MOUNT_DOOM:
        yield refusal("ring.score.other", space=final.reached)
    if final.foes > ALL_FOES:
        yield refusal("ring.foes.trophies", count=final.foes)
    if final.ending == "ring-not-destroyed" and final.reached < MOUNT_DOOM:
        yield refusal("ring.score.ring-not-destroyed", space=final.reached)
    if place := ENDS_IN.get(final.ending):
        board = facts.boards[place]
        first, last = (board.lines[board.main][end].number for end in (0, -1))
        if not first <= final.reached <= last and final.reached <= MOUNT_DOOM:
            values = {"place": named("place", place), "first": first, "last": last, "space": final.reached}
            yield refusal(f"ring.ending.{final.ending}", "elsewhere", **values)
    if final.space is None and final.ending not in AT_MOUNT_DOOM:
        yield reminder("ring.score.other", "no-space")


CALCULATORS = {"scenario-end": Calculator(ScenarioEnd, scenario_end), "score": Calculator(FinalScore, final_score)}
