"""One game as a file, with its abandoned lines and My copy; and the way back in, which overwrites nothing."""

import json
import sqlite3
from datetime import datetime
from typing import Any, Literal

from pydantic import Field, ValidationError

from referee.core.findings import Finding
from referee.core.game import AnyGame, Status
from referee.core.journal.formats import FORMAT, refuse_newer
from referee.core.journal.journal import UNREADABLE, Journal, insert, new_id
from referee.core.journal.trouble import DamagedGame, Trouble
from referee.core.model import Count, Model, Name
from referee.core.patch import Patch, combine, patched, plain
from referee.core.text import Text, say

MAX_BACKUP_BYTES = 32_000_000
MAX_BACKUP_VALUES = 3_000_000  # parsed, each costs up to a few hundred bytes


class Row(Model):
    parent: int | None  # an index into the backup's rows
    on_line: bool
    seat: str | None
    entry: Patch | None
    findings: tuple[Finding, ...]
    story: Text
    status: Status
    answers: Patch
    position: Patch


class Backup(Model):
    table_referee: Literal["backup"]
    format: Count
    title: str
    name: Name
    started: datetime
    played: datetime
    archived: bool
    setup: Patch
    facts: Patch
    began_with: Patch
    my_copy: Patch
    head: int = Field(ge=0)
    rows: tuple[Row, ...] = Field(min_length=1)


def back_up(db: sqlite3.Connection, game_id: str, *, with_secrets: bool) -> Backup:
    """Without secrets, the rows whose secret choices were never revealed are left out."""
    game = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    if game is None:
        raise Trouble(say("trouble.no-such-game"))
    rows = db.execute("SELECT * FROM rows WHERE game = ? ORDER BY id", (game_id,)).fetchall()
    copy = db.execute("SELECT patch FROM my_copy WHERE title = ?", (game["title"],)).fetchone()
    try:
        refuse_newer(max(row["format"] for row in (game, *rows)))
        kept = rows if with_secrets else _revealed(rows)
        index = {row["id"]: place for place, row in enumerate(kept)}
        parents, head = {row["id"]: row["parent"] for row in rows}, game["head"]
        while head not in index:
            head = parents.pop(head)
        return Backup(
            table_referee="backup",
            format=FORMAT,
            **{column: game[column] for column in ("title", "name", "started", "played", "archived")},
            setup=json.loads(game["setup"]),
            facts=json.loads(game["facts"]),
            began_with=json.loads(game["copy"]),
            my_copy=json.loads(copy["patch"]) if copy else {},
            head=index[head],
            rows=tuple(_backed_up(row, index) for row in kept),
        )
    except UNREADABLE as error:
        raise DamagedGame(say("trouble.damaged-game")) from error


def read_backup(data: bytes) -> Backup:
    if len(data) > MAX_BACKUP_BYTES or sum(map(data.count, b",[{")) > MAX_BACKUP_VALUES:
        raise Trouble(say("trouble.file-too-large", megabytes=MAX_BACKUP_BYTES // 1_000_000))
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise Trouble(say("trouble.not-a-backup")) from error
    if not isinstance(document, dict) or document.get("table_referee") != "backup":
        raise Trouble(say("trouble.not-a-backup"))
    if isinstance(document.get("format"), int):
        refuse_newer(document["format"])
    try:
        return Backup.model_validate(document)
    except ValidationError as error:
        raise _damaged(error) from error


def restore(journal: Journal, backup: Backup, *, tap_id: str = "") -> str:
    """Makes a new game. My copy gains what the backup knows, and keeps its own values where they differ."""
    game_id = new_id(tap_id)
    try:
        game = journal.load_game(backup.title)
        _check(game, backup)
    except (*UNREADABLE, RecursionError) as error:
        raise _damaged(error) from error
    with journal.store.transaction(write=True) as db:
        if journal.version(game_id) is not None:
            return game_id
        ids: list[int] = []
        numbers: list[int] = []
        for row in backup.rows:
            numbers.append(0 if row.parent is None else numbers[row.parent] + 1)
            place = {"game": game_id, "parent": None if row.parent is None else ids[row.parent], "number": numbers[-1]}
            ids.append(insert(db, "rows", place | _stored_row(row)))
        insert(db, "games", {"id": game_id, "head": ids[backup.head]} | _stored_game(backup))
        journal.my_copy.replace(game, combine(backup.my_copy, journal.my_copy.patch(game.id)))
    return game_id


def present_line(backup: Backup) -> list[Row]:
    """The rows from the set-up to the head."""
    line = [backup.rows[backup.head]]
    while (parent := line[-1].parent) is not None:
        line.append(backup.rows[parent])
    return line[::-1]


def _revealed(rows: list[sqlite3.Row]) -> list[sqlite3.Row]:
    kept: set[int] = set()
    for row in reversed(rows):
        if not row["sealed"] or row["id"] in kept or row["parent"] is None:
            kept |= {row["id"], row["parent"]}
    return [row for row in rows if row["id"] in kept]


def _backed_up(row: sqlite3.Row, index: dict[int, int]) -> Row:
    columns = ("entry", "findings", "story", "status", "answers", "position")
    parsed = {column: json.loads(row[column] or "null") for column in columns}
    return Row(parent=index.get(row["parent"]), on_line=row["on_line"], seat=row["seat"], **parsed)


def _stored_row(row: Row) -> dict[str, Any]:
    data = plain(row)
    columns = {column: json.dumps(data[column]) for column in ("findings", "story", "status", "answers", "position")}
    entry = None if row.entry is None else json.dumps(row.entry)
    return {
        "format": FORMAT,
        "on_line": row.on_line,
        "sealed": row.status.sealed,
        "seat": row.seat,
        "entry": entry,
    } | columns


def _stored_game(backup: Backup) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "title": backup.title,
        "name": backup.name,
        "setup": json.dumps(backup.setup),
        "facts": json.dumps(backup.facts),
        "copy": json.dumps(backup.began_with),
        "archived": backup.archived,
        "started": backup.started.isoformat(),
        "played": backup.played.isoformat(),
    }


def _check(game: AnyGame, backup: Backup) -> None:
    """Shapes only: nothing is judged again."""
    game.setup_type.model_validate(backup.setup)
    facts = game.facts_type.model_validate(backup.facts)
    patched(facts, backup.rows[backup.head].answers)
    last_on_line = None
    for place, row in enumerate(backup.rows):
        if (row.parent is None) != (place == 0) or not 0 <= (row.parent or 0) < max(place, 1):
            raise ValueError(f"rows.{place}.parent")
        if row.on_line:
            if row.parent != last_on_line:
                raise ValueError(f"rows.{place}.on_line")
            last_on_line = place
        game.position_type.model_validate(row.position)
    if not backup.rows[backup.head].on_line:
        raise ValueError("head")


def _damaged(error: Exception) -> Trouble:
    place = ".".join(map(str, error.errors()[0]["loc"])) if isinstance(error, ValidationError) else str(error)
    return Trouble(say("trouble.damaged-backup", place=place[:200]))
