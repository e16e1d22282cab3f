"""Games that arrive in a file. One that is here already is recognised, and only ever gains rows."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from referee.core.errors import DamagedGame, NewerFormat, TableError
from referee.core.game import AnyGame
from referee.core.patch import combine
from referee.core.steps import Steps, part
from referee.journal.comparing import Comparison, compare
from referee.journal.game_list import Listing, list_games
from referee.journal.journal import Journal
from referee.journal.reveals import past_of
from referee.journal.rows import UNREADABLE, Row, StoredGame, insert, read_game
from referee.journal.secrets import were_revealed
from referee.journal.telling import tell_seats
from referee.journal.tree import take_line
from referee.text import say

OPENING = 10  # entries; fewer could be the same in two games


class GamesHere:
    """As they were when a file arrived. Each answers for one of its games at most, so separate games stay so."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._unclaimed = {game.id: game for game in list_games(journal.store, with_deleted=True) if game.status}

    def recognise(self, theirs: StoredGame) -> Steps[Comparison | None]:
        """By title, start time and set-up."""
        started = datetime.fromisoformat(theirs.header["started"])
        same_start = [game for game in self._unclaimed.values() if game.started == started]
        found = yield from self._compared(list(self._set_up_like(theirs, same_start)), theirs)
        return self._claim(found)

    def recognise_record(self, theirs: StoredGame) -> Steps[Comparison | None]:
        """A record has no start time, so it must share its opening, and half of the shorter of the two games."""
        opening = [json.loads(row["story"]) for row in theirs.rows.values() if not row["seat"]][: OPENING + 1]
        alike = self._set_up_like(theirs, list(self._unclaimed.values())) if opening[OPENING:] else ()
        found = yield from self._compared([game for game in alike if self._opening(game) == opening], theirs)
        shared = [(one, len(one.theirs.rows) - len(one.new)) for one in found]
        return self._claim([one for one, rows in shared if rows >= min(len(one.new), one.only_here)])

    def _set_up_like(self, theirs: StoredGame, games: list[Listing]) -> Iterator[str]:
        setup_type = self._journal.load_game(theirs.header["title"]).setup_type
        setup = setup_type.model_validate_json(theirs.header["setup"])
        for game in games:
            with suppress(*UNREADABLE):
                if game.title == theirs.header["title"] and setup_type.model_validate(game.setup) == setup:
                    yield game.id

    def _opening(self, game_id: str) -> list[object]:
        with self._journal.store.transaction() as db, suppress(*UNREADABLE):
            rows = db.execute(
                "SELECT story FROM rows WHERE game = ? AND on_line = 1 AND seat IS NULL ORDER BY number LIMIT ?",
                (game_id, OPENING + 1),
            )
            return [json.loads(row["story"]) for row in rows.fetchall()]
        return []

    def _compared(self, games: list[str], theirs: StoredGame) -> Steps[list[Comparison]]:
        found = []
        for done, game_id in enumerate(games):
            comparing = _compare_with(self._journal, game_id, theirs)
            if one := (yield from part(comparing, done / len(games), (done + 1) / len(games))):
                found.append(one)
        return found

    def _claim(self, found: list[Comparison]) -> Comparison | None:
        nearest = min(found, key=lambda one: (len(one.new), one.only_here, one.tells_more), default=None)
        if nearest:
            del self._unclaimed[nearest.game]
        return nearest


def continue_with(journal: Journal, game_id: str, theirs: StoredGame) -> Steps[Comparison]:
    """Compares anew, since play may have gone on while the question was open. My copy stays as it is."""
    while True:
        found = yield from _compare_with(journal, game_id, theirs)
        if found is None:
            raise TableError(say("trouble.no-such-game"))
        rows = _rows_to_add(found)
        yield from part(_check(journal.load_game(theirs.header["title"]), found.theirs, rows), 1, 1)
        with journal.store.transaction(write=True) as db:
            if journal.version(game_id) == found.version:
                places = _add(db, found, rows)
                db.execute(
                    "UPDATE games SET name = ?, notes = ?, version = version + 1 WHERE id = ?",
                    (found.name, found.notes.but(deleted=False).stored(), game_id),
                )
                if found.course == "goes-on":
                    _go_on(journal, db, game_id, places[found.theirs.header["head"]], theirs.header)
                return found


def _compare_with(journal: Journal, game_id: str, theirs: StoredGame) -> Steps[Comparison | None]:
    """A game that is gone or damaged is not continued."""
    with suppress(DamagedGame, NewerFormat, *UNREADABLE):
        with journal.store.transaction() as db:
            mine = read_game(db, game_id)
        return (yield from compare(journal.load_game(mine.header["title"]), mine, theirs))
    return None


def _rows_to_add(found: Comparison) -> list[Row]:
    """The new ones, and those that they follow from or undo to, where these are not just the same here."""
    theirs = found.theirs
    wanted = {*found.new, *([theirs.header["head"]] if found.course == "goes-on" else [])} - found.places.keys()
    for row in reversed(theirs.rows.values()):
        if row["id"] in wanted:
            wanted |= {row["parent"], row["undo_to"]} - {None, *found.places}
    return [row for row in theirs.rows.values() if row["id"] in wanted]


def _check(game: AnyGame, theirs: StoredGame, rows: list[Row]) -> Steps[None]:
    """More closely than for a game of its own: a bad row must not get into a good game."""
    past = past_of(game, theirs)
    for done, row in enumerate(rows):
        try:
            past.entry(row)
            past.facts(row["answers"])
        except UNREADABLE as error:
            raise TableError(say("trouble.damaged-backup", place=f"rows.{row['id']}")) from error
        yield done / len(rows)


def _add(db: sqlite3.Connection, found: Comparison, rows: list[Row]) -> dict[int, int]:
    """Off the present line. Returns where each of the file's rows now is."""
    places = dict(found.places)
    for row in rows:
        parent = places[row["parent"]]
        (number,) = db.execute("SELECT number + 1 FROM rows WHERE id = ?", (parent,)).fetchone()
        links = {"id": None, "game": found.game, "parent": parent, "undo_to": places.get(row["undo_to"])}
        places[row["id"]] = insert(db, "rows", row | links | {"number": number, "on_line": 0})
    return places


def _go_on(journal: Journal, db: sqlite3.Connection, game_id: str, head: int, theirs: Row) -> None:
    """The cardboard has moved on with the other device, so there is no checklist."""
    if not db.execute("SELECT on_line FROM rows WHERE id = ?", (head,)).fetchone()["on_line"]:
        take_line(db, game_id, head)
    former_head, mine = db.execute("SELECT head, copy FROM games WHERE id = ?", (game_id,)).fetchone()
    copy = json.dumps(combine(json.loads(theirs["copy"]), json.loads(mine)))
    db.execute(
        "UPDATE games SET head = ?, former_head = NULL, step = step + 1, secrets_seen = ?, played = ?, copy = ?"
        " WHERE id = ?",
        (head, were_revealed(db, journal.past(game_id), game_id, head), theirs["played"], copy, game_id),
    )
    tell_seats(db, game_id, former_head, head)
