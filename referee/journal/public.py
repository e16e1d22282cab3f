"""A game as all may see it: without unrevealed choices, the answers given with them, and the hands of a packed game."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import reduce

from referee.core.entries import Entry
from referee.core.patch import Patch, combine
from referee.core.ruling import Table, rule_on
from referee.core.steps import Steps
from referee.journal.notes import GameNotes, Post
from referee.journal.reveals import Past, may_hold_secrets
from referee.journal.rows import Row, StoredGame, entry_of, is_stand_in


def find_reveals(past: Past, stored: StoredGame) -> Steps[tuple[set[int], dict[int, Entry]]]:
    """`Past.wholly_revealed` for a whole game. Only runs that start at the same row bear on each other."""
    ends: dict[int, list[int]] = defaultdict(list)
    for end in past.ends(stored.rows.values()):
        ends[past.run_to(end)[0]["id"]].append(end)
    revealed, named = set[int](), dict[int, Entry]()
    for done, together in enumerate(ends.values()):
        yield done / len(ends)
        choices, entries = past.wholly_revealed(together)
        revealed, named = revealed | choices, named | entries
    return revealed, named


def public_game(past: Past, stored: StoredGame) -> Steps[StoredGame]:
    revealed, named = yield from find_reveals(past, stored)
    entries = {end: {"entry": entry.model_dump_json(by_alias=True)} for end, entry in named.items()}
    rows: list[Row] = [row | entries.get(row["id"], {}) for row in stored.rows.values()]
    hidden = {row["id"] for row in rows if row["seat"] and row["id"] not in revealed}
    shown = dict(_without_choices(past, _without_answers(past, rows, hidden), hidden))
    head = shown[stored.header["head"]]["id"]
    undone = {row["id"]: {"undo_to": shown[row["undo_to"]]["id"]} for row in rows if row["undo_to"] in shown}
    kept = {row["id"]: row | undone.get(row["id"], {}) for row in shown.values()}
    notes = GameNotes.model_validate_json(stored.header["notes"]).but(packed=None, mend=(), post=Post())
    return StoredGame(stored.header | {"head": head, "notes": notes.model_dump_json(exclude_defaults=True)}, kept)


def public_answers(past: Past, line: list[Row]) -> str:
    """The answers about components that are no secret at the end of a line, as JSON."""
    answered = {row["id"] for row in line if row["seat"] and entry_of(row).get("facts")}
    if not answered:
        return str(line[-1]["answers"])
    ends = [end for end in past.ends(line) if any(row["id"] in answered for row in past.run_to(end))]
    *_, last = _without_answers(past, line, answered - past.revealed(ends))
    return str(last["answers"])


def _without_choices(past: Past, rows: Iterable[Row], hidden: Collection[int]) -> Iterator[tuple[int, Row]]:
    """Each row's id, with the row that is shown for it. For a hidden one, that is the row before it."""
    shown: dict[int, Row] = {}
    secret_fields: dict[int, set[str]] = {}  # for the rows whose position still holds a hidden choice
    for row in rows:
        parent, fields = shown.get(row["parent"]), secret_fields.get(row["parent"], set())
        if parent is None:
            shown[row["id"]] = row
        elif row["id"] in hidden:
            shown[row["id"]], secret_fields[row["id"]] = parent, fields | past.fields_changed_by(row)
        else:
            shown[row["id"]] = row | {"parent": parent["id"]}
            if is_stand_in(past.row(row["parent"])):  # a choice may have been among the rows that were lost
                fields = fields | past.fields_with_secrets(row)
            if fields and may_hold_secrets(row):
                secret_fields[row["id"]] = fields
                shown[row["id"]] |= _stripped(past, row, parent, fields)
        yield row["id"], shown[row["id"]]


def _stripped(past: Past, row: Row, parent: Row, secret_fields: set[str]) -> Row:
    """The stored position, with only those secrets that the rows which are shown lead to."""
    before = past.position(parent)
    played = past.play(before, row, past.entry(row)).after
    after = played.position if played else before
    position = past.position(row).but(**{field: getattr(after, field) for field in secret_fields})
    status = past.game.status(past.facts(row["answers"]), past.game.view(position, None))
    texts = {"position": position, "status": status}
    return {column: model.model_dump_json(by_alias=True) for column, model in texts.items()} | {"sealed": status.sealed}


def _without_answers(past: Past, rows: Iterable[Row], hidden: Collection[int]) -> Iterator[Row]:
    """A hidden choice's answer moves to the first entry that rests on it, if any does, so that the record replays."""
    heard: dict[int, Patch] = {}  # for the rows after a hidden answer
    unheard: dict[int, list[Patch]] = {}
    for row in rows:
        own = entry_of(row).get("facts", {})
        if row["parent"] not in heard and not (own and row["id"] in hidden):
            yield row
            continue
        stored = json.loads(past.row(row["parent"])["answers"])
        public = heard.get(row["parent"], stored)
        waiting = [answer for answer in unheard.get(row["parent"], []) if combine(stored, answer) == stored]
        if row["id"] in hidden:
            heard[row["id"]], unheard[row["id"]] = public, [*waiting, own] if own else waiting
        else:
            needed = _rested_on(past, row, public, waiting)
            given = reduce(combine, [*needed, own])
            heard[row["id"]], unheard[row["id"]] = combine(public, given), [one for one in waiting if one not in needed]
            row = row | {"entry": json.dumps(entry_of(row) | {"facts": given})} if needed else row
        yield row | {"answers": json.dumps(heard[row["id"]])}


def _rested_on(past: Past, row: Row, public: Patch, answers: list[Patch]) -> list[Patch]:
    """Those of the answers without which the row's entry would have been questioned, or have led elsewhere."""
    if not answers:
        return []
    table = Table(past.game, past.facts(json.dumps(public)), past.position(past.row(row["parent"])))
    entry = past.entry(row)

    def ruled(given: list[Patch]) -> object:
        ruling = rule_on(table, entry.but(facts=reduce(combine, [*given, entry.facts])))
        return [found.rule for found in (*ruling.refusals, *ruling.questions)], ruling.after and ruling.after.position

    as_played = ruled(answers)
    for answer in list(answers):
        others = [other for other in answers if other is not answer]
        answers = others if ruled(others) == as_played else answers
    return answers
