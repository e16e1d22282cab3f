"""Setting up, a first game and the sheet, where their size matters."""

import re

import pytest

from referee.journal.notes import note_game
from tests.browser.harness import LANDSCAPE, PORTRAIT, ROOT, Server
from tests.browser.test_ring import CUT_OFF
from tests.games.thrones.setups import ANY_COUNT, PLAYERS
from tests.tables import start_game, start_recorded

EVERYTHING = {"players": list(PLAYERS[6]), "variants": ["martell", *ANY_COUNT]}
LATE = [("thrones/six-houses", -12, "Tyrell"), ("ring/all-boxes-5-ring-destroyed", 300, "Fatty")]


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT])
def test_the_offer_the_explanation_and_the_labelled_ledger_are_in_sight(server, device, size):
    game = start_game(server.journal, "thrones", **EVERYTHING)
    note_game(server.journal.store, game, first_game=True)
    player = device(server.address(game=game), size=size, locale="de-DE")
    assert player.control("go:lay-out").is_visible()
    assert player.page.evaluate(CUT_OFF, ".beginning button, .t-standing, .t-phases") == []
    player.tap("beginning:close")
    assert player.page.locator(".explanation").bounding_box()["height"] < 48  # two lines


def test_the_fullest_sheets_print_on_one_page(browser, device, tmp_path):
    with Server(tmp_path) as server:  # a record changes My copy
        player = device(server.address(), locale="de-DE")
        for record, entries, last_seat in LATE:
            game = start_recorded(server.journal, ROOT / "tests" / "records" / f"{record}.yaml", entries)
            player.open(server.address(game=game, page="sheet"))
            player.sees(last_seat, ".packed")
            assert len(re.findall(rb"/Type /Page\b", player.page.pdf(format="A4"))) == 1
