"""Which secret choices were revealed: those on which something that everybody saw depended.

A choice that was undone, replaced, entered anew at the reveal or cleared by a correction made no difference to anything
public. Nothing stored says which is which, so the few rows of a run are played through again, with it and without it.
"""

import json
from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import Any

from referee.core.entries import Answer, Correct, Entry
from referee.core.game import AnyGame
from referee.core.journal.rows import Row, entry_of
from referee.core.ruling import Table, rule_on


class Past:
    """One game's stored rows. A run leads from a row that holds no secret, through choices, to the next such row."""

    def __init__(self, game: AnyGame, facts: Callable[[str], Any], row: Callable[[int], Row]) -> None:
        self.game = game
        self.facts = facts  # with these answers, given as JSON
        self.row = cache(row)

    def position(self, row: Row) -> Any:
        return self.game.position_type.model_validate_json(row["position"])

    def entry(self, row: Row) -> Entry:
        return self.game.entry_adapter.validate_json(row["entry"])

    def play(self, position: Any, row: Row, entry: Entry) -> Any:
        """Where `entry` leads in this row's place, whatever the rules say. None if it cannot be carried out."""
        table = Table(self.game, self.facts(self.row(row["parent"])["answers"]), position)
        ruling = rule_on(table, entry)
        if ruling.after is None:
            ruling = rule_on(table, entry.but(overrule=tuple(finding.rule for finding in ruling.findings)))
        return ruling.after and ruling.after.position

    def fields_changed_by(self, row: Row) -> set[str]:
        before, after = self.position(self.row(row["parent"])), self.position(row)
        return {field for field, value in after if value != getattr(before, field)}

    def run_to(self, row_id: int) -> list[Row]:
        run = [self.row(row_id)]
        while run[-1]["parent"] is not None:
            run.append(self.row(run[-1]["parent"]))
            if not may_hold_secrets(run[-1]):
                break
        return run[::-1]

    def ends(self, rows: Iterable[Row]) -> list[int]:
        """Those rows, of some in order, at which a run may have been revealed."""
        ends, inside = [], set()
        for row in rows:
            if row["sealed"] or (row["parent"] in inside and may_hold_secrets(row)):
                inside.add(row["id"])
            if row["parent"] in inside and not row["sealed"]:
                played_on = entry_of(row).get("do") not in ("correct", "answer")
                ends += [row["id"]] if played_on or self.row(row["parent"])["sealed"] else []
        return ends

    def revealed(self, ends: Collection[int]) -> set[int]:
        """The choices that any of these rows revealed, and those that a line needs once these stay in it."""
        runs, found = [_Run(self, end) for end in ends], set[int]()
        while more := {choice for run in runs for choice in run.needed(found)}:
            found |= more
        return found


def may_hold_secrets(row: Row) -> bool:
    """A game that is over does not call itself sealed, yet a correction can end it while choices wait."""
    return bool(row["sealed"] or json.loads(row["status"]).get("outcome"))


class _Run:
    def __init__(self, past: Past, end: int) -> None:
        start, *self._rows = past.run_to(end)
        self._past, self._start = past, past.position(start)
        self._entries = {row["id"]: past.entry(row) for row in self._rows}
        self._choices = [row["id"] for row in self._rows if row["seat"]]
        self._secret_fields = {field for row in self._choices for field in past.fields_changed_by(past.row(row))}
        self._as_played = self._seen(self._entries)

    def needed(self, known: set[int]) -> list[int]:
        """The earliest choices are tried first, so that of two alike the later one stays."""
        entries = self._entries
        for choice in (choice for choice in self._choices if choice not in known):
            without = {row: entry for row, entry in entries.items() if row != choice}
            # A bid of nothing counts for as much as no bid. It was revealed if a higher one would have shown.
            others = (without, entries | {choice: _raised(entries[choice])})
            if self._as_played is None or all(self._seen(other) == self._as_played for other in others):
                entries = without
        return [choice for choice in self._choices if choice in entries and choice not in known]

    def _seen(self, entries: dict[int, Entry]) -> object:
        """What the table sees at the end of the run: the position but for its secrets, and the last line's story."""
        past, before, after = self._past, self._start, self._start
        for row, entry in entries.items():
            before, after = after, past.play(after, past.row(row), entry)
            if after is None:
                return None
        last = self._rows[-1]
        entry, story = self._entries[last["id"]], None
        if not isinstance(entry, Correct | Answer) and not last["seat"]:
            story = past.game.tell(past.facts(last["answers"]), before, entry, after)
        return after.but(**dict.fromkeys(self._secret_fields)), story


def _raised(entry: Entry) -> Entry:
    return entry.but(**{field: value + 1 for field, value in entry if type(value) is int})
