"""What the journal keeps about a row or a game, beside what the engine needs."""

import sqlite3
from datetime import date, datetime
from typing import Literal

from pydantic import AwareDatetime, Field

from referee.core.findings import Finding
from referee.core.mending import Decision, Mark
from referee.core.model import Count, Model, Name
from referee.core.patch import Patch
from referee.journal.store import Store
from referee.text import Text

MAX_SEATS = 30


class TimePlayed(Model):
    minutes: int = Field(ge=0, le=10**7)
    whole: bool = True  # else some of the game was played with no clock running


class RowNotes(Model):
    entered: datetime | None = None
    mark: Mark | Literal["mended"] | None = None  # `mended` is the last row of a mend
    choose_again: tuple[Name, ...] = Field((), max_length=20)  # seats whose secret choice no longer fits
    origin: int | None = None  # the row that a mend carried this one forward from; no download has it
    author: Name | None = None  # the seat whose phone it came from
    part_of: tuple[Name, ...] = Field((), max_length=20)  # seats; it left the question open for the others
    time_played: TimePlayed | None = None  # on a row at which the game is over, so that no list need read the others

    def stored(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class Appeal(Model):
    """A phone's refused move, which waits for the table's word."""

    seat: Name
    entry: Patch
    story: Text
    findings: tuple[Finding, ...]
    version: int  # of the game when it was sent, which tells one from the next


class Told(Model):
    """What has become of a seat's entry."""

    seat: Name
    what: Literal["allowed", "refused", "overtaken", "undone", "mended"]
    story: Text
    version: int
    row: int | None = None


class Countdown(Model):
    ends: AwareDatetime
    minutes: int = Field(gt=0)
    question: str  # that it was started for


class Post(Model):
    countdown: Countdown | None = None
    appeals: tuple[Appeal, ...] = ()
    told: tuple[Told, ...] = ()


class Result(Model):
    """How a game ended that was not tracked to its end."""

    day: date
    winners: tuple[Name, ...] = Field((), max_length=MAX_SEATS)
    score: Count | None = None
    time_played: TimePlayed | None = None


class Packed(Model):
    when: datetime
    number: int  # of the last row that had moved play on
    hands: dict[Name, Patch] = Field(default_factory=dict)  # by holder, in the game's own shape
    looks: dict[Name, int] = Field(default_factory=dict)
    resumed: bool = False


class GameNotes(Model):
    own_moves: bool = True  # seated phones enter public moves too
    post: Post = Post()  # between the devices at the table; no download has it
    packed: Packed | None = None  # secret: no download has it
    first_game: bool = False  # each kind of step explains itself
    mend: tuple[Decision, ...] = ()  # one that is half done; no download has it
    saved: datetime | None = None  # when the table last took a copy out of a browser's storage
    players: dict[Name, Name] = Field({}, max_length=MAX_SEATS)  # by seat
    result: Result | None = None
    left_out: bool = False  # of the statistics
    deleted: bool = False

    @property
    def hands_wait(self) -> bool:
        """They were handed in at packing up, and the table has not taken them back yet."""
        return bool(self.packed and not self.packed.resumed and any(self.packed.hands.values()))

    def stored(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


def game_notes(store: Store, game_id: str) -> GameNotes:
    with store.transaction() as db:
        row = db.execute("SELECT notes FROM games WHERE id = ?", (game_id,)).fetchone()
    return GameNotes.model_validate_json(row["notes"]) if row else GameNotes()


def note_game(store: Store, game_id: str, **changes: object) -> None:
    """It counts as a change of the game, so that other devices and the backups follow."""
    with store.transaction(write=True) as db:
        put_notes(db, game_id, game_notes(store, game_id).but(**changes))
        db.execute("UPDATE games SET version = version + 1 WHERE id = ?", (game_id,))


def put_notes(db: sqlite3.Connection, game_id: str, notes: GameNotes) -> None:
    db.execute("UPDATE games SET notes = ? WHERE id = ?", (notes.stored(), game_id))
