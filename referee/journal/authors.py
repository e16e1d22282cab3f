"""Whether an entry is a seat's to make, and which entries of the others leave its question as it was."""

import sqlite3

from referee.core.entries import Answer, Correct, Entry
from referee.core.patch import leaves
from referee.core.ruling import Table
from referee.journal.notes import RowNotes
from referee.journal.open_game import OpenGame
from referee.journal.store import Store
from referee.text import Text, say


def objection(game: OpenGame, seat: str, entry: Entry) -> Text | None:
    """Why this seat's phone may not enter it."""
    if secret_of := game.game.secret_of(entry):
        return None if secret_of == seat else say("trouble.not-your-seat")
    if isinstance(entry, Correct | Answer) or entry.overrule or getattr(entry, "everyone", False):
        return say("trouble.tablet-only")
    if not game.notes.own_moves:
        return say("trouble.own-moves-off")
    seating, facts, position = game.game.seating, game.facts_seen_by(seat), game.table.position
    if game.head.status.outcome or seat not in seating.authors(facts, position, entry):
        return say("trouble.not-your-seat")
    asked = seating.asked_for(facts, position, entry) if entry.facts else ()
    if not all(any(path[: len(value)] == value for value in asked) for path, _ in leaves(entry.facts)):
        return say("trouble.tablet-only")
    return None


def part_of(before: Table, entry: Entry, after: Table) -> tuple[str, ...]:
    """The seats whose own part it is, if the question stays open for the others."""
    seating = before.game.seating
    if isinstance(entry, Correct | Answer) or before.game.secret_of(entry):
        return ()
    if not seating.is_own_part(after.facts, before.position, entry, after.position):
        return ()
    return tuple(seating.authors(after.facts, before.position, entry))


def leaves_open_for(seat: str, row: sqlite3.Row) -> bool:
    parts = RowNotes.model_validate_json(row["notes"]).part_of
    return bool(row["seat"] or (parts and seat not in parts))


def step_for(store: Store, game: OpenGame, seat: str | None) -> str:
    """The instance of the open step, as the other seats' own parts leave it. For None, every public entry counts."""
    if seat is None:
        return f"{game.id}/{game.step}"
    step, number, row_id = game.step, game.head.number, game.head.id
    with store.transaction() as db:
        select = "SELECT parent, seat, notes FROM rows WHERE id = ?"
        while (row := db.execute(select, (row_id,)).fetchone()) and leaves_open_for(seat, row):
            step, number, row_id = step - (not row["seat"]), number - 1, row["parent"]
    return f"{game.id}/{step}/{seat}/{number}"
