"""A game's story: its present line, and the lines that it abandoned."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from referee.core.journal.journal import UNREADABLE
from referee.core.journal.sitting import LINE_COLUMNS, Line
from referee.core.journal.store import Store

ALL = -1


@dataclass(frozen=True)
class AbandonedLine:
    last: Line
    length: int


def log(store: Store, game_id: str, seat: str | None, *, up_to: int, limit: int = ALL) -> list[Line]:
    """The present line, latest first. Findings on another seat's choice stay hidden until it is revealed."""
    with store.transaction() as db:
        rows = db.execute(
            f"SELECT {LINE_COLUMNS} FROM rows WHERE game = ? AND on_line = 1 AND number <= ?"
            " ORDER BY number DESC LIMIT ?",
            (game_id, up_to, limit),
        ).fetchall()
    lines, revealed = [], False
    for line in _readable(rows):
        revealed = revealed or not line.status.sealed
        lines.append(line if revealed else seen_by(line, seat))
    return lines


def seen_by(line: Line, seat: str | None) -> Line:
    return line if line.secret_of in (None, seat) else replace(line, findings=(), overrule=())


def abandoned_lines(store: Store, game_id: str, head_number: int) -> list[AbandonedLine]:
    """Each line that ends away from the head, the one ahead of it included; the latest first."""
    with store.transaction() as db:
        rows = db.execute(
            f"SELECT {LINE_COLUMNS} FROM rows WHERE game = ? AND on_line = 0"
            f" UNION ALL SELECT {LINE_COLUMNS} FROM rows WHERE game = ? AND on_line = 1 AND number > ? ORDER BY id",
            (game_id, game_id, head_number),
        ).fetchall()
    lengths: dict[int, int] = {}
    for row in rows:
        lengths[row["id"]] = lengths.get(row["parent"], 0) + 1
    parents = {row["parent"] for row in rows}
    ends = _readable(row for row in reversed(rows) if row["id"] not in parents)
    return [AbandonedLine(seen_by(line, None), lengths[line.id]) for line in ends]


def _readable(rows: Iterable[sqlite3.Row]) -> list[Line]:
    lines = []
    for row in rows:
        with suppress(*UNREADABLE):
            lines.append(Line.of(row))
    return lines
