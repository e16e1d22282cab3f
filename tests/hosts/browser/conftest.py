import os
import shutil
from pathlib import Path

import pytest

from referee.cli.site import build_site
from referee.hosts.browser.site.fetching import is_fetched
from tests.hosts.browser.harness import StaticHost, Tablet


@pytest.fixture(scope="session")
def fetched():
    """The tests fetch nothing themselves."""
    if not is_fetched():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("run `referee site DIR` once, which fetches the runtime")


@pytest.fixture(scope="session")
def site(fetched, tmp_path_factory):
    if built := os.environ.get("REFEREE_SITE"):
        return Path(built)
    folder = tmp_path_factory.mktemp("site")
    assert build_site(folder, None) == 0
    return folder


@pytest.fixture
def host(site, tmp_path):
    with StaticHost(shutil.copytree(site, tmp_path / "site")) as serving:
        yield serving


@pytest.fixture
def tablet(browser, host):
    """`tablet()` is in a private window; `tablet(Profile(...))` keeps its storage."""
    opened = []

    def open_tablet(profile=browser, **how):
        opened.append(Tablet(profile, host, **how))
        return opened[-1]

    yield open_tablet
    for each in opened:
        each.close()
