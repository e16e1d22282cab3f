"""The last public lines of a game with their positions, for finding where a late entry belongs. Reads only."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from referee.core.entries import Entry
from referee.core.game import AnyGame
from referee.journal.journal import Journal
from referee.journal.open_game import OpenGame
from referee.journal.rows import UNREADABLE

MOST_LINES = 200  # more than a round has
RecentLine = tuple[int, Entry, Any]  # its id, and the tablet's view of the position that it was entered in


def recent_lines(journal: Journal, game: OpenGame) -> Iterator[RecentLine]:
    """From the head backwards, each read only when it is asked for. A damaged one ends them."""
    with suppress(*UNREADABLE):
        for line, entry, position in _rows(journal, game.id, game.head.number, game.version):
            yield line, *_read(game.game, entry, position)


@lru_cache(2)
def _rows(journal: Journal, game_id: str, head: int, _version: int) -> list[tuple[int, str, str]]:
    with journal.store.transaction() as db:
        rows = db.execute(
            "SELECT line.id, line.entry, parent.position"
            " FROM rows AS line JOIN rows AS parent ON parent.id = line.parent"
            " WHERE line.game = ? AND line.on_line = 1 AND line.number <= ? AND line.seat IS NULL"
            " ORDER BY line.number DESC LIMIT ?",
            (game_id, head, MOST_LINES),
        )
        return list(map(tuple, rows))


@lru_cache(MOST_LINES)
def _read(game: AnyGame, entry: str, position: str) -> tuple[Entry, Any]:
    return game.entry_adapter.validate_json(entry), game.view(game.position_type.model_validate_json(position), None)
