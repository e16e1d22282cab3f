"""The list of games, read without loading any engine."""

import json
import sqlite3
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from referee.core.game import Status
from referee.core.journal.formats import FORMAT
from referee.core.journal.rows import UNREADABLE
from referee.core.journal.store import Store
from referee.core.model import MAX_NAME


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


def shelf(store: Store) -> list[Listing]:
    """Every game, the last played first."""
    with store.transaction() as db:
        rows = db.execute(
            "SELECT games.id, title, name, archived, played, setup, status, max(games.format, rows.format) AS format"
            " FROM games LEFT JOIN rows ON rows.id = head ORDER BY played DESC"
        ).fetchall()
    return [_listing(row) for row in rows]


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
    known = (row["id"], str(row["title"]), shown_name(str(row["name"])), bool(row["archived"]))
    try:
        if row["format"] > FORMAT:
            return Listing(*known)
        status = Status.model_validate_json(row["status"])
        return Listing(*known, datetime.fromisoformat(row["played"]), json.loads(row["setup"]), status)
    except UNREADABLE:
        return Listing(*known)
