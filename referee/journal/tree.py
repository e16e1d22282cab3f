"""Growing a game's tree of rows, and choosing its present line."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from pydantic import BaseModel

from referee.core.entries import Entry
from referee.core.findings import Finding
from referee.core.formats import FORMAT
from referee.core.ruling import Table
from referee.journal.notes import RowNotes
from referee.journal.open_game import FINDINGS
from referee.journal.rows import Row, insert
from referee.journal.time_played import time_played
from referee.text import Text


def entered_now() -> RowNotes:
    return RowNotes(entered=datetime.now(UTC).replace(microsecond=0))


@dataclass(frozen=True)
class NewRow:
    table: Table
    story: Text
    entry: Entry | None = None
    findings: Sequence[Finding] = ()
    entry_id: str | None = None
    notes: RowNotes = field(default_factory=entered_now)
    undo_to: int | None = None

    def columns(self) -> Row:
        table, entry = self.table, self.entry
        status = table.game.status(table.facts, table.game.view(table.position, None))
        return {
            "format": FORMAT,
            "sealed": status.sealed,
            "entry_id": self.entry_id,
            "seat": table.game.secret_of(entry) if entry else None,
            "entry": as_json(entry) if entry else None,
            "findings": FINDINGS.dump_json(tuple(self.findings)).decode(),
            "story": as_json(self.story),
            "status": as_json(status),
            "answers": json.dumps(table.answers),
            "position": as_json(table.position),
            "undo_to": self.undo_to,
            "notes": self.notes.stored(),
        }


def add_rows(db: sqlite3.Connection, game_id: str, parent: int | None, rows: Sequence[NewRow]) -> int:
    """They become the present line from `parent` on. Returns the id of the last."""
    before = db.execute("SELECT number FROM rows WHERE id = ?", (parent,)).fetchone()
    first = before["number"] + 1 if before else 0
    _leave_line(db, game_id, first - 1)
    for number, row in enumerate(rows, first):
        parent = insert(db, "rows", {"game": game_id, "parent": parent, "number": number, "on_line": 1} | row.columns())
    _note_time_played(db, game_id, parent or 0)
    return parent or 0


def _note_time_played(db: sqlite3.Connection, game_id: str, row_id: int) -> None:
    row = db.execute("SELECT status, notes FROM rows WHERE id = ?", (row_id,)).fetchone()
    if json.loads(row["status"])["outcome"]:
        notes = RowNotes.model_validate_json(row["notes"]).but(time_played=time_played(db, game_id))
        db.execute("UPDATE rows SET notes = ? WHERE id = ?", (notes.stored(), row_id))


def _leave_line(db: sqlite3.Connection, game_id: str, number: int) -> None:
    db.execute("UPDATE rows SET on_line = 0 WHERE game = ? AND on_line = 1 AND number > ?", (game_id, number))


def take_line(db: sqlite3.Connection, game_id: str, row_id: int) -> None:
    path = db.execute(
        "WITH RECURSIVE up AS (SELECT id, parent, number FROM rows WHERE id = ? UNION"
        " SELECT rows.id, rows.parent, rows.number FROM rows JOIN up ON rows.id = up.parent WHERE NOT on_line)"
        " SELECT id, number FROM up",
        (row_id,),
    ).fetchall()
    _leave_line(db, game_id, min(row["number"] for row in path) - 1)
    db.executemany("UPDATE rows SET on_line = 1 WHERE id = ?", [(row["id"],) for row in path])


def as_json(model: BaseModel) -> str:
    return model.model_dump_json(by_alias=True)
