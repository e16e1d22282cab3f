"""Deleting hides a game. Erasing it is for good, whatever happens to the files afterwards."""

import shutil

import pytest

from referee.core.errors import Stale, TableError
from referee.journal import deleting, erased
from referee.journal.access import give_seat, seat_of
from referee.journal.copies import backup_file, backup_files
from referee.journal.deleting import delete, erase, take_back
from referee.journal.game_list import list_games
from referee.journal.mirrors import NAMES
from referee.journal.reports import reports
from referee.journal.store import BACKUPS, FILE
from referee.journal.upkeep import Upkeep
from tests.journal.backups import arrive, saved
from tests.journal.harm import back_up_as_the_first_release, keep_up, overwrite, sql
from tests.journal.racing import hare, race_journal, run
from tests.race.engine.game import Setup


def games_in(journal):
    return {game.id for game in list_games(journal.store, with_deleted=True)}


def erase_now(journal, game):
    delete(journal.store, game)
    erase(journal.store, game)


@pytest.fixture
def doomed(journal, game):
    """It has the last rows of the journal, and is in every kind of backup."""
    run(journal, game, 1)
    run(journal, other := journal.start("race", Setup(), "Trial"), 3, 3)
    keep_up(journal)
    back_up_as_the_first_release(journal, "journal-1.sqlite")
    return other


def test_deleting_ends_the_codes_for_good_and_loses_no_entry(journal, game):
    run(journal, game, 3)
    code = give_seat(journal.store, game, "hare")
    delete(journal.store, game)
    keep_up(journal, Upkeep(journal, lambda: 10**10))
    assert (list_games(journal.store), seat_of(journal.store, code)) == ([], None)
    take_back(journal.store, game)
    assert (len(list_games(journal.store)), hare(journal, game), seat_of(journal.store, code)) == (1, 3, None)


def test_a_game_that_was_brought_back_meanwhile_is_not_erased(journal, game):
    with pytest.raises(Stale):
        erase(journal.store, game)
    assert (games_in(journal), erased.erased(journal.store.folder)) == ({game}, set())


def test_an_erased_game_leaves_the_mirrors_and_starts_no_recovery(journal, game, doomed):
    erase_now(journal, doomed)
    keep_up(journal)
    mirrors = [backup_file(journal.store.folder / BACKUPS / name) for name in NAMES]
    assert [set(file.latest()) for file in (*mirrors, *backup_files(journal.store.folder))] == [{game}] * 5
    assert (sql(journal.store.path, "SELECT DISTINCT game FROM rows"), reports(journal.store)) == ([(game,)], {})


@pytest.mark.parametrize("steps", range(1, 5))
def test_erasing_in_the_middle_of_a_backup_starts_no_recovery(journal, game, doomed, steps):
    delete(journal.store, doomed)
    upkeep = Upkeep(journal)
    for _ in range(steps):
        upkeep.step()
    erase(journal.store, doomed)
    keep_up(journal, upkeep).finish()
    assert (games_in(again := race_journal(journal.store.folder)), reports(again.store)) == ({game}, {})
    assert set(backup_file(journal.store.folder / BACKUPS / NAMES[0]).latest()) == {game}


MISHAPS = {
    "the journal is lost": lambda folder: (folder / FILE).unlink(),
    "the journal is damaged": lambda folder: overwrite(folder / FILE, 0),
    "an older journal takes its place": lambda folder: shutil.copy(
        folder / BACKUPS / "journal-1.sqlite", folder / FILE
    ),
    "only the backups are left": lambda folder: [(folder / name).unlink() for name in (FILE, erased.FILE)],
    "only the first release's are left": lambda folder: [
        path.unlink() for path in (folder / FILE, *folder.rglob("games-*"))
    ],
    "a list is damaged too": lambda folder: [
        overwrite(folder / name, 0) for name in (FILE, f"{BACKUPS}/{erased.FILE}")
    ],
}


@pytest.mark.parametrize("kept_up", [False, True])
@pytest.mark.parametrize("mishap", MISHAPS)
def test_no_backup_revives_it(journal, game, doomed, mishap, kept_up):
    erase_now(journal, doomed)
    run(journal, game, 3)  # this row gets an id that the erased game had
    if kept_up:
        keep_up(journal)
    journal.store.close()
    MISHAPS[mishap](folder := journal.store.folder)
    keep_up(again := race_journal(folder))
    has_the_entry = "damaged" in mishap or (kept_up and "first release" not in mishap)
    assert (games_in(again), hare(again, game)) == ({game}, 4 if has_the_entry else 1)
    assert all(loss.id != doomed for report in reports(again.store).values() for loss in report.games)
    assert [path.read_text() for path in folder.rglob(erased.FILE)] == [f"{doomed}\n"] * 2


def test_an_older_journal_brings_back_no_code_of_a_deleted_game(journal, game):
    code = give_seat(journal.store, game, "hare")
    older = back_up_as_the_first_release(journal, "journal-1.sqlite")
    delete(journal.store, game)
    keep_up(journal).finish()
    shutil.copy(older, journal.store.path)
    keep_up(again := race_journal(journal.store.folder))
    assert (list_games(again.store), games_in(again), seat_of(again.store, code)) == ([], {game}, None)


def test_erasing_that_is_cut_short_is_finished_and_cannot_be_taken_back(journal, game, doomed, monkeypatch):
    monkeypatch.setattr(deleting, "remove_game", lambda db, _: db.execute("INSERT INTO games (id) VALUES (1)"))
    with pytest.raises(TableError):
        erase_now(journal, doomed)
    with pytest.raises(TableError, match="no such game"):
        take_back(journal.store, doomed)
    keep_up(journal)
    assert games_in(journal) == {game}


def test_a_file_that_the_table_saved_still_restores_it_and_it_stays(journal, doomed):
    data = saved(journal, doomed)
    erase_now(journal, doomed)
    (back,) = arrive(journal, data).added
    keep_up(journal)
    assert hare(journal, back) == 6
