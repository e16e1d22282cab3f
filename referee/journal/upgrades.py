"""From format 1, which lacks three columns. Its positions and entries read as they are."""

import sqlite3

from referee.core.formats import FORMAT
from referee.journal import disk
from referee.journal.rows import Row

ADDED: dict[str, Row] = {"games": {"notes": "{}"}, "rows": {"undo_to": None, "notes": "{}"}}
NOTES = "notes TEXT NOT NULL DEFAULT '{}'"


def upgrade_journal(db: sqlite3.Connection) -> None:
    """Rewrites no row."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        if disk.stored_format(db) == 1:  # else another server was quicker
            for table, column in (("games", NOTES), ("rows", "undo_to INTEGER"), ("rows", NOTES)):
                db.execute(f"ALTER TABLE {table} ADD COLUMN {column}")
            db.execute(f"PRAGMA user_version = {FORMAT}")


def upgraded(table: str, record: Row) -> Row:
    """For a record out of an old backup, or an old journal that is damaged."""
    return ADDED.get(table, {}) | record if record.get("format") == 1 else record
