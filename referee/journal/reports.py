"""What each recovery brought back and what it could not, kept in the journal."""

import sqlite3
from contextlib import suppress
from datetime import datetime
from typing import Literal

from referee.core.model import Model
from referee.journal.rows import UNREADABLE
from referee.journal.store import Store
from referee.text import Text

# Made by the first recovery, so that a journal without one is just as the first release knew it.
TABLE = "CREATE TABLE IF NOT EXISTS recoveries (report TEXT NOT NULL, seen INTEGER NOT NULL DEFAULT 0)"


class GameLoss(Model):
    id: str
    title: str = ""
    name: str = ""
    played: datetime | None = None
    # `gaps` has its position and lacks earlier lines. `unsure` lacks the row that says where its head was.
    fate: Literal["lost", "unreadable", "set-back", "unsure", "gaps"]
    entries: int = 0  # known to be lost
    backed_up: datetime | None = None
    stands_at: Text | None = None


class CopyLoss(Model):
    title: str = ""
    fate: Literal["lost", "partly", "backed-up"]
    backed_up: datetime | None = None


class Report(Model):
    when: datetime
    set_aside: tuple[str, ...]
    whole: int  # games that lost nothing
    games: tuple[GameLoss, ...]
    my_copy: tuple[CopyLoss, ...]
    list_lost: bool  # the list of games could not be read to its end, so a game with no backup may have gone unseen

    @property
    def lossless(self) -> bool:
        return not (self.games or self.my_copy or self.list_lost)


def file_report(db: sqlite3.Connection, report: Report) -> None:
    db.execute(TABLE)
    db.execute("INSERT INTO recoveries (report) VALUES (?)", (report.model_dump_json(),))


def reports(store: Store, *, only_unseen: bool = False) -> dict[int, Report]:
    """By number, the latest first."""
    with store.transaction() as db:
        if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'recoveries'").fetchone():
            return {}
        filed = db.execute("SELECT rowid, report FROM recoveries WHERE NOT (seen AND ?)", (only_unseen,)).fetchall()
    found = {}
    for number, report in reversed(filed):
        with suppress(*UNREADABLE):
            found[number] = Report.model_validate_json(report)
    return found


def mark_seen(store: Store, number: int) -> None:
    with store.transaction(write=True) as db:
        db.execute("UPDATE recoveries SET seen = 1 WHERE rowid = ?", (number,))


def suspect_game(store: Store, game_id: str, version: object) -> None:
    """Has the journal recovered, unless the last recovery had to leave this very game as it was."""
    latest = next(iter(reports(store).values()), None)
    if not latest or all((game.id, game.fate) != (game_id, "unreadable") for game in latest.games):
        store.suspect((game_id, version))
