"""Filling a new journal with all that can be read of a damaged one, and the gaps from the automatic backups."""

import json
import logging
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from referee.core.formats import FORMAT
from referee.core.game import AnyGame
from referee.core.patch import Patch, combine, from_leaves, leaves
from referee.journal.copies import BackupFile, Copy, backup_files
from referee.journal.erased import GAME_ID, erased, remove_game
from referee.journal.piecing import piece_together
from referee.journal.renumbering import write_game
from referee.journal.reports import TABLE, CopyLoss, GameLoss, Report, file_report
from referee.journal.rows import UNREADABLE, Row, StoredGame, insert
from referee.journal.salvage import Salvage, salvaged_journal
from referee.journal.soundness import TYPES, LoadGame, copy_fits, is_well_typed, well_typed
from referee.text import render, say

LIST = "the index of games"


@dataclass
class Remains:
    """What a damaged journal still tells, beside the rows that were carried over as they are."""

    headers: dict[str, Row] = field(default_factory=dict)  # with the columns that could be read
    row_ids: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    displaced: dict[str, dict[int, Row]] = field(default_factory=lambda: defaultdict(dict))  # their ids are taken
    hurt: set[str] = field(default_factory=set)  # tables


def recover(load_game: LoadGame, folder: Path, db: sqlite3.Connection, damaged: list[Path]) -> None:
    logging.getLogger(__name__).warning(render(say("trouble.recovering", folder=str(folder))))
    remains = Remains(hurt=set() if damaged else {*TYPES, LIST})
    for path in damaged:
        with salvaged_journal(path) as salvage:
            _carry_over(salvage, db, remains)
    for game in (gone := erased(folder)):
        remove_game(db, game)
    files = backup_files(folder)
    copies: dict[str, list[Copy]] = defaultdict(list)
    for copy in (copy for file in files for copy in file.copies if GAME_ID.fullmatch(copy.game)):
        copies[copy.game].append(copy)
    behind = any(
        game not in remains.headers or remains.headers[game].get("version", 0) < copy.version
        for game, copy in (files[0].latest().items() if files and "games" not in remains.hurt else ())
    )
    carried = [row["game"] for row in db.execute("SELECT DISTINCT game FROM rows")]
    # The journal's games come first, and so keep their rows' ids.
    games = dict.fromkeys([*carried, *remains.headers, *remains.row_ids, *remains.displaced, *copies])
    losses = [_recover_game(load_game, db, game, remains, copies[game]) for game in games if game not in gone]
    deleted = "CASE WHEN json_valid(notes) THEN json_extract(notes, '$.deleted') END"
    db.execute(f"DELETE FROM seats WHERE game NOT IN (SELECT id FROM games WHERE {deleted} IS NOT 1)")
    report = Report(
        when=datetime.now(UTC),
        set_aside=tuple(path.with_suffix(".sqlite").name for path in damaged),
        whole=losses.count(None),
        games=tuple(loss for loss in losses if loss),
        my_copy=tuple(_recover_my_copies(load_game, db, files, hurt="my_copy" in remains.hurt, behind=behind)),
        list_lost=remains.hurt >= {LIST, "rows"},
    )
    file_report(db, report)


def _carry_over(salvage: Salvage, db: sqlite3.Connection, remains: Remains) -> None:
    for record in salvage.records("games"):
        header = well_typed("games", record)
        if _is_game_id(header.get("id")):
            remains.headers[header["id"]] = header
        else:
            salvage.hurt.add("games")
    # The journal is not empty if a recovery was cut short, or if the first release played on beside a damaged file.
    present = {game["id"] for game in db.execute("SELECT id FROM games")}
    for table in ("rows", "my_copy", "seats"):
        for record in salvage.records(table):
            if not is_well_typed(table, record) or not (table == "my_copy" or _is_game_id(record["game"])):
                salvage.hurt.add(table)
            elif record.get("game") not in present:
                try:
                    insert(db, table, well_typed(table, record))
                except sqlite3.IntegrityError:
                    if table == "rows":
                        remains.displaced[record["game"]][record["id"]] = well_typed(table, record)
    # An index lies on pages of its own, and so still names what its table has lost.
    for record in salvage.query("SELECT game, id FROM rows INDEXED BY line") if "rows" in salvage.hurt else ():
        if _is_game_id(record["game"]) and isinstance(record["id"], int):
            remains.row_ids[record["game"]].add(record["id"])
    for record in salvage.query("SELECT id FROM games ORDER BY id", table=LIST) if "games" in salvage.hurt else ():
        if _is_game_id(record["id"]):
            remains.headers.setdefault(record["id"], {})
        else:
            salvage.hurt.add(LIST)
    db.execute(TABLE)
    for record in salvage.query("SELECT report, seen FROM recoveries WHERE typeof(report) = 'text' AND seen IN (0, 1)"):
        insert(db, "recoveries", record)
    remains.hurt |= salvage.hurt


