"""A record as a game to store. It has only the entries, so each is judged again."""

import json

from referee.core.errors import TableError
from referee.core.findings import Finding
from referee.core.formats import FORMAT
from referee.core.replay import SET_UP, rulings
from referee.core.ruling import Table, tell
from referee.core.steps import Steps
from referee.files.record import Record
from referee.journal.backup_file import MAX_BACKUP_BYTES
from referee.journal.notes import RowNotes
from referee.journal.rows import StoredGame, now
from referee.journal.tree import NewRow, as_json
from referee.text import say


def game_of(record: Record) -> Steps[StoredGame]:
    """Its rows do not say when they were entered, since the record does not."""
    game, facts = record.game, record.components()
    for finding in game.judge_setup(facts, record.setup):
        if finding.level == "refusal":
            raise _refused(SET_UP, finding)
    table = Table(game, facts, game.start(facts, record.setup))
    rows, size = [NewRow(table, say("story.started"), notes=RowNotes()).columns()], 0
    for number, before, entry, ruling in rulings(table, record.entries, record.opening if record.start else None):
        if ruling.after is None:
            raise _refused(number, ruling.refusals[0])
        story = tell(before, entry, ruling)
        rows.append(NewRow(ruling.after, story, entry, ruling.findings, notes=RowNotes()).columns())
        if (size := size + sum(len(str(value)) for value in rows[-1].values())) > MAX_BACKUP_BYTES:
            raise TableError(say("trouble.record-too-long", number=number))
        yield number / (len(record.entries) or 1)
    header = {"format": FORMAT, "title": game.id, "name": "", "setup": as_json(record.setup), "facts": as_json(facts)}
    times = {"started": now(), "played": now()}
    line = {
        place: row | {"id": place, "parent": place - 1 if place else None, "number": place, "on_line": 1}
        for place, row in enumerate(rows)
    }
    return StoredGame(header | times | {"copy": json.dumps(record.facts), "notes": "{}", "head": len(rows) - 1}, line)


def _refused(number: int, finding: Finding) -> TableError:
    if number == SET_UP:
        return TableError(say("trouble.record-set-up", reason=finding.text))
    return TableError(say("trouble.record-entry", number=number, reason=finding.text, rule=finding.rule))
