"""Ring games at a chosen moment."""

from referee.core.patch import difference, merge, plain
from referee.games.ring.model.ids import HOBBITS
from referee.games.ring.queries.match import position_at
from tests.tables import enter, start_game
from tests.ui.tester import Tester

FOES, SAURON, DARK = "friends-and-foes", "sauron", "dark-tiles"


def game_at(journal, place="bag-end", step="gandalf", players=2, boxes=(), **changes):
    """`changes` is a patch over the position."""
    game = start_game(journal, "ring", players=list(HOBBITS[:players]), boxes=list(boxes))
    table = journal.open(game).table
    there = merge(plain(position_at(table.facts, table.position, place, step)), changes)
    enter(journal, game, {"do": "correct", "position": difference(plain(table.position), there)})
    return game


def table_at(journal, *where, **how):
    return Tester(journal, game=game_at(journal, *where, **how))


def table_of(tester):
    return tester.device.journal.open(tester.device.route["game"]).table


def position(tester):
    return table_of(tester).position
