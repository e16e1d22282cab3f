"""Every speed target, each beside its yardstick in one run: `python -m tests.bench [PART...]`."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench import engine, following, journal, memory, mending, start, tablet, taps
from tests.browser.harness import launch


def main(wanted):
    missed = False
    print("| what | referee | yardstick | ratio | target |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        browser = launch(playwright)
        parts = {
            "taps": lambda folder: taps.figures(browser, folder),
            "following": lambda folder: following.figures(browser, folder),
            "mending": lambda folder: mending.figures(browser, folder),
            "journal": journal.figures,
            "engine": engine.figures,
            "start": lambda folder: start.figures(browser, folder),
            "memory": lambda folder: memory.figures(browser, folder),
            "tablet": lambda folder: tablet.figures(browser, folder),
        }
        for part in wanted or parts:
            (folder := Path(name, part)).mkdir()
            for figure in parts[part](folder):
                print(figure, flush=True)
                missed |= not figure.holds
    return missed


sys.exit(main(sys.argv[1:]))
