"""One game as a file to download, with its abandoned lines and My copy; and the way back in."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, pairwise

from referee.core.entries import Answer, Correct, Entry
from referee.core.errors import DamagedGame, TableError
from referee.core.game import AnyGame
from referee.core.model import MAX_NAME
from referee.core.patch import Patch, difference, patched, plain
from referee.core.ruling import Table, rule_on
from referee.core.steps import Steps, at_once, part
from referee.journal.copies import Copy
from referee.journal.game_list import list_games
from referee.journal.journal import Journal
from referee.journal.my_copy import followed
from referee.journal.notes import GameNotes
from referee.journal.piecing import piece_together
from referee.journal.public import public_game
from referee.journal.renumbering import write_game
from referee.journal.reveals import past_of
from referee.journal.rows import UNREADABLE, StoredGame, is_stand_in, read_game
from referee.journal.secrets import answers_seen_by, reveal_between, were_revealed
from referee.journal.soundness import checking
from referee.text import say


@dataclass(frozen=True)
class Backup:
    game: StoredGame
    my_copy: Patch
    choices_wait: bool = False  # at the game's head, and so are missing here
    all_answers: str = "{}"  # the first release let the answer of a choice that was cleared into My copy

    def without_secret_answers(self, my_copy: Patch) -> Patch:
        header = self.game.header
        texts = (header["copy"], self.all_answers, self.game.rows[header["head"]]["answers"])
        return followed(my_copy, *map(json.loads, texts))


def back_up(journal: Journal, game_id: str) -> Backup:
    return at_once(backing_up(journal, game_id))


def backing_up(journal: Journal, game_id: str) -> Steps[Backup]:
    """Without the secret choices that were never revealed. The journal is held only while the rows are read."""
    with suppress(DamagedGame, *UNREADABLE):
        with journal.store.transaction() as db:
            stored = read_game(db, game_id)
            title, head = stored.header["title"], stored.header["head"]
            answers, my_copy = answers_seen_by(db, head, None), journal.my_copy.patch(title)
        if (yield from part(checking(journal.load_game, stored), 0, 0.3)):
            past = past_of(journal.load_game(title), stored)
            shown = yield from part(public_game(past, stored), 0.3, 1)
            wait = stored.rows[head]["sealed"] and any(row["id"] not in shown.rows for row in past.run_to(head))
            backup = Backup(shown, {}, bool(wait), answers)
            return replace(backup, my_copy=backup.without_secret_answers(my_copy))
    if journal.version(game_id) is not None:
        journal.repair(game_id)
    raise DamagedGame(say("trouble.damaged-game"))


def entries_of(game: AnyGame, stored: StoredGame) -> Iterator[Entry]:
    """Those of the present line, for a record. After a gap, one that no longer leads where it did is a correction."""
    facts, after_a_gap = game.facts_type.model_validate_json(stored.header["facts"]), False
    for parent, row in pairwise(stored.line_to(stored.header["head"])):
        entry = game.entry_adapter.validate_json(row["entry"])
        if after_a_gap := after_a_gap or is_stand_in(parent):
            before, after = (game.position_type.model_validate_json(one["position"]) for one in (parent, row))
            known, answers = (json.loads(one["answers"]) for one in (parent, row))
            table = rule_on(Table(game, patched(facts, known), before, known), entry).after
            if table is None or (table.position, table.answers) != (after, answers):
                entry = Correct(position=difference(plain(before), plain(after)), facts=difference(known, answers))
        if entry != Answer():  # the last row of a mend
            yield entry


def restore(journal: Journal, stored: StoredGame, game_id: str, *, version: int = 0) -> str:
    """Adds the game under this id, unless the same tap has done so already. Nothing else changes."""
    with journal.store.transaction(write=True) as db:
        if journal.version(game_id) is not None:
            return game_id
        head = write_game(db, game_id, replace(stored, header=stored.header | {"version": version, "step": 0}))
        past, number = journal.past(game_id), stored.rows[stored.header["head"]]["number"]
        last = max(row["number"] for row in stored.rows.values())
        with suppress(*UNREADABLE):
            seen = were_revealed(db, past, game_id, head) or reveal_between(db, past, game_id, number, last)
            db.execute("UPDATE games SET secrets_seen = ? WHERE id = ?", (seen, game_id))
    return game_id


def restore_copy(journal: Journal, copy: Copy, new_id: str, name: str) -> str:
    """From an automatic backup. Beside a game that is still there it has no secrets, or one could peep at them."""
    listed = {game.id: game for game in list_games(journal.store, with_deleted=True)}
    stored = piece_together(journal.load_game, copy.game, StoredGame({}, {}), [copy], ()).game
    if stored is None:
        raise TableError(say("trouble.damaged-backup", place=copy.file.name))
    if copy.game not in listed:
        return restore(journal, stored, copy.game, version=stored.header["version"])
    if listed[copy.game].status:
        stored = at_once(public_game(past_of(journal.load_game(copy.title), stored), stored))
    return restore_beside(journal, stored, new_id, name)


def restore_beside(journal: Journal, stored: StoredGame, game_id: str, name: str) -> str:
    """As a second game, under a name that no other has."""
    taken, ending = {game.name for game in list_games(journal.store, with_deleted=True)}, " ({})"
    name = re.sub(r" \(\d+\)$", "", name)[: MAX_NAME - len(ending.format(999))]
    name = next(free for number in count(2) if (free := name + ending.format(number)) not in taken)
    notes = GameNotes.model_validate_json(stored.header["notes"]).but(deleted=False).stored()
    return restore(journal, replace(stored, header=stored.header | {"name": name, "notes": notes}), game_id)
