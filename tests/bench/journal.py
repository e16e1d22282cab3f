"""Opening, undoing and rewinding, in a game of the usual length and in one ten times as long."""

from statistics import median

from referee.core.entries import Answer
from referee.journal.log import log
from tests.bench.figures import Figure, milliseconds
from tests.bench.scenes import SIX_HOUSES
from tests.tables import enter, open_journal, start_recorded

REPEATS = 60


def figures(folder):
    games = [played(folder / "usual", 1), played(folder / "long", 10)]
    for action in (opening, undoing, rewinding):
        usual, long = map(median, zip(*([action(*game) for game in games] for _ in range(REPEATS)), strict=True))
        yield Figure(f"{action.__name__}, at ten times the length", long, usual, "ms", at_most=1.5)


def played(folder, times):
    """No real game is that long, so entries that change nothing make up the length, each with its own row."""
    journal = open_journal(folder)
    game = start_recorded(journal, SIX_HOUSES, -1)
    with journal.store.transaction(write=True):
        enter(journal, game, *[Answer()] * (journal.open(game).head.number * (times - 1) + 1))
    return journal, game


def opening(journal, game):
    cold = open_journal(journal.store.folder)
    time = milliseconds(cold.open, game)
    cold.store.close()
    return time


def undoing(journal, game):
    return there_and_back(journal, game, journal.open(game).undo_to)


def rewinding(journal, game):
    return there_and_back(journal, game, log(journal, game, None, up_to=20, limit=1)[0].id)


def there_and_back(journal, game, row):
    def go_to(row):
        journal.go_to(game, row, version=journal.version(game))
        return journal.open(game).checklist

    head = journal.open(game).head.id
    time = milliseconds(go_to, row)
    go_to(head)
    return time
