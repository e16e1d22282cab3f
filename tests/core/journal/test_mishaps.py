"""Nothing is lost to a full disk, a read-only folder, a second server or a damaged file."""

import multiprocessing
import os
import sqlite3
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from referee.core.journal.shelf import shelf
from referee.core.journal.snapshots import KEPT, loss, restore_damaged_game, restore_snapshot, take_snapshot
from referee.core.journal.trouble import DamagedGame, NewerFormat, Stale, Trouble
from tests.core.journal.racing import hare, race_journal, run, undo
from tests.core.race import RACE, Run, Setup

NOBODY = 65534


def tamper(journal, statement, *values):
    with closing(sqlite3.connect(journal.store.path)) as db, db:
        db.execute(statement, values)
    return race_journal(journal.store.folder)


def test_a_full_disk_says_so_and_play_goes_on(journal, game):
    with journal.store.transaction() as db:  # SQLite's own way to run out of room; it lasts for one connection
        db.execute("PRAGMA max_page_count = 1")
    entered = 0
    with pytest.raises(Trouble, match=r"Not saved: the disk .* is full"):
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
        with ordinary_user(), pytest.raises(Trouble) as refused:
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


def test_one_damaged_game_hides_no_other_and_has_a_way_back(journal, game):
    other = journal.start("race", Setup())
    run(journal, game, 3)
    take_snapshot(journal.store)
    journal = tamper(journal, "UPDATE rows SET position = '{', status = '{' WHERE game = ?", game)
    take_snapshot(journal.store)
    assert {listed.id: bool(listed.status) for listed in shelf(journal.store)} == {game: False, other: True}
    with pytest.raises(DamagedGame):
        journal.open(game)
    assert (hare(journal, other), hare(journal, restore_damaged_game(journal, game))) == (0, 3)


def test_an_undo_onto_a_damaged_line_leaves_the_game_open(journal, game):
    run(journal, game, 1, 3)
    journal = tamper(journal, "UPDATE rows SET position = '{' WHERE number = 1")
    with pytest.raises(Trouble, match="stays where it is"):
        undo(journal, game)
    assert hare(journal, game) == 4


def test_a_game_whose_position_alone_is_damaged_is_refused_in_words(journal, game):
    with pytest.raises(DamagedGame, match="other games are not affected"):
        tamper(journal, "UPDATE rows SET position = '[]'").open(game)


@pytest.mark.parametrize(
    "spoil", [lambda data: b"no database" * 99, lambda data: data[:4096] + b"\xa5" * (len(data) - 4096)]
)
def test_a_damaged_file_is_set_aside_and_the_backup_comes_back(journal, game, spoil):
    run(journal, game, 3)
    journal.my_copy.amend(RACE, {"stride": 4})
    snapshot = take_snapshot(journal.store)
    journal.store.close()
    damaged = spoil(journal.store.path.read_bytes())
    journal.store.path.write_bytes(damaged)
    journal = race_journal(journal.store.folder)
    with suppress(Trouble):
        shelf(journal.store)
    lost = loss(journal.store)
    assert ((journal.store.folder / lost.set_aside).read_bytes(), lost.snapshot) == (damaged, snapshot)
    assert take_snapshot(journal.store) is None
    assert restore_snapshot(journal, lost.snapshot) == 1
    assert (hare(journal, shelf(journal.store)[0].id), journal.my_copy.patch("race")) == (3, {"stride": 4})
    assert loss(journal.store) is None


def test_an_emptied_file_offers_the_backup_too(journal, game):
    snapshot = take_snapshot(journal.store)
    journal.store.close()
    journal.store.path.write_bytes(b"")
    assert loss(journal.store).snapshot == snapshot


def test_only_the_latest_automatic_backups_are_kept(journal, game):
    take_snapshot(journal.store).with_suffix(".partial").touch()  # as a killed server leaves it
    taken = [take_snapshot(journal.store) for _ in range(KEPT + 2)]
    assert sorted(taken[0].parent.iterdir()) == taken[2:]


def test_a_newer_journal_is_refused_untouched(journal, game):
    journal.store.close()
    later = tamper(journal, "PRAGMA user_version = 2")
    before = journal.store.path.read_bytes()
    for _ in range(2):
        with pytest.raises(NewerFormat):
            later.start("race", Setup())
    later.store.close()
    assert journal.store.path.read_bytes() == before


def test_a_newer_row_is_refused(journal, game):
    later = tamper(journal, "UPDATE rows SET format = 2")
    assert shelf(later.store)[0].status is None
    with pytest.raises(NewerFormat):
        later.open(game)
