"""Players' names beside the open question."""

from referee.journal.players import name_players
from tests.evening.paper import find
from tests.pages.test_secrets import HOUSES, MARCHING
from tests.tables import start_game
from tests.ui.tester import Tester, words


def test_a_half_made_march_names_only_the_player_whose_army_it_is(journal):
    orders = {"dragonstone": "march", "lannisport": "march"}
    entries = [MARCHING[0] | {"orders": orders}, {"do": "raven"}, MARCHING[1]]
    game = start_game(journal, "thrones", entries, players=HOUSES)
    name_players(journal.store, game, {"baratheon": "Anna", "lannister": "Ben", "stark": "Cem"})
    tablet = Tester(journal, game=game)

    def named():
        return [words(name) for name in find(find(tablet.frame["tree"], style="question")[0], style="player")]

    assert named() == ["Anna"]
    tablet.tap("area:lannisport")
    assert named() == ["Ben"]
