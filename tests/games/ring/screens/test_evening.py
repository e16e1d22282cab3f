"""Around a game of the Ring: the lesson, the players' names and packing up."""

from referee.journal.players import name_players
from tests.evening.paper import find, sheet_of
from tests.tables import start_game
from tests.ui.tester import Tester, words

NAMES = {"frodo": "Anna", "sam": "Ben", "sauron": "Cleo"}


def named_game(journal):
    game = start_game(journal, "ring", boxes=["sauron"])
    name_players(journal.store, game, NAMES)
    return game


def test_the_lesson_names_each_box_once_and_hands_its_boxes_to_the_new_game(journal):
    tablet = Tester(journal, page="learn", title="ring").tap("box:sauron", "box:friends-and-foes", "chapter:boxes")
    (prose,) = find(tablet.frame["tree"], style="prose")
    assert [words(box) for box in find(prose, "b")] == ["Friends & Foes", "Sauron"]
    game = tablet.tap("go:new", "start").device.route["game"]
    assert journal.open(game).setup.boxes == ("friends-and-foes", "sauron")


def test_a_question_names_its_player_and_one_for_the_group_names_nobody(journal):
    def asked():
        return [words(name) for name in find(find(tablet.frame["tree"], style="question")[0], style="player")]

    tablet = Tester(journal, game=named_game(journal))
    assert asked() == ["Anna"]
    tablet.tap("pay")
    assert asked() == ["Cleo"]
    tablet.tap("sauron-draws")
    assert "Does one player give up" in tablet.text() and asked() == []


def test_the_sheet_has_the_discard_pile_and_who_plays_sauron_but_no_hand(journal):
    tablet = Tester(journal, game=named_game(journal), page="pack").tap("hand:sam", "card:white-wild", "hand:done")
    assert "you hold 2 Sauron cards" in tablet.tap("hand:sauron").text()
    tablet.tap("hand:done", "hand:discards", "card:grey-hiding", "card:grey-hiding", "hand:done", "pack:sheet")
    _, parts = sheet_of(tablet)
    assert parts["Discard pile"] == [("Grey Hiding card", ["2"])]
    assert "Sauron Cleo" in parts and "wild" not in tablet.text()
