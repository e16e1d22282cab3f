"""The two made-up positions that questions are asked of."""

from functools import cache
from pathlib import Path

from referee.core.things import Setting
from referee.files.record import read_record
from referee.games import load_game
from tests.tables import enter

POSITIONS = Path(__file__).parent / "answers" / "positions"


def _record(title):
    return read_record((POSITIONS / f"{title}.yaml").read_bytes(), load_game)


@cache
def setting_of(title):
    table = _record(title).replay().table
    return Setting(table.facts, table.game.view(table.position, None))


def start_at_position(journal, title):
    record = _record(title)
    game = journal.start(title, record.setup)
    enter(journal, game, record.opening(journal.open(game).table.position), *record.entries)
    return game
