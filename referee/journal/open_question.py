"""What has been entered since the open question was first asked. Reads only."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from referee.journal.store import Store

KIND = "CASE WHEN json_valid(entry) THEN json_extract(entry, '$.do') END"


@dataclass(frozen=True)
class Asking:
    since: int  # the last row that moved play on
    handed_in: dict[tuple[str, str], int]  # the row of each seat's latest secret choice of each kind


def asking(store: Store, head: int, asides: Collection[str] = ()) -> Asking:
    """Secret choices, corrections and answers do not move play on, and neither do the game's own `asides`."""
    with store.transaction() as db:
        first, *later = db.execute(
            f"WITH RECURSIVE up AS (SELECT id, parent, seat, {KIND} AS kind FROM rows WHERE id = ? UNION"
            f" SELECT rows.id, rows.parent, rows.seat, {KIND} FROM rows JOIN up ON rows.id = up.parent"
            " WHERE up.seat IS NOT NULL OR up.kind IN (SELECT value FROM json_each(?)))"
            " SELECT id, seat, kind FROM up ORDER BY id",
            (head, json.dumps(["correct", "answer", *asides])),
        ).fetchall()
    return Asking(first["id"], {(row["seat"], row["kind"]): row["id"] for row in later if row["seat"]})


def was_entered(store: Store, game_id: str, entry_id: str) -> bool:
    with store.transaction() as db:
        return bool(db.execute("SELECT 1 FROM rows WHERE game = ? AND entry_id = ?", (game_id, entry_id)).fetchone())


def last_move(store: Store, game_id: str) -> tuple[int, str]:
    """The game's version, and whether its head last went one row `back` or `forward`, or else `far`."""
    with store.transaction() as db:
        row = db.execute(
            "SELECT version, CASE WHEN former.parent = now.id THEN 'back' WHEN now.parent = former.id THEN 'forward'"
            " ELSE 'far' END FROM games JOIN rows AS now ON now.id = head"
            " LEFT JOIN rows AS former ON former.id = former_head WHERE games.id = ?",
            (game_id,),
        ).fetchone()
    return (row[0], row[1]) if row else (0, "far")
