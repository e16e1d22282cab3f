"""Damage real data folders at random, and see what comes back: `python -m tests.long.damages [DAMAGES]`.

What could be read is found out apart from the recovery, by asking SQLite for each row of the damaged file by its id.
"""

import json
import random
import shutil
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from referee.files.record import read_record
from referee.games import load_game
from referee.journal.reports import reports
from referee.journal.store import BACKUPS, FILE
from referee.pages.names import game_name
from referee.text import render
from tests.journal.harm import SECTOR, back_up_as_the_first_release, contents, cut, evening, keep_up, overwrite, sql
from tests.journal.racing import undo
from tests.tables import enter, open_journal

RECORDS = Path(__file__).parents[1] / "records"
GAMES = {
    "Easter": "thrones/three-houses.yaml",
    "Whitsun": "ring/base-2-ring-destroyed.yaml",
    "Midsummer": "thrones/six-houses.yaml",
    "Advent": "ring/base-2-ring-destroyed.yaml",
}
LATE = "Advent"  # begun after the last backup, unless the server was stopped in good order
STRETCH = 8  # entries between two backups
ENDINGS = ("stopped", "killed", "killed in play", "first release")
HARMS = ("sector", "cut", "backup")


class Folder:
    """Four games with an abandoned line each, as one way of ending the evening leaves them."""

    def __init__(self, path, ending):
        self.path, self.ending, self.backed_up = path, ending, {}
        journal = open_journal(live := path.with_suffix(".live"))
        records = {name: read_record((RECORDS / file).read_bytes(), load_game) for name, file in GAMES.items()}
        self.ids = {}
        for stretch in range(3):
            for name, record in records.items():
                if name != LATE or stretch == 2:
                    self._play(journal, name, record)
            if stretch < 2 or ending == "stopped":
                self._back_up(journal, stretch)
        self.games = contents(journal.store.path)
        self.my_copy = dict(sql(journal.store.path, "SELECT title, patch FROM my_copy"))
        if ending != "killed in play":  # which leaves the last stretch in the write-ahead log
            journal.store.close()
        shutil.copytree(live, path)
        journal.store.close()

    def _play(self, journal, name, record):
        if name not in self.ids:
            journal.my_copy.amend(record.game, record.facts)
            self.ids[name] = journal.start(record.game.id, record.setup, name, tap_id=name)
        game = self.ids[name]
        entries = record.entries[journal.open(game).head.number :][:STRETCH]
        with journal.store.transaction(write=True):
            enter(journal, game, *entries)
            undo(journal, game)
            enter(journal, game, entries[-1])

    def _back_up(self, journal, stretch):
        journal.store.catch_up()
        if self.ending == "first release":
            names = [back_up_as_the_first_release(journal, f"journal-2026010{stretch}T120000.000000Z.sqlite").name]
        else:
            keep_up(journal)
            names = [path.name for path in (journal.store.folder / BACKUPS).iterdir()]
        self.backed_up |= dict.fromkeys(names, contents(journal.store.path))


def harm(folder, kind, rng):
    """Returns the file that it damaged."""
    path = rng.choice(sorted((folder / BACKUPS).iterdir())) if kind == "backup" else folder / FILE
    size = path.stat().st_size
    if kind == "cut" or (kind == "backup" and rng.random() < 0.3):
        cut(path, rng.choice([0, *[rng.randrange(size + 1)] * 9]))
    elif size:
        # The first pages hold the schema and the roots of the tables, so a third of all hits go there.
        offset = rng.randrange(min(size, rng.choice([14 * 4096, size, size]))) // SECTOR * SECTOR
        overwrite(path, offset, rng.choice([bytes(SECTOR), bytes(SECTOR), rng.randbytes(SECTOR)]))
    return path


def still_readable(folder, original, scratch):
    """For each game, the ids of the rows that SQLite gives back unchanged."""
    found = {game: set() for game in original}
    query = "SELECT game, parent, entry, story, answers, position, findings, status FROM rows WHERE id = ?"
    shutil.copytree(folder, scratch)
    with closing(sqlite3.connect(scratch / FILE)) as db:
        db.execute("PRAGMA writable_schema = ON")
        for game, (_, rows) in original.items():
            for row_id, row in rows.items():
                with suppress(sqlite3.Error, ValueError):
                    read = db.execute(query, (row_id,)).fetchone()
                    if read and read[:-2] == (game, *row) and all(json.loads(text) is not None for text in read[-2:]):
                        found[game].add(row_id)
    return found


def trial(template, place, rng):
    folder = shutil.copytree(template.path, place / "data")
    kinds = rng.sample(HARMS * 2, rng.choice([1, 2]))
    hurt = {harm(folder, kind, rng).name for kind in kinds}
    readable = still_readable(folder, template.games, place / "scratch")
    sound_backups = [games for name, games in template.backed_up.items() if name not in hurt]
    damaged = (folder / FILE).read_bytes()
    home = evening(folder, template.games)
    after, journal = contents(folder / FILE), open_journal(folder)
    filed, result = list(reports(journal.store).values()), Counter(damages=1, games=len(template.games))
    journal.store.close()
    named = {loss.id: loss for report in filed for loss in report.games}
    for game in template.games:
        head, rows = template.games[game]
        owed = readable[game].union(*(games[game][1] for games in sound_backups if game in games))
        head_now, rows_now = after.get(game, (None, {}))
        back = {row_id for row_id, row in rows.items() if rows_now.get(row_id) == row}
        whole = back == rows.keys() and head_now == head
        told = game in named or (game not in after and "may be missing" in home)
        result.update(whole=whole, in_part=game in after and not whole, gone=game not in after)
        result.update(lost_needlessly=bool(owed - back), lost_silently=not whole and not told)
        if game in named:
            result.update(not_on_screen=render(game_name(named[game].title, named[game].name)) not in home)
    mine = dict(sql(folder / FILE, "SELECT title, patch FROM my_copy"))
    same_copy = all(json.loads(mine.get(title, "{}")) == json.loads(patch) for title, patch in template.my_copy.items())
    result.update(my_copy_lost=not same_copy and (bool(sound_backups) or "My copy" not in home))
    if any(report.set_aside for report in filed) and template.ending != "killed in play":
        result.update(file_deleted=damaged not in [path.read_bytes() for path in folder.glob("damaged-*.sqlite")])
    result.update(recoveries=len(filed), unsound=bool(filed) and sql(folder / FILE, "PRAGMA quick_check") != [("ok",)])
    return result


FAULTS = ("lost_needlessly", "lost_silently", "not_on_screen", "my_copy_lost", "file_deleted", "unsound")


def damages(place, seeds):
    """The sums over all trials, and the seeds of those that found a fault."""
    templates, total, faulty = {}, Counter(), {}
    for seed in seeds:
        ending = ENDINGS[seed % len(ENDINGS)]
        templates[ending] = templates.get(ending) or Folder(place / ending, ending)
        result = trial(templates[ending], place / str(seed), random.Random(seed))
        shutil.rmtree(place / str(seed))
        total.update(result)
        if faults := [fault for fault in FAULTS if result[fault]]:
            faulty[seed] = faults
    return dict(total), faulty


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        sums, found = damages(Path(data), range(int(sys.argv[1]) if sys.argv[1:] else 200))
    print(json.dumps(sums | {"faulty seeds": found}))
    sys.exit(bool(found))
