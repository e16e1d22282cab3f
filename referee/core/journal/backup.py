"""One game as a file to download, with its abandoned lines and My copy; and the way back in."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace

from referee.core.entries import Entry
from referee.core.journal.journal import Journal
from referee.core.journal.my_copy import followed
from referee.core.journal.public import public_game
from referee.core.journal.rows import UNREADABLE, StoredGame, read_game, write_game
from referee.core.journal.sealed import answers_seen_by, reveal_between, were_revealed
from referee.core.journal.trouble import DamagedGame
from referee.core.patch import Patch
from referee.core.text import say


@dataclass(frozen=True)
class Backup:
    game: StoredGame
    my_copy: Patch


def back_up(journal: Journal, game_id: str) -> Backup:
    """Without the secret choices that were never revealed."""
    with journal.store.transaction() as db:
        try:
            stored = read_game(db, game_id)
            shown, header = public_game(journal.past(game_id), stored), stored.header
            # The first release let the answer of a choice that was cleared into My copy.
            answers = (answers_seen_by(db, header["head"], None), shown.rows[shown.header["head"]]["answers"])
            known, public = map(json.loads, answers)
            mine = followed(journal.my_copy.patch(header["title"]), json.loads(header["copy"]), known, public)
        except UNREADABLE as error:
            raise DamagedGame(say("trouble.damaged-game")) from error
    return Backup(shown, mine)


def entries_of(journal: Journal, stored: StoredGame) -> Iterator[Entry]:
    """Those of the present line, for a record."""
    game = journal.load_game(stored.header["title"])
    for row in stored.line_to(stored.header["head"])[1:]:
        yield game.entry_adapter.validate_json(row["entry"])


def restore(journal: Journal, stored: StoredGame, game_id: str) -> str:
    """Adds the game under this id, unless the same tap has done so already. Nothing else changes."""
    with journal.store.transaction(write=True) as db:
        if journal.version(game_id) is not None:
            return game_id
        head = write_game(db, game_id, replace(stored, header=stored.header | {"version": 0, "step": 0}))
        past, number = journal.past(game_id), stored.rows[stored.header["head"]]["number"]
        last = max(row["number"] for row in stored.rows.values())
        seen = were_revealed(db, past, head) or reveal_between(db, past, game_id, number, last)
        db.execute("UPDATE games SET secrets_seen = ? WHERE id = ?", (seen, game_id))
    return game_id
