"""From a tap on the tablet until the phones show what it changed."""

import random
import time
from statistics import median

from referee.journal.access import give_seat
from tests.bench.figures import Figure, p95
from tests.bench.scenes import SIX_HOUSES
from tests.bench.taps import SETTLE_SECONDS
from tests.browser.harness import PHONE, SLIP_SECONDS, Player, Server
from tests.tables import start_recorded

CHANGES, WARM_UP, PHONES = 30, 2, 3
A_SECOND = 1000

# The devices share this machine's clock. A phone's time is taken once the changed screen has been painted.
TAPPED = """() => addEventListener("click", () => (window.tapped = Date.now()), true)"""
SHOWN = """() => {
  const screen = document.querySelector("#referee"), before = screen.textContent;
  window.shown = new Promise((stop) => {
    const watch = new MutationObserver(() => {
      if (screen.textContent === before) return;
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(() => stop(Date.now())));
    });
    watch.observe(screen, { subtree: true, childList: true, characterData: true });
  });
}"""


def figures(browser, folder):
    with Server(folder) as server:
        game = start_recorded(server.journal, SIX_HOUSES)
        open_game = server.journal.open(game)
        seats = list(open_game.game.seats(open_game.setup))[:PHONES]
        codes = [give_seat(server.journal.store, game, seat) for seat in seats]
        tablet = Player(browser, server.address(game=game))
        phones = [Player(browser, server.address(seat=code), PHONE) for code in codes]
        tablet.page.evaluate(TAPPED)
        time.sleep(SETTLE_SECONDS)
        rng = random.Random(1)
        laps = [delays(tablet, phones, ("undo", "redo")[lap % 2], rng) for lap in range(WARM_UP + CHANGES)]
        for player in (tablet, *phones):
            player.close()
    times = [delay for lap in laps[WARM_UP:] for delay in lap]
    yield Figure("a change on the phones, against a second: median", median(times), A_SECOND, "ms", at_most=1)
    yield Figure("a change on the phones, against a second: p95", p95(times), A_SECOND, "ms", at_most=1.2)


def delays(tablet, phones, tap, rng):
    for phone in phones:
        phone.page.evaluate(SHOWN)
    time.sleep(SLIP_SECONDS + rng.random())  # so that the tap falls anywhere between two of a phone's looks
    tablet.tap(tap)
    tapped = tablet.page.evaluate("window.tapped")
    return [phone.page.evaluate("window.shown") - tapped for phone in phones]
