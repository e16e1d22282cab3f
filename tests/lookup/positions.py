"""The two made-up positions that questions are asked of."""

from functools import cache
from pathlib import Path

from referee.core.things import Setting
from referee.files.record import read_record
from referee.games import GAMES, guide_of, load_game
from referee.lookup import Subject, look_up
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


def ask(query, at="map"):
    """At the made-up position of a game, or with both games and no position."""
    if at in GAMES:
        return look_up(query, [Subject(at, guide_of(at), setting_of(at))], game=at)
    return look_up(query, [Subject(game, guide_of(game), Setting(load_game(game).components())) for game in GAMES])


def said(found):
    reply = found.answer and found.answer.reply
    return (reply.verdict, reply.value) if reply else (None, None)
