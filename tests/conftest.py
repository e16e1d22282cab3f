import gc
import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import CHROMIUM, HEADLESS_SHELL, launch
from tests.tables import open_journal

gc.set_threshold(100_000)  # at the default, a sixth of the screens' tests goes on collecting


@pytest.fixture
def journal(tmp_path):
    opened = open_journal(tmp_path / "data")
    yield opened
    opened.store.close()


@pytest.fixture(scope="session")
def browser():
    if CHROMIUM is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield launch(playwright, HEADLESS_SHELL)
