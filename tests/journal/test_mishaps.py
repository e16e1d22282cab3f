"""Nothing is lost to a full disk, a read-only folder, a second server or a later release."""

import multiprocessing
import os
import sqlite3
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from referee.core.errors import NewerFormat, Stale, TableError
from referee.journal.game_list import list_games
from tests.journal.racing import hare, race_journal, run
from tests.race.engine.game import Run, Setup

NOBODY = 65534


def tamper(journal, statement, *values):
    with closing(sqlite3.connect(journal.store.path)) as db, db:
        db.execute(statement, values)
    return race_journal(journal.store.folder)


def test_a_full_disk_says_so_and_play_goes_on(journal, game):
    with journal.store.transaction() as db:  # SQLite's own way to run out of room; it lasts for one connection
        db.execute("PRAGMA max_page_count = 1")
    entered = 0
    with pytest.raises(TableError, match=r"Not saved: the disk .* is full"):
        for entered in range(200):  # noqa: B007
            run(journal, game, 3)
    assert hare(journal, game) == 3 * entered
    run(journal, game, 1)
    assert hare(journal, game) == 3 * entered + 1


@contextmanager
def ordinary_user():
    """Root may write anywhere, so it could never see a read-only folder."""
    root = os.geteuid() == 0
    if root:
        os.seteuid(NOBODY)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)


@pytest.mark.skipif(not hasattr(os, "geteuid"), reason="needs POSIX permissions")
def test_a_read_only_folder_says_so_and_play_goes_on():
    with tempfile.TemporaryDirectory() as name:
        journal, folder = race_journal(Path(name)), Path(name)
        game = journal.start("race", Setup())
        run(journal, game, 1)
        journal.store.close()
        for path in (*folder.iterdir(), folder):
            path.chmod(0o555)
        with ordinary_user(), pytest.raises(TableError) as refused:
            run(journal, game, 3)
        assert "may not write in" in str(refused.value)
        for path in (folder, *folder.iterdir()):
            path.chmod(0o777)
        with ordinary_user():
            run(journal, game, 3)
            assert hare(journal, game) == 4


def serve_hare(folder, game, server):
    journal, accepted = race_journal(folder), 0
    for tap in range(60):
        with suppress(Stale):
            journal.enter(game, Run(who="hare", by=3), step=journal.open(game).step, entry_id=f"{server}.{tap}")
            accepted += 1
    return accepted


def test_two_servers_on_one_folder_do_no_harm(journal, game):
    with multiprocessing.get_context("spawn").Pool(2) as servers:
        accepted = sum(servers.starmap(serve_hare, [(journal.store.folder, game, name) for name in "ab"]))
    assert accepted >= 60
    assert (hare(journal, game), journal.open(game).head.number) == (3 * accepted, accepted)


def test_a_newer_journal_is_refused_untouched(journal, game):
    journal.store.close()
    later = tamper(journal, "PRAGMA user_version = 99")
    before = journal.store.path.read_bytes()
    for _ in range(2):
        with pytest.raises(NewerFormat):
            later.start("race", Setup())
    later.store.close()
    assert journal.store.path.read_bytes() == before


def test_a_newer_row_is_refused(journal, game):
    later = tamper(journal, "UPDATE rows SET format = format + 1")
    assert list_games(later.store)[0].status is None
    with pytest.raises(NewerFormat):
        later.open(game)
