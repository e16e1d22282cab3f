"""Games in a data folder, ready for a test."""

from itertools import count

from referee.files.reading import parse_model
from referee.files.record import read_record
from referee.games import load_game
from referee.journal.journal import Journal
from referee.journal.store import Store

ENTRY_IDS = (f"test.{number}" for number in count())


def open_journal(folder):
    return Journal(Store(folder), load_game)


def start_game(journal, title, entries=(), name="", **setup):
    """`start_game(journal, "ring", [{"do": ...}], players=["frodo", "sam"])` gives the game's id."""
    game = journal.load_game(title)
    game_id = journal.start(title, parse_model(game.setup_type, setup), name)
    enter(journal, game_id, *entries)
    return game_id


def start_recorded(journal, path, entries=None):
    """A game from `tests/records`, played up to so many entries."""
    record = read_record(path.read_bytes(), load_game)
    journal.my_copy.amend(record.game, record.facts)
    game_id = journal.start(record.game.id, record.setup)
    with journal.store.transaction(write=True):
        enter(journal, game_id, *record.entries[:entries])
    return game_id


def enter(journal, game_id, *entries, seat=None):
    for entry in entries:
        open_game = journal.open(game_id)
        entry = open_game.game.entry_adapter.validate_python(entry)
        ruling = journal.enter(game_id, entry, step=open_game.step, entry_id=next(ENTRY_IDS), seat=seat)
        assert not ruling.refusals and not ruling.questions, (entry, ruling.findings)
