"""Piecing one game together from what is left of it in the journal and in its backups."""

import json
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from referee.core.formats import FORMAT
from referee.core.game import AnyGame
from referee.core.patch import patched
from referee.journal.copies import Copy
from referee.journal.open_game import Line
from referee.journal.reports import GameLoss
from referee.journal.rows import LOST, UNREADABLE, Row, StoredGame, is_stand_in, now
from referee.journal.soundness import TYPES, LoadGame, answers_fit, row_is_sound, sound_columns
from referee.text import say
from rulebook.rules import games

FIXED = ("title", "setup", "facts", "copy", "started", "notes")  # these seldom change, so any backup will do
# The numbers that say where the head is lie between `copy` and `started`: they are trusted if those are sound.
MOVING = {*TYPES["games"]} - {"title", "setup", "facts", "notes"}


@dataclass(frozen=True)
class Pieced:
    game: StoredGame | None
    loss: GameLoss | None


def piece_together(
    load_game: LoadGame, game_id: str, own: StoredGame, copies: list[Copy], known_rows: Collection[int]
) -> Pieced:
    """`own` is what the journal gave, and `known_rows` the ids of rows that it is known to have had."""
    titles = (own.header.get("title", ""), *(copy.title for copy in copies), *games())
    for game in _engines(load_game, titles):
        pieces = _Pieces(game, own, known_rows)
        for copy in sorted(copies, key=lambda copy: -copy.version):
            if copy.title == game.id and not pieces.has_all_of(copy):
                pieces.take_from(copy)
        if pieced := pieces.joined(game_id):
            return pieced
    name = own.header.get("name") or next((copy.name for copy in copies), "")
    named = {"id": game_id, "title": next((title for title in titles[: len(copies) + 1] if title), ""), "name": name}
    if len(own.header) == len(TYPES["games"]) and own.rows:
        return Pieced(own, GameLoss(**named, fate="unreadable"))
    return Pieced(None, GameLoss(**named, fate="lost"))


def _engines(load_game: LoadGame, titles: Iterable[str]) -> Iterator[AnyGame]:
    for title in dict.fromkeys(titles):
        with suppress(KeyError):
            yield load_game(title)


