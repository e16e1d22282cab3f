"""Which secret choices were revealed: those on which something that everybody saw depended.

A choice that was undone, replaced, entered anew at the reveal or cleared by a correction made no difference to anything
public. Nothing stored says which is which, so the few rows of a run are played through again, with it and without it.
"""

import json
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import chain, product
from typing import Any

from pydantic import ValidationError

from referee.core.entries import Answer, Correct, Entry
from referee.core.game import AnyGame
from referee.core.patch import patched
from referee.core.ruling import Table, rule_on
from referee.journal.rows import Row, StoredGame, entry_of, is_stand_in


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

    def fields_changed_by(self, choice: Row) -> set[str]:
        """After a gap, the position before it tells nothing."""
        parent = self.row(choice["parent"])
        changed = _differing(self.position(parent), self.position(choice))
        return self.fields_with_secrets(choice) if is_stand_in(parent) else changed

    def fields_with_secrets(self, row: Row) -> set[str]:
        position = self.position(row)
        return _differing(position, self.game.view(position, None))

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
        """The choices that any of these rows revealed, in whole or in part."""
        return _needed_by([_Run(self, end) for end in ends])

    def wholly_revealed(self, ends: Collection[int]) -> tuple[set[int], dict[int, Entry]]:
        """Also the reveals that took only a part of a choice, such as one of three cards, with that part named."""
        runs = {end: _Run(self, end, naming=True) for end in ends}
        return _needed_by(runs.values()), {end: run.named for end, run in runs.items() if run.named}


def past_of(game: AnyGame, stored: StoredGame) -> Past:
    """It needs no journal."""
    facts = game.facts_type.model_validate_json(stored.header["facts"])
    return Past(game, lru_cache(8)(lambda answers: patched(facts, json.loads(answers))), stored.rows.__getitem__)


def may_hold_secrets(row: Row) -> bool:
    """A game that is over does not call itself sealed, yet a correction can end it while choices wait."""
    return bool(row["sealed"] or json.loads(row["status"]).get("outcome"))


class _Run:
    def __init__(self, past: Past, end: int, *, naming: bool = False) -> None:
        start, *rows = past.run_to(end)
        self._past, self._start, self._end, self._naming = past, past.position(start), end, naming
        self._entries = {row["id"]: past.entry(row) for row in rows}
        self._choices = [row["id"] for row in rows if row["seat"]]
        self._secret_fields = {field for row in self._choices for field in past.fields_changed_by(past.row(row))}
        self._as_played = self._seen(self._entries)
        self.named: Entry | None = None

    def needed(self, known: set[int]) -> list[int]:
        """The earliest choices are tried first, so that of two alike the later one stays."""
        entries, self.named = self._entries, None
        for choice in (choice for choice in self._choices if choice not in known):
            without = {row: entry for row, entry in entries.items() if row != choice}
            # A bid of nothing counts for as much as no bid. It was revealed if a higher one would have shown.
            if self._as_played is None or self._alike(without, entries | {choice: _raised(entries[choice])}):
                entries = without
            elif self._naming:
                for reveal in _naming_a_part(entries[choice], entries[self._end]):
                    if self._alike(without | {self._end: reveal}):
                        entries, self.named = without | {self._end: reveal}, reveal
                        break
        return [choice for choice in self._choices if choice in entries and choice not in known]

    def _alike(self, *others: dict[int, Entry]) -> bool:
        return all(self._seen(entries) == self._as_played for entries in others)

    def _seen(self, entries: dict[int, Entry]) -> object:
        """What the table sees at the end of the run: the position but for its secrets, and the last line's story."""
        past, before, after = self._past, self._start, self._start
        for row, entry in entries.items():
            before, after = after, past.play(after, past.row(row), entry)
            if after is None:
                return None
        end, story = past.row(self._end), None
        if not end["seat"] and not isinstance(entries[self._end], Correct | Answer):
            story = past.game.tell(past.facts(end["answers"]), before, entries[self._end], after)
        return after.but(**dict.fromkeys(self._secret_fields)), story


def _differing(one: Any, other: Any) -> set[str]:
    return {field for field, value in one if value != getattr(other, field)}


def _needed_by(runs: Collection[_Run]) -> set[int]:
    """A choice that stays for one line's sake can make another line need the choice that took it back."""
    found: set[int] = set()
    while more := {choice for run in runs for choice in run.needed(found)}:
        found |= more
    return found


def _raised(choice: Entry) -> Entry:
    return choice.but(**{field: value + 1 for field, value in choice if type(value) is int})


def _naming_a_part(choice: Entry, reveal: Entry) -> Iterator[Entry]:
    """The reveal with one of the things that a choice lists, in each place where it names none."""
    lists = [value for field, value in choice if field != "overrule" and isinstance(value, tuple) and value[1:]]
    overrule = tuple(dict.fromkeys((*reveal.overrule, *choice.overrule)))
    for part, field in product(chain(*lists), [field for field, value in reveal if value is None]):
        with suppress(ValidationError):
            yield type(reveal).model_validate(dict(reveal) | {field: part, "overrule": overrule})
