"""The run of rows in which secret choices wait for their reveal."""

import json
import sqlite3
from functools import reduce

from referee.core.patch import combine
from referee.core.ruling import Table
from referee.journal.reveals import Past
from referee.journal.rows import FIRST_ID, entry_of


def answers_seen_by(db: sqlite3.Connection, row_id: int, seat: str | None) -> str:
    """The answers about components up to a row, as JSON. One given with a secret choice is as secret as the choice."""
    before, *run = _run(db, row_id)
    if not run or run[-1]["answers"] == before["answers"]:
        return str(before["answers"])
    patches = [json.loads(row["entry"]).get("facts", {}) for row in run if row["seat"] in (None, seat)]
    return json.dumps(reduce(combine, patches, json.loads(before["answers"])))


def were_revealed(db: sqlite3.Connection, past: Past, game_id: str, row_id: int) -> bool:
    """Whether a choice that is sealed at this row has been revealed on any line, be it before or after a mend."""
    _, *run = _run(db, row_id)
    if not run:
        return False
    copies = db.execute(
        f"SELECT id FROM rows WHERE game = ? AND sealed = 1 AND {FIRST_ID} IN"
        f" (SELECT {FIRST_ID} FROM rows WHERE id IN (SELECT value FROM json_each(?)))",
        (game_id, json.dumps([row["id"] for row in run])),
    )
    standing = [copy["id"] for copy in copies]
    ends = db.execute(
        "WITH RECURSIVE down AS (SELECT value AS id, 1 AS sealed FROM json_each(?) UNION"
        " SELECT rows.id, rows.sealed FROM rows JOIN down ON rows.parent = down.id WHERE down.sealed)"
        " SELECT id FROM down WHERE NOT sealed",
        (json.dumps(standing),),
    )
    return not past.revealed([end["id"] for end in ends]).isdisjoint(standing)


def goes_back_past_a_reveal(db: sqlite3.Connection, past: Past, game_id: str, to: sqlite3.Row, head: int) -> bool:
    """`head` is a number. A line from before a mend ends at the same moment as the mend's own last row."""
    if to["on_line"]:
        return reveal_between(db, past, game_id, to["number"], head)
    (number,) = db.execute(
        f"SELECT max(number) FROM rows WHERE game = :game AND on_line = 1 AND {FIRST_ID} IN"
        f" (SELECT {FIRST_ID} FROM rows WHERE game = :game AND :to IN (id, undo_to))",
        {"game": game_id, "to": to["id"]},
    ).fetchone()
    return number is not None and reveal_between(db, past, game_id, number, head)


def reveal_between(db: sqlite3.Connection, past: Past, game_id: str, after: int, up_to: int) -> bool:
    """Whether secret choices were made and revealed between two numbers of the present line."""
    first = "SELECT id, number FROM rows WHERE game = ? AND on_line = 1 AND number > ? AND number <= ? AND {} LIMIT 1"
    sealed, unsealed = (first.format(f"sealed = {flag} ORDER BY number") for flag in (1, 0))
    while start := db.execute(sealed, (game_id, after, up_to)).fetchone():
        end = db.execute(unsealed, (game_id, start["number"], up_to)).fetchone()
        if end is None:
            return False
        if any(choice >= start["id"] for choice in past.revealed([end["id"]])):
            return True
        after = end["number"]
    return False


def asked_again(before: Table, after: Table) -> tuple[str, ...]:
    """The seats whose choice a correction has taken back, with the same question still open."""
    game = before.game
    was, now = (game.status(table.facts, table.position) for table in (before, after))
    waiting = [seat for seat in now.awaited if seat not in was.awaited and was.question == now.question]
    return tuple(seat for seat in waiting if game.view(before.position, seat) != game.view(before.position, None))


def has_secret_answers(db: sqlite3.Connection, game_id: str) -> bool:
    choices = db.execute("SELECT entry FROM rows WHERE game = ? AND seat IS NOT NULL", (game_id,))
    return any(entry_of(choice).get("facts") for choice in choices.fetchall())


def _run(db: sqlite3.Connection, row_id: int) -> list[sqlite3.Row]:
    """From the last row without secrets to this one."""
    rows = db.execute(
        "WITH RECURSIVE up AS (SELECT id, parent, sealed FROM rows WHERE id = ? UNION"
        " SELECT rows.id, rows.parent, rows.sealed FROM rows JOIN up ON rows.id = up.parent WHERE up.sealed)"
        " SELECT id, seat, entry, answers FROM up JOIN rows USING (id) ORDER BY id",
        (row_id,),
    )
    return rows.fetchall()
