"""Ways to damage a data folder, and to look at what became of it."""

import sqlite3
from contextlib import closing

from referee.journal.store import BACKUPS, FILE
from referee.journal.upkeep import Upkeep
from tests.tables import open_journal
from tests.ui.tester import Tester

SECTOR = 512


def overwrite(path, offset, data=bytes(SECTOR)):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def cut(path, size):
    with path.open("r+b") as file:
        file.truncate(size)


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def keep_up(journal, upkeep=None):
    upkeep = upkeep or Upkeep(journal)
    for _ in range(10_000):
        if not upkeep.step():
            return upkeep
    raise AssertionError("the upkeep never rests")


def back_up_as_the_first_release(journal, name):
    """A copy of the whole journal, named by the clock."""
    (folder := journal.store.folder / BACKUPS).mkdir(exist_ok=True)
    with closing(sqlite3.connect(journal.store.path)) as db, closing(sqlite3.connect(folder / name)) as copy:
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
    return folder / name


def contents(path):
    """Each game's head and rows. Which rows are on the present line follows from the head."""
    games = {game: (head, {}) for game, head in sql(path, "SELECT id, head FROM games")}
    for game, row_id, *row in sql(path, "SELECT game, id, parent, entry, story, answers, position FROM rows"):
        games[game][1][row_id] = tuple(row)
    return games


def evening(folder, games=()):
    """Starts the referee, looks at these games, and stops it. Returns what the home screen said last."""
    journal = open_journal(folder)
    Tester(journal)
    for game in games:
        for page in ("", "log"):
            Tester(journal, game=game, page=page)
    upkeep = keep_up(journal)
    for title in ("thrones", "ring"):
        assert "start" in Tester(journal, page="new", title=title).controls()
    home = Tester(journal).text()
    upkeep.finish()
    assert [path.name for path in folder.glob("journal*")] == [FILE]
    return home
