"""Everything in one ZIP file: each game as its own backup, and a list of them with My copy.

It is written and read a game at a time, since a few hundred games are larger than a tablet's memory.
"""

import json
import posixpath
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import Field

from referee.core.errors import DamagedGame, NewerFormat, Recovered, TableError
from referee.core.formats import FORMAT, refuse_newer
from referee.core.model import Count, Model, Name
from referee.core.patch import Patch
from referee.core.steps import Steps, part
from referee.journal.backup import Backup, backing_up
from referee.journal.backup_file import MAX_BACKUP_BYTES, reading_backup, write_backup
from referee.journal.game_list import Listing, list_games
from referee.journal.journal import Journal
from referee.journal.json_stream import JsonStream
from referee.journal.rows import UNREADABLE
from referee.journal.soundness import LoadGame
from referee.text import Text, say

CONTENTS = "table-referee.json"
MAX_ARCHIVE_BYTES = MAX_BACKUP_BYTES
MAX_GAMES = 10_000
MAX_CONTENTS_BYTES = 4_000_000
SIGNATURE, LISTED_FILE = b"PK\x03\x04", b"PK\x01\x02"  # how a ZIP file begins, and each line of its directory
BAD_ZIP = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, OverflowError, *UNREADABLE)


class Packed(Model):
    file: str = Field(max_length=200)
    title: Name
    name: Name
    choices_wait: bool = False  # secret ones, which are not in the file
    hands_wait: bool = False  # nor are these


class Contents(Model):
    table_referee: Literal["archive"] = "archive"
    format: Count = FORMAT
    games: tuple[Packed, ...] = Field(max_length=MAX_GAMES, fail_fast=True)
    my_copy: dict[Name, Patch] = Field(max_length=100)  # by title


@dataclass
class Written:
    games: dict[str, Packed] = field(default_factory=dict)  # by id
    left_out: list[tuple[Listing, Text]] = field(default_factory=list)  # and why


def write_archive(journal: Journal, titles: Iterable[str], file: IO[bytes]) -> Steps[Written]:
    """One game that cannot be saved does not keep the others from it."""
    written, games = Written(), _longest_first(journal)
    my_copy = {title: journal.my_copy.patch(title) for title in titles}
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for done, game in enumerate(games):
            start, end = done / len(games), (done + 1) / len(games)
            try:
                backup = yield from part(_backing_up(journal, game), start, end)
                if backup is None:
                    continue
                yield end
                data = _as_file(backup)
            except DamagedGame as error:
                written.left_out.append((game, error.text))
                continue
            yield end
            place = f"games/{done + 1:04}-{game.title}.backup.json"
            archive.writestr(place, data)
            written.games[game.id] = Packed(
                file=place,
                title=game.title,
                name=game.name,
                choices_wait=backup.choices_wait,
                hands_wait=game.notes.hands_wait,
            )
            my_copy[game.title] = backup.without_secret_answers(my_copy.get(game.title, {}))
            _mind_limits(file, len(written.games))
        contents = Contents(games=tuple(written.games.values()), my_copy=my_copy)
        archive.writestr(CONTENTS, contents.model_dump_json())
    _mind_limits(file, len(written.games))
    return written


def _longest_first(journal: Journal) -> list[Listing]:
    """Of two games with one beginning, the longer then has the first claim on a game at the other end."""
    with journal.store.transaction() as db:
        lengths = dict(db.execute("SELECT game, count(*) FROM rows GROUP BY game").fetchall())
        return sorted(list_games(journal.store, with_deleted=True), key=lambda game: -lengths.get(game.id, 0))


def _backing_up(journal: Journal, game: Listing) -> Steps[Backup | None]:
    """None if it has been erased meanwhile."""
    while journal.version(game.id) is not None:
        try:
            return (yield from backing_up(journal, game.id))
        except Recovered:
            continue
        except NewerFormat as error:
            raise DamagedGame(error.text) from error
    return None


def _as_file(backup: Backup) -> bytes:
    try:
        write_backup(backup, file := BytesIO())
    except TableError as too_long:
        raise DamagedGame(too_long.text) from too_long
    return file.getvalue()


def _mind_limits(file: IO[bytes], games: int) -> None:
    if file.tell() > MAX_ARCHIVE_BYTES or games > MAX_GAMES:
        raise TableError(say("trouble.archive-too-large", megabytes=MAX_ARCHIVE_BYTES // 1_000_000, games=MAX_GAMES))


class Archive:
    """It may have been unpacked and packed again, into a folder, as Safari and the Finder do."""

    def __init__(self, file: IO[bytes]) -> None:
        # ZipFile reads its whole directory at once, however long. The Finder lists every file twice.
        if sum(piece.count(LISTED_FILE) for piece in iter(partial(file.read, 2**20), b"")) > 3 * MAX_GAMES:
            raise TableError(say("trouble.not-a-backup"))
        with _reading():
            self._zip = ZipFile(file)
            lists = [name for name in self._zip.namelist() if posixpath.basename(name) == CONTENTS]
        if len(lists) != 1:
            raise TableError(say("trouble.not-a-backup"))
        self._folder = posixpath.dirname(lists[0])
        with _reading():
            contents = JsonStream(self._open(CONTENTS, MAX_CONTENTS_BYTES)).value()
            refuse_newer(contents["format"])
            self.contents = Contents.model_validate_json(json.dumps(contents))

    def read(self, game: Packed, load_game: LoadGame) -> Steps[Backup]:
        with _reading():
            size = self._zip.getinfo(posixpath.join(self._folder, game.file)).file_size
            return (yield from reading_backup(self._open(game.file, MAX_BACKUP_BYTES), size, load_game))

    def _open(self, name: str, limit: int) -> IO[bytes]:
        """ZipFile gives no more than the size that it lists, and unpacks these two kinds a piece at a time."""
        about = self._zip.getinfo(posixpath.join(self._folder, name))
        if about.file_size > limit:
            raise TableError(say("trouble.file-too-large", megabytes=limit // 1_000_000))
        if about.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile
        return self._zip.open(about)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except BAD_ZIP as error:
        raise TableError(say("trouble.damaged-archive")) from error