class _Pieces:
    def __init__(self, game: AnyGame, own: StoredGame, known_rows: Collection[int]) -> None:
        self.game, self.own = game, own
        self.header = sound_columns(game, own.header)
        self.rows = {row_id: row for row_id, row in own.rows.items() if row_is_sound(game, row)}
        self.known_rows = {*known_rows, *own.rows}
        self.sure = self.header.keys() >= MOVING  # of where the head was
        self.source: Copy | None = None  # of the header, if the journal's was lost or older
        self.outgrown = False  # a backup tells another story, and must not pass for the latest
        self.last_backed_up = 0  # the id of a row
        self.version = self.header.get("version", 0)  # the highest anywhere

    def has_all_of(self, copy: Copy) -> bool:
        whole = len(self.header) == len(TYPES["games"]) and (self.sure or self.source) and not self._missing()
        return bool(whole) and self.header["version"] >= copy.version and len(self.rows) >= copy.length

    def take_from(self, copy: Copy) -> None:
        stored = copy.read()
        if stored is None:
            return
        self.version = max(self.version, copy.version)
        if not self._is_same_story(stored):
            self.outgrown = True
            return
        wanted = (row for row_id, row in stored.rows.items() if row_id not in self.rows)
        self.rows |= {row["id"]: row for row in wanted if row_is_sound(self.game, row)}
        self.last_backed_up = max([self.last_backed_up, *stored.rows])
        header = sound_columns(self.game, stored.header)
        older = not (self.sure or self.source) or self.header["version"] < copy.version
        if older and header.keys() >= MOVING:
            self.header, self.source, self.sure = self.header | header, copy, False
        self.header = {column: header[column] for column in FIXED if column in header} | self.header

    def joined(self, game_id: str) -> Pieced | None:
        self.rows = dict(sorted(self.rows.items()))
        if not self.rows or not (header := self._whole_header(game_id)):
            return None
        wanted = self._wanted_head()
        if not (head := next((row for row in self._heads(wanted) if answers_fit(self.game, header, row)), None)):
            return None
        missing = len(self._missing())
        stand_ins = list(self._stand_ins(header))
        rows = dict(sorted((self.rows | {row["id"]: row for row, _ in stand_ins}).items()))
        header |= {"head": head["id"]}
        stored = StoredGame(header, _with_one_line(StoredGame(header, rows)))
        if stored != self.own or self.version > header["version"] or self.outgrown:
            moved = {"version": self.version + 1, "step": header["step"] + (head["id"] != self.own.header.get("head"))}
            stored = StoredGame(header | moved | {"former_head": None}, stored.rows)
        lost = max(missing, sum(count for _, count in stand_ins))
        if self.sure and head["id"] == wanted and not lost:
            return Pieced(stored, None)
        loss = GameLoss(
            **{column: header[column] for column in ("id", "title", "name")},
            fate="set-back" if head["id"] != wanted else "gaps" if self.sure else "unsure",
            played=datetime.fromisoformat(header["played"]) if "played" in self.header else None,
            entries=lost,
            backed_up=self.source and self.source.taken,
            stands_at=Line.of(head).story,
        )
        return Pieced(stored, loss)

    def _is_same_story(self, stored: StoredGame) -> bool:
        """A game that went on from an older state has used some ids anew."""
        marks = ("parent", "number", "entry_id")
        mine, its = _without_stand_ins(self.rows), _without_stand_ins(stored.rows)
        roots = {row["id"] for row in (*mine.values(), *its.values()) if row["parent"] is None}
        return len(roots) <= 1 and all(mine[key][mark] == its[key][mark] for key in mine.keys() & its for mark in marks)

    def _missing(self) -> set[int]:
        head = [self.header["head"]] if self.sure or self.source else []
        return {*self.known_rows, *head, *(row["parent"] for row in self.rows.values())} - {*self.rows, None}

    def _wanted_head(self) -> int:
        """Rows that are newer than the backup show that play went on."""
        newest = max([*self.rows, *self.known_rows])
        if self.sure or (self.source and newest <= self.last_backed_up):
            return int(self.header["head"])
        return newest

    def _heads(self, wanted: int) -> Iterator[Row]:
        """The wanted one, or else the last before it on the present line."""
        yield from [self.rows[wanted]] if wanted in self.rows else []
        earlier = [row for row in reversed(self.rows.values()) if row["id"] < wanted]
        yield from sorted(earlier, key=lambda row: not row["on_line"])
        yield from self.rows.values()

    def _whole_header(self, game_id: str) -> Row | None:
        """What no backup has either is made anew: a position says how its game was set up."""
        header: Row = {"name": "", "copy": "{}", "started": now(), "played": now(), "former_head": None}
        header |= {"notes": "{}"} | self.header
        header = dict.fromkeys(("version", "step", "secrets_seen", "archived"), 0) | header
        header |= {"id": game_id, "title": self.game.id, "format": FORMAT}
        try:
            if "setup" not in header:
                position = json.loads(next(iter(self.rows.values()))["position"])
                given = {field: position[field] for field in self.game.setup_type.model_fields if field in position}
                setup = self.game.setup_type.model_validate(position.get("setup", given))
                header["setup"] = setup.model_dump_json(by_alias=True)
            if "facts" not in header:
                facts = patched(self.game.components(), json.loads(header["copy"]))
                header["facts"] = facts.model_dump_json(by_alias=True)
        except UNREADABLE:
            return None
        return header

    def _stand_ins(self, header: Row) -> Iterator[tuple[Row, int]]:
        """A row for each gap, which says how many entries it stands for. It repeats the position before the gap."""
        orphans = {row["parent"]: row for row in self.rows.values() if row["parent"] not in (*self.rows, None)}
        placed = dict(self.rows)
        for row_id, child in sorted(orphans.items()):
            earlier = [row for row in placed.values() if row["id"] < row_id and row["number"] < child["number"] - 1]
            before = max(earlier, key=lambda row: (row["on_line"], row["number"], row["id"]), default=None)
            rooted = next((row for row in placed.values() if row["parent"] is None), None)
            before = before or rooted
            count = max(1, child["number"] - 1 - (before["number"] if before else -1))
            placed[row_id] = (before or child | self._set_up(header)) | {
                "id": row_id,
                "parent": before and before["id"],
                "number": child["number"] - 1 if before else 0,
                "on_line": child["on_line"],
                "entry_id": None,
                "seat": None,
                "undo_to": None,
                "notes": "{}",
                "entry": before and '{"do":"correct","position":{}}',
                "findings": "[]",
                "story": say(LOST, count=count).model_dump_json(),
            }
            yield placed[row_id], count

    def _set_up(self, header: Row) -> Row:
        facts = self.game.facts_type.model_validate_json(header["facts"])
        position = self.game.start(facts, self.game.setup_type.model_validate_json(header["setup"]))
        status = self.game.status(facts, position).model_dump_json()
        return {"position": position.model_dump_json(by_alias=True), "status": status, "answers": "{}", "sealed": 0}


def _without_stand_ins(rows: dict[int, Row]) -> dict[int, Row]:
    return {row_id: row for row_id, row in rows.items() if not is_stand_in(row)}


def _with_one_line(stored: StoredGame) -> dict[int, Row]:
    """A row from a backup may have been abandoned since, or returned to."""
    line = [row["id"] for row in stored.line_to(stored.header["head"])]
    ahead = {row["parent"]: row["id"] for row in stored.rows.values() if row["on_line"]}
    while line[-1] in ahead:
        line.append(ahead[line[-1]])
    on_line = set(line)
    return {row_id: row | {"on_line": int(row_id in on_line)} for row_id, row in stored.rows.items()}
