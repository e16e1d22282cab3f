"""Reading the automatic backups: the mirrors, damaged ones too, and the first release's copies of the whole journal."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from referee.journal import disk, mirrors
from referee.journal.erased import erased
from referee.journal.rows import UNREADABLE, Row, StoredGame
from referee.journal.salvage import Salvage
from referee.journal.soundness import is_well_typed, well_typed
from referee.journal.store import backup_paths

WHOLE_JOURNAL = "journal-*.sqlite"


@dataclass(frozen=True)
class Copy:
    """One game in one file."""

    file: Path
    place: int
    game: str
    title: str
    name: str
    version: int
    length: int  # how many rows it has; 0 if the file does not say
    played: datetime
    taken: datetime

    def read(self) -> StoredGame | None:
        """A copy of the whole journal gives those rows that it still has."""
        if not self.file.exists():  # it has been set aside since
            return None
        with suppress(*disk.FAILURES), closing(Salvage(self.file)) as salvage:
            if self.file.match(WHOLE_JOURNAL):
                return _from_journal(salvage, self.game)
            for record in salvage.query("SELECT data FROM copies WHERE rowid = ?", self.place):
                stored = mirrors.unpack(record["data"])
                if stored and (stored.header["id"], stored.header["version"]) == (self.game, self.version):
                    return stored
        return None


@dataclass(frozen=True)
class BackupFile:
    path: Path
    copies: tuple[Copy, ...] = ()
    my_copies: tuple[Row, ...] = ()  # each with the time that it was `taken`
    damaged: bool = False

    def without(self, games: set[str]) -> "BackupFile":
        return replace(self, copies=tuple(copy for copy in self.copies if copy.game not in games))

    def latest(self) -> dict[str, Copy]:
        return {copy.game: copy for copy in sorted(self.copies, key=lambda copy: copy.version)}


def backup_files(folder: Path) -> list[BackupFile]:
    """The most recent first, by how far their games had come. Without the games that were erased."""
    gone = erased(folder)
    files = [backup_file(path).without(gone) for path in backup_paths(folder)]
    return sorted(
        files, key=lambda file: (file.path.name not in mirrors.NAMES, -sum(copy.version + 1 for copy in file.copies))
    )


def backup_file(path: Path) -> BackupFile:
    """Empty if it is not there, or cannot be opened just now."""
    try:
        about = path.stat()
        if path.match(WHOLE_JOURNAL):  # large, and never written again
            return _whole_journal(path, about.st_mtime, about.st_size)
        return _mirror(path) if about.st_size else BackupFile(path)
    except disk.FAILURES:
        return BackupFile(path)


def _mirror(path: Path) -> BackupFile:
    with closing(Salvage(path)) as salvage:
        listed = list(salvage.records("copies", "game, title, name, played, version, length, taken"))
        copies = tuple(_copies(path, listed))
        records = list(salvage.records("my_copy"))
        mine = tuple(_my_copies(records))
        return BackupFile(path, copies, mine, bool(salvage.hurt) or len(copies) + len(mine) < len(listed + records))


@lru_cache(16)
def _whole_journal(path: Path, changed: float, _size: int) -> BackupFile:
    dated = {"taken": datetime.fromtimestamp(changed, UTC).isoformat()}
    with closing(Salvage(path)) as salvage:
        games = salvage.records("games", "id AS game, title, name, played, version, 0 AS length")
        copies = tuple(_copies(path, [game | dated for game in games]))
        mine = tuple(_my_copies([record | dated for record in salvage.records("my_copy")]))
        return BackupFile(path, copies, mine, bool(salvage.hurt))


def _copies(path: Path, records: list[Row]) -> Iterator[Copy]:
    for record in records:
        texts, numbers = (record["game"], record["title"], record["name"]), (record["version"], record["length"])
        if all(isinstance(text, str) for text in texts) and all(isinstance(number, int) for number in numbers):
            with suppress(*UNREADABLE):
                played, taken = (datetime.fromisoformat(record[column]) for column in ("played", "taken"))
                yield Copy(path, record["place"], *texts, *numbers, played, taken)


def _my_copies(records: list[Row]) -> Iterator[Row]:
    for record in records:
        if is_well_typed("my_copy", record):
            with suppress(*UNREADABLE):
                yield well_typed("my_copy", record) | {"taken": datetime.fromisoformat(record["taken"])}


def _from_journal(salvage: Salvage, game_id: str) -> StoredGame:
    header = next(salvage.query("SELECT * FROM games WHERE id = ?", game_id), {})
    rows = list(salvage.query("SELECT * FROM rows WHERE game = ?", game_id))
    if salvage.hurt:
        header = header or next((game for game in salvage.records("games") if game["id"] == game_id), {})
        rows = [row for row in salvage.records("rows") if row["game"] == game_id]
    typed = [well_typed("rows", row) for row in rows if is_well_typed("rows", row)]
    return StoredGame(well_typed("games", header), {row["id"]: row for row in sorted(typed, key=lambda row: row["id"])})
