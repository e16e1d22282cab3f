"""The Ring from phones, and mended on the tablet."""

import pytest

from referee.journal.access import give_seat
from referee.journal.log import log
from tests.browser.harness import LANDSCAPE, PHONE, PORTRAIT
from tests.games.ring.screens.tables import game_at
from tests.tables import enter

TOO_SMALL = """() => [...document.querySelectorAll('#referee button')].filter((button) => {
  const box = button.getBoundingClientRect();
  return box.width && (box.width < 43.5 || box.height < 43.5 || box.right > innerWidth);
}).map((button) => button.dataset.tap)"""


def move(phone, question, *taps):
    phone.sees(question, ".question")
    assert "Your move" in phone.text(".your-move")
    for tap in taps:
        assert phone.page.evaluate(TOO_SMALL) == []
        phone.tap(tap)


def test_moria_is_played_from_phones(server, device):
    game = game_at(server.journal, "moria", "turn")
    codes = [give_seat(server.journal.store, game, hobbit) for hobbit in ("frodo", "sam")]
    frodo, sam = (device(server.address(seat=code), size=PHONE) for code in codes)
    tablet = device(server.address(game=game))
    assert sam.page.locator(".your-move, .ask button:not([data-tap^='rule:'])").count() == 0

    move(frodo, "Frodo reveal", "tile:fighting", "play:white:fighting", "play:grey:fighting")
    move(sam, "Sam reveal", "tile:sundial")
    tablet.sees("Does the group give up")
    tablet.tap("decline")  # that nobody pays is no seat's word
    move(sam, "Sam reveal", "tile:fighting", "play:white:fighting", "play:white:fighting", "held:appeal")
    tablet.sees("Sam asks")
    tablet.tap("notice:appeal:sam", "held:overrule")
    sam.sees("The table has allowed")
    move(frodo, "Frodo reveal", "tile:fighting", "roll:one-dot", "play:gimli", "roll:blank")
    move(frodo, "another card", "play:grey:fighting", "shield:2")

    tablet.sees("Lothlórien", "h1")
    end = server.journal.open(game)
    now = end.table.position
    # Each lacks two kinds of token, the bearer loses the tie, and the unpaid event has moved Sauron.
    assert (now.hobbits["frodo"].space, now.hobbits["sam"].space, now.bearer, now.sauron) == (3, 2, "sam", 11)
    played = log(server.journal, game, None, up_to=end.head.number)[:-2]
    assert [line.notes.author for line in played].count(None) == 1


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT])
def test_a_wrong_tile_two_turns_back_is_mended_in_five_taps(server, device, size):
    game = game_at(server.journal, "moria", "turn")
    enter(server.journal, game, {"do": "tile", "tile": "hiding"})
    wrong, cards = server.journal.open(game).head.id, [{"do": "play", "card": "white", "line": "fighting"}]
    turn = [*cards, {"do": "end-turn"}, {"do": "tile", "tile": "fighting"}]
    enter(server.journal, game, *turn, *turn)
    tablet = device(server.address(game=game), size=size)
    tablet.tap(*(["go:log"] if tablet.control("go:log").is_visible() else ["menu", "menu:log"]))
    tablet.tap(f"line:{wrong}", "line:change")
    assert tablet.control("tile:hiding").get_attribute("aria-pressed") == "true"
    tablet.tap("tile:travelling").sees("Now on the tablet")
    assert tablet.taps <= 5
    assert server.journal.open(game).table.position.markers == {"fighting": 4, "hiding": 0, "travelling": 1}
