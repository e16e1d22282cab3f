"""Reading whatever SQLite can still reach in a damaged file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from referee.journal import disk
from referee.journal.rows import Row
from referee.journal.soundness import TYPES
from referee.journal.upgrades import ADDED

SCRATCH = "salvage.sqlite"
SMALLEST_ROW = 200  # bytes; with the file's size, this bounds the ids that are worth asking for
MOST_MISSES = 100_000  # in a run, after which a table is taken to have ended
NOT_THE_FILE = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR)
BLOCK = 2**16
PAGE_COUNT = slice(28, 32)  # in SQLite's header


class Salvage:
    def __init__(self, path: Path) -> None:
        self.hurt: set[str] = set()  # tables that could not be read to their end
        self._most_misses = min(MOST_MISSES, (disk.size(path) + disk.size(Path(f"{path}-wal"))) // SMALLEST_ROW)
        self._db = disk.connect(path)
        self._db.text_factory = _text
        self._db.execute("PRAGMA writable_schema = ON")  # SQLite then reads a file that is shorter than it should be
        self._db.execute("PRAGMA query_only = ON")

    def close(self) -> None:
        self._db.close()

    def records(self, table: str, columns: str = "*") -> Iterator[Row]:
        """Each once, with its `place`. If a scan breaks off, the rest is sought from the far end, then one by one."""
        select, seen = f"SELECT rowid AS place, {columns} FROM {table} NOT INDEXED", set[int]()

        def new(query: str, *values: object) -> Iterator[Row]:
            for record in self.query(query, *values, table=table):
                if (place := record["place"]) not in seen:
                    seen.add(place)
                    yield record

        yield from new(select)
        if table not in self.hurt or not self.has(table):
            return
        yield from new(f"{select} ORDER BY rowid DESC")
        place = last_found = 0
        while (place := place + 1) <= last_found + self._most_misses:
            if place not in seen:
                yield from new(f"{select} WHERE rowid = ?", place)
            last_found = place if place in seen else last_found

    def query(self, query: str, *values: object, table: str = "") -> Iterator[Row]:
        """As far as it goes."""
        try:
            yield from map(dict, self._db.execute(query, values))
        except (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError) as error:
            if disk.error_code(error) in NOT_THE_FILE:
                raise
            self.hurt.add(table)

    def has(self, table: str) -> bool:
        columns = TYPES.get(table, {"*": None}).keys() - ADDED.get(table, {})
        return any(self.query(f"SELECT count(*) FROM (SELECT {', '.join(columns)} FROM {table} LIMIT 0)"))


@contextmanager
def salvaged_journal(path: Path) -> Iterator[Salvage]:
    """Works on a copy, since SQLite writes to a file whose write-ahead log it has read."""
    scratch = path.with_name(SCRATCH)
    _remove(scratch)
    try:
        for side in ("", "-wal"):
            _copy(Path(f"{path}{side}"), Path(f"{scratch}{side}"))
        if not _has_its_tables(scratch):
            with scratch.open("r+b") as file:
                file.write(_first_page())
        with closing(Salvage(scratch)) as salvage:
            yield salvage
    finally:
        _remove(scratch)


def _copy(source: Path, target: Path) -> None:
    """A block that the drive cannot read becomes zeros."""
    target.touch(0o600)
    with suppress(FileNotFoundError), source.open("rb", buffering=0) as damaged, target.open("wb") as copy:
        for start in range(0, disk.size(source), BLOCK):
            damaged.seek(start)
            try:
                block = damaged.read(BLOCK)
            except OSError:
                block = bytes(BLOCK)
            copy.write(block)


def _has_its_tables(path: Path) -> bool:
    if not disk.size(path):
        return False
    with closing(Salvage(path)) as salvage:
        return all(map(salvage.has, TYPES))


def _first_page() -> bytes:
    """It says where the tables begin, which is the same in every journal."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(disk.SCHEMA.read_text("utf-8"))
        page = bytearray(db.serialize()[: db.execute("PRAGMA page_size").fetchone()[0]])
    page[PAGE_COUNT] = bytes(4)  # SQLite then goes by the size of the file
    return bytes(page)


def _remove(path: Path) -> None:
    for side in ("", *disk.SIDE_FILES):
        Path(f"{path}{side}").unlink(missing_ok=True)


def _text(data: bytes) -> str | bytes:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data
