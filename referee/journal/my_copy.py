"""My copy: where the table's own components differ from the rulebook's, kept for later games."""

import json
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from referee.core.errors import TableError
from referee.core.formats import FORMAT, refuse_newer
from referee.core.game import AnyGame
from referee.core.patch import Patch, combine, from_leaves, leaves, patched
from referee.core.ruling import misfit_facts
from referee.journal.soundness import LoadGame, copy_fits, is_well_typed
from referee.journal.store import Store


class MyCopy:
    def __init__(self, store: Store, load_game: LoadGame) -> None:
        self._store = store
        self._fits = lru_cache(4)(lambda title, patch: copy_fits(load_game(title), patch))

    def patch(self, title: str) -> Patch:
        """It always fits the components: one that does not is damaged, and is recovered."""
        with self._store.transaction() as db:
            for row in map(dict, db.execute("SELECT * FROM my_copy").fetchall()):
                if not is_well_typed("my_copy", row):
                    self._store.suspect("my_copy")
                elif row["title"] == title:
                    refuse_newer(row["format"])
                    if self._fits(title, row["patch"]):
                        return dict(json.loads(row["patch"]))
                    self._store.suspect((title, row["patch"]))
        return {}

    def facts(self, game: AnyGame) -> Any:
        """The components, with My copy laid over them."""
        return _facts(game, json.dumps(self.patch(game.id)))

    def edition(self) -> int:
        """Changes whenever My copy does."""
        with self._store.transaction() as db:
            return hash(tuple(row[0] for row in db.execute("SELECT CAST(patch AS BLOB) FROM my_copy")))

    def replace(self, game: AnyGame, patch: Patch) -> None:
        try:
            patched(game.components(), patch)
        except ValidationError as error:
            raise TableError(misfit_facts(error)) from error
        with self._store.transaction(write=True) as db:
            db.execute("INSERT OR REPLACE INTO my_copy VALUES (?, ?, ?)", (game.id, FORMAT, json.dumps(patch)))

    def amend(self, game: AnyGame, patch: Patch) -> None:
        with self._store.transaction(write=True):
            self.replace(game, combine(self.patch(game.id), patch))

    def follow(self, game: AnyGame, began_with: Patch, before: Patch, after: Patch) -> None:
        """Keep up with a game's answers as its head moves, so that undo takes an answer back here too."""
        try:
            self.replace(game, followed(self.patch(game.id), began_with, before, after))
        except TableError:
            return  # at odds with a later edit of My copy: the game keeps its answer, and My copy stays sound


@lru_cache(4)
def _facts(game: AnyGame, patch: str) -> Any:
    return patched(game.components(), json.loads(patch))


def followed(copy: Patch, began_with: Patch, before: Patch, after: Patch) -> Patch:
    """My copy, once a game's answers have gone from `before` to `after`."""
    mine, first, old, new = (dict(leaves(patch)) for patch in (copy, began_with, before, after))
    for path in old.keys() - new.keys():
        if path in mine and mine[path] == old[path]:  # else it has been edited since, and that stands
            del mine[path]
            mine |= {path: first[path]} if path in first else {}
    return from_leaves(mine | {path: value for path, value in new.items() if path not in old or old[path] != value})
