import pytest

from tests.browser.harness import Player, Server


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """Shared by the tests, each with games of its own. One that changes My copy starts its own server."""
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def device(browser):
    """`device(address, size=PHONE, locale="de-DE", dark=True)` opens a browser of its own."""
    players = []

    def open_device(address, **how):
        players.append(Player(browser, address, **how))
        return players[-1]

    yield open_device
    for player in players:
        player.close()
