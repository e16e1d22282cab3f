"""Whether what is stored can still be read. Shapes only: nothing is judged."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from types import NoneType

from referee.core.errors import NewerFormat
from referee.core.game import AnyGame
from referee.core.patch import patched
from referee.core.steps import Steps, at_once
from referee.journal.notes import GameNotes
from referee.journal.open_game import Line
from referee.journal.rows import UNREADABLE, Row, StoredGame
from referee.journal.upgrades import upgraded

LoadGame = Callable[[str], AnyGame]


def _typed(kinds: type | tuple[type, ...], columns: str) -> dict[str, type | tuple[type, ...]]:
    return dict.fromkeys(columns.split(), kinds)


TYPES = {
    "games": _typed(str, "id title name setup facts copy started played notes")
    | _typed(int, "format head version step secrets_seen archived")
    | _typed((int, NoneType), "former_head"),
    "rows": _typed(str, "game findings story status answers position notes")
    | _typed(int, "id format number on_line sealed")
    | _typed((str, NoneType), "entry_id seat entry")
    | _typed((int, NoneType), "parent undo_to"),
    "my_copy": _typed(str, "title patch") | _typed(int, "format"),
    "seats": _typed(str, "code game seat"),
}


def well_typed(table: str, record: Row) -> Row:
    """Those of its columns that hold the right kind of value."""
    record = upgraded(table, record)
    return {
        column: record[column]
        for column, kinds in TYPES[table].items()
        if column in record and isinstance(record[column], kinds)
    }


def is_well_typed(table: str, record: Row) -> bool:
    return len(well_typed(table, record)) == len(TYPES[table])


def sound_columns(game: AnyGame, header: Row) -> Row:
    """Of a game's row in `games`."""
    checks: dict[str, Callable[[str], object]] = {
        "title": [game.id].index,
        "setup": game.setup_type.model_validate_json,
        "facts": game.facts_type.model_validate_json,
        "copy": lambda text: json.loads(text).keys(),
        "notes": GameNotes.model_validate_json,
        "started": datetime.fromisoformat,
        "played": datetime.fromisoformat,
    }
    typed = well_typed("games", header)
    return {column: value for column, value in typed.items() if column not in checks or _reads(checks[column], value)}


def row_is_sound(game: AnyGame, row: Row) -> bool:
    def read() -> None:
        Line.of(row)
        json.loads(row["answers"]).keys()
        game.position_type.model_validate_json(row["position"])

    return is_well_typed("rows", row) and (row["parent"] or 0) < max(row["id"], 1) and _reads(read)


def answers_fit(game: AnyGame, header: Row, row: Row) -> bool:
    return _reads(lambda: patched(game.facts_type.model_validate_json(header["facts"]), json.loads(row["answers"])))


def is_sound(load_game: LoadGame, stored: StoredGame) -> bool:
    return at_once(checking(load_game, stored))


def checking(load_game: LoadGame, stored: StoredGame) -> Steps[bool]:
    header, rows = stored.header, stored.rows
    with suppress(KeyError):
        game = load_game(header["title"])
        for done, row in enumerate(rows.values()):
            if row["game"] != header["id"] or not row_is_sound(game, row):
                return False
            yield done / len(rows)
        return (
            len(sound_columns(game, header)) == len(TYPES["games"])
            and [row["parent"] for row in rows.values() if row["parent"] not in rows] == [None]
            and answers_fit(game, header, rows[header["head"]])
        )
    return False


def copy_fits(game: AnyGame, patch: str) -> bool:
    return _reads(lambda: patched(game.components(), dict(json.loads(patch).items())))


def _reads(read: Callable[..., object], *what: object) -> bool:
    try:
        read(*what)
    except (NewerFormat, *UNREADABLE):
        return False
    return True
