"""How long a game took: the time between its entries, without the breaks."""

import sqlite3
from itertools import pairwise

from referee.journal.notes import TimePlayed

BREAK_MINUTES = 30  # a longer wait for the next entry is no part of the game


def time_played(db: sqlite3.Connection, game_id: str) -> TimePlayed | None:
    """Undone entries took their time too. None where no two rows say when they were entered, as in format 1."""
    rows = db.execute(
        "SELECT CASE WHEN json_valid(notes) THEN CAST(strftime('%s', json_extract(notes, '$.entered')) AS INTEGER) END"
        " AS second, on_line AND number = 1 AND json_valid(entry) AND json_extract(entry, '$.do') = 'correct' AS joins"
        " FROM rows WHERE game = ?",
        (game_id,),
    ).fetchall()
    seconds = sorted(row["second"] for row in rows if row["second"] is not None)
    if len(seconds) < 2:
        return None
    waits = (later - earlier for earlier, later in pairwise(seconds))
    minutes = round(sum(wait for wait in waits if wait <= 60 * BREAK_MINUTES) / 60)
    joined_in_the_middle = any(row["joins"] for row in rows)
    return TimePlayed(minutes=minutes, whole=len(seconds) == len(rows) and not joined_in_the_middle)
