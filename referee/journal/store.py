"""The SQLite file: transactions, and what happens when the disk or the file lets us down."""

import os
import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from referee.core.errors import Recovered, TableError
from referee.core.formats import FORMAT, refuse_newer
from referee.journal import disk
from referee.journal.upgrades import upgrade_journal
from referee.text import Text, say

FILE = "journal.sqlite"
BACKUPS = "backups"
UNREAD = ".unread"  # ends the name of a damaged journal until its games are carried over, so a crash cannot skip that


def data_folder(given: Path | None = None) -> Path:
    return Path(given or os.environ.get("REFEREE_DATA") or user_data_path("table-referee")).expanduser().absolute()


def backup_paths(folder: Path) -> list[Path]:
    """The mirrors, damaged ones that were set aside, and the first release's copies of the whole journal."""
    kinds = ("games", "damaged", "journal")
    return [path for kind in kinds for path in sorted((folder / BACKUPS).glob(f"{kind}-*.sqlite"))]


class _Suspected(Exception):
    """Unwinds a transaction that has met damage."""


class Store:
    def __init__(self, folder: Path, *, reachable: bool = True) -> None:
        self.folder = folder
        self.reachable = reachable  # players can open the folder, which they cannot inside a browser
        self.path = folder / FILE
        self.writes = 0  # transactions of this server that changed something
        self.recoveries = 0
        self.backup_error: Text | None = None  # for as long as the automatic backups fail
        self.recover: Callable[[sqlite3.Connection, list[Path]], None] | None = None  # given by who knows the games
        self._lock = threading.RLock()
        self._db: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._suspected: set[Hashable] = set()
        self._stopped = False

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on disk when the block ends. A block inside another is part of it."""
        with self._lock:
            if self._db and self._db.in_transaction:
                yield self._db
                return
            with self._minding_failures():
                db = self._connection()
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                changes = db.total_changes
                with db:
                    yield db
                self.writes += db.total_changes != changes

    def suspect(self, cause: Hashable) -> None:
        """Has the journal recovered, and raises `Recovered`. Returns if that has been tried for this cause already."""
        with self.transaction():
            if self._is_new(cause):
                raise _Suspected

    def catch_up(self) -> None:
        """Moves what the write-ahead log holds into the journal's own file."""
        with self._lock, self._minding_failures():
            self._connection().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock, suppress(sqlite3.Error):
            db, self._db, self._inode = self._db, None, None
            if db:
                db.close()

    def stop(self) -> None:
        """Closes for good, so that no late tap leaves a write-ahead log behind."""
        with self._lock:
            self._stopped = True
            self.close()

    @contextmanager
    def _minding_failures(self) -> Iterator[None]:
        """Drops the connection, so that the next try starts afresh once the cause is mended."""
        try:
            yield
        except (_Suspected, *disk.FAILURES) as error:
            ours = self._inode == self._present_inode()  # else a second server has set the file aside already
            mendable = self._inode is not None and self._is_damage(error)
            self.close()
            if not mendable:
                raise TableError(self._in_words(error)) from error
            with self._minding_failures():
                if ours:
                    disk.set_aside(self.path, UNREAD)
                self._connect()
            raise Recovered(say("trouble.mended")) from error

    def _connection(self) -> sqlite3.Connection:
        if self._stopped:
            raise TableError(say("trouble.stopped"))
        if self._db is None or self._inode != self._present_inode():
            self.close()
            return self._connect()
        return self._db

    def _connect(self) -> sqlite3.Connection:
        disk.private_folder(self.folder)
        backups = backup_paths(self.folder)
        kept = (*self.folder.glob(f"{FILE}*"), *self.folder.glob("damaged-*.sqlite*"), *backups)
        disk.make_private(*kept, *{path.parent for path in backups})  # the first release left them open to all
        if disk.size(Path(f"{self.path}-wal")) and not disk.size(self.path):  # SQLite would delete such a log
            self.path.touch(0o600)
            disk.set_aside(self.path, UNREAD)
        try:
            db, lost = self._open()
        except disk.FAILURES as error:
            if not self._is_damage(error):
                raise
            self.close()
            disk.set_aside(self.path, UNREAD)
            db, lost = self._open()
        if lost or self._unread():
            self._carry_over(db)
        self._inode = self._present_inode()
        return db

    def _open(self) -> tuple[sqlite3.Connection, bool]:
        db = self._db = disk.connect_to_write(self.path)
        version = disk.stored_format(db)
        refuse_newer(version)
        db.execute("PRAGMA journal_mode = WAL")
        if not version:
            self._create(db)
        elif version < FORMAT:
            upgrade_journal(db)
        return db, bool(db.execute("SELECT 1 FROM losses").fetchone())

    def _create(self, db: sqlite3.Connection) -> None:
        db.execute("BEGIN IMMEDIATE")
        with db:
            if disk.stored_format(db):  # another server was quicker
                return
            for statement in disk.SCHEMA.read_text("utf-8").split(";\n"):
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {FORMAT}")
            if backup_paths(self.folder):  # so there was a journal before this one
                db.execute("INSERT INTO losses VALUES (NULL, NULL)")

    def _carry_over(self, db: sqlite3.Connection) -> None:
        if self.recover is None:
            raise TableError(say("trouble.damaged-file"))
        db.execute("BEGIN IMMEDIATE")
        with db:
            unread, losses = self._unread(), db.execute("DELETE FROM losses RETURNING set_aside").fetchall()
            earlier = [self.folder / name for (name,) in losses if name]  # set aside by the first release
            if unread or losses:  # else another server was quicker
                self.recover(db, [*unread, *filter(Path.exists, earlier)])
        for path in unread:
            disk.rename(path, path.with_suffix(".sqlite"))
        self.writes, self.recoveries = self.writes + 1, self.recoveries + 1

    def _unread(self) -> list[Path]:
        return sorted(self.folder.glob(f"damaged-*{UNREAD}"))

    def _is_damage(self, error: Exception) -> bool:
        if self.recover is None:
            return False
        certain = isinstance(error, _Suspected) or disk.is_corrupt(error)
        return certain or (disk.may_be_damage(error) and self._is_new(str(error)))

    def _is_new(self, cause: Hashable) -> bool:
        known = cause in self._suspected
        self._suspected.add(cause)
        return not known

    def _in_words(self, error: Exception) -> Text:
        folder, code = str(self.folder), disk.error_code(error)
        if isinstance(error, _Suspected) or disk.is_corrupt(error):
            return say("trouble.damaged-file")
        if not self.reachable:
            return say("trouble.storage-full") if disk.is_full(error) else say("trouble.storage", cause=str(error))
        if disk.is_full(error):
            return say("trouble.disk-full", folder=folder)
        if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or isinstance(error, PermissionError):
            return say("trouble.read-only", folder=folder)
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return say("trouble.busy", folder=folder)
        return say("trouble.disk", folder=folder, cause=str(error))

    def _present_inode(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None
