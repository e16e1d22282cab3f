"""The one path for every entry: judge it, and unless it is refused, apply it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import ValidationError

from referee.core.amendments import amendments
from referee.core.entries import Answer, Correct, Entry
from referee.core.findings import Finding
from referee.core.game import AnyGame
from referee.core.patch import Patch, combine, patched
from referee.text import Text, catalog, say

# These two name no game's rule: they refuse a patch that does not fit the game's schema.
BAD_FACTS = "referee.facts"
BAD_POSITION = "referee.position"
CHANGES = "what_changed"  # a value of a stored story, beside those of its message


@dataclass(frozen=True)
class Table:
    """A game at one moment. `facts` already has `answers`, the amendments made in play, laid over it."""

    game: AnyGame
    facts: Any
    position: Any
    answers: Patch = field(default_factory=dict)


@dataclass(frozen=True)
class Ruling:
    findings: tuple[Finding, ...]
    refusals: tuple[Finding, ...]  # those that stand
    questions: tuple[Finding, ...]  # those still open: a screen asks them first, a replay lets them pass
    after: Table | None  # None if the entry is refused
    remarks: tuple[Finding, ...] = ()  # the last of the findings: why the referee did what it did by itself


def rule_on(table: Table, entry: Entry) -> Ruling:
    try:
        table = _amended(table, entry.facts)
    except ValidationError as error:
        return _misfit(BAD_FACTS, error)
    if entry == Answer():  # it closes a mend
        return Ruling((), (), (), table)
    if isinstance(entry, Correct | Answer):
        return _rule_on_correction(table, entry.position if isinstance(entry, Correct) else {})
    findings = tuple(table.game.judge(table.facts, table.position, entry))
    standing = [finding for finding in findings if finding.final or finding.rule not in entry.overrule]
    refusals = tuple(finding for finding in standing if finding.level == "refusal")
    questions = tuple(finding for finding in standing if finding.level == "question")
    if refusals:
        return Ruling(findings, refusals, questions, None)
    position, remarks = table.game.apply_and_explain(table.facts, table.position, entry)
    after = Table(table.game, table.facts, position, table.answers)
    return Ruling((*findings, *remarks), (), questions, after, tuple(remarks))


def overruled(overrule: tuple[str, ...], findings: tuple[Finding, ...]) -> tuple[Finding, ...]:
    return tuple(finding for finding in findings if finding.level != "reminder" and finding.rule in overrule)


def tell(before: Table, entry: Entry, ruling: Ruling) -> Text:
    """An accepted entry's line of the story, with what it changed and what followed by itself. Everyone reads it."""
    game, after = before.game, ruling.after
    assert after
    changes: list[Text] = []
    if entry.facts and game.secret_of(entry) is None:
        changes += [amendment.text for amendment in amendments(game, before.facts, after.facts)]
    if isinstance(entry, Correct):
        story = say("story.corrected")
        changes += corrections(game, after.facts, *(game.view(table.position, None) for table in (before, after)))
    elif isinstance(entry, Answer):
        story = say("story.answered")
    else:
        story = game.tell(after.facts, before.position, entry, after.position)
        changes += [remark.text for remark in ruling.remarks]
    return story.but(values=story.values | {CHANGES: tuple(changes)}) if changes else story


def corrections(game: AnyGame, facts: Any, before: Any, after: Any) -> Iterator[Text]:
    """How two views differ, in words."""
    yield from game.checklist(facts, before, after)
    # What the referee follows without a piece to move has a line of its own.
    changed = [field for field, value in after if getattr(before, field) != value]
    yield from (say(key) for field in changed if (key := f"corrected.{game.id}.{field}") in catalog("en"))
    if (question := game.status(facts, after).question) != game.status(facts, before).question:
        yield say("story.goes-on", question=question)


def _amended(table: Table, patch: Patch) -> Table:
    if not patch:
        return table
    return replace(table, facts=patched(table.facts, patch), answers=combine(table.answers, patch))


def _rule_on_correction(table: Table, patch: Patch) -> Ruling:
    """The cardboard is the truth: what the audit finds is only a reminder, unless play cannot go on."""
    try:
        position = patched(table.position, patch)
    except ValidationError as error:
        return _misfit(BAD_POSITION, error)
    position = table.game.reconsider(table.facts, table.position, position)
    findings = tuple(table.game.audit(table.facts, position))
    if final := tuple(finding for finding in findings if finding.final):
        return Ruling(findings, final, (), None)
    reminders = tuple(finding.but(level="reminder") for finding in findings)
    position, remarks = table.game.settle_and_explain(table.facts, position)
    return Ruling((*reminders, *remarks), (), (), replace(table, position=position), tuple(remarks))


def misfit_facts(error: ValidationError) -> Text:
    return _misfit(BAD_FACTS, error).findings[0].text


def _misfit(rule: str, error: ValidationError) -> Ruling:
    first = error.errors()[0]
    text = say(f"finding.{rule}", field=".".join(map(str, first["loc"])), cause=first["msg"])
    findings = (Finding(rule=rule, level="refusal", text=text, final=True),)
    return Ruling(findings, findings, (), None)
