"""A backup as JSON. It is written and read a row at a time, and refused at the first row that is wrong."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import IO, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from referee.core.entries import Entry
from referee.core.errors import TableError
from referee.core.findings import Finding
from referee.core.formats import FORMAT, refuse_newer
from referee.core.game import AnyGame, Status
from referee.core.model import Count, Model, Name
from referee.core.patch import Patch, merge
from referee.core.steps import Steps
from referee.files.reading.errors import shown
from referee.journal.backup import Backup
from referee.journal.json_stream import JsonStream, values_in
from referee.journal.notes import GameNotes, RowNotes
from referee.journal.open_game import Line
from referee.journal.rows import UNREADABLE, Row, StoredGame
from referee.text import Text, say

MAX_BACKUP_BYTES = 100_000_000
MAX_CHECKED_VALUES = 50_000  # in what a model checks, where each one that is wrong costs a report of its own
MAX_ERRORS_LISTED = 1_000
COLUMNS = ("entry", "findings", "story", "status", "answers", "position")


class NotABackup(TableError):
    """It may still be a record."""


class Heading(Model):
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
    notes: GameNotes = GameNotes()


class SavedRow(Model):
    parent: int | None  # an index into the backup's rows
    on_line: bool
    seat: Name | None
    entry: Patch | None
    findings: tuple[Finding, ...] = Field(fail_fast=True)
    story: Text
    status: Status
    answers: Patch
    position: Patch
    undo_to: int | None = None  # an index too
    notes: RowNotes = RowNotes()


def write_backup(backup: Backup, file: IO[bytes]) -> None:
    header, rows = backup.game.header, backup.game.rows
    places = {row_id: place for place, row_id in enumerate(rows)}
    heading = {"table_referee": "backup", "format": FORMAT}
    heading |= {column: header[column] for column in ("title", "name")}
    heading |= {column: datetime.fromisoformat(header[column]).isoformat() for column in ("started", "played")}
    heading |= {"archived": bool(header["archived"]), "setup": json.loads(header["setup"])}
    heading |= {"facts": json.loads(header["facts"]), "began_with": json.loads(header["copy"])}
    heading |= {"my_copy": backup.my_copy, "head": places[header["head"]]}
    heading |= {"notes": _without(header["notes"], "mend", "post")}
    file.write(f'{_json(heading)[:-1]},"rows":['.encode())
    for place, row in enumerate(rows.values()):
        saved = {"parent": places.get(row["parent"]), "on_line": bool(row["on_line"]), "seat": row["seat"]}
        saved |= {"undo_to": places.get(row["undo_to"]), "notes": _without(row["notes"], "origin")}
        saved |= {column: json.loads(row[column] or "null") for column in COLUMNS if column != "position"}
        file.write(f'{"," if place else ""}{_json(saved)[:-1]},"position":{row["position"]}}}'.encode())
    file.write(b"]}")
    if file.tell() > MAX_BACKUP_BYTES:
        raise TableError(say("trouble.game-too-large", megabytes=MAX_BACKUP_BYTES // 1_000_000))


def _without(notes: str, *fields: str) -> Patch:
    """The ids of rows mean nothing in another journal."""
    return {name: value for name, value in json.loads(notes).items() if name not in fields}


def reading_backup(file: IO[bytes], size: int, load_game: Callable[[str], AnyGame]) -> Steps[Backup]:
    """Checks shapes only: nothing is judged again."""
    heading: Patch = {}
    try:
        rows = yield from _read(JsonStream(file), heading, load_game, lambda: file.tell() / size)
    except TableError:
        if heading.get("table_referee") == "backup" or "began_with" in heading:
            raise
    if heading.get("table_referee") != "backup":
        raise NotABackup(say("trouble.not-a-backup"))
    with _at():
        _checkable(_json(heading.get("notes")))
        checked = Heading.model_validate(heading)
    with _at("title"):
        game = load_game(checked.title)
    with _at("setup"):
        _check(game.setup_type, checked.setup)
    with _at("facts"):
        _check(game.facts_type, checked.facts)
    with _at("my_copy"):
        _checkable(_json([checked.my_copy, checked.began_with]))
    with _at("head"):
        if not rows[checked.head]["on_line"]:
            raise ValueError
        _check(game.facts_type, merge(checked.facts, json.loads(rows[checked.head]["answers"])))
    return Backup(StoredGame(_header(checked), rows), checked.my_copy)


def _read(
    stream: JsonStream, heading: Patch, load_game: Callable[[str], AnyGame], share: Callable[[], float]
) -> Steps[dict[int, Row]]:
    """The rows. What else the file says goes into `heading`, so that it is known even if a row is wrong."""
    rows: dict[int, Row] = {}
    unchecked = False  # a program that sorts the keys puts the title after the rows

    def game() -> AnyGame:
        with _at("title"):
            return load_game(heading["title"])

    with _at():
        for key in stream.keys():  # noqa: SIM118
            with _at(key):
                if key == "rows":
                    unchecked = "title" not in heading
                    for _ in _rows(stream.items(), None if unchecked else game(), rows):
                        yield share()
                elif key not in Heading.model_fields or key in heading:
                    raise ValueError
                else:
                    heading[key] = stream.value()
            if key == "format" and isinstance(heading[key], int):
                refuse_newer(heading[key])
        if not stream.at_end():
            raise ValueError
    for row in rows.values() if unchecked else ():
        _check_row(game(), row)
        yield 1
    return rows


def _rows(items: Iterator[Any], game: AnyGame | None, rows: dict[int, Row]) -> Iterator[None]:
    rows.clear()
    last_on_line = None
    for place, item in enumerate(items):
        with _at("rows", place):
            rows[place] = row = _row(place, item, rows)
            if row["on_line"] and row["parent"] != last_on_line:
                raise ValueError
        last_on_line = place if row["on_line"] else last_on_line
        if game:
            _check_row(game, row)
        yield


def _row(place: int, item: Any, earlier: dict[int, Row]) -> Row:
    texts = {column: _json(value) for column, value in item.items() if column in COLUMNS}
    if len(item) > len(SavedRow.model_fields):
        raise ValueError
    _checkable("".join(texts.get(column, "") for column in ("findings", "story", "status", "position")))
    _checkable(_json(item.get("notes")))
    saved = SavedRow.model_validate(item)
    if (saved.parent is None) != (place == 0) or (saved.entry is None) != (place == 0):
        raise ValueError
    if saved.undo_to is not None and saved.undo_to not in earlier:
        raise ValueError
    if saved.entry is not None:
        Entry.model_validate({field: saved.entry[field] for field in Entry.model_fields if field in saved.entry})
    return texts | {
        "id": place,
        "format": FORMAT,
        "parent": saved.parent,
        "number": 0 if saved.parent is None else earlier[saved.parent]["number"] + 1,
        "on_line": saved.on_line,
        "sealed": saved.status.sealed,
        "seat": saved.seat,
        "undo_to": saved.undo_to,
        "notes": saved.notes.but(origin=None).stored(),
        "entry": texts["entry"] if place else None,
    }


def _check_row(game: AnyGame, row: Row) -> None:
    with _at("rows", row["id"], "position"):
        game.position_type.model_validate_json(row["position"])
    with _at("rows", row["id"]):
        Line.of(row)  # as the log will read it


def _header(heading: Heading) -> Row:
    texts = {"setup": heading.setup, "facts": heading.facts, "copy": heading.began_with}
    return {column: json.dumps(value) for column, value in texts.items()} | {
        "format": FORMAT,
        "title": heading.title,
        "name": heading.name,
        "head": heading.head,
        "notes": heading.notes.model_dump_json(exclude={"mend", "post", "packed"}, exclude_defaults=True),
        "archived": heading.archived,
        "started": heading.started.isoformat(),
        "played": heading.played.isoformat(),
    }


def _check(model: type[BaseModel], data: Patch) -> None:
    model.model_validate_json(_checkable(_json(data)))


def _checkable(text: str) -> str:
    if values_in(text) > MAX_CHECKED_VALUES:
        raise ValueError
    return text


@contextmanager
def _at(*place: str | int) -> Iterator[None]:
    try:
        yield
    except UNREADABLE as error:
        if isinstance(error, ValidationError) and error.error_count() <= MAX_ERRORS_LISTED:
            place += error.errors(include_input=False)[0]["loc"][:8]
        raise TableError(say("trouble.damaged-backup", place=".".join(map(shown, place)) or "…")) from None


def _json(value: object) -> str:
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False, allow_nan=False)
    text.encode()  # half a surrogate pair is valid in JSON, and in nothing else
    return text
