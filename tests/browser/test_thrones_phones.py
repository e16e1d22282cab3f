"""A round of Thrones from phones. The tablet takes only what belongs to no seat."""

from referee.journal.access import give_seat
from referee.journal.log import log
from tests.browser.harness import PHONE
from tests.browser.test_thrones import reachable
from tests.games.thrones.screens.battlefield import game_at, position_of
from tests.games.thrones.steps.battle.field import Field

BOARD = {
    "harrenhal": "baratheon F",
    "blackwater": "baratheon F",
    "lannisport": "lannister KK",
    "searoad_marches": "lannister F",
    "riverrun": "stark KF",
    "seagard": "stark F",
}


def test_a_round_with_a_supported_battle(server, device):
    journal = server.journal
    game = game_at(journal, Field("fortifications", step="westeros", **BOARD).set(round=2))
    tablet = device(server.address(game=game))
    baratheon, lannister, stark = (
        device(server.address(seat=give_seat(journal.store, game, house)), size=PHONE)
        for house in ("baratheon", "lannister", "stark")
    )

    def plays(phone, question, *taps):
        phone.sees(question, ".question")
        phone.sees("Your move")
        for name in taps:
            phone.control(name).evaluate("(control) => control.scrollIntoView({ block: 'center' })")
            assert reachable(phone, name), name
            phone.tap(name)

    def table(last_entry, *taps):
        tablet.sees(last_entry, ".undo")
        tablet.tap(*taps)

    tablet.tap("card:i:mustering", "card:ii:last-days-of-summer", "card:iii:last-days-of-summer", "resolve")
    plays(lannister, "muster", "castle:lannisport", "recruit:footman", "muster")
    plays(stark, "muster", "muster")
    table("Stark", "no-more")
    plays(baratheon, "which order", "token:support", "token:raid", "send")
    plays(lannister, "which order", "token:march", "token:consolidate", "send")
    plays(stark, "which order", "token:defence", "token:consolidate", "send")
    table("Stark", "reveal")
    plays(lannister, "raven", "place:lannisport", "token:march-star")
    plays(baratheon, "raid", "from:blackwater", "place:searoad-marches")
    plays(lannister, "march", "from:lannisport", "place:riverrun", "march")
    plays(baratheon, "Whom do you support", "back:harrenhal:defender", "support")
    plays(lannister, "card", "card:kevan-lannister", "lay-face-down")
    plays(stark, "card", "card:maester-luwin", "lay-face-down")
    table("Stark", "show-cards")
    plays(stark, "Stark", "lose:footman", "retreat:seagard")
    plays(stark, "consolidate", "collect")

    tablet.sees("Round 3", "h1")
    position = position_of(journal, game)
    assert (position.areas["riverrun"].units, position.occupier("riverrun")) == (
        {"knight": 2, "footman": 1},
        "lannister",
    )
    assert position.areas["seagard"].units == {"footman": 1, "knight": 1}
    assert [position.houses[house].power for house in ("baratheon", "lannister", "stark")] == [6, 5, 7]
    lines = log(journal, game, None, up_to=journal.open(game).head.number)[:-2]
    assert sum(not line.notes.author for line in lines) == 4
