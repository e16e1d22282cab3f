"""A mend in the journal. Until it is finished only the table's decisions are stored, and no row or head changes."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from referee.core.entries import Answer, Entry
from referee.core.errors import Stale, TableError
from referee.core.mending import Decision, Mend, NewLine, OldLine
from referee.core.patch import combine, plain
from referee.core.ruling import CHANGES, Ruling, Table, rule_on
from referee.journal.journal import Journal
from referee.journal.news import News
from referee.journal.notes import RowNotes, note_game
from referee.journal.open_game import Line, OpenGame
from referee.journal.open_question import Asking
from referee.journal.rows import UNREADABLE, Row, entry_of
from referee.journal.secrets import answers_seen_by
from referee.journal.tree import NewRow, add_rows, entered_now
from referee.text import Text, say


@dataclass(frozen=True)
class Mending:
    """A mend, laid over the game as it now stands: entries made meanwhile are carried forward too."""

    present: OpenGame
    decisions: tuple[Decision, ...]
    fork: Line  # the last line that stays; it holds no secret
    lines: dict[int, Line]  # those after it
    mend: Mend
    carry: Callable[[Sequence[Decision]], Mend]  # the same old lines, which are slow to read, under other decisions

    @property
    def purpose(self) -> Text:
        return say(f"mend.{self.decisions[0].do}", line=self.lines[self.decisions[0].line].story)

    def changes_nothing(self, entry: Entry) -> bool:
        """A Change that is saved as it was found."""
        stop = self.mend.stop
        return bool(stop and stop.why == "change" and not self.decisions[1:] and self.mend.repeats(stop.line, entry))

    def moment(self) -> OpenGame:
        """The game where the mend waits, for the screens."""
        table, present = self.mend.table, self.present
        facts, seen = present.facts_seen_by(None), table.game.view(table.position, None)
        if seen == table.position and _is_answered(table, facts):
            facts = table.facts
        status = table.game.status(facts, seen)
        story = self.mend.lines[-1].story if self.mend.lines else self.fork.story
        head = replace(self.fork, story=story, status=status, findings=(), notes=RowNotes())
        unmoved: dict[str, Any] = {"undo_to": None, "redo": None, "former_position": None}
        return replace(present, table=replace(table, facts=facts), head=head, facts_by_seat={}, news=News(), **unmoved)


def _is_answered(table: Table, later_facts: Any) -> bool:
    """Whether the open step asks for a value that has become known since."""
    game, position = table.game, table.position
    if game.settle(later_facts, position) != position:
        return True
    return game.status(later_facts, position).question != game.status(table.facts, position).question


def mending(journal: Journal, game: OpenGame, decisions: Sequence[Decision]) -> Mending | None:
    """None if its line is no longer part of the game."""
    with journal.store.transaction() as db:
        rows = db.execute(
            "SELECT * FROM rows WHERE game = :game AND on_line = 1 AND number <= :head AND number >="
            " (SELECT max(number) FROM rows WHERE game = :game AND on_line = 1 AND sealed = 0 AND number <"
            " (SELECT number FROM rows WHERE id = :line AND game = :game AND on_line = 1 AND number <= :head))"
            " ORDER BY number",
            {"game": game.id, "head": game.head.number, "line": decisions[0].line if decisions else None},
        ).fetchall()
        if not rows[1:]:
            return None
        past = journal.past(game.id)
        known = combine(json.loads(answers_seen_by(db, game.head.id, None)), game.news.fills)
        try:
            fork, *lines = map(Line.of, rows)
            old = list(_old_lines(journal, game, [dict(row) for row in rows], lines))
            answers = rows[0]["answers"]
            table = Table(game.game, past.facts(answers), old[0].before, json.loads(answers))
        except UNREADABLE as error:
            journal.repair(game.id)
            raise TableError(say("trouble.damaged-line")) from error
    carry = partial(Mend, table, old, known=known)
    return Mending(game, tuple(decisions), fork, {line.id: line for line in lines}, carry(decisions), carry)


def half_done(journal: Journal, game: OpenGame) -> Mending | None:
    return _half_done(journal, game.id, game.version, journal.my_copy.edition()) if game.notes.mend else None


@lru_cache(2)
def _half_done(journal: Journal, game_id: str, _version: int, _edition: int) -> Mending | None:
    game = journal.open(game_id)
    return mending(journal, game, game.notes.mend)


def decide(journal: Journal, game: OpenGame, decisions: Sequence[Decision], tap_id: str) -> Mending | None:
    """Stores all the decisions so far, and finishes the mend if they settle it. Returns it if it is still open."""
    with journal.store.transaction(write=True) as db:
        now = journal.open(game.id)
        if now.notes.mend != game.notes.mend:
            raise Stale(say("trouble.stale"))
        if not decisions:
            note_game(journal.store, game.id, mend=())
            return None
        if (found := _taken_further(journal, now, decisions)) is None:
            raise Stale(say("trouble.stale"))
        if decisions[-1].do in ("change", "insert") and found.mend.holds_secrets:
            raise TableError(say("trouble.mend-among-secrets"))
        note_game(journal.store, game.id, mend=tuple(decisions) if found.mend.stop else ())
        if found.mend.stop:
            return found
        _finish(journal, db, found, tap_id)
    return None


def _taken_further(journal: Journal, game: OpenGame, decisions: Sequence[Decision]) -> Mending | None:
    so_far = half_done(journal, game)
    if so_far and so_far.decisions[0].line == decisions[0].line:
        return replace(so_far, decisions=tuple(decisions), mend=so_far.carry(decisions))
    return mending(journal, game, decisions)


def enter_in_past(journal: Journal, found: Mending, entry: Entry, tap_id: str) -> tuple[Ruling, Mending | None]:
    """Judges an entry where the mend waits, and takes it unless a refusal or a question stands. See `decide`."""
    if found.mend.stop is None or found.mend.holds_secrets:
        raise TableError(say("trouble.mend-among-secrets"))
    found = _best_place(journal, found, entry)
    _, ruling = found.mend.try_out(entry)
    if found.mend.stop and ruling.after and not ruling.questions:
        entered = Decision(do="enter", line=found.mend.stop.line.id, entry=plain(entry))
        return ruling, decide(journal, found.present, (*found.decisions, entered), tap_id)
    return ruling, found


def _best_place(journal: Journal, found: Mending, entry: Entry) -> Mending:
    """A late entry moves on to the first of its places where it is legal and the later entries still fit."""
    first = found.decisions[0]
    for line in (first.line, *first.others) if first.others and not found.decisions[1:] else ():
        opening, entered = Decision(do="insert", line=line), Decision(do="enter", line=line, entry=plain(entry))
        tried = mending(journal, found.present, (opening, entered))
        if tried and (tried.mend.stop is None or tried.mend.stop.why == "question"):
            return found if line == first.line else mending(journal, found.present, (opening,)) or found
    return found


def waiting_lines(lines: Sequence[Line]) -> set[int]:
    """Of some lines that end at the head, those that hold choices which are still to be revealed."""
    waiting: set[int] = set()
    for line in reversed(lines):
        if not line.status.sealed:
            break
        waiting.add(line.id)
    return waiting


def ways_to_mend(journal: Journal, game: OpenGame, line: Line) -> set[str]:
    """Nothing is entered among choices that wait, and what was never revealed in full is not shown for changing."""
    with journal.store.transaction() as db:
        end = db.execute(
            "SELECT id FROM rows WHERE game = ? AND on_line = 1 AND sealed = 0 AND number BETWEEN ? AND ?"
            " ORDER BY number LIMIT 1",
            (game.id, line.number, game.head.number),
        ).fetchone()
        past = journal.past(game.id)
        row = past.row(line.id)
        if not end and past.row(row["parent"])["sealed"]:
            return {"remove"}
        hidden = line.secret_of and not (end and line.id in past.wholly_revealed([end["id"]])[0])
    return {"insert", "remove"} if hidden or entry_of(row)["do"] == "answer" else {"change", "insert", "remove"}


def left_out_choices(journal: Journal, game_id: str, now: Asking, seat: str) -> list[Entry]:
    """The seat's secret choices that did not fit after a mend or a correction: its last of each kind."""
    if seat not in now.choose_again:
        return []
    with journal.store.transaction():
        past, mend_row = journal.past(game_id), now.choose_again[seat]
        run = past.run_to(past.row(mend_row)["undo_to"] or mend_row)
        last = {entry.do: entry for entry in (past.entry(row) for row in run if row["seat"] == seat)}
    return [entry for kind, entry in last.items() if (seat, kind) not in now.handed_in]


