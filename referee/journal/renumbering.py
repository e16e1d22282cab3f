"""Writing a whole game into the journal, where its rows may get new ids."""

import sqlite3
from contextlib import suppress

from referee.journal.notes import GameNotes, RowNotes
from referee.journal.rows import UNREADABLE, StoredGame, insert


def write_game(db: sqlite3.Connection, game_id: str, stored: StoredGame, *, same_ids: bool = False) -> int:
    """Returns the id of its head."""
    ids: dict[int | None, int | None] = {None: None}
    for old, row in stored.rows.items():
        place = {"id": old if same_ids else None, "game": game_id, "parent": ids[row["parent"]]}
        notes = row["notes"] if same_ids else _with_new_origin(row["notes"], ids)
        ids[old] = insert(db, "rows", row | place | {"undo_to": ids.get(row["undo_to"]), "notes": notes})
    head = ids[stored.header["head"]]
    notes = stored.header["notes"] if same_ids else _with_new_ids(stored.header["notes"], ids)
    insert(db, "games", stored.header | {"id": game_id, "head": head, "former_head": None, "notes": notes})
    return head or 0


def _with_new_ids(notes: str, ids: dict[int | None, int | None]) -> str:
    """A half-done mend names its lines by their rows' ids."""
    with suppress(*UNREADABLE):
        read = GameNotes.model_validate_json(notes)
        mend = tuple(
            one.but(line=ids.get(one.line, 0), others=tuple(ids[line] for line in one.others if line in ids))
            for one in read.mend
        )
        return read.but(mend=mend).stored() if mend else notes
    return notes


def _with_new_origin(notes: str, ids: dict[int | None, int | None]) -> str:
    with suppress(*UNREADABLE):
        if (read := RowNotes.model_validate_json(notes)).origin:
            return read.but(origin=ids.get(read.origin)).stored()
    return notes
