"""Judging a whole game from its set-up, entry by entry. Pure: no file is read, and nothing is stored."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from referee.core.entries import Correct, Entry
from referee.core.findings import Finding
from referee.core.game import AnyGame, Outcome
from referee.core.ruling import Ruling, Table, overruled, rule_on

SET_UP = 0  # the number under which findings about the set-up and the start are listed


@dataclass
class Replay:
    """What came of a replay. Each finding comes with the number of its entry, counted from 1."""

    table: Table | None = None  # None if the game could not be set up
    judged: int = 0
    corrections: int = 0
    refusals: list[tuple[int, Finding]] = field(default_factory=list)
    overruled: list[tuple[int, Finding]] = field(default_factory=list)
    questions: list[tuple[int, Finding]] = field(default_factory=list)
    doubts: list[tuple[int, Finding]] = field(default_factory=list)  # the audit of the start and of corrections

    @property
    def outcome(self) -> Outcome | None:
        return self.table.game.status(self.table.facts, self.table.position).outcome if self.table else None


def replay(
    game: AnyGame, facts: Any, setup: Any, entries: Sequence[Entry], opening: Callable[[Any], Correct] | None = None
) -> Replay:
    """A refused entry is skipped, and an open question lets its entry pass.

    For a game joined in the middle, `opening` gives the correction that leads there from the set-up's position.
    """
    result = Replay()
    table = _set_up(game, facts, setup, result)
    if table is None:
        return result
    for number, _, entry, ruling in rulings(table, entries, opening):
        _note(result, number, entry, ruling)
        if ruling.after:
            table = ruling.after
            result.corrections += number != SET_UP and isinstance(entry, Correct)
        elif number == SET_UP:
            return result
    result.table, result.judged = table, len(entries)
    return result


def rulings(
    table: Table, entries: Sequence[Entry], opening: Callable[[Any], Correct] | None = None
) -> Iterator[tuple[int, Table, Entry, Ruling]]:
    """Each entry with its number and the table that it was judged at."""
    last: tuple[Table, Entry] | None = None
    if opening:
        last = table, opening(table.position)
        ruling = rule_on(*last)
        yield SET_UP, *last, ruling
        table = ruling.after or table
    for number, entry in enumerate(entries, 1):
        before, ruling = table, rule_on(table, entry)
        if ruling.after is None and last:
            before, ruling = _spelled_out(table, entry, ruling, *last)
        yield number, before, entry, ruling
        if ruling.after:
            table, last = ruling.after, (before, entry)


def _set_up(game: AnyGame, facts: Any, setup: Any, result: Replay) -> Table | None:
    findings = list(game.judge_setup(facts, setup))
    result.refusals += [(SET_UP, finding) for finding in findings if finding.level == "refusal"]
    result.questions += [(SET_UP, finding) for finding in findings if finding.level == "question"]
    return None if any(finding.final for finding in findings) else Table(game, facts, game.start(facts, setup))


def _spelled_out(table: Table, entry: Entry, refused: Ruling, before: Table, last: Entry) -> tuple[Table, Ruling]:
    """Whoever types a game cannot know which steps run by themselves, so an entry may answer one that just did."""
    for position in table.game.unasked(table.facts, before.position, last, entry):
        earlier = replace(table, position=position)
        ruling = rule_on(earlier, entry)
        if ruling.after:
            return earlier, ruling
        if any(finding.final for finding in refused.refusals):
            refused = ruling  # its own step has the better reasons
    return table, refused


def _note(result: Replay, number: int, entry: Entry, ruling: Ruling) -> None:
    if ruling.after is None:
        result.refusals += [(number, finding) for finding in ruling.refusals]
    elif isinstance(entry, Correct):
        result.doubts += [(number, finding) for finding in ruling.findings if finding not in ruling.remarks]
    else:
        result.overruled += [(number, finding) for finding in overruled(entry.overrule, ruling.findings)]
        result.questions += [(number, finding) for finding in ruling.questions]