def _old_lines(journal: Journal, game: OpenGame, rows: list[Row], lines: list[Line]) -> Iterator[OldLine]:
    """A reveal that took only a part of a choice names that part, so that the rest stays as secret as it was."""
    past, waiting, run = journal.past(game.id), waiting_lines(lines), None
    revealed, named = past.wholly_revealed(past.ends(rows))
    for parent, row, line in zip(rows, rows[1:], lines, strict=False):
        run = run if parent["sealed"] else line.id
        old = OldLine(line.id, named.get(line.id) or past.entry(row), past.position(parent), line.story, run=run)
        hidden = line.secret_of and line.id not in revealed
        yield replace(old, secrecy="waiting" if line.id in waiting else "never-revealed") if hidden else old


def _finish(journal: Journal, db: sqlite3.Connection, found: Mending, tap_id: str) -> None:
    game, mend = found.present, found.mend
    closing = Answer(facts=mend.answers)
    table = rule_on(mend.table, closing).after or mend.table
    seats = tuple(dict.fromkeys(filter(None, (found.lines[line.id].secret_of for line in mend.misfits))))
    notes = entered_now().but(mark="mended", choose_again=seats)
    last = NewRow(table, _summary(found, table), closing, entry_id=tap_id, notes=notes, undo_to=game.head.id)
    head = add_rows(db, game.id, found.fork.id, [*(_row(found, line) for line in mend.lines), last])
    # Without their reveal, choices that everybody has seen lie face down again.
    seen = any(game.secrets_seen or not choice.secrecy for choice in _last_choices(mend))
    journal.credit_my_copy(db, game)
    journal.move_head(db, game.id, head, new_step=True, secrets_seen=seen)


