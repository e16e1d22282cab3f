"""Mending the past: one entry is changed, inserted or removed, and the later ones are carried forward. Pure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, Literal

from referee.core.entries import Answer, Correct, Entry
from referee.core.findings import Finding
from referee.core.model import Model
from referee.core.patch import Patch, combine
from referee.core.recorrecting import corrected_again
from referee.core.ruling import Ruling, Table, rule_on, tell
from referee.text import Text, say

MOST_CLOSERS = 6  # steps in a row that can close with nothing done
Mark = Literal["changed", "inserted", "added"]  # the last by the referee, to close a step


class Decision(Model):
    """The table's word at one line of the log. The first is the mend itself; the others settle what follows from it.

    `change` and `insert` stop play at that line until something is entered there, or the table says `go-on`.
    """

    do: Literal["change", "insert", "remove", "keep", "enter", "go-on"]
    line: int
    entry: Patch | None = None
    others: tuple[int, ...] = ()  # further lines before which a late entry may belong, the likeliest first


@dataclass(frozen=True)
class OldLine:
    id: int
    entry: Entry
    before: Any  # the position that it was entered in
    story: Text
    secrecy: Literal["", "waiting", "never-revealed"] = ""
    run: int | None = None  # the same for all lines from a first secret choice to its reveal


@dataclass(frozen=True)
class NewLine:
    entry: Entry
    before: Table
    ruling: Ruling  # which accepts it
    origin: OldLine | None = None
    mark: Mark | None = None

    @property
    def after(self) -> Table:
        assert self.ruling.after
        return self.ruling.after

    @property
    def story(self) -> Text:
        return tell(self.before, self.entry, self.ruling)


@dataclass(frozen=True)
class Stop:
    """Carrying waits for the table, just before `line`."""

    line: OldLine
    why: Literal["change", "insert", "question", "conflict"]  # `question`: the mend has opened one that comes first
    findings: tuple[Finding, ...] = ()
    reasons: tuple[Text, ...] = ()  # that are no rule's
    goes_with: tuple[OldLine, ...] = ()  # the lines right after it that have lost their step too

    @property
    def can_be_kept(self) -> bool:
        return not any(finding.final for finding in self.findings)


class Mend:
    """Plays the old lines again from `table`, as far as the decisions reach.

    `known` holds the answers about components that were given later. They were just as true then.
    """

    def __init__(self, table: Table, lines: Sequence[OldLine], decisions: Sequence[Decision], known: Patch) -> None:
        self.table = table
        self.lines: list[NewLine] = []
        self.removed: list[OldLine] = []
        self.unneeded: list[OldLine] = []
        self.misfits: list[OldLine] = []  # secret choices that their seats must make again
        self.answers: Patch = {}  # of entries that are gone; they pass to the next one
        self.stop: Stop | None = None
        self._game, self._books, self._known = table.game, table.game.bookkeeping, known
        self._allowed: set[str] = set()  # rules and reasons that the table has waved through
        self._replaced_answers: dict[tuple[str | None, str], Patch] = {}
        self._tried: tuple[Table, Entry, Ruling] | None = None
        decided = {decision.line for decision in decisions}
        self._reopened = {line.run for line in lines if line.id in decided}
        for place, line in enumerate(lines):
            self.stop = self._carry(line, lines[place + 1 :], [one for one in decisions if one.line == line.id])
            if self.stop:
                break

    @property
    def holds_secrets(self) -> bool:
        """Nothing may be entered then: a reveal that is given up would show them without a trace."""
        return any(line.origin and line.origin.secrecy == "waiting" for line in self.lines)

    def try_out(self, entry: Entry) -> tuple[Entry, Ruling]:
        """The entry as it would be stored, with the later answers if it rests on them."""
        bare = self._with_answers(entry)
        ruling = rule_on(self.table, bare)
        if self._known and not isinstance(entry, Correct | Answer):
            informed = bare.but(facts=combine(self._known, bare.facts))
            if _gist(better := rule_on(self.table, informed)) != _gist(ruling):
                return informed, better
        return bare, ruling

    def repeats(self, line: OldLine, entry: Entry) -> bool:
        """Whether the entry would do just what the line did, given the overrules and answers that it had."""
        old = line.entry
        again = entry.but(overrule=(*old.overrule, *entry.overrule), facts=combine(old.facts, entry.facts))
        was, now = (rule_on(self.table, one).after for one in (old, again))
        return bool(was and now and (was.position, was.facts) == (now.position, now.facts))

    def _carry(self, line: OldLine, later: Sequence[OldLine], decisions: Sequence[Decision]) -> Stop | None:
        asked: Literal["change", "insert"] | None = None
        gone = False
        self._close_steps_before(line)
        for decision in decisions:
            if decision.do in ("change", "remove") and not gone:
                gone = True
                self._leave_out(line, self.removed)
            if decision.do == "enter":
                entry = self._game.entry_adapter.validate_python(decision.entry)
                is_move = self._replaces(line.entry, entry) if asked == "change" else self._is_move(entry)
                entry, ruling = self.try_out(entry)
                if ruling.after:  # or else an answer that it rested on has been undone since, and it is asked again
                    mark: Mark = "changed" if asked == "change" and is_move else "inserted"
                    self._add(entry, ruling, mark=mark)
                    asked = None if is_move else asked
            else:
                asked = decision.do if decision.do in ("change", "insert") else None
            if not (asked or gone):
                self._close_steps_before(line)
        if asked:
            return Stop(line, asked)
        if gone:
            return None
        if line.secrecy:
            self._carry_unseen(line, later)
            return None
        return self._carry_public(line, later, kept=any(decision.do == "keep" for decision in decisions))

    def _carry_public(self, line: OldLine, later: Sequence[OldLine], *, kept: bool) -> Stop | None:
        entry, reasons = self._as_meant(line)
        entry = self._with_answers(entry)
        ruling = self._ruling(entry)
        is_due = isinstance(entry, Correct | Answer) or self._in_step(ruling.findings)
        reasons += self._drift(self.table, line) if is_due else ()
        standing = (*ruling.refusals, *ruling.questions)
        if entry == Correct(position={}) or ((standing or reasons) and self._is_bookkeeping(entry)):
            self._leave_out(line, self.unneeded)
            return None
        causes = {*(finding.rule for finding in standing), *(reason.model_dump_json() for reason in reasons)}
        if kept:
            self._allowed |= causes - ({finding.rule for finding in standing} - set(self._books.turn_rules))
        if standing and (kept or causes <= self._allowed):
            entry = entry.but(overrule=tuple(dict.fromkeys((*entry.overrule, *(found.rule for found in standing)))))
            ruling = rule_on(self.table, entry)
        if ruling.after and (kept or causes <= self._allowed):
            self._add(entry, ruling, origin=line)
            return None
        if is_due:
            return Stop(line, "conflict", standing, reasons)
        adrift = tuple(takewhile(lambda other: not self._is_due(self.table, other.entry), later))
        if self.holds_secrets or self._rejoins(later[len(adrift) :], later[-1] if later else line):
            return Stop(line, "conflict", standing, goes_with=tuple(other for other in adrift if not other.secrecy))
        return Stop(line, "question", standing)

    def _rejoins(self, rest: Sequence[OldLine], last: OldLine) -> bool:
        """Whether the old line comes to the open question by itself, once the entries before `rest` are left out."""
        if rest:
            return not self._drift(self.table, rest[0])
        end = rule_on(replace(self.table, position=last.before), last.entry).after or self.table
        now, then = (self._game.status(table.facts, table.position) for table in (self.table, end))
        return bool(now.outcome) or now.question.key == then.question.key

    def _carry_unseen(self, line: OldLine, later: Sequence[OldLine]) -> None:
        kind, waiting = self._kind(line.entry), line.secrecy == "waiting"
        answers = combine(self._replaced_answers.get(kind, {}), line.entry.facts) if waiting else {}
        entry = line.entry if answers == line.entry.facts else line.entry.but(facts=answers)
        ruling = self._ruling(entry)
        if waiting and any(self._kind(other.entry) == kind for other in later):
            self._replaced_answers[kind] = answers  # if the later choice fails, this one must not count instead
            self.unneeded.append(line)
        elif not waiting and line.run in self._reopened:
            self.unneeded.append(line)  # without what replaced it, the reveal would show it after all
        elif ruling.after and not ruling.questions and not self._drift(self.table, line):
            self.lines.append(NewLine(entry, self.table, ruling, line))
            self.table = ruling.after
        else:
            (self.misfits if waiting else self.unneeded).append(line)

    def _close_steps_before(self, line: OldLine) -> None:
        """A step that now stays open longer is closed, if that leads to the line's own step."""
        if self._ruling(line.entry).after or self._is_due(self.table, line.entry):
            return
        table, closing = self.table, list[NewLine]()
        while len(closing) < MOST_CLOSERS and (closed := self._closed(table)):
            closing.append(closed)
            table = closed.after
            if self._is_due(table, line.entry):
                if not self._drift(table, line):
                    self.table, self.lines = table, self.lines + closing
                return

    def _ruling(self, entry: Entry) -> Ruling:
        """Most lines are carried just as they were tried when looking for a step to close."""
        if not (self._tried and self._tried[0] is self.table and self._tried[1] is entry):
            self._tried = self.table, entry, rule_on(self.table, entry)
        return self._tried[2]

    def _closed(self, table: Table) -> NewLine | None:
        for closer in self._books.closers:
            ruling = rule_on(table, closer)
            if ruling.after and not ruling.questions:
                return NewLine(closer, table, ruling, mark="added")
        return None

    def _as_meant(self, line: OldLine) -> tuple[Entry, tuple[Text, ...]]:
        """The entry for the position as it now stands, and why the table may not want a correction there."""
        if isinstance(line.entry, Correct):
            return corrected_again(line.entry, line.before, self.table)
        return self._books.restated(self.table.facts, line.before, self.table.position, line.entry), ()

    def _drift(self, table: Table, line: OldLine) -> tuple[Text, ...]:
        if isinstance(line.entry, Correct | Answer):
            return ()
        was, now = (self._books.concerns(table.facts, then, line.entry) for then in (line.before, table.position))
        return (say("mend.drift", was=was, now=now),) if was and now and was != now else ()

    def _is_bookkeeping(self, entry: Entry) -> bool:
        """It only closes a step, or says what its step has now done by itself."""
        if isinstance(entry, Correct | Answer):
            return False
        if self._books.only_closes(entry.but(overrule=(), facts={})):
            return True
        last = self.lines[-1] if self.lines else None
        passed = self._game.unasked(self.table.facts, last.before.position, last.entry, entry) if last else ()
        results = (rule_on(replace(self.table, position=position), entry).after for position in passed)
        return any(after and after.position == self.table.position for after in results)

    def _is_due(self, table: Table, entry: Entry) -> bool:
        found = () if isinstance(entry, Correct | Answer) else self._game.judge(table.facts, table.position, entry)
        return self._in_step(found)

    def _in_step(self, found: Iterable[Finding]) -> bool:
        return not any(finding.rule in self._books.step_rules and finding.level != "reminder" for finding in found)

    def _is_move(self, entry: Entry) -> bool:
        return not (isinstance(entry, Answer) or self._game.secret_of(entry) or entry.do in self._books.asides)

    def _replaces(self, old: Entry, new: Entry) -> bool:
        return new.do == old.do or (self._is_move(new) and self._books.replaces(old, new))

    def _kind(self, entry: Entry) -> tuple[str | None, str]:
        return self._game.secret_of(entry), entry.do

    def _with_answers(self, entry: Entry) -> Entry:
        return entry.but(facts=combine(self.answers, entry.facts)) if self.answers else entry

    def _leave_out(self, line: OldLine, into: list[OldLine]) -> None:
        into.append(line)
        if not (line.secrecy or isinstance(line.entry, Answer)):
            self.answers = combine(self.answers, line.entry.facts)

    def _add(self, entry: Entry, ruling: Ruling, origin: OldLine | None = None, mark: Mark | None = None) -> None:
        self.lines.append(NewLine(entry, self.table, ruling, origin, mark))
        self.table, self.answers = self.lines[-1].after, {}


def _gist(ruling: Ruling) -> object:
    return ruling.refusals, ruling.questions, ruling.after and ruling.after.position
