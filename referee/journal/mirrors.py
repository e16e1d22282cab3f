"""Writing the automatic backups: two files, each with every game as one compressed value, and My copy.

A game's rows are never deleted, so its latest copy holds all its earlier ones. What is needed is a second file, not a
longer history; and nothing is ordered by the clock.
"""

import gzip
import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path

from referee.core.formats import FORMAT, refuse_newer
from referee.journal import disk
from referee.journal.rows import UNREADABLE, Row, StoredGame, insert, now

NAMES = ("games-1.sqlite", "games-2.sqlite")
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS copies (
    game TEXT NOT NULL, title TEXT NOT NULL, name TEXT NOT NULL, played TEXT NOT NULL,
    version INTEGER NOT NULL, length INTEGER NOT NULL, taken TEXT NOT NULL,
    data BLOB NOT NULL  -- gzip: lines of JSON, with its row in `games` and then its rows
);
CREATE TABLE IF NOT EXISTS my_copy (
    title TEXT NOT NULL, format INTEGER NOT NULL, patch TEXT NOT NULL, taken TEXT NOT NULL
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


def pack(stored: StoredGame) -> bytes:
    with gzip.GzipFile(fileobj=(data := BytesIO()), mode="wb", compresslevel=6) as file:
        for record in (stored.header, *stored.rows.values()):
            file.write(f"{json.dumps(record)}\n".encode())
    return data.getvalue()


def unpack(data: bytes) -> StoredGame | None:
    """None if it is damaged, which gzip's checksum shows."""
    try:
        with gzip.GzipFile(fileobj=BytesIO(data)) as file:
            header, *rows = map(json.loads, file)
        return StoredGame(header, {row["id"]: row for row in rows})
    except (OSError, EOFError, zlib.error, *UNREADABLE):
        return None


def write_game(mirror: Path, stored: StoredGame, data: bytes) -> None:
    """Replaces the game's earlier copy, unless that has more rows."""
    header, length = stored.header, len(stored.rows)
    about = {column: header[column] for column in ("title", "name", "played", "version")}
    with _writing(mirror) as db:
        db.execute("DELETE FROM copies WHERE game = ? AND length <= ?", (header["id"], length))
        insert(db, "copies", about | {"game": header["id"], "length": length, "taken": now(), "data": data})


def remove_games(mirror: Path, game_ids: Iterable[str]) -> None:
    with _writing(mirror) as db:
        db.executemany("DELETE FROM copies WHERE game = ?", [(game_id,) for game_id in game_ids])


def write_my_copy(mirror: Path, record: Row) -> None:
    with _writing(mirror) as db:
        db.execute("DELETE FROM my_copy WHERE title = ?", (record["title"],))
        insert(db, "my_copy", record | {"taken": now()})


@contextmanager
def _writing(mirror: Path) -> Iterator[sqlite3.Connection]:
    disk.private_folder(mirror.parent)
    with closing(disk.connect_to_write(mirror)) as db:
        refuse_newer(version := disk.stored_format(db))
        if not version:
            db.executescript(SCHEMA)
        db.execute("BEGIN IMMEDIATE")
        with db:
            yield db
