"""The work between taps: the journal's file catches up, changed games are backed up, and opened ones are checked.

It comes in small steps and starts no thread. The host calls `step` whenever it likes, but never twice at once.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from referee.core.errors import DamagedGame, NewerFormat, Recovered, TableError
from referee.journal import disk, mirrors
from referee.journal.copies import BackupFile, Copy, backup_file, backup_files
from referee.journal.erased import erased, mark_erased, remove_game
from referee.journal.journal import Journal
from referee.journal.reports import suspect_game
from referee.journal.rows import Row, StoredGame, read_game
from referee.journal.soundness import copy_fits, is_sound
from referee.journal.store import BACKUPS
from referee.text import Text, say

PAUSE_SECONDS = 3  # without an entry, after which the file catches up
ROUND_SECONDS = 30  # between two backups of a game in play


class Upkeep:
    def __init__(self, journal: Journal, clock: Callable[[], float] = time.monotonic) -> None:
        self._journal, self._store, self._clock = journal, journal.store, clock
        self._mirrors = [self._store.folder / BACKUPS / name for name in mirrors.NAMES]
        self._writes = self._store.writes
        self._pause_at: float | None = clock() + PAUSE_SECONDS
        self._unsaved, self._next_round = True, clock()
        self._round: Iterator[None] | None = None
        self._checked: set[str] = set()
        self._unsound: set[tuple[str, int]] = set()  # games, at these versions, that no recovery could help
        self._trouble: Text | None = None  # in this round

    def step(self) -> bool:
        """Does a little, at most one game's worth. Whether there was anything to do."""
        now = self._clock()
        if self._writes != self._store.writes:
            self._writes, self._pause_at, self._unsaved = self._store.writes, now + PAUSE_SECONDS, True
        if self._pause_at is not None and now >= self._pause_at:
            self._pause_at = None
            with suppress(TableError):  # the log keeps what it has, and the next tap says what is wrong
                self._store.catch_up()
            return True
        due = self._unsaved and now >= self._next_round
        if not self._round and (due or self._journal.opened - self._checked):
            self._begin_round()
        return self._go_on()

    def finish(self, hurry: Callable[[], bool] = lambda: False) -> None:
        """Brings the backups up to date, unless told to hurry, and leaves the journal as one file."""
        for _ in range(2):  # the first round may find a mirror damaged
            self._begin_round()
            while not hurry() and self._go_on():
                pass
        with suppress(TableError):
            self._store.catch_up()
        self._store.stop()

    def _begin_round(self) -> None:
        self._unsaved, self._next_round, self._trouble = False, self._clock() + ROUND_SECONDS, None
        to_check = self._journal.opened - self._checked
        self._round, self._checked = self._back_up(to_check), self._checked | to_check

    def _go_on(self) -> bool:
        if self._round is None:
            return False
        try:
            next(self._round)
        except Recovered:
            self._begin_round()
        except StopIteration:
            self._end_round()
        except TableError as error:
            self._trouble = error.text
            self._end_round()
        return True

    def _end_round(self) -> None:
        self._round, self._store.backup_error = None, self._trouble
        self._unsaved |= self._trouble is not None

    def _back_up(self, to_check: frozenset[str]) -> Iterator[None]:
        # The backups are read first: a second server's could otherwise seem to be ahead of the journal.
        files = [self._sound_mirror(path) for path in self._mirrors]
        known = [file for file in files if file.copies] or [
            file for file in backup_files(self._store.folder) if file.copies
        ][:1]
        with self._store.transaction() as db:
            versions = dict(db.execute("SELECT id, version FROM games ORDER BY played DESC").fetchall())
            mine = [dict(row) for row in db.execute("SELECT * FROM my_copy")]
        gone = self._finish_erasing(files, versions)
        self._mind_what_is_missing([file.without(gone) for file in known], versions, mine)
        self._back_up_my_copy(files, mine)
        latest = {file.path: file.latest() for file in files}
        for game_id, version in versions.items():
            copies = {path: copies.get(game_id) for path, copies in latest.items()}
            stale = [path for path, copy in copies.items() if copy is None or copy.version != version]
            if (stale or game_id in to_check) and (game_id, version) not in self._unsound:
                yield
                if stored := self._sound_game(game_id, version, [copy for copy in copies.values() if copy]):
                    yield
                    self._write(stored, stale)
                    yield from self._check(copy for path, copy in copies.items() if copy and path not in stale)

    def _finish_erasing(self, files: list[BackupFile], versions: dict[str, int]) -> set[str]:
        """The mirrors let go of erased games. So does the journal, if it is an older one or was cut short."""
        if gone := erased(self._store.folder):
            with self._store.transaction(write=True) as db:
                for game_id in gone & versions.keys():
                    remove_game(db, game_id)
                    del versions[game_id]
                with suppress(OSError):  # a mirror will say what is wrong
                    mark_erased(self._store.folder)
        for file in files:
            if held := gone & file.latest().keys():
                with self._writing_to(file.path):
                    mirrors.remove_games(file.path, held)
        return gone

    def _mind_what_is_missing(self, files: list[BackupFile], versions: dict[str, int], mine: list[Row]) -> None:
        """A journal that is behind its backups has been cut short, or replaced by an older one."""
        for file in files:
            for game_id, copy in file.latest().items():
                version = versions.get(game_id)
                if not isinstance(version, int) or version < copy.version:
                    stored = copy.read()
                    if stored and is_sound(self._journal.load_game, stored):
                        self._store.suspect((game_id, version))
            for record in file.my_copies:
                if all(own["title"] != record["title"] for own in mine) and self._fits(record):
                    self._store.suspect(record["title"])

    def _back_up_my_copy(self, files: list[BackupFile], mine: list[Row]) -> None:
        for record in mine:
            stale = [file for file in files if not any(record.items() <= one.items() for one in file.my_copies)]
            if stale and not self._fits(record):
                with suppress(NewerFormat, KeyError):
                    self._journal.my_copy.patch(record["title"])  # has it recovered
                continue
            for file in stale:
                with self._writing_to(file.path):
                    mirrors.write_my_copy(file.path, record)

    def _fits(self, my_copy: Row) -> bool:
        with suppress(KeyError):
            return copy_fits(self._journal.load_game(my_copy["title"]), my_copy["patch"])
        return False

    def _sound_game(self, game_id: str, version: int, copies: list[Copy]) -> StoredGame | None:
        """A game that is not sound never replaces a copy that is."""
        stored = None
        try:
            with self._store.transaction() as db:
                if game_id in erased(self._store.folder):  # since this round began
                    return None
                stored = read_game(db, game_id)
        except NewerFormat:
            self._unsound.add((game_id, version))
            return None
        except DamagedGame:
            pass
        sound = stored is not None and is_sound(self._journal.load_game, stored)
        shorter = stored is not None and any(copy.length > len(stored.rows) for copy in copies)
        if shorter or not sound:
            suspect_game(self._store, game_id, version)
        if not sound:
            self._unsound.add((game_id, version))
        return stored if sound else None

    def _write(self, stored: StoredGame, paths: list[Path]) -> None:
        data = mirrors.pack(stored) if paths else b""
        for path in paths:
            with self._writing_to(path):
                mirrors.write_game(path, stored, data)

    def _check(self, copies: Iterator[Copy]) -> Iterator[None]:
        for copy in copies:
            yield
            if copy.file.exists() and copy.read() is None:
                with self._writing_to(copy.file):
                    self._set_aside(copy.file)

    def _sound_mirror(self, path: Path) -> BackupFile:
        file = backup_file(path)
        if not file.damaged:
            return file
        with self._writing_to(path):
            self._set_aside(path)
        return BackupFile(path)

    def _set_aside(self, mirror: Path) -> None:
        """It is still read in a recovery. The next round fills a new one."""
        disk.set_aside(mirror, ".sqlite")
        self._unsaved = True

    @contextmanager
    def _writing_to(self, mirror: Path) -> Iterator[None]:
        """The other mirror is still written."""
        try:
            yield
        except disk.FAILURES as error:
            if disk.is_corrupt(error) or disk.may_be_damage(error):
                with suppress(OSError):
                    self._set_aside(mirror)
                    return
            key = "trouble.backups.full" if disk.is_full(error) else "trouble.backups"
            key = key if self._store.reachable else "trouble.backups.storage"
            self._trouble = self._store.backup_error = say(key, folder=str(mirror.parent), cause=str(error))
