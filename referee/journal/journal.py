"""Starting a game, entering what happened, and moving its head."""

import json
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from referee.core.entries import Correct, Entry
from referee.core.errors import DamagedGame, NewerFormat, Stale, TableError
from referee.core.formats import FORMAT, refuse_newer
from referee.core.game import AnyGame
from referee.core.patch import combine, patched
from referee.core.ruling import Ruling, Table, rule_on, tell
from referee.journal.authors import objection, part_of
from referee.journal.game_list import shown_name
from referee.journal.my_copy import MyCopy
from referee.journal.news import News, news
from referee.journal.notes import GameNotes
from referee.journal.open_game import LINE_COLUMNS, Line, OpenGame
from referee.journal.public import public_answers
from referee.journal.recovery import recover
from referee.journal.reports import suspect_game
from referee.journal.reveals import Past
from referee.journal.rows import UNREADABLE, Row, now, read_game
from referee.journal.secrets import (
    answers_seen_by,
    asked_again,
    goes_back_past_a_reveal,
    has_secret_answers,
    were_revealed,
)
from referee.journal.soundness import is_sound
from referee.journal.store import Store
from referee.journal.telling import tell_seats
from referee.journal.tree import NewRow, add_rows, as_json, entered_now, take_line
from referee.text import say

OPEN_GAMES = 8  # kept parsed, so that every device at a table shares one reading


