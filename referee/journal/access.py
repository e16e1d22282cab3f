"""Who may come in: the table key opens everything, a seat's code opens one seat of one game, or its big screen."""

import secrets
from contextlib import suppress
from pathlib import Path

from referee.journal.disk import private_folder
from referee.journal.store import Store

KEY_FILE = "table.key"  # apart from the journal, so that a damaged journal locks nobody out
KEY_BYTES = 12
BIG_SCREEN = "big-screen"  # a seat that no game has, so it sees no secret and enters nothing
TYPED_LETTERS, TYPED_LENGTH = "abcdefghjkmnpqrstuvwxyz", 10  # for a television's remote control


def table_key(folder: Path) -> str:
    with suppress(FileNotFoundError, UnicodeError):
        if key := (folder / KEY_FILE).read_text("ascii").strip():
            return key
    return _write_key(folder)


def renew_table_key(store: Store) -> str:
    """Shuts out every device that has the old address, and every seat."""
    with store.transaction(write=True) as db:
        db.execute("DELETE FROM seats")
        return _write_key(store.folder)


def opens_table(folder: Path, key: str) -> bool:
    return secrets.compare_digest(key.encode(errors="replace"), table_key(folder).encode())


def give_seat(store: Store, game_id: str, seat: str) -> str:
    """A new code for the seat. The old one, on a lost phone, opens nothing any more."""
    return _give(store, game_id, seat, secrets.token_urlsafe(KEY_BYTES))


def give_watching(store: Store, game_id: str) -> str:
    return _give(store, game_id, BIG_SCREEN, "".join(secrets.choice(TYPED_LETTERS) for _ in range(TYPED_LENGTH)))


def watching_code(store: Store, game_id: str) -> str | None:
    with store.transaction() as db:
        row = db.execute("SELECT code FROM seats WHERE game = ? AND seat = ?", (game_id, BIG_SCREEN)).fetchone()
    return row["code"] if row else None


def end_watching(store: Store, game_id: str) -> None:
    with store.transaction(write=True) as db:
        db.execute("DELETE FROM seats WHERE game = ? AND seat = ?", (game_id, BIG_SCREEN))
        db.execute("UPDATE games SET version = version + 1 WHERE id = ?", (game_id,))


def _give(store: Store, game_id: str, seat: str, code: str) -> str:
    with store.transaction(write=True) as db:
        db.execute("INSERT OR REPLACE INTO seats VALUES (?, ?, ?)", (code, game_id, seat))
        db.execute("UPDATE games SET version = version + 1 WHERE id = ?", (game_id,))
    return code


def given_seats(store: Store, game_id: str) -> set[str]:
    with store.transaction() as db:
        return {row["seat"] for row in db.execute("SELECT seat FROM seats WHERE game = ?", (game_id,))}


def seat_of(store: Store, code: str) -> tuple[str, str] | None:
    """The game and the seat that a code opens."""
    with store.transaction() as db:
        row = db.execute("SELECT game, seat FROM seats WHERE code = ?", (code,)).fetchone()
    return (row["game"], row["seat"]) if row else None


def _write_key(folder: Path) -> str:
    private_folder(folder)
    key = secrets.token_urlsafe(KEY_BYTES)
    draft = folder / f"{KEY_FILE}.{secrets.token_hex(4)}"
    draft.touch(mode=0o600)
    draft.write_text(key, "ascii")
    draft.replace(folder / KEY_FILE)
    return key
