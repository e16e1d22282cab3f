"""A game's story: its present line, and the lines that it abandoned."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby

from referee.journal.journal import Journal
from referee.journal.open_game import LINE_COLUMNS, Line
from referee.journal.rows import UNREADABLE
from referee.journal.store import Store
from referee.text import Text

ALL = -1


@dataclass(frozen=True)
class AbandonedLine:
    last: Line
    length: int


@dataclass(frozen=True)
class Chapter:
    title: Text
    first: int  # the numbers of its lines
    last: int


def log(journal: Journal, game_id: str, seat: str | None, *, up_to: int, limit: int = ALL) -> list[Line]:
    """The present line, latest first. Findings on another seat's choice stay hidden until it is revealed."""
    with journal.store.transaction() as db:
        rows = db.execute(
            f"SELECT {LINE_COLUMNS} FROM rows WHERE game = ? AND on_line = 1 AND number <= ?"
            " ORDER BY number DESC LIMIT ?",
            (game_id, up_to, limit),
        ).fetchall()
        lines = _readable(rows)
        revealed = _revealed(journal, game_id, lines)
    return [line if line.id in revealed else seen_by(line, seat) for line in lines]


def _revealed(journal: Journal, game_id: str, latest_first: list[Line]) -> set[int]:
    """Only for the runs in which a choice has something to show."""
    ends, end = set(), None
    for line in latest_first:
        if not line.status.sealed:
            end = line.id
        elif end and line.secret_of and (line.overrule or line.answers):
            ends.add(end)
    with suppress(*UNREADABLE):
        return journal.past(game_id).revealed(ends)
    return set()


def chapters(store: Store, game_id: str, *, up_to: int) -> list[Chapter]:
    """An entry belongs to the chapter in which it was made, not to the one that it led to."""
    with store.transaction() as db:
        rows = db.execute(
            "SELECT number, json_extract(status, '$.chapter') AS title FROM rows"
            " WHERE game = ? AND on_line = 1 AND number < ? AND json_valid(status) ORDER BY number",
            (game_id, max(up_to, 1)),
        ).fetchall()
    found: list[Chapter] = []
    for title, alike in groupby(rows, lambda row: row["title"]):
        last = min(up_to, max(row["number"] for row in alike) + 1)
        with suppress(*UNREADABLE):
            chapter = Chapter(Text.model_validate_json(title), found[-1].last + 1 if found else 0, last)
            if found and found[-1].title == chapter.title:  # a restored row spells the same title differently
                chapter = replace(chapter, first=found.pop().first)
            found.append(chapter)
    return found


def seen_by(line: Line, seat: str | None) -> Line:
    return line if line.secret_of in (None, seat) else replace(line, findings=(), overrule=(), answers=False)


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
