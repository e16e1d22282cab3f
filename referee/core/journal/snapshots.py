"""Automatic backups of the whole journal, and the way back to them."""

import json
import sqlite3
import threading
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from referee.core.journal.backup import restore
from referee.core.journal.journal import Journal, new_id
from referee.core.journal.rows import UNREADABLE, read_game
from referee.core.journal.sitting import Line
from referee.core.journal.store import SMALL_CACHE, SNAPSHOTS, Store, timestamp
from referee.core.journal.trouble import Trouble
from referee.core.patch import combine
from referee.core.text import say

KEPT = 5
SECONDS_BETWEEN = 120


@dataclass(frozen=True)
class Loss:
    """The journal was found damaged or missing."""

    set_aside: str | None
    snapshot: Path | None


def take_snapshot(store: Store) -> Path | None:
    """None if it cannot be done now. A copy that is not sound never pushes out one that is."""
    target = store.folder / SNAPSHOTS / f"journal-{timestamp()}.sqlite"
    draft = target.with_suffix(".partial")
    try:
        target.parent.mkdir(exist_ok=True)
        with closing(_open(store.path)) as journal, closing(sqlite3.connect(draft)) as copy:
            copy.execute(SMALL_CACHE)
            journal.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            # While a loss is unanswered, the old backups are the only way back.
            if copy.execute("PRAGMA quick_check").fetchone()[0] != "ok" or list(copy.execute("SELECT 1 FROM losses")):
                return None
        draft.replace(target)
        for old in store.snapshots()[:-KEPT]:
            old.unlink(missing_ok=True)
        for unfinished in target.parent.glob("journal-*.partial*"):  # left by a server that was killed
            if unfinished.name < store.snapshots()[0].name:
                unfinished.unlink(missing_ok=True)
    except (sqlite3.Error, OSError):
        return None
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
    return target


class Snapshots:
    """Takes one soon after any change, off the players' time, and at most one in `SECONDS_BETWEEN`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._changed = threading.Event()
        threading.Thread(target=self._keep_up, name="snapshots", daemon=True).start()

    def changed(self) -> None:
        self._changed.set()

    def _keep_up(self) -> None:
        while self._changed.wait():
            self._changed.clear()
            take_snapshot(self._store)
            threading.Event().wait(SECONDS_BETWEEN)


def taken_at(snapshot: Path) -> datetime:
    return datetime.fromtimestamp(snapshot.stat().st_mtime, UTC)


def loss(store: Store) -> Loss | None:
    with store.transaction() as db:
        row = db.execute("SELECT * FROM losses").fetchone()
    if row is None:
        return None
    return Loss(row["set_aside"], next((path for path in store.snapshots() if path.name == row["snapshot"]), None))


def accept_loss(store: Store) -> None:
    with store.transaction(write=True) as db:
        db.execute("DELETE FROM losses")


def restore_snapshot(journal: Journal, snapshot: Path) -> int:
    """Bring back every game that can be read, and My copy. Returns how many games."""
    with journal.store.transaction(write=True):
        try:
            with closing(_open(snapshot)) as db:
                games = [row["id"] for row in db.execute("SELECT id FROM games")]
                copies = db.execute("SELECT title, patch FROM my_copy").fetchall()
        except sqlite3.Error as error:
            raise Trouble(say("trouble.damaged-backup", place=snapshot.name)) from error
        for title, patch in copies:
            with suppress(Trouble, *UNREADABLE):
                mine = combine(json.loads(patch), journal.my_copy.patch(title))
                journal.my_copy.replace(journal.load_game(title), mine)
        accept_loss(journal.store)
        return sum(_restore_from(journal, snapshot, game_id) is not None for game_id in games)


def restore_damaged_game(journal: Journal, game_id: str) -> str:
    """A new game, from the latest automatic backup in which this one is sound."""
    for snapshot in reversed(journal.store.snapshots()):
        if restored := _restore_from(journal, snapshot, game_id):
            return restored
    raise Trouble(say("trouble.no-snapshot"))


def _restore_from(journal: Journal, snapshot: Path, game_id: str) -> str | None:
    try:
        with closing(_open(snapshot)) as db:
            stored = read_game(db, game_id)
        for row in stored.rows.values():
            Line.of(row)
            journal.load_game(stored.header["title"]).position_type.model_validate_json(row["position"])
        return restore(journal, stored, new_id())
    except (sqlite3.Error, Trouble, *UNREADABLE):
        return None


def _open(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)
    db.row_factory = sqlite3.Row
    db.execute(SMALL_CACHE)
    return db
