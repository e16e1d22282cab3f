"""The tablet alone, beside the Streamlit host."""

import gzip
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from referee.journal.log import log
from tests.bench import taps
from tests.bench.figures import Figure, p95
from tests.bench.scenes import MORDOR, SIX_HOUSES
from tests.bench.start import STARTS, first_screen
from tests.bench.unwatched import unwatched
from tests.browser.harness import Player, Server
from tests.hosts.browser.harness import Profile, StaticHost, Tablet
from tests.tables import start_recorded

LOOK_SECONDS = 1  # a player looks at a screen before the next tap
UNHURRIED_TAPS = 30  # Chromium first collects garbage some 20 s into a game, however many taps those hold
FIRST_TAPS = (("new:thrones", "start", "reveal"), ("new:ring", "start", "decline"))


def figures(browser, folder):
    subprocess.run([sys.executable, "-m", "referee", "site", site := folder / "site"], check=True, stdout=sys.stderr)
    yield Figure("tablet: download, compressed", megabytes_fetched(site), 15, "MB", at_most=1)
    with StaticHost(site) as host:

        def tablet(name):
            return Tablet(Profile(browser, folder / name), host)

        with closing(tablet("start")) as player:
            yield start(browser, player, Server(folder / "start-server"))
        with Server(folder / "server") as server:
            ours, theirs = last_round(browser, server, tablet)
            yield Figure("tablet: tap in the last round, median", median(ours), median(theirs), "ms", at_most=1)
            yield Figure("tablet: tap in the last round, p95", p95(ours), p95(theirs), "ms", at_most=1)
        with closing(tablet("first")) as player:
            yield Figure("tablet: the first taps of a game", first_taps(player), median(ours), "ms", at_most=10)
            yield Figure("tablet: the first lookup", first_lookup(player), median(ours), "ms", at_most=10)
        with closing(tablet("memory")) as player:
            address = player.restore(server.journal, to_be_redone(server.journal)).page.url
        with unwatched(folder / "memory", address) as player:
            sizes = whole_game(player)
    first, second = max(sizes[: len(sizes) // 2]), max(sizes[len(sizes) // 2 :])
    yield Figure("tablet: the page's memory at its highest", max(sizes), 250, "MB", at_most=1)
    yield Figure("tablet: the same in the game's second half against its first", second, first, "MB", at_most=1.05)


def megabytes_fetched(site):
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file() and "licences" not in path.parts]
    return sum(min(len(data), len(gzip.compress(data, 6))) for data in files) / 1e6


def start(browser, player, server):
    for record in (SIX_HOUSES, MORDOR):
        player.restore(server.journal, start_recorded(server.journal, record, 50))
    player.page.close()

    def installed():
        with player.context.new_page() as page:
            started = time.perf_counter()
            page.goto(player.host.site, wait_until="commit")
            page.wait_for_function("() => document.querySelector('[data-tap^=game]')", timeout=0)
            return time.perf_counter() - started

    times = [(installed(), first_screen(browser, server, "[data-tap^=game]")) for _ in range(STARTS)]
    return Figure("tablet: start to the first screen", *map(median, zip(*times, strict=True)), "s", at_most=2.5)


def last_round(browser, server, tablet):
    game, names = taps.march(server, -1)
    with closing(tablet("taps")) as alone, closing(Player(browser, server.address(game=game))) as served:
        alone.restore(server.journal, game)
        times = taps.in_turns({player: taps.hand(player.page, "#referee", names) for player in (alone, served)})
    return times[alone], times[served]


def first_taps(player):
    """The slowest, from a new start for each title."""
    laps = []
    for names in FIRST_TAPS:
        player.open(player.host.address())
        hand = taps.hand(player.page, "#referee", names)
        for _ in names:
            time.sleep(LOOK_SECONDS - taps.PAUSE_SECONDS)
            laps.append(next(hand))
    return max(laps)


def first_lookup(player):
    player.open(player.host.address())
    time.sleep(LOOK_SECONDS)
    player.tap("home:rules").page.evaluate(taps.STOPWATCH.replace('"click"', '"input"'), "#referee")
    time.sleep(LOOK_SECONDS)
    player.type("query", "seige engin")
    return player.page.evaluate("window.lap")


def to_be_redone(journal):
    game = start_recorded(journal, SIX_HOUSES)
    journal.go_to(game, log(journal, game, None, up_to=0)[0].id, version=journal.version(game))
    return game


def whole_game(player):
    player.tap("go:rules")
    player.type("query", "seige engin")
    player.tap("go:game")
    sizes = []
    while player.find("redo"):  # a backup has fewer rows: it leaves out what was never revealed
        time.sleep(LOOK_SECONDS if len(sizes) < UNHURRIED_TAPS else 0)
        player.tap("redo")
        sizes.append(max(map(own_megabytes, player.renderers())))
    return sizes


def own_megabytes(process):
    """Resident, as Linux reports it, without the browser's own program files."""
    if not (status := Path(f"/proc/{process}/status")).exists():  # a spare one, which has ended
        return 0
    return sum(int(status.read_text().split(kind)[1].split()[0]) for kind in ("RssAnon:", "RssShmem:")) / 1024