class Journal:
    def __init__(self, store: Store, load_game: Callable[[str], AnyGame]) -> None:
        self.store = store
        self.load_game = load_game
        self.my_copy = MyCopy(store, load_game)
        self.opened: frozenset[str] = frozenset()  # games, for the upkeep to check
        self._open_game = lru_cache(OPEN_GAMES)(self._read_open_game)
        self._facts = lru_cache(OPEN_GAMES)(self._read_facts)
        self._news = lru_cache(OPEN_GAMES)(self._read_news)
        store.recover = self._recover

    def start(self, title: str, setup: Any, name: str = "", *, tap_id: str = "", notes: GameNotes | None = None) -> str:
        game, game_id = self.load_game(title), new_id(tap_id)
        with self.store.transaction(write=True) as db:
            if self.version(game_id) is not None:
                return game_id
            copy = self.my_copy.patch(title)
            facts = patched(game.components(), copy)
            db.execute(
                "INSERT INTO games (id, format, title, name, setup, facts, copy, started, played)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (game_id, FORMAT, title, name, as_json(setup), as_json(facts), json.dumps(copy), now(), now()),
            )
            first = NewRow(Table(game, facts, game.start(facts, setup)), say("story.started"))
            row = add_rows(db, game_id, None, [first])
            noted = (notes or GameNotes()).stored()
            db.execute("UPDATE games SET head = ?, notes = ? WHERE id = ?", (row, noted, game_id))
        return game_id

    def version(self, game_id: str) -> int | None:
        with self.store.transaction() as db:
            row = db.execute("SELECT version FROM games WHERE id = ?", (game_id,)).fetchone()
        return row["version"] if row else None

    def changes(self) -> int:
        """Differs after every change to any game."""
        with self.store.transaction() as db:
            return int(db.execute("SELECT total(version + 1) FROM games").fetchone()[0])

    def open(self, game_id: str) -> OpenGame:
        """Reads the head. Never judges and never writes, so a later fix to a rule cannot break an old game."""
        with self.store.transaction() as db:
            version = self.version(game_id)
            if version is None:
                if db.execute("SELECT 1 FROM games NOT INDEXED WHERE id = ?", (game_id,)).fetchone():
                    self.store.suspect(game_id)
                raise TableError(say("trouble.no-such-game"))
            self.opened |= {game_id}
            try:
                return self._open_game(game_id, version, self.my_copy.edition())
            except UNREADABLE as error:
                self.repair(game_id)
                raise DamagedGame(say("trouble.damaged-game")) from error

    def repair(self, game_id: str) -> None:
        """For a game of which something could not be read. Raises `Recovered` if a recovery has been made."""
        with self.store.transaction() as db:
            with suppress(DamagedGame):
                if is_sound(self.load_game, read_game(db, game_id)):
                    return
            suspect_game(self.store, game_id, self.version(game_id))

    def enter(
        self, game_id: str, entry: Entry, *, step: int, entry_id: str, seat: str | None = None, author: str = ""
    ) -> Ruling:
        """Judge an entry, and write it unless a refusal or a question stands.

        `seat` is None for the tablet, which names an `author` where it lets a phone's refused move pass.
        """
        with self.store.transaction(write=True) as db:
            open_game = self.open(game_id)
            secret_of = open_game.game.secret_of(entry)
            known = db.execute("SELECT 1 FROM rows WHERE game = ? AND entry_id = ?", (game_id, entry_id)).fetchone()
            if known or step != open_game.step:
                raise Stale(say("trouble.stale"))
            if seat is not None and (why := objection(open_game, seat, entry)):
                raise TableError(why)
            if open_game.news.fills:
                entry = entry.but(facts=combine(open_game.news.fills, entry.facts))
            ruling = rule_on(open_game.table, entry)
            if ruling.after is None or ruling.questions:
                return ruling
            self.credit_my_copy(db, open_game)
            story = tell(open_game.table, entry, ruling)
            parts = part_of(open_game.table, entry, ruling.after)
            notes = entered_now().but(author=seat or author or None, part_of=parts)
            if isinstance(entry, Correct):
                notes = notes.but(choose_again=asked_again(open_game.table, ruling.after))
            new = NewRow(ruling.after, story, entry, ruling.findings, entry_id, notes)
            row = add_rows(db, game_id, open_game.head.id, [new])
            if open_game.facts_by_seat and not self.past(game_id).row(row)["sealed"]:
                self._drop_unrevealed_answers(db, game_id, row)
            seen = open_game.secrets_seen and self._were_revealed(db, game_id, row)
            self.move_head(db, game_id, row, new_step=secret_of is None, secrets_seen=seen)
            if isinstance(entry, Correct):
                db.execute("UPDATE games SET former_head = NULL WHERE id = ?", (game_id,))
        return ruling

    def go_to(self, game_id: str, row_id: int, *, version: int) -> None:
        """Undo, redo, rewind, or return to an abandoned line. No row is ever deleted."""
        with self.store.transaction(write=True) as db:
            row = db.execute("SELECT * FROM rows WHERE game = ? AND id = ?", (game_id, row_id)).fetchone()
            if row is None or version != self.version(game_id):
                raise Stale(say("trouble.stale"))
            was = db.execute(
                "SELECT title, rows.id, parent, number, seat FROM games JOIN rows ON rows.id = head WHERE games.id = ?",
                (game_id,),
            ).fetchone()
            position_type = self.load_game(was["title"]).position_type
            if not _if_readable(lambda: (Line.of(row), position_type.model_validate_json(row["position"]))):
                self.repair(game_id)
                raise TableError(say("trouble.damaged-line"))  # the game would not open there
            past_reveal = partial(goes_back_past_a_reveal, db, self.past(game_id), game_id, row, was["number"])
            seen = bool(_if_readable(past_reveal)) or self._were_revealed(db, game_id, row_id)
            if not row["on_line"]:
                take_line(db, game_id, row_id)
            # Taking back one seat's choice, or redoing it, must not cost the others what they have half made.
            same_step = any(one["seat"] and one["parent"] == other["id"] for one, other in ((was, row), (row, was)))
            self.move_head(db, game_id, row_id, new_step=not same_step, secrets_seen=seen)

    def past(self, game_id: str) -> Past:
        with self.store.transaction() as db:
            title = db.execute("SELECT title FROM games WHERE id = ?", (game_id,)).fetchone()["title"]
        return Past(self.load_game(title), partial(self._facts, game_id), self._read_row)

    def credit_my_copy(self, db: sqlite3.Connection, game: OpenGame) -> None:
        """What an entry takes from My copy must stay there if the entry is undone."""
        if game.news.fills:
            taken = json.loads(db.execute("SELECT copy FROM games WHERE id = ?", (game.id,)).fetchone()["copy"])
            db.execute("UPDATE games SET copy = ? WHERE id = ?", (json.dumps(combine(taken, game.news.fills)), game.id))

    def _drop_unrevealed_answers(self, db: sqlite3.Connection, game_id: str, end: int) -> None:
        past = self.past(game_id)
        db.execute("UPDATE rows SET answers = ? WHERE id = ?", (public_answers(past, past.run_to(end)), end))

    def _were_revealed(self, db: sqlite3.Connection, game_id: str, row_id: int) -> bool:
        return bool(_if_readable(lambda: were_revealed(db, self.past(game_id), game_id, row_id)))

    def move_head(self, db: sqlite3.Connection, game_id: str, to: int, *, new_step: bool, secrets_seen: bool) -> None:
        was = db.execute("SELECT title, copy, head FROM games WHERE id = ?", (game_id,)).fetchone()
        db.execute(
            "UPDATE games SET former_head = head, head = ?, version = version + 1, step = step + ?,"
            " secrets_seen = ?, played = ? WHERE id = ?",
            (to, new_step, secrets_seen, now(), game_id),
        )
        tell_seats(db, game_id, was["head"], to)
        before, after = (answers_seen_by(db, row, None) for row in (was["head"], to))
        if before == after:
            return
        past = self.past(game_id)
        if has_secret_answers(db, game_id):  # rows of the first release keep an answer whose choice was cleared
            after = public_answers(past, read_game(db, game_id).line_to(to))
        self.my_copy.follow(past.game, *map(json.loads, (was["copy"], before, after)))

    def _recover(self, db: sqlite3.Connection, damaged: list[Path]) -> None:
        recover(self.load_game, self.store.folder, db, damaged)
        self._open_game.cache_clear()
        self._facts.cache_clear()
        self._news.cache_clear()

    def _read_row(self, row_id: int) -> Row:
        with self.store.transaction() as db:
            return dict(db.execute("SELECT * FROM rows WHERE id = ?", (row_id,)).fetchone())

    def _read_open_game(self, game_id: str, version: int, edition: int) -> OpenGame:
        with self.store.transaction() as db:
            stored = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
            refuse_newer(stored["format"])
            game = self.load_game(stored["title"])
            head, former = (
                db.execute("SELECT * FROM rows WHERE id = ?", (stored[which],)).fetchone()
                for which in ("head", "former_head")
            )
            line = Line.of(head)
            ahead = db.execute(
                f"SELECT {LINE_COLUMNS} FROM rows WHERE game = ? AND on_line = 1 AND number > ?"
                " ORDER BY number LIMIT 1",
                (game_id, line.number),
            ).fetchone()
            ahead = former if former and former["undo_to"] == head["id"] else ahead
            facts = self._facts(game_id, head["answers"])
            setup = game.setup_type.model_validate_json(stored["setup"])
            hidden = head["sealed"] and answers_seen_by(db, head["id"], None) != head["answers"]
            seats = (None, *game.seats(setup)) if hidden else ()
            facts_by_seat = {seat: self._facts(game_id, answers_seen_by(db, head["id"], seat)) for seat in seats}
            former_position = _if_readable(lambda: _former_position(db, game, head, former))
            position = game.position_type.model_validate_json(head["position"])
            heard = News() if line.status.outcome else self._news(game_id, head["answers"], edition)
        if heard.fills and any(found.final for found in game.audit(patched(facts, heard.fills), position)):
            heard = News(clashes=combine(heard.fills, heard.clashes))  # play could not go on with them
        return OpenGame(
            id=game_id,
            name=shown_name(stored["name"]),
            setup=setup,
            table=Table(game, facts, position, json.loads(head["answers"])),
            version=version,
            step=stored["step"],
            head=line,
            undo_to=head["undo_to"] or head["parent"],
            redo=_if_readable(lambda: Line.of(ahead)),
            former_position=former_position,
            mended=bool(former and _across_a_mend(former, head)),
            secrets_seen=bool(stored["secrets_seen"]),
            facts_by_seat=facts_by_seat,
            notes=GameNotes.model_validate_json(stored["notes"]),
            news=heard,
        )

    def _read_news(self, game_id: str, answers: str, _edition: int) -> News:
        with self.store.transaction() as db, suppress(NewerFormat, *UNREADABLE):
            stored = db.execute("SELECT title, copy FROM games WHERE id = ?", (game_id,)).fetchone()
            told = combine(json.loads(stored["copy"]), json.loads(answers))
            return news(self._facts(game_id, answers), told, self.my_copy.patch(stored["title"]))
        return News()

    def _read_facts(self, game_id: str, answers: str) -> Any:
        with self.store.transaction() as db:
            stored = db.execute("SELECT title, facts FROM games WHERE id = ?", (game_id,)).fetchone()
        facts = self.load_game(stored["title"]).facts_type.model_validate_json(stored["facts"])
        return patched(facts, json.loads(answers))


def new_id(tap_id: str = "") -> str:
    """The same tap, sent again after a lost answer, leads to the same game."""
    return sha256(tap_id.encode()).hexdigest()[:12] if tap_id else secrets.token_hex(6)


def _across_a_mend(one: sqlite3.Row, other: sqlite3.Row) -> bool:
    return bool(one["undo_to"] == other["id"] or other["undo_to"] == one["id"])


def _former_position(db: sqlite3.Connection, game: AnyGame, head: sqlite3.Row, former: sqlite3.Row | None) -> Any:
    """A correction says how the cardboard stands already, so only what follows from it is left to do."""
    if former:
        return game.position_type.model_validate_json(former["position"])
    entry = json.loads(head["entry"] or "{}")
    if entry.get("do") != "correct":
        return None
    parent = db.execute("SELECT position FROM rows WHERE id = ?", (head["parent"],)).fetchone()
    return patched(game.position_type.model_validate_json(parent["position"]), entry["position"])


def _if_readable(read: Callable[[], Any]) -> Any:
    """For the rows beside the head: one that is missing or damaged must not keep the game shut."""
    try:
        return read()
    except UNREADABLE:
        return None
