"""Battles by touch: in a game, and in the calculator."""

from referee.journal.access import give_seat
from tests.browser.harness import PHONE, Server
from tests.games.thrones.screens.battlefield import ELEVEN_AGAINST_NINE, at_the_cards, game_at, position_of, riverlands


def totals(player):
    return player.page.locator(".tally .total").all_inner_texts()[:2]


def test_a_battle_with_one_supporter_takes_at_most_twelve_taps(server, device):
    game = game_at(server.journal, riverlands(stoney_sept="baratheon F support"))
    tablet = device(server.address(game=game))
    tablet.tap("area:lannisport", "area:riverrun", "march", "area:stoney-sept")
    assert totals(tablet) == ["6", "3"]
    tablet.tap("support", "card:tywin-lannister", "card:ser-rodrik-cassel", "show-cards", "lose:footman")
    tablet.tap("area:seagard").sees("Lannister beats Stark in Riverrun, 9 to 4")
    position = position_of(server.journal, game)
    assert position.battle is None and position.areas["seagard"].routed == {"knight": 1}
    assert tablet.taps <= 12


def test_a_phone_chooses_in_secret_and_the_tablet_reveals(server, device):
    game = game_at(server.journal, at_the_cards())
    phone = device(server.address(seat=give_seat(server.journal.store, game, "stark")), size=PHONE)
    tablet = device(server.address(game=game))
    phone.tap("card:eddard-stark", "lay-face-down")
    tablet.sees("Stark has chosen")
    assert "Eddard" not in tablet.text()
    tablet.tap("card:tywin-lannister", "show-cards")
    phone.sees("Lannister beats Stark in Riverrun, 9 to 6")


def test_the_rulebooks_battle_is_entered_without_scrolling(server, device):
    tablet = device(server.address(page="calculators", tab="battle"))
    tablet.tap(*ELEVEN_AGAINST_NINE).sees("The attacker wins, 11 against 9")
    assert totals(tablet) == ["11", "9"]
    assert tablet.page.locator("main.page").evaluate("page => page.scrollTop") == 0
    tablet.touch(tablet.page.locator(".b-attacker summary"))
    assert "1 siege engine, against walls" in tablet.text(".b-attacker")


def test_a_new_house_card_is_entered_once_and_the_next_game_remembers_it(tmp_path, device):
    """The cards are made up."""
    with Server(tmp_path) as server:
        tablet = device(server.address(game=game_at(server.journal, at_the_cards("new-house-cards"))))
        tablet.tap("card:lannister-new-2", "card:stark-new-1", "show-cards")
        tablet.type("card-name", "Ser Made-Up")
        tablet.tap("strength:2", "add-ability", "effect:unit-bonus", "ability:0:unit:knight", "card:save")
        tablet.tap("strength:1", "card:save").sees("10 to 4")

        tablet.open(server.address(game=game_at(server.journal, at_the_cards("new-house-cards"))))
        assert "Ser Made-Up" in tablet.control("card:lannister-new-2").inner_text()
        tablet.tap("card:lannister-new-2", "card:stark-new-1", "show-cards").sees("10 to 4")
