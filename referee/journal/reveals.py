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
from referee.core.ruling import Ruling, Table, rule_on
from referee.journal.rows import Row, StoredGame, entry_of, is_stand_in

POSITIONS_KEPT = 64  # a round's worth: each is asked for as a row's own, and again as its child's start


class Past:
    """One game's stored rows. A run leads from a row that holds no secret, through choices, to the next such row."""

    def __init__(self, game: AnyGame, facts: Callable[[str], Any], row: Callable[[int], Row]) -> None:
        self.game = game
        self.facts = facts  # with these answers, given as JSON
        self.row = cache(row)
        self._read_position = lru_cache(POSITIONS_KEPT)(game.position_type.model_validate_json)

    def position(self, row: Row) -> Any:
        return self._read_position(row["position"])

    def entry(self, row: Row) -> Entry:
        return self.game.entry_adapter.validate_json(row["entry"])

    def play(self, position: Any, row: Row, entry: Entry) -> Ruling:
        """Where `entry` leads in this row's place, whatever the rules say. Nowhere if it cannot be carried out."""
        table = Table(self.game, self.facts(self.row(row["parent"])["answers"]), position)
        ruling = rule_on(table, entry)
        if ruling.after is None:
            return rule_on(table, entry.but(overrule=tuple(finding.rule for finding in ruling.findings)))
        return ruling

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
        self._played = list(self._play(self._entries, ()))
        self._as_played = self._seen(self._entries)
        self._kept: set[int] = set()
        self.named: Entry | None = None

    def would_lose(self, known: set[int]) -> bool:
        return not self._kept >= known.intersection(self._choices)

    def sift(self, known: set[int]) -> set[int]:
        """The choices that are needed, beside those `known` to be. Of two alike, the later one stays."""
        entries, self.named = self._entries, None
        for choice in (choice for choice in self._choices if choice not in known):
            without = {row: entry for row, entry in entries.items() if row != choice}
            # A bid of nothing counts for as much as no bid. It was revealed if a higher one would have shown.
            higher = (entries | {choice: raised} for raised in _raised(entries[choice]))
            if self._as_played is None or self._alike(without, *higher):
                entries = without
            elif self._naming:
                for reveal in _naming_a_part(entries[choice], entries[self._end]):
                    if self._alike(without | {self._end: reveal}):
                        entries, self.named = without | {self._end: reveal}, reveal
                        break
        self._kept = entries.keys() & self._choices
        return self._kept

    def _alike(self, *others: dict[int, Entry]) -> bool:
        return all(self._seen(entries) == self._as_played for entries in others)

    def _play(self, entries: dict[int, Entry], known: Iterable[tuple[Entry, Ruling]]) -> Iterator[tuple[Entry, Ruling]]:
        """Up to the first that is refused. As far as they begin like those `known`, they are not played again."""
        position, same = self._start, iter(known)
        for row, entry in entries.items():
            played, ruling = next(same, (None, None))
            if ruling is None or played is not entry:
                same, ruling = iter(()), self._past.play(position, self._past.row(row), entry)
            yield entry, ruling
            if ruling.after is None:
                return
            position = ruling.after.position

    def _seen(self, entries: dict[int, Entry]) -> object:
        """What the table sees at the end of the run: the position but for its secrets, and the last line's story."""
        past, before, after = self._past, self._start, self._start
        for _, ruling in self._play(entries, self._played):
            if ruling.after is None:
                return None
            before, after = after, ruling.after.position
        end, story = past.row(self._end), None
        if not end["seat"] and not isinstance(entries[self._end], Correct | Answer):
            story = past.game.tell(past.facts(end["answers"]), before, entries[self._end], after), ruling.remarks
        return after.but(**dict.fromkeys(self._secret_fields)), story


def _differing(one: Any, other: Any) -> set[str]:
    return {field for field, value in one if value != getattr(other, field)}


def _needed_by(runs: Collection[_Run]) -> set[int]:
    """A choice that stays for one line's sake can make another line need the choice that took it back."""
    found, unsettled = set[int](), list(runs)
    while unsettled:
        found = found.union(*(run.sift(found) for run in unsettled))
        unsettled = [run for run in runs if run.would_lose(found)]
    return found


def _raised(choice: Entry) -> Iterator[Entry]:
    if numbers := {field: value + 1 for field, value in choice if type(value) is int}:
        yield choice.but(**numbers)


def _naming_a_part(choice: Entry, reveal: Entry) -> Iterator[Entry]:
    """The reveal with one of the things that a choice lists, in each place where it names none."""
    lists = [value for field, value in choice if field != "overrule" and isinstance(value, tuple) and value[1:]]
    overrule = tuple(dict.fromkeys((*reveal.overrule, *choice.overrule)))
    for part, field in product(chain(*lists), [field for field, value in reveal if value is None]):
        with suppress(ValidationError):
            yield type(reveal).model_validate(dict(reveal) | {field: part, "overrule": overrule})
