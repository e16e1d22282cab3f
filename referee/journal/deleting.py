"""Deleting a game, which only hides it, and erasing a deleted one."""

from referee.core.errors import Stale, TableError
from referee.journal.erased import erased, mark_erased, remove_game
from referee.journal.notes import game_notes, note_game
from referee.journal.store import Store
from referee.text import say


def delete(store: Store, game_id: str) -> None:
    """Its codes end for good."""
    with store.transaction(write=True) as db:
        note_game(store, game_id, deleted=True)
        db.execute("DELETE FROM seats WHERE game = ?", (game_id,))


def take_back(store: Store, game_id: str) -> None:
    with store.transaction(write=True):
        if game_id in erased(store.folder):  # its erasing was cut short, and the upkeep will finish it
            raise TableError(say("trouble.no-such-game"))
        note_game(store, game_id, deleted=False)


def erase(store: Store, game_id: str) -> None:
    """The mark comes first: a game that is missing without one is recovered."""
    with store.transaction(write=True) as db:
        if not game_notes(store, game_id).deleted:
            raise Stale(say("trouble.stale"))
        mark_erased(store.folder, game_id)
        remove_game(db, game_id)
