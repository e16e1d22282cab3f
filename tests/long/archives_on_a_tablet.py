"""An archive goes into the tablet's host by Restore, and comes out again by Back up everything."""

from playwright.sync_api import sync_playwright

from referee.cli.site import build_site
from tests.browser.harness import launch
from tests.hosts.browser.harness import Profile, StaticHost, Tablet
from tests.long.archives import packed, timed

PATIENCE_MS = 3_600_000


def through_a_tablet(folder, data):
    """The figures. The browser is killed in between, so what comes out was read from its storage."""
    (file := folder / "everything.zip").write_bytes(data)
    assert build_site(folder / "site", None) == 0
    games, my_copy = packed(data)
    figures = {"games": len(games)}
    with sync_playwright() as playwright, launch(playwright) as browser, StaticHost(folder / "site") as host:
        profile = Profile(browser, folder / "profile")
        tablet = Tablet(profile, host)
        with timed(figures, "restore"):
            tablet.control("restore").set_input_files(file)
            tablet.control("travel:done").wait_for(timeout=PATIENCE_MS)
        if tablet.tap("travel:done").control("offer:take").count():
            tablet.tap("offer:take")
        tablet.kill()

        tablet = Tablet(profile, host)
        with timed(figures, "back up"), tablet.page.expect_download(timeout=PATIENCE_MS) as download:
            tablet.tap("everything")
        returned, its_copy = packed(download.value.path().read_bytes())
        tablet.close()
    assert (len(returned), its_copy) == (len(games), my_copy)
    return figures | {"unchanged": sum(returned.get(name) == game for name, game in games.items())}
