import os
import shutil
import sqlite3
import stat
from datetime import datetime

import pytest

from referee.journal import disk, mirrors, rows
from referee.journal.access import table_key
from referee.journal.copies import backup_files
from referee.journal.mirrors import NAMES
from referee.journal.store import BACKUPS, FILE
from referee.journal.upkeep import PAUSE_SECONDS, ROUND_SECONDS, Upkeep
from tests.journal.harm import back_up_as_the_first_release, keep_up, overwrite
from tests.journal.racing import hare, race_journal, run
from tests.race.engine.game import Setup
from tests.tables import open_journal, start_game
from tests.ui.tester import Tester


class Evening:
    """The upkeep, on a clock that the test moves."""

    def __init__(self, journal):
        self.journal, self.seconds = journal, 0
        self.upkeep = keep_up(journal, Upkeep(journal, lambda: self.seconds))

    def wait(self, seconds):
        keep_up(self.journal, self.upkeep)
        self.seconds += seconds
        keep_up(self.journal, self.upkeep)


def from_the_backups_alone(journal, tmp_path):
    shutil.copytree(journal.store.folder / BACKUPS, tmp_path / "elsewhere" / BACKUPS)
    return race_journal(tmp_path / "elsewhere")


def test_the_file_catches_up_when_play_pauses(journal, game, tmp_path):
    evening = Evening(journal)
    run(journal, game, 3)
    evening.wait(PAUSE_SECONDS)
    (tmp_path / "alone").mkdir()
    shutil.copy(journal.store.path, tmp_path / "alone")
    assert hare(race_journal(tmp_path / "alone"), game) == 3


def test_a_clock_set_back_loses_no_backup(journal, game, tmp_path, monkeypatch):
    evening = Evening(journal)
    for year in range(2025, 2018, -1):
        monkeypatch.setattr(mirrors, "now", datetime(year, 1, 1).astimezone().isoformat)
        run(journal, game, 3)
        evening.wait(ROUND_SECONDS)
        for path in (journal.store.folder / BACKUPS).iterdir():
            os.utime(path, (0, datetime(year, 1, 1).timestamp()))
    assert hare(from_the_backups_alone(journal, tmp_path), game) == 21


def test_a_backup_reads_and_writes_only_the_game_that_changed(journal, game, monkeypatch):
    for _ in range(30):
        journal.start("race", Setup())
    run(journal, game, 1)
    evening, read = Evening(journal), []
    before = {copy.game: copy.taken for copy in backup_files(journal.store.folder)[0].copies}
    monkeypatch.setattr("referee.journal.upkeep.read_game", lambda db, one: read.append(one) or rows.read_game(db, one))
    run(journal, game, 3)
    evening.wait(ROUND_SECONDS)
    after = backup_files(journal.store.folder)[0].copies
    assert (read, [copy.game for copy in after if copy.taken != before[copy.game]], len(after)) == ([game], [game], 31)


def test_a_backup_that_has_rotted_is_set_aside_and_written_anew(journal, game, tmp_path):
    keep_up(journal)
    first, second = (journal.store.folder / BACKUPS / name for name in NAMES)
    overwrite(first, first.read_bytes().index(b"\x1f\x8b") + 40, bytes(8))
    hare(journal, game)
    Evening(journal).wait(ROUND_SECONDS)
    (aside,) = first.parent.glob("damaged-*")
    for path in (aside, second):
        path.unlink()
    assert hare(from_the_backups_alone(journal, tmp_path), game) == 0


@pytest.mark.parametrize("cause", ["full", "no folder"])
def test_a_backup_that_fails_says_so_on_every_page_until_one_succeeds(tmp_path, monkeypatch, cause):
    journal, connect = open_journal(tmp_path), disk.connect_to_write
    game = start_game(journal, "ring")

    def with_no_room(path):
        db = connect(path)
        db.execute("PRAGMA max_page_count = 1")  # SQLite's own way to run out of room
        return db

    if cause == "full":
        monkeypatch.setattr(disk, "connect_to_write", with_no_room)
    else:
        (tmp_path / BACKUPS).touch()
    tablet = Tester(journal, game=game)
    evening = Evening(journal)
    assert tablet.visit.is_behind(None)
    assert "automatic backups are failing" in tablet.refresh().tap("go:log").text()
    assert ("is full" if cause == "full" else "No backup can be written") in tablet.tap("go:backups").text()
    monkeypatch.undo()
    if cause == "no folder":
        (tmp_path / BACKUPS).unlink()
    evening.wait(ROUND_SECONDS)
    assert "failing" not in tablet.refresh().text()
    assert [len(file.copies) for file in backup_files(tmp_path)] == [1, 1]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_no_other_user_can_read_any_file(journal, game):
    folder = journal.store.folder
    back_up_as_the_first_release(journal, "journal-1.sqlite")
    journal.store.close()
    for path in (folder / FILE, *folder.rglob("backups*"), *folder.rglob("journal-*")):
        path.chmod(0o755)  # as the first release left them
    run(journal, game, 1)
    assert not (folder / FILE).stat().st_mode & 0o077
    journal.store.close()
    overwrite(folder / FILE, 0)
    run(journal, game, 3)
    keep_up(journal)
    table_key(folder)
    files = [folder, *folder.rglob("*")]
    assert len(files) == 10
    assert [path.name for path in files if stat.S_IMODE(path.stat().st_mode) & 0o077] == []


def test_every_file_is_opened_by_its_path_alone_and_fully_flushed(tmp_path, monkeypatch):
    """A URI cannot name a Windows share, and Python 3.15 takes nothing but the path by position."""
    connect, opened = sqlite3.connect, {}

    class Watched(sqlite3.Connection):
        def close(self):
            opened[self.name] = self.execute("PRAGMA fullfsync").fetchone()[0]
            super().close()

    def by_path(path, /, *, timeout, isolation_level, check_same_thread):
        db = connect(path, isolation_level=isolation_level, check_same_thread=check_same_thread, factory=Watched)
        db.name = path.name
        return db

    monkeypatch.setattr(sqlite3, "connect", by_path)
    journal = race_journal(tmp_path / "a share? #1 100%")
    run(journal, journal.start("race", Setup()), 1)
    keep_up(journal).finish()
    assert opened == dict.fromkeys((FILE, *NAMES), 1)
