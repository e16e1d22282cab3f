"""Games go through Back up everything and Restore unchanged: `python -m tests.long.archives [GAMES [browser]]`.

The games are the recorded ones, over and over under other names and dates. Some stop while secret choices wait, and
some are archived, left out or deleted. With `browser`, the archive also goes into the tablet's host and out again.
"""

import json
import sys
import tempfile
import time
from base64 import b64decode
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from io import BytesIO
from itertools import cycle
from pathlib import Path
from zipfile import ZipFile

from referee.games import GAMES
from referee.journal.archive import CONTENTS
from referee.journal.backup import restore
from referee.journal.game_list import list_games
from referee.journal.journal import new_id
from referee.journal.notes import GameNotes
from referee.journal.rows import read_game
from referee.ui.canvas.protocol import Piece
from tests.tables import open_journal, start_recorded
from tests.ui.tester import Tester

RECORDS = sorted((Path(__file__).parents[1] / "records").glob("*/*.yaml"), key=lambda path: path.stem[::-1])
PEOPLE = ("Anna", "Zoë", "李", "=1+1", "O'Neil", "<b>", "Björn")


def fill(folder, count, records):
    played, journal = open_journal(folder / "played"), open_journal(folder / "here")
    games = [start_recorded(played, record) for record in records[:count]]
    for title in GAMES:
        journal.my_copy.amend(journal.load_game(title), played.my_copy.patch(title))
    for number, game in zip(range(count), cycle(games)):
        with played.store.transaction() as db:
            stored = read_game(db, game)
        waiting = [row for row in stored.rows.values() if row["seat"]]
        if number % 7 == 1 and waiting:
            head = waiting[number % len(waiting)]["id"]
            stored = replace(
                stored, header=stored.header | {"head": head}, rows={row["id"]: row for row in stored.line_to(head)}
            )
        open_game, day = played.open(game), datetime(2020, 1, 1, tzinfo=UTC) + timedelta(days=7 * number)
        players = dict(zip(open_game.game.seats(open_game.setup), PEOPLE[number % 3 :], strict=False))
        notes = GameNotes(players=players, left_out=number % 11 == 2, deleted=number % 13 == 2).stored()
        header = {"name": f"Game {number}", "notes": notes, "archived": number % 5 == 0}
        times = {"started": day.isoformat(), "played": (day + timedelta(hours=4)).isoformat()}
        restore(journal, replace(stored, header=stored.header | header | times), new_id())
    played.store.close()
    journal.store.catch_up()
    return journal


def as_the_table_sees_them(journal):
    """Without the code that makes a download. Where choices wait, the position is compared without them."""
    games = {}
    for listed in list_games(journal.store, with_deleted=True):
        with journal.store.transaction() as db:
            stored = read_game(db, listed.id)
        seen = sha256(json.dumps([json.loads(stored.header[part]) for part in ("setup", "facts", "copy")]).encode())
        for row in stored.line_to(stored.header["head"]):
            if not row["seat"]:
                parts = ("story", "findings", "notes", *(() if row["sealed"] else ("status", "answers", "position")))
                seen.update(json.dumps([json.loads(row[part]) for part in parts], sort_keys=True).encode())
        games[listed.name] = (listed.started, listed.played, listed.archived, listed.notes, seen.hexdigest())
    return games, [journal.my_copy.patch(title) for title in GAMES]


def packed(data):
    """Each game's file by its name, and My copy."""
    with ZipFile(BytesIO(data)) as archive:
        contents = json.loads(archive.read(CONTENTS))
        return {game["name"]: sha256(archive.read(game["file"])).hexdigest() for game in contents["games"]}, contents[
            "my_copy"
        ]


@contextmanager
def timed(figures, name):
    start = time.perf_counter()
    yield
    figures[f"{name} seconds"] = round(time.perf_counter() - start, 1)


def work(tablet, figures, name):
    background, longest = tablet.device.host.background, 0
    with timed(figures, name):
        while not all(job.finished for job in background.jobs.values()):
            start = time.process_time()
            background.step()
            longest = max(longest, time.process_time() - start)
    figures[f"{name} longest step, CPU seconds"] = round(longest, 2)
    return tablet.refresh()


def back_up_everything(journal, figures):
    tablet, data = work(Tester(journal).tap("everything"), figures, "back up"), b""
    while piece := tablet.frame["download"]:
        data += b64decode(piece["data"])
        tablet.send("download", piece=Piece(id=piece["id"], offset=len(data)))
    return data


def run(folder, count, records=RECORDS):
    """The archive, and the figures."""
    here, there = fill(folder, count, records), open_journal(folder / "there")
    figures = {"games": count, "journal MB": round(here.store.path.stat().st_size / 1e6)}
    data = back_up_everything(here, figures)
    figures["archive MB"] = round(len(data) / 1e6, 1)
    tablet = work(Tester(there).upload("restore", data), figures, "restore").tap("travel:done")
    if "offer:take" in tablet.controls():
        tablet.tap("offer:take")
    (before, my_copy), (after, its_copy) = map(as_the_table_sees_them, (here, there))
    figures["unchanged"] = sum(after.get(name) == game for name, game in before.items())
    assert (len(after), its_copy) == (count, my_copy)
    assert packed(back_up_everything(there, {})) == packed(data)
    return data, figures


def main(count=300, host="server"):
    with tempfile.TemporaryDirectory() as scratch:
        data, figures = run(Path(scratch), int(count))
        print("server", json.dumps(figures), flush=True)
        unchanged = [figures["unchanged"]]
        if host == "browser":
            from tests.long.archives_on_a_tablet import through_a_tablet

            figures = through_a_tablet(Path(scratch), data)
            print("browser", json.dumps(figures), flush=True)
            unchanged.append(figures["unchanged"])
    return set(unchanged) != {int(count)}


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