def _is_game_id(value: object) -> bool:
    return isinstance(value, str) and bool(GAME_ID.fullmatch(value))


def _recover_game(
    load_game: LoadGame, db: sqlite3.Connection, game_id: str, remains: Remains, copies: list[Copy]
) -> GameLoss | None:
    present = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    carried = {row["id"]: dict(row) for row in db.execute("SELECT * FROM rows WHERE game = ?", (game_id,))}
    rows = dict(sorted((remains.displaced.get(game_id, {}) | carried).items()))
    own = StoredGame(dict(present or remains.headers.get(game_id, {})), rows)
    game: StoredGame | None
    if is_well_typed("games", own.header) and max(row["format"] for row in (own.header, *own.rows.values())) > FORMAT:
        game, loss = own, None  # a later release's, and not ours to touch
    else:
        pieced = piece_together(load_game, game_id, own, copies, remains.row_ids.get(game_id, ()))
        game, loss = pieced.game, pieced.loss
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))
    if game and game.rows == carried:
        insert(db, "games", game.header)
        return loss
    db.execute("DELETE FROM rows WHERE game = ?", (game_id,))
    if game and (loss is None or loss.fate != "unreadable"):
        taken = any(db.execute("SELECT 1 FROM rows WHERE id = ?", (row,)).fetchone() for row in game.rows)
        write_game(db, game_id, game, same_ids=not taken)
    return loss


def _recover_my_copies(
    load_game: LoadGame, db: sqlite3.Connection, files: list[BackupFile], *, hurt: bool, behind: bool
) -> Iterator[CopyLoss]:
    own = {row["title"]: dict(row) for row in db.execute("SELECT * FROM my_copy")}
    saved = [record for file in files for record in file.my_copies]
    for title in dict.fromkeys([*own, *(record["title"] for record in saved)]):
        try:
            game = load_game(title)
        except KeyError:
            continue
        mine = own.get(title, {"format": FORMAT, "patch": ""})
        if mine["format"] > FORMAT:
            continue
        backup = next((one for one in saved if one["title"] == title and copy_fits(game, one["patch"])), None)
        fits = copy_fits(game, mine["patch"])
        if fits and not (behind and backup):
            continue
        patch = combine(_fitting_part(game, mine["patch"]), json.loads(backup["patch"]) if backup else {})
        patch = _fitting_part(game, json.dumps(patch))
        db.execute("INSERT OR REPLACE INTO my_copy VALUES (?, ?, ?)", (title, FORMAT, json.dumps(patch)))
        if backup and not fits:
            yield CopyLoss(title=title, fate="backed-up", backed_up=backup["taken"])
        elif not fits:
            yield CopyLoss(title=title, fate="partly" if patch else "lost")
    if hurt and not own and not saved:
        yield CopyLoss(fate="lost")


def _fitting_part(game: AnyGame, patch: str) -> Patch:
    if copy_fits(game, patch):
        return dict(json.loads(patch))
    kept: Patch = {}
    with suppress(*UNREADABLE):
        for path, value in leaves(json.loads(patch)):
            more = combine(kept, from_leaves({path: value}))
            kept = more if copy_fits(game, json.dumps(more)) else kept
    return kept
