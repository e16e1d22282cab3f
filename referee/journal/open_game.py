"""A game as it stands at its head row: everything that a screen needs, read without judging anything."""

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter

from referee.core.findings import Finding
from referee.core.formats import refuse_newer
from referee.core.game import AnyGame, Status
from referee.core.patch import patched
from referee.core.ruling import CHANGES, Table, overruled
from referee.journal.news import News
from referee.journal.notes import GameNotes, RowNotes
from referee.journal.rows import Row
from referee.text import Text

FINDINGS = TypeAdapter(tuple[Finding, ...])
LINE_COLUMNS = "id, format, parent, number, sealed, seat, entry, findings, story, status, notes"


@dataclass(frozen=True)
class Line:
    """One row, as the log shows it."""

    id: int
    number: int
    story: Text
    changes: tuple[Text, ...]  # made by a correction, or by an answer about a component
    status: Status
    findings: tuple[Finding, ...]
    overrule: tuple[str, ...]
    kind: str  # its entry's `do`
    corrects: bool
    answers: bool
    secret_of: str | None
    notes: RowNotes

    @classmethod
    def of(cls, row: Row | sqlite3.Row) -> "Line":
        refuse_newer(row["format"])
        entry = json.loads(row["entry"] or "{}")
        story = Text.model_validate_json(row["story"])
        changes = story.values.pop(CHANGES, ())
        return cls(
            id=row["id"],
            number=row["number"],
            story=story,
            changes=tuple(text for text in changes if isinstance(text, Text)) if isinstance(changes, tuple) else (),
            status=Status.model_validate_json(row["status"]),
            findings=FINDINGS.validate_json(row["findings"]),
            overrule=tuple(entry.get("overrule", ())),
            kind=entry.get("do", ""),
            corrects=entry.get("do") == "correct",
            answers=entry.get("do") == "answer" or bool(entry.get("facts")),
            secret_of=row["seat"],
            notes=RowNotes.model_validate_json(row["notes"]),
        )

    @property
    def overruled(self) -> tuple[Finding, ...]:
        return overruled(self.overrule, self.findings)

    @property
    def reminders(self) -> tuple[Finding, ...]:
        return tuple(found for found in self.findings if found.level == "reminder")


@dataclass(frozen=True)
class OpenGame:
    id: str
    name: str
    setup: Any
    table: Table
    version: int
    step: int
    head: Line
    undo_to: int | None
    redo: Line | None
    former_position: Any  # where the cardboard stood before the head moved, or None
    mended: bool  # it moved across a mend, which changes the tablet and not the cardboard
    secrets_seen: bool
    facts_by_seat: Mapping[str | None, Any]  # only while an answer is as secret as the choice that it came with
    notes: GameNotes
    news: News  # its fills count already, and are stored with the next entry

    @property
    def game(self) -> AnyGame:
        return self.table.game

    def facts_seen_by(self, seat: str | None) -> Any:
        return self._facts.get(seat, self._facts[None])

    @cached_property
    def _facts(self) -> Mapping[str | None, Any]:
        by_seat = self.facts_by_seat or {None: self.table.facts}
        return {seat: patched(facts, self.news.fills) for seat, facts in by_seat.items()}

    @cached_property
    def checklist(self) -> tuple[Text, ...]:
        if self.former_position is None:
            return ()
        before, after = (self.game.view(position, None) for position in (self.former_position, self.table.position))
        compare = self.game.bookkeeping.differences if self.mended else self.game.checklist
        return tuple(compare(self.table.facts, before, after))
