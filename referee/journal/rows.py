"""Stored rows, as the columns of `schema.sql`. Their JSON stays text until somebody needs it."""

import json
import sqlite3
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from referee.core.errors import DamagedGame
from referee.core.formats import refuse_newer
from referee.core.patch import Patch
from referee.text import say

Row = dict[str, Any]
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)  # from parsing a damaged row
LOST = "story.gap"  # told by a row that stands in for some that were lost
# In SQL. A row that a mend has carried forward goes by the id that it had first.
FIRST_ID = "coalesce(CASE WHEN json_valid(notes) THEN json_extract(notes, '$.origin') END, id)"


@dataclass(frozen=True)
class StoredGame:
    header: Row  # its row in `games`
    rows: dict[int, Row]  # by id, so that a parent comes before its children

    def line_to(self, row_id: int | None) -> list[Row]:
        """From the set-up to this row."""
        line = []
        while row_id is not None:
            line.append(self.rows[row_id])
            row_id = line[-1]["parent"]
        return line[::-1]


def read_game(db: sqlite3.Connection, game_id: str) -> StoredGame:
    header = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    rows = db.execute("SELECT * FROM rows INDEXED BY line WHERE game = ?", (game_id,)).fetchall()
    try:
        refuse_newer(max(row["format"] for row in (header, *rows)))
        return StoredGame(dict(header), {row["id"]: dict(row) for row in sorted(rows, key=lambda row: row["id"])})
    except UNREADABLE as error:
        raise DamagedGame(say("trouble.damaged-game")) from error


def insert(db: sqlite3.Connection, table: str, row: Row) -> int:
    """The table's and columns' names are ours; only the values may come from outside."""
    marks = ", ".join("?" * len(row))
    return db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", tuple(row.values())).lastrowid or 0


def entry_of(row: Row | sqlite3.Row) -> Patch:
    return dict(json.loads(row["entry"] or "{}"))


def is_stand_in(row: Row) -> bool:
    return f'"{LOST}"' in row["story"]


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
