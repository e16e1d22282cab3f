"""What the journal keeps about a row or a game, beside what the engine needs."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from referee.core.mending import Decision, Mark
from referee.core.model import Model, Name
from referee.journal.store import Store


class RowNotes(Model):
    entered: datetime | None = None
    mark: Mark | Literal["mended"] | None = None  # `mended` is the last row of a mend
    choose_again: tuple[Name, ...] = Field((), max_length=20)  # seats whose secret choice the mend left out
    origin: int | None = None  # the row that a mend carried this one forward from; no download has it

    def stored(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class GameNotes(Model):
    mend: tuple[Decision, ...] = ()  # one that is half done; no download has it
    saved: datetime | None = None  # when the table last took a copy out of a browser's storage


def game_notes(store: Store, game_id: str) -> GameNotes:
    with store.transaction() as db:
        row = db.execute("SELECT notes FROM games WHERE id = ?", (game_id,)).fetchone()
    return GameNotes.model_validate_json(row["notes"]) if row else GameNotes()


def note_game(store: Store, game_id: str, **changes: object) -> None:
    """It counts as a change of the game, so that other devices and the backups follow."""
    with store.transaction(write=True) as db:
        notes = game_notes(store, game_id).but(**changes).model_dump_json(exclude_defaults=True)
        db.execute("UPDATE games SET notes = ?, version = version + 1 WHERE id = ?", (notes, game_id))
