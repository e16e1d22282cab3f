"""The SQLite file: transactions, and what happens when the disk or the file lets us down."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from platformdirs import user_data_path

from referee.core.journal.formats import FORMAT, refuse_newer
from referee.core.journal.trouble import Trouble
from referee.core.text import Text, say

FILE = "journal.sqlite"
SNAPSHOTS = "backups"
BUSY_SECONDS = 5
SMALL_CACHE = "PRAGMA cache_size = -200"  # in KiB: a tap touches a few rows, and the system caches the file
DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def data_folder(given: Path | None = None) -> Path:
    return Path(given or os.environ.get("REFEREE_DATA") or user_data_path("table-referee")).expanduser().absolute()


def timestamp() -> str:
    """For file names: sorts by time, and is legal on every system."""
    return datetime.now(UTC).strftime("%Y%m%dT%H%M%S.%fZ")


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE
        self._lock = threading.RLock()
        self._db: sqlite3.Connection | None = None
        self._inode: int | None = None
        self.writes = 0  # transactions of this server that changed something

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on disk when the block ends. A block inside another is part of it."""
        with self._lock:
            if self._db and self._db.in_transaction:
                yield self._db
                return
            try:
                db = self._connection()
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                changes = db.total_changes
                with db:
                    yield db
                self.writes += db.total_changes != changes
            except (sqlite3.Error, OSError) as error:
                raise Trouble(self._after_failure(error)) from error

    def snapshots(self) -> list[Path]:
        """The automatic backups, oldest first."""
        return sorted((self.folder / SNAPSHOTS).glob("journal-*.sqlite"))

    def close(self) -> None:
        with self._lock, suppress(sqlite3.Error):
            db, self._db = self._db, None
            if db:
                db.close()

    def _connection(self) -> sqlite3.Connection:
        # A second server may have set the file aside since we opened it.
        if self._db is None or self._inode != self._present_inode():
            self.close()
            try:
                return self._connect(None)
            except sqlite3.DatabaseError as error:
                if _code(error) not in DAMAGED:
                    raise
                return self._connect(self._set_aside())
        return self._db

    def _connect(self, set_aside: Path | None) -> sqlite3.Connection:
        self.folder.mkdir(parents=True, exist_ok=True)
        db = self._db = sqlite3.connect(self.path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        db.row_factory = sqlite3.Row
        version = _version(db)
        refuse_newer(version)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute(SMALL_CACHE)
        if not version:
            self._create(db, set_aside)
        self._inode = self._present_inode()
        return db

    def _create(self, db: sqlite3.Connection, set_aside: Path | None) -> None:
        db.execute("BEGIN IMMEDIATE")
        with db:
            if _version(db):  # another server was quicker
                return
            for statement in Path(__file__).with_name("schema.sql").read_text("utf-8").split(";\n"):
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {FORMAT}")
            # A new file beside old backups means that the old one was emptied or lost.
            if (snapshots := self.snapshots()) or set_aside:
                names = (set_aside and set_aside.name, snapshots[-1].name if snapshots else None)
                db.execute("INSERT INTO losses VALUES (?, ?)", names)

    def _set_aside(self) -> Path:
        aside = self.path.with_name(f"damaged-{timestamp()}.sqlite")
        self.close()
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        return aside

    def _after_failure(self, error: sqlite3.Error | OSError) -> Text:
        """Drop the connection, so that the next try starts afresh once the cause is mended."""
        self.close()
        folder, code = str(self.folder), _code(error)
        if code in DAMAGED:
            with suppress(sqlite3.Error, OSError):
                self._connect(self._set_aside())
            return say("trouble.damaged-file")
        if code == sqlite3.SQLITE_FULL:
            return say("trouble.disk-full", folder=folder)
        if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or isinstance(error, PermissionError):
            return say("trouble.read-only", folder=folder)
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return say("trouble.busy", folder=folder)
        return say("trouble.disk", folder=folder, cause=str(error))

    def _present_inode(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except FileNotFoundError:
            return None


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # the primary code of an extended one