def _last_choices(mend: Mend) -> Iterator[OldLine]:
    game = mend.table.game
    for line in reversed(mend.lines):
        if not game.status(line.after.facts, line.after.position).sealed:
            return
        if line.origin and game.secret_of(line.entry):
            yield line.origin


def _row(found: Mending, line: NewLine) -> NewRow:
    if line.origin is None:
        return NewRow(line.after, line.story, line.entry, line.ruling.findings, notes=entered_now().but(mark=line.mark))
    old = found.lines[line.origin.id]
    notes = old.notes.but(origin=old.notes.origin or old.id)
    story = _with_changes(old.story, old.changes) if notes.mark == "mended" else line.story
    return NewRow(line.after, story, line.entry, line.ruling.findings, notes=notes)


def _summary(found: Mending, table: Table) -> Text:
    """No entry goes without a word."""
    game, mend, first = table.game, found.mend, found.decisions[0]
    before, after = (game.view(position, None) for position in (found.present.table.position, table.position))
    changes = [
        *(say("mend.removed", line=line.story) for line in mend.removed if line.id != first.line),
        *(say("mend.unneeded", line=line.story) for line in mend.unneeded),
        *(say("mend.misfit", line=line.story) for line in mend.misfits),
        *game.bookkeeping.differences(found.present.facts_seen_by(None), before, after),
    ]
    inserted = [line for line in mend.lines if line.mark == "inserted"]
    if first.do == "insert" and inserted:
        return _with_changes(say("story.mended.insert", line=_bare(inserted[0].story)), changes)
    kind = "change" if first.do == "change" else "remove"
    return _with_changes(say(f"story.mended.{kind}", line=found.lines[first.line].story), changes)


def _bare(story: Text) -> Text:
    return story.but(values={name: value for name, value in story.values.items() if name != CHANGES})


def _with_changes(story: Text, changes: Sequence[Text]) -> Text:
    return story.but(values=story.values | {CHANGES: tuple(changes)}) if changes else story
