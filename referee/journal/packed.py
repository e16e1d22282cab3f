"""What a table hands in when it packs a game up. It lies in the game's notes, beside the rows and in none of them."""

from collections.abc import Callable
from datetime import UTC, datetime

from referee.journal.notes import Packed, game_notes, note_game
from referee.journal.store import Store


def still_good(packed: Packed | None, number: int) -> Packed | None:
    """Nothing is dropped before the table has resumed, and then only once it has played on."""
    return None if packed is None or (packed.resumed and packed.number != number) else packed


def repack(store: Store, game_id: str, number: int, change: Callable[[Packed], Packed]) -> None:
    """In one transaction, since phones hand in their cards at the same time."""
    with store.transaction(write=True):
        packed = still_good(game_notes(store, game_id).packed, number) or Packed(when=datetime.now(UTC), number=number)
        note_game(store, game_id, packed=change(packed))
