"""One game as a file to download, with its abandoned lines and My copy; and the way back in."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from referee.core.entries import Answer, Correct, Entry
from referee.core.errors import DamagedGame, TableError
from referee.core.game import AnyGame
from referee.core.patch import Patch, difference, patched, plain
from referee.core.ruling import Table, rule_on
from referee.journal.copies import Copy
from referee.journal.game_list import list_games
from referee.journal.journal import Journal
from referee.journal.my_copy import followed
from referee.journal.piecing import piece_together
from referee.journal.public import public_game
from referee.journal.reveals import Past
from referee.journal.rows import UNREADABLE, StoredGame, is_stand_in, read_game, write_game
from referee.journal.secrets import answers_seen_by, reveal_between, were_revealed
from referee.text import say


@dataclass(frozen=True)
class Backup:
    game: StoredGame
    my_copy: Patch


def back_up(journal: Journal, game_id: str) -> Backup:
    """Without the secret choices that were never revealed."""
    with journal.store.transaction() as db:
        journal.repair(game_id)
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
            seen = were_revealed(db, past, head) or reveal_between(db, past, game_id, number, last)
            db.execute("UPDATE games SET secrets_seen = ? WHERE id = ?", (seen, game_id))
    return game_id


def restore_copy(journal: Journal, copy: Copy, new_id: str) -> str:
    """From an automatic backup. Beside a game that is still there it has no secrets, or one could peep at them."""
    listed = {game.id: game for game in list_games(journal.store)}
    stored = piece_together(journal.load_game, copy.game, StoredGame({}, {}), [copy], ()).game
    if stored is None:
        raise TableError(say("trouble.damaged-backup", place=copy.file.name))
    if copy.game not in listed:
        return restore(journal, stored, copy.game, version=stored.header["version"])
    if listed[copy.game].status:
        game = journal.load_game(copy.title)
        facts = game.facts_type.model_validate_json(stored.header["facts"])
        past = Past(game, lambda answers: patched(facts, json.loads(answers)), stored.rows.__getitem__)
        stored = public_game(past, stored)
    return restore(journal, stored, new_id)
