"""A player in WebKit or Firefox. It knows a site only by its address, so any host of the app will do."""

import math
import time
from contextlib import contextmanager
from urllib.parse import urlencode, urlsplit

from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import LANDSCAPE, PATIENCE_MS, SLIP_PX, SLIP_SECONDS
from tests.engines.launching import launched

FAULTS = """if (!window.faults) {
  window.faults = [];
  addEventListener("error", (event) => window.faults.push(event.message));
  addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
}
return window.faults;"""  # watches from its first call in each page, which may have reloaded itself on a slow machine
LAST = "return [...document.querySelectorAll(arguments[0])].pop()"
LOADED = "return document.fonts.status === 'loaded' && [...document.images].every((image) => image.complete)"
CENTRE = """arguments[0].scrollIntoView({ block: "nearest", inline: "nearest" });
const box = arguments[0].getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 2];"""


@contextmanager
def playing(engine, site, folder, patience_ms=PATIENCE_MS):
    """`folder` gets the screenshots and the downloads."""
    with launched(engine, folder) as (driver, screenshot):
        yield Player(driver, screenshot, site, folder, patience_ms)


class Player:
    def __init__(self, driver, screenshot, site, folder, patience_ms):
        self._patience = patience_ms / 1000
        self.driver, self._screenshot, self.site, self.folder = driver, screenshot, site, folder
        self._last_spot, self._last_time = (0, 0), 0
        self._bars = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.resize(LANDSCAPE)

    def resize(self, size):
        """The size is the page's, without the browser's bars."""
        self.driver.set_window_size(size[0] + self._bars[0], size[1] + self._bars[1])

    def visit(self, **query):
        """Without waiting for the app, which may never come."""
        self.driver.get(f"{self.site}?{urlencode(query)}")

    def open(self, **query):
        self.visit(**query)
        self.driver.execute_script(FAULTS)
        self.settle()
        return self

    def settle(self):
        self.find("#referee[data-busy=false]")

    def find(self, selector):
        return self.until(lambda: self.driver.execute_script(LAST, selector), f"no {selector}")

    def tap(self, *names):
        for name in names:
            self.touch(self.find(f'[data-tap="{name}"]'))
        return self

    def touch(self, control):
        """Waits out the guard against double taps, as a hand would."""
        spot = self.driver.execute_script(CENTRE, control)
        if math.dist(spot, self._last_spot) < SLIP_PX:
            time.sleep(max(0, self._last_time + SLIP_SECONDS - time.monotonic()))
        control.click()
        self._last_spot, self._last_time = spot, time.monotonic()
        self.settle()

    def type(self, name, text):
        self.find(f'[data-tap="{name}"]').send_keys(text)
        self.settle()

    def text(self, selector="body"):
        return self.driver.execute_script(f"{LAST}?.innerText ?? ''", selector)

    def sees(self, words, selector="body"):
        self.until(lambda: words in self.text(selector), f"no {words!r} in {selector}")

    def download(self, name, ending):
        """Taps a control, and gives the file that it saves."""
        self.tap(name)
        return self.until(lambda: [file for file in self.folder.glob(f"*{ending}") if file.stat().st_size], ending)[0]

    def screenshot(self, name):
        self.until(lambda: self.driver.execute_script(LOADED), name)
        self._screenshot(str(self.folder / f"{name}.png"))

    def faults(self):
        """The page's errors, and its requests to any other site."""
        asked = self.driver.execute_script("return performance.getEntriesByType('resource').map((each) => each.name)")
        own = ("", urlsplit(self.site).netloc)
        return self.driver.execute_script(FAULTS) + [url for url in asked if urlsplit(url).netloc not in own]

    def until(self, happened, failure):
        return WebDriverWait(self.driver, self._patience, 0.02).until(lambda _: happened(), failure)
