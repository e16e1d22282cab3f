"""The files of the data folder: private, flushed, and set aside rather than deleted."""

import errno
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

BUSY_SECONDS = 5
SCHEMA = Path(__file__).with_name("schema.sql")
SIDE_FILES = ("-wal", "-shm", "-journal")
OTHER_USERS = 0o077
# An error about a damaged file may quote the damage, which Python then fails to decode.
FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)


def connect(path: Path) -> sqlite3.Connection:
    """By its path and never by a URI, which cannot name a Windows share. SQLite gives its side files the same mode."""
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    db.row_factory = sqlite3.Row
    db.execute("PRAGMA fullfsync = ON")  # without it, macOS leaves the data in the drive's cache
    return db


def connect_to_write(path: Path) -> sqlite3.Connection:
    db = connect(path)
    try:
        db.execute("PRAGMA cell_size_check = ON")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA cache_size = -200")  # in KiB: a tap touches a few rows, and the system caches the file
    except FAILURES:
        db.close()
        raise
    return db


def stored_format(db: sqlite3.Connection) -> int:
    """0 for a new file."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def private_folder(folder: Path) -> None:
    """One that is there already may be the user's own, and stays as it is."""
    folder.mkdir(0o700, parents=True, exist_ok=True)


def make_private(*paths: Path) -> None:
    for path in paths:
        with suppress(OSError):  # a memory stick has no modes
            if (mode := path.stat().st_mode) & OTHER_USERS:
                path.chmod(mode & ~OTHER_USERS)


def set_aside(path: Path, ending: str) -> None:
    aside = path.with_name(f"damaged-{datetime.now(UTC):%Y%m%dT%H%M%S.%fZ}{ending}")
    rename(path, aside)


def rename(path: Path, target: Path) -> None:
    for side in ("", *SIDE_FILES):
        with suppress(FileNotFoundError):
            Path(f"{path}{side}").rename(f"{target}{side}")


def size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def error_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # the primary code of an extended one


def is_corrupt(error: Exception) -> bool:
    return error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def may_be_damage(error: Exception) -> bool:
    """What a bad letter in a text or in the schema leads to."""
    signs = ("Could not decode", "no such ", "already exists", "unsupported file format", "malformed JSON")
    return isinstance(error, UnicodeDecodeError) or (
        isinstance(error, sqlite3.Error) and any(sign in str(error) for sign in signs)
    )


def is_full(error: Exception) -> bool:
    return error_code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", None) == errno.ENOSPC
