"""Names, contrast and the size of targets, by axe-core and by measure, in both themes."""

from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe

from referee.files.record import read_record
from referee.games import load_game
from referee.journal.access import give_seat
from tests.bench.scenes import MORDOR, SIX_HOUSES
from tests.browser.harness import LANDSCAPE, PHONE, Server
from tests.tables import start_recorded

WCAG_AA = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], "resultTypes": ["violations"]}
SMALL_TARGETS = """() => [...document.querySelectorAll("#referee :is(button, summary, input:not(.unseen))")]
  .filter((control) => control.checkVisibility())
  .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
  .map((control) => control.dataset.tap ?? control.textContent)"""
TOO_WIDE = """() => [...document.querySelectorAll("#referee :is(main, .ask, .sheet-body, .bar, h1)")]
  .filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.className || part.textContent)"""


@pytest.fixture(scope="module")
def places(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("access")) as server:

        def before(record, do):
            entries = read_record(record.read_bytes(), load_game).entries
            return start_recorded(server.journal, record, max(at for at, entry in enumerate(entries) if entry.do == do))

        planning, turn = before(SIX_HOUSES, "reveal-orders"), before(MORDOR, "tile")
        finished = start_recorded(server.journal, MORDOR)
        yield (
            server,
            [
                *({"page": page} for page in ("", "rules", "aid", "past", "result", "settings", "sketch")),
                *({"page": "calculators", "tab": tab} for tab in ("battle", "supply", "scenario-end", "score")),
                *({"page": page, "title": title} for page in ("new", "my-copy") for title in ("thrones", "ring")),
                *({"game": game, "page": page} for game in (planning, turn) for page in ("", "match")),
                *({"game": before(SIX_HOUSES, do)} for do in ("march", "pick-card", "muster", "bids")),
                *({"game": finished, "page": page} for page in ("", "log", "seats", "files")),
                {"game": before(MORDOR, "play"), "rule": "ring.the-ring.wear"},
                {"seat": give_seat(server.journal.store, planning, "stark")},
            ],
        )


@pytest.mark.parametrize(("dark", "size", "locale"), [(False, LANDSCAPE, "en-GB"), (True, PHONE, "de-DE")])
def test_every_screen_can_be_read_and_tapped(device, places, dark, size, locale):
    server, addresses = places
    player, faults = device(server.address(), dark=dark, size=size, locale=locale), []
    player.page.evaluate(Axe().axe_script)
    for address in addresses:
        go = "(query) => { history.pushState(null, '', query); dispatchEvent(new PopStateEvent('popstate')); }"
        player.page.evaluate(go, f"?{urlencode(address)}")
        player.settle()
        violations = player.page.evaluate("(options) => axe.run(options)", WCAG_AA)["violations"]
        faults += [(address, found["id"], node["html"][:120]) for found in violations for node in found["nodes"][:3]]
        faults += [(address, "under 44 px", name) for name in player.page.evaluate(SMALL_TARGETS)[:3]]
        faults += [(address, "too wide", name) for name in player.page.evaluate(TOO_WIDE)]
    assert not faults, "\n".join(map(str, faults))
