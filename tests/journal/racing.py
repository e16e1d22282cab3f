"""A journal of the made-up game."""

from referee.core.mending import Decision
from referee.journal.journal import Journal
from referee.journal.log import log
from referee.journal.mends import decide
from referee.journal.store import Store
from tests.race.engine.game import RACE, Run
from tests.tables import enter


def race_journal(folder):
    return Journal(Store(folder), {"race": RACE}.__getitem__)


def run(journal, game, *strides, **more):
    enter(journal, game, *(Run(who="hare", by=by, **more) for by in strides))


def hare(journal, game):
    return journal.open(game).table.position.spaces["hare"]


def go_to(journal, game, row):
    journal.go_to(game, row, version=journal.version(game))


def undo(journal, game):
    go_to(journal, game, journal.open(game).undo_to)


def remove_line(journal, game, number):
    (line,) = log(journal, game, None, up_to=number, limit=1)
    assert (
        decide(journal, journal.open(game), [Decision(do="remove", line=line.id)], f"mend.{journal.version(game)}")
        is None
    )
