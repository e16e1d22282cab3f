"""The list of games, read without loading any engine."""

import json
import sqlite3
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from referee.core.formats import FORMAT
from referee.core.game import Status
from referee.core.model import MAX_COUNT, MAX_NAME
from referee.journal.notes import GameNotes, RowNotes, TimePlayed
from referee.journal.reports import suspect_game
from referee.journal.rows import UNREADABLE
from referee.journal.store import Store
from referee.text import Text

MAX_DEPTH, MAX_TEXT = 8, 500


@dataclass(frozen=True)
class Listing:
    id: str
    title: str
    name: str
    archived: bool
    # The rest is None for a game that is damaged, or from a later release.
    played: datetime | None = None
    setup: dict[str, Any] | None = None
    status: Status | None = None
    started: datetime | None = None
    notes: GameNotes = field(default_factory=GameNotes)
    time_played: TimePlayed | None = None  # of a game that was tracked to its end

    @property
    def is_over(self) -> bool:
        return bool(self.status and (self.status.outcome or self.notes.result))


def list_games(store: Store, *, with_deleted: bool = False) -> list[Listing]:
    """Every game, the last played first."""
    with store.transaction() as db:
        rows = db.execute(
            "SELECT games.id, title, name, archived, started, played, setup, status, games.notes,"
            " rows.notes AS row_notes, max(games.format, rows.format) AS format"
            " FROM games LEFT JOIN rows ON rows.id = head ORDER BY played DESC"
        ).fetchall()
        listings = [_listing(row) for row in rows]
        for row, listing in zip(rows, listings, strict=True):
            if listing.played is None and not (isinstance(row["format"], int) and row["format"] > FORMAT):
                suspect_game(store, listing.id, row["status"])
    return [listing for listing in listings if with_deleted or not listing.notes.deleted]


def rename(store: Store, game_id: str, name: str) -> None:
    with store.transaction(write=True) as db:
        db.execute("UPDATE games SET name = ?, version = version + 1 WHERE id = ?", (name.strip()[:MAX_NAME], game_id))


def archive(store: Store, game_id: str, archived: bool) -> None:
    with store.transaction(write=True) as db:
        db.execute("UPDATE games SET archived = ?, version = version + 1 WHERE id = ?", (archived, game_id))


def shown_name(name: str) -> str:
    """Empty where nothing of it could be seen."""
    return name.strip() if any(letter.isprintable() and not letter.isspace() for letter in name) else ""


def _listing(row: sqlite3.Row) -> Listing:
    known = (str(row["id"]), str(row["title"]), shown_name(str(row["name"]))[:MAX_NAME], bool(row["archived"]))
    try:
        if row["format"] > FORMAT:
            return Listing(*known)
        status, played = Status.model_validate_json(row["status"]), datetime.fromisoformat(row["played"])
        return Listing(
            *known,
            played=played,
            setup=dict(json.loads(row["setup"])),
            status=status if _can_be_shown(status) else None,
            started=datetime.fromisoformat(row["started"]),
            notes=GameNotes.model_validate_json(row["notes"]),
            time_played=RowNotes.model_validate_json(row["row_notes"]).time_played,
        )
    except UNREADABLE:
        return Listing(*known)


def _can_be_shown(status: Status) -> bool:
    """A restored file can say anything here, and it stands on pages with other games."""
    outcome = status.outcome
    texts = (status.chapter, status.question, *([outcome.text] if outcome else []))
    score = outcome.score.total if outcome and outcome.score else 0
    return abs(score) <= MAX_COUNT and all(_is_shallow(text, MAX_DEPTH) for text in texts)


def _is_shallow(value: object, depth: int) -> bool:
    parts = value.values.values() if isinstance(value, Text) else value if isinstance(value, tuple) else None
    if parts is None:
        return len(str(value)) <= MAX_TEXT
    return depth > 0 and all(_is_shallow(part, depth - 1) for part in parts)
