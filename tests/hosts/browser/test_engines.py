"""The site in WebKitGTK and Firefox."""

import os
import signal

import pytest

from tests.engines.launching import need
from tests.engines.player import playing
from tests.hosts.browser.harness import RING, START_MS, THRONES, next_version
from tests.hosts.browser.same_python import check_same_answers

GAME_CARDS = ("[data-tap^='game:']:first-child", "[data-tap^='game:']:last-child")


def same_answers(player):
    player.driver.set_script_timeout(START_MS / 1000)
    check_same_answers(lambda script, given: player.driver.execute_script(f"return ({script})(arguments[0])", given))


def test_firefox_keeps_both_games_through_an_update_and_a_kill(host, site, tmp_path):
    need("firefox-esr")
    with playing("firefox-esr", host.site, tmp_path, START_MS) as player:
        thrones = player.open().tap(*THRONES).text("main")
        version = next_version(site, host.folder)
        player.tap("go:home").driver.execute_script("dispatchEvent(new Event('online'))")
        player.find("[data-tap=update]").click()
        player.until(lambda: player.driver.execute_script("return window.isNewer"), "no new version")
        ring = player.tap(*RING).text("main")
        assert player.faults() == []
        host.stop()
        os.kill(player.driver.capabilities["moz:processID"], signal.SIGKILL)

    with playing("firefox-esr", host.site, tmp_path, START_MS) as player:
        player.open()
        for card, screen in zip(GAME_CARDS, (ring, thrones), strict=True):
            player.touch(player.find(card))
            assert player.text("main") == screen
            player.tap("go:home")
        assert version in player.tap("menu", "menu:settings").text()
        assert player.faults() == []
        same_answers(player)


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own WebKit driver
def test_webkit_starts_offline_and_says_that_it_has_no_storage(host, tmp_path):
    """This port of WebKit lacks the synchronous files that Safari has, so it stands for a private window."""
    need("webkit")
    with playing("webkit", host.site, tmp_path, START_MS) as player:
        same_answers(player.open())
        host.stop()
        player.open().tap(*THRONES).sees("Kingswood", ".undo")
        player.tap("go:home", *RING).sees("Nothing is saved here")
        player.screenshot("no-storage")
        assert player.tap("menu", "menu:files").download("backup", ".backup.json").stat().st_size
        player.tap("go:settings").sees("as in a private window")
        assert player.faults() == []
