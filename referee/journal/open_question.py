"""What has been entered since the open question was first asked. Reads only."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field

from referee.core.game import Status
from referee.journal.notes import RowNotes
from referee.journal.open_game import OpenGame
from referee.journal.rows import FIRST_ID, UNREADABLE, Row
from referee.journal.store import Store

ASIDES = ("correct", "answer")
KIND = "CASE WHEN json_valid(entry) THEN json_extract(entry, '$.do') END"


@dataclass(frozen=True)
class Asking:
    since: int  # the last row that moved play on
    handed_in: dict[tuple[str, str], int]  # the row of each seat's latest secret choice of each kind
    choose_again: dict[str, int] = field(default_factory=dict)  # the first id of the row that took back a seat's choice
    number: int = 0  # that of `since`, which holds in a copy of the game too
    before_mends: int | None = None  # `since` as it was, if mends have left the same question open


def asking(store: Store, head: int, asides: Collection[str] = ()) -> Asking:
    """Secret choices, corrections and answers do not move play on, and neither do the game's own `asides`."""
    with store.transaction() as db:
        first, *later = db.execute(
            f"WITH RECURSIVE up AS (SELECT id, parent, number, seat, notes, undo_to, {KIND} AS kind FROM rows"
            " WHERE id = ? UNION"
            f" SELECT rows.id, rows.parent, rows.number, rows.seat, rows.notes, rows.undo_to, {KIND} FROM rows"
            " JOIN up ON rows.id = up.parent WHERE up.seat IS NOT NULL"
            " OR up.kind IN (SELECT value FROM json_each(?)))"
            f" SELECT {FIRST_ID} AS id, up.id AS row, number, seat, kind, notes, undo_to FROM up"
            " ORDER BY up.id",
            (head, json.dumps([*ASIDES, *asides])),
        ).fetchall()
    again, handed_in = dict[str, int](), dict[tuple[str, str], int]()
    for row in later:
        if row["seat"]:
            again.pop(row["seat"], None)
            handed_in[row["seat"], row["kind"]] = row["id"]
        with suppress(*UNREADABLE):
            seats = RowNotes.model_validate_json(row["notes"]).choose_again
            again |= dict.fromkeys(seats, row["id"])
            if row["kind"] == "correct":  # unlike a mend, it leaves the choice's row in the line
                handed_in = {choice: at for choice, at in handed_in.items() if choice[0] not in seats}
    mend = next((row for row in reversed(later) if row["undo_to"]), None)
    before_mends = _asked_before(store, mend["row"], asides) if mend else None
    return Asking(first["id"], handed_in, again, first["number"], before_mends)


def _asked_before(store: Store, mend: int, asides: Collection[str]) -> int | None:
    """A mend may replace the very row that opened the question, while the players are busy answering it."""
    with store.transaction() as db:
        old = db.execute(
            "SELECT old.id, old.status, mend.status AS now FROM rows AS mend JOIN rows AS old ON old.id = mend.undo_to"
            " WHERE mend.id = ? AND old.id < mend.id",
            (mend,),
        ).fetchone()
    with suppress(*UNREADABLE):
        was, now = (Status.model_validate_json(old[column]) for column in ("status", "now"))
        if (was.chapter, was.question.key) == (now.chapter, now.question.key):
            before = asking(store, old["id"], asides)
            return before.before_mends or before.since
    return None


def has_played_on(store: Store, game_id: str, since: int, now: Asking) -> bool:
    """Whether the question that a row opened has been answered, rather than undone or mended away."""
    with store.transaction() as db:
        select = f"SELECT 1 FROM rows WHERE game = ? AND on_line = 1 AND number < ? AND {FIRST_ID} = ?"
        return bool(db.execute(select, (game_id, now.number, since)).fetchone())


def closing_row(store: Store, game: OpenGame, since: int, asides: Collection[str]) -> Row | None:
    """The row of the present line that answered the question which a row opened."""
    with store.transaction() as db:
        row = db.execute(
            f"SELECT {KIND} AS kind, story, position FROM rows WHERE game = :game AND on_line = 1 AND number <= :head"
            f" AND number > (SELECT number FROM rows WHERE game = :game AND on_line = 1 AND {FIRST_ID} = :since)"
            " AND seat IS NULL AND kind NOT IN (SELECT value FROM json_each(:asides)) ORDER BY number LIMIT 1",
            {"game": game.id, "head": game.head.number, "since": since, "asides": json.dumps([*ASIDES, *asides])},
        ).fetchone()
    return dict(row) if row else None


def was_entered(store: Store, game_id: str, entry_id: str) -> bool:
    with store.transaction() as db:
        return bool(db.execute("SELECT 1 FROM rows WHERE game = ? AND entry_id = ?", (game_id, entry_id)).fetchone())


def last_move(store: Store, game_id: str) -> tuple[int, str]:
    """The game's version, and whether its head last went one row `back` or `forward`, or else `far`."""
    with store.transaction() as db:
        row = db.execute(
            "SELECT version, CASE WHEN now.id IN (former.parent, former.undo_to)"
            " THEN 'back' WHEN former.id IN (now.parent, now.undo_to) THEN 'forward' ELSE 'far' END"
            " FROM games JOIN rows AS now ON now.id = head"
            " LEFT JOIN rows AS former ON former.id = former_head WHERE games.id = ?",
            (game_id,),
        ).fetchone()
    return (row[0], row[1]) if row else (0, "far")
