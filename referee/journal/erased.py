"""The ids of the games that were erased, so that no automatic backup brings one back.

They are plain files, one beside the journal and one among the backups: the list must outlast a journal that is lost
or replaced by an older one, and mirrors that are lost while the first release's backups are still there.
"""

import os
import re
import sqlite3
from contextlib import suppress
from pathlib import Path

from referee.journal import disk
from referee.journal.store import BACKUPS

FILE = "erased.txt"
GAME_ID = re.compile("[0-9a-f]{12}")


def erased(folder: Path) -> set[str]:
    return {game_id for path in _paths(folder) for game_id in _listed(path)}


def mark_erased(folder: Path, *game_ids: str) -> None:
    """Also writes anew a file that has lost some. Call it in a transaction, which keeps a second server out."""
    every = erased(folder) | {*game_ids}
    for path in _paths(folder):
        if _listed(path) != every:
            disk.private_folder(path.parent)
            draft = path.with_suffix(".new")
            draft.touch(0o600)
            with draft.open("w", encoding="ascii") as file:
                file.writelines(f"{game_id}\n" for game_id in sorted(every))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)


def remove_game(db: sqlite3.Connection, game_id: str) -> None:
    for table, column in (("seats", "game"), ("rows", "game"), ("games", "id")):
        db.execute(f"DELETE FROM {table} WHERE {column} = ?", (game_id,))


def _paths(folder: Path) -> tuple[Path, Path]:
    return folder / FILE, folder / BACKUPS / FILE


def _listed(path: Path) -> set[str]:
    with suppress(OSError):  # the other file has them too
        return set(GAME_ID.findall(path.read_text("ascii", errors="replace")))
    return set()
