"""The server's memory, with six devices over a whole game."""

from referee.journal.access import give_seat
from referee.journal.log import log
from tests.bench.figures import Figure
from tests.bench.scenes import SIX_HOUSES
from tests.bench.servers import megabytes, one_button_server
from tests.browser.harness import PHONE, Player, Server
from tests.tables import start_recorded

PHONES = 5
LOCALES = ("de-DE", "fr-FR", "en-GB", "de-DE", "fr-FR")


def figures(browser, folder):
    with Server(folder / "referee") as server:
        sizes = whole_game(browser, server)
    with one_button_server(folder / "one-button") as yardstick:
        pages = [browser.new_page() for _ in range(1 + PHONES)]
        for page in pages:
            page.goto(yardstick.address())
        for tap in range(len(sizes)):
            pages[tap % len(pages)].click(".st-key-one button")
        one = megabytes(yardstick)
    for context in browser.contexts:
        context.close()
    yield Figure("server memory at its highest, six devices", max(sizes), one, "MB", at_most=2.5)
    yield Figure("the same at the game's end against its middle", sizes[-1], sizes[len(sizes) // 2], "MB", at_most=1.05)


def whole_game(browser, server):
    """The tablet steps through a recorded game with redo, and five phones in three languages follow it."""
    journal = server.journal
    game = start_recorded(journal, SIX_HOUSES)
    ended = journal.open(game)
    journal.go_to(game, log(journal, game, None, up_to=0)[0].id, version=ended.version)
    seats = list(ended.game.seats(ended.setup))[:PHONES]
    phones = [
        Player(browser, server.address(seat=give_seat(journal.store, game, seat)), PHONE, locale)
        for seat, locale in zip(seats, LOCALES, strict=True)
    ]
    for phone in phones:
        look_up(phone)
    tablet = Player(browser, server.address(game=game))
    sizes = [megabytes(server) for _ in range(ended.head.number) if tablet.tap("redo")]
    assert journal.open(game).head.id == ended.head.id
    for player in (tablet, *phones):
        player.close()
    return sizes


def look_up(player):
    """With a typo, which loads all that lookup can need."""
    player.tap("go:rules")
    player.type("query", "seige engin")
    player.tap("go:game")
