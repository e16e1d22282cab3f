"""Comparing a game that comes back in a file with the one that is here. A file has no ids, so rows go by content.

A download lacks the choices that were not revealed, and its positions lack their traces. So a row of the file may be
known here without being the same: it then lies beyond choices that it does not have. What is still secret here is never
compared, or a file could be used to try out guesses.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from referee.core.game import AnyGame
from referee.core.steps import Steps, part
from referee.journal.notes import GameNotes
from referee.journal.players import person
from referee.journal.public import find_reveals, public_game
from referee.journal.reveals import Past, past_of
from referee.journal.rows import Row, StoredGame, entry_of

Course = Literal["goes-on", "both-went-on", "secrets-wait", "stays"]
Matches = dict[int, bool]  # rows here, each with whether it is just the same, so that new rows can follow on from it


@dataclass(frozen=True)
class Comparison:
    game: str
    version: int  # it holds for as long as this does
    theirs: StoredGame  # without the choices that it never revealed, of which format 1 kept some
    new: tuple[int, ...]  # of its rows
    only_here: int
    places: dict[int, int]  # for the file's rows that are just the same here
    course: Course  # only a game that `goes-on` moves its head
    name: str  # these two have what the file can add
    notes: GameNotes
    tells_more: bool

    @property
    def brings_news(self) -> bool:
        return bool(self.new) or self.tells_more


def compare(game: AnyGame, mine: StoredGame, theirs: StoredGame) -> Steps[Comparison | None]:
    """None if they did not begin alike."""
    past, their_past = past_of(game, mine), past_of(game, theirs)
    my_start, their_start = (next(iter(stored.rows.values())) for stored in (mine, theirs))
    if past.facts("{}") != their_past.facts("{}") or past.position(my_start) != past.position(their_start):
        return None
    theirs = yield from part(public_game(their_past, theirs), 0, 0.4)
    revealed, _ = yield from part(find_reveals(past, mine), 0.4, 0.8)
    tree = _Tree(past, mine, revealed)
    matches = {their_start["id"]: {my_start["id"]: True}}
    for done, row in enumerate(list(theirs.rows.values())[1:]):
        matches[row["id"]] = tree.matches(row, matches[row["parent"]])
        yield 0.8 + 0.2 * done / len(theirs.rows)
    new = tuple(row for row, found in matches.items() if not found)
    places = {row: place for row, found in matches.items() if (place := tree.best(found)) is not None}
    only_here = len(mine.rows.keys() - tree.hidden - {row for found in matches.values() for row in found})
    history = _history(theirs)
    left_at = {places.get(theirs.rows[row]["parent"]) for row in history.intersection(new)}
    led_on = not only_here or tree.public_head in left_at.union(*(matches[row] for row in history))
    course: Course = "goes-on" if led_on else "both-went-on"
    if not new or places.get(theirs.header["head"]) == tree.public_head:
        course = "stays"
    elif led_on and mine.rows[mine.header["head"]]["sealed"]:
        course = "secrets-wait"
    my_notes, their_notes = (GameNotes.model_validate_json(stored.header["notes"]) for stored in (mine, theirs))
    here = set(map(person, my_notes.players.values()))  # whoever was moved to another seat has left the old one
    added = {seat: name for seat, name in their_notes.players.items() if person(name) not in here}
    notes = my_notes.but(players=added | my_notes.players, result=my_notes.result or their_notes.result)
    name = mine.header["name"] or theirs.header["name"]
    tells_more = (name, notes) != (mine.header["name"], my_notes)
    version = mine.header["version"]
    return Comparison(mine.header["id"], version, theirs, new, only_here, places, course, name, notes, tells_more)


def _history(stored: StoredGame) -> set[int]:
    """The rows that led to the head, on its own line and on those that a mend replaced."""
    found = {stored.header["head"]}
    for row in reversed(stored.rows.values()):
        if row["id"] in found:
            found |= {row["parent"], row["undo_to"]} - {None}
    return found


class _Tree:
    def __init__(self, past: Past, mine: StoredGame, revealed: set[int]) -> None:
        self._past, self._rows = past, mine.rows
        self.hidden = {row["id"] for row in mine.rows.values() if row["seat"]} - revealed
        line = mine.line_to(mine.header["head"])
        self.public_head = next(row["id"] for row in reversed(line) if row["id"] not in self.hidden)
        self._children: dict[int, list[Row]] = defaultdict(list)
        for row in mine.rows.values():
            self._children[row["parent"]].append(row)

    def matches(self, theirs: Row, parents: Matches) -> Matches:
        found: Matches = {}
        for mine, directly in self._following(parents):
            if mine["id"] not in self.hidden and _same_entry(mine, theirs):
                same = self._same_position(mine, theirs, directly)
                if same is not None:
                    found[mine["id"]] = same or found.get(mine["id"], False)
        return found

    def best(self, matches: Matches) -> int | None:
        """An entry that was undone and made again is there twice. After a mend, play goes on from its last row."""
        same = [row for row, is_same in matches.items() if is_same]
        for row in same:
            mends = (child for child in self._children[row] if child["on_line"] and _closes_a_mend(child))
            same += [mend["id"] for mend in mends if mend["position"] == self._rows[row]["position"]]
        return max(same, key=lambda row: (self._rows[row]["on_line"], row), default=None)

    def _following(self, parents: Matches) -> Iterator[tuple[Row, bool]]:
        """Also beyond the rows that a file may lack: choices, and in a record, the last row of a mend."""
        open_ends = list(parents.items())
        while open_ends:
            parent, directly = open_ends.pop()
            for row in self._children[parent]:
                yield row, directly
                if row["seat"] or _closes_a_mend(row):
                    open_ends.append((row["id"], directly and not row["seat"]))

    def _same_position(self, mine: Row, theirs: Row, directly: bool) -> bool | None:
        """False if only secrets may tell them apart, and None if more does."""
        if directly and mine["position"] == theirs["position"]:
            return True
        one, other = self._past.position(mine), self._past.position(theirs)
        secret = self._past.fields_with_secrets(mine)
        if (directly or not secret) and one == other:
            return True
        blanks = dict.fromkeys(secret)
        return False if one.but(**blanks) == other.but(**blanks) else None


def _same_entry(mine: Row, theirs: Row) -> bool:
    """A download may have moved an answer to another entry, or named in a reveal the card that was drawn."""
    one, other = (entry_of(row) | {"facts": None} for row in (mine, theirs))
    if (mine["seat"], one["do"]) != (theirs["seat"], other["do"]):
        return False
    if mine["seat"]:
        return one == other
    return entry_of(mine) == entry_of(theirs) or bool(json.loads(mine["story"]) == json.loads(theirs["story"]))


def _closes_a_mend(row: Row) -> bool:
    return bool(json.loads(row["notes"]).get("mark") == "mended")
