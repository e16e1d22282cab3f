"""My copy and the games that are in play while it changes. The cards' values are made up."""

import pytest

from referee.files.record import read_record
from referee.games import load_game
from tests.tables import enter, start_game
from tests.ui.tester import Tester

CARD = "stark-new-1"
YGRITTE = {"cards": {CARD: {"name": "Ygritte", "strength": 2, "swords": 1}}}
HODOR = {"cards": {CARD: {"name": "Hodor", "strength": 1}}}


@pytest.fixture
def game(journal):
    return start_game(journal, "thrones", players=["stark", "lannister", "baratheon"], variants=["new-house-cards"])


def card(journal, game, seat=None):
    seen = journal.open(game).facts_seen_by(seat).cards[CARD]
    return seen.name, seen.strength, seen.swords


def test_a_card_entered_at_home_is_known_in_the_open_game_and_outlasts_undo(journal, game):
    tablet = Tester(journal, game=game)
    journal.my_copy.amend(load_game("thrones"), YGRITTE)
    assert card(journal, game) == card(journal, game, "stark") == ("Ygritte", 2, 1)
    assert journal.open(game).head.number == 0
    enter(journal, game, {"do": "reveal-orders"})
    tablet.refresh().tap("undo")
    assert card(journal, game) == ("Ygritte", 2, 1)
    assert journal.my_copy.patch("thrones") == YGRITTE


def test_a_card_read_in_one_game_reaches_the_other_and_its_record(journal, game):
    other = start_game(journal, "thrones", players=["stark", "lannister", "baratheon"], variants=["new-house-cards"])
    enter(journal, other, {"do": "answer", "facts": YGRITTE})
    enter(journal, game, {"do": "reveal-orders"})
    record = read_record(Tester(journal, game=game, page="files").download("record").encode(), load_game)
    assert record.replay().table.facts.cards[CARD].name == "Ygritte"


@pytest.mark.parametrize(("choice", "then"), [("keep", ("Hodor", 1, 0)), ("take", ("Ygritte", 2, 1))])
def test_a_game_that_was_told_otherwise_asks(journal, game, choice, then):
    enter(journal, game, {"do": "answer", "facts": HODOR})
    journal.my_copy.amend(load_game("thrones"), YGRITTE)
    assert card(journal, game) == ("Hodor", 1, 0)
    tablet = Tester(journal, game=game).tap("go:my-copy", f"clashes:{choice}")
    assert card(journal, game) == then
    assert "go:my-copy" not in Tester(journal, game=game, memory=tablet.frame["memory"]).controls()
