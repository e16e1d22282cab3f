"""Restoring an archive, one game's backup or a record. New games are added, and nothing else changes."""

import re
from dataclasses import dataclass, field
from io import SEEK_END
from typing import IO

from referee.core.errors import TableError
from referee.core.patch import Patch
from referee.core.steps import Steps, part
from referee.files.reading import lines_named
from referee.files.reading.limits import MAX_BYTES
from referee.files.record import read_record
from referee.journal import mirrors
from referee.journal.archive import SIGNATURE, Archive, Packed
from referee.journal.backup import restore
from referee.journal.backup_file import NotABackup, reading_backup
from referee.journal.comparing import Comparison, Course
from referee.journal.from_record import game_of
from referee.journal.journal import Journal, new_id
from referee.journal.returning import GamesHere
from referee.journal.rows import StoredGame
from referee.text import Text


@dataclass(frozen=True)
class Returned:
    """A game that is here already, and of which the file knows more. It waits, compressed, for the table's word."""

    game: str
    title: str
    name: str
    entries: int  # that are new
    course: Course
    data: bytes

    def stored(self) -> StoredGame:
        stored = mirrors.unpack(self.data)
        assert stored
        return stored


@dataclass
class Arrivals:
    is_archive: bool = False
    added: list[str] = field(default_factory=list)
    known: list[str] = field(default_factory=list)  # the file had nothing new of these
    returned: list[Returned] = field(default_factory=list)
    refused: list[tuple[Packed, Text]] = field(default_factory=list)  # and why
    without_choices: list[Packed] = field(default_factory=list)  # of those that were added
    without_hands: list[Packed] = field(default_factory=list)  # of these too, and of those that have returned
    my_copy: dict[str, Patch] = field(default_factory=dict)  # by title

    def take(self, journal: Journal, theirs: StoredGame, found: Comparison | None, game_id: str) -> None:
        if found is None:
            self.added.append(restore(journal, theirs, game_id))
        elif found.brings_news:
            about = (found.game, theirs.header["title"], found.name, len(found.new), found.course)
            self.returned.append(Returned(*about, mirrors.pack(theirs)))
        else:
            self.known.append(found.game)


def restore_file(journal: Journal, file: IO[bytes], tap_id: str) -> Steps[Arrivals]:
    """The contents say what it is, whatever its name. It is closed afterwards."""
    with file:
        size = file.seek(0, SEEK_END)
        file.seek(0)
        start = file.read(MAX_BYTES + 1)
        file.seek(0)
        if start.startswith(SIGNATURE):
            return (yield from _archive(journal, Archive(file), tap_id))
        try:
            backup = yield from part(reading_backup(file, size, journal.load_game), 0, 0.5)
        except NotABackup:
            if size > MAX_BYTES or not _is_meant_as_a_record(start):
                raise
            return (yield from _record(journal, start, tap_id))
        arrivals = Arrivals(my_copy={backup.game.header["title"]: backup.my_copy})
        found = yield from part(GamesHere(journal).recognise(backup.game), 0.5, 1)
        arrivals.take(journal, backup.game, found, new_id(tap_id))
        return arrivals


def _archive(journal: Journal, archive: Archive, tap_id: str) -> Steps[Arrivals]:
    """A game that cannot be read does not keep the others out."""
    here, games = GamesHere(journal), archive.contents.games
    arrivals = Arrivals(is_archive=True, my_copy=archive.contents.my_copy)
    for done, game in enumerate(games):
        start, middle, end = ((done + share) / len(games) for share in (0, 0.5, 1))
        try:
            backup = yield from part(archive.read(game, journal.load_game), start, middle)
        except TableError as error:
            arrivals.refused.append((game, error.text))
        else:
            found = yield from part(here.recognise(backup.game), middle, end)
            arrivals.take(journal, backup.game, found, new_id(tap_id and f"{tap_id}/{done}"))
            arrivals.without_choices += [game] if game.choices_wait and not found else []
            arrivals.without_hands += [game] if game.hands_wait and (not found or found.new) else []
        yield end
    return arrivals


def _record(journal: Journal, data: bytes, tap_id: str) -> Steps[Arrivals]:
    record = read_record(data, journal.load_game)
    with lines_named(data):
        stored = yield from part(game_of(record), 0, 0.7)
    arrivals = Arrivals(my_copy={record.game.id: record.facts})
    found = yield from part(GamesHere(journal).recognise_record(stored), 0.7, 1)
    arrivals.take(journal, stored, found, new_id(tap_id))
    return arrivals


def _is_meant_as_a_record(data: bytes) -> bool:
    """In any encoding. Its mistakes are then told as a record's, which would puzzle whoever chose a photo."""
    return bool(re.search(rb"(?i)(entries|players)\W{0,3}:", data.replace(b"\0", b"")))
