"""The served app in WebKitGTK and in Firefox: today's, and the nearest to be had on each side of the floor."""

import pytest

from tests.browser.harness import LANDSCAPE, Server
from tests.engines.launching import need
from tests.engines.player import playing
from tests.engines.scenes import SCENES


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield f"http://127.0.0.1:{server.port}/"


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own WebKit driver
@pytest.mark.parametrize("engine", ["webkit", "firefox-esr", "firefox-122"])
def test_both_games_a_lookup_and_a_download(engine, site, tmp_path):
    need(engine)
    with playing(engine, site, tmp_path) as player:
        for scene in SCENES:
            player.resize(LANDSCAPE)
            scene(player)
            assert player.faults() == []


def test_a_browser_just_below_the_floor_is_told_so(site, tmp_path):
    need("firefox-120")
    with playing("firefox-120", site, tmp_path) as player:
        player.visit()
        player.screenshot("too-old")
        assert player.text().startswith("This browser is too old")
