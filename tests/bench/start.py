"""From the command to the first screen."""

import time
from statistics import median

from tests.bench.figures import Figure
from tests.bench.scenes import MORDOR, SIX_HOUSES
from tests.bench.servers import one_button_server
from tests.browser.harness import Server
from tests.tables import start_recorded

STARTS = 7


def figures(browser, folder):
    ours, yardstick = Server(folder / "referee"), one_button_server(folder / "one-button")
    for record in (SIX_HOUSES, MORDOR):
        start_recorded(ours.journal, record, 50)
    times = [
        (first_screen(browser, ours, "[data-tap^=game]"), first_screen(browser, yardstick, ".st-key-one button"))
        for _ in range(STARTS)
    ]
    yield Figure("from the command to the first screen", *map(median, zip(*times, strict=True)), "s", at_most=1.5)


def first_screen(browser, server, selector):
    page = browser.new_page()
    started = time.perf_counter()
    with server:
        page.goto(server.address(), wait_until="commit")
        page.wait_for_function("(selector) => document.querySelector(selector)", arg=selector)
        seconds = time.perf_counter() - started
    page.close()
    return seconds
