"""A real server on loopback, and Chromium with touch."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from tests.tables import open_journal

ROOT = Path(__file__).parents[2]
LANDSCAPE, PORTRAIT, PHONE = (1024, 768), (768, 1024), (390, 844)
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# It opens a page with half the work. Only the whole browser can install a site.
HEADLESS_SHELL = shutil.which("chromium-headless-shell")
PATIENCE_MS = 30_000
SLIP_SECONDS, SLIP_PX = 0.33, 31


def launch(playwright, program=None):
    return playwright.chromium.launch(executable_path=program or CHROMIUM, args=QUIET)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    """`keyed` asks every browser for the table key, as `--lan` does, but still listens on loopback only."""

    def __init__(self, folder, keyed=False, command=None):
        self.folder, self.port = Path(folder), free_port()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log = self.folder / "server.log"
        self.journal = open_journal(self.folder)
        self.environment = os.environ | {"REFEREE_DATA": str(self.folder), "REFEREE_LAN": "1" if keyed else ""}
        self.command = command or ["-m", "referee", "--port"]

    def start(self):
        with self.log.open("a") as log:
            command = [sys.executable, *self.command, str(self.port)]
            self.process = subprocess.Popen(command, cwd=ROOT, env=self.environment, stdout=log, stderr=log)
        for _ in range(3000):
            assert self.process.poll() is None, self.log.read_text()
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.02)
        raise AssertionError("the server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def address(self, **query):
        return f"http://127.0.0.1:{self.port}/?{urlencode(query)}"

    def __enter__(self):
        return self.start()

    def __exit__(self, *failure):
        self.kill()
        self.journal.store.close()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()[-4000:]


class Player:
    """One device. `taps` counts what a finger did, and `received` is all that came down its websocket."""

    def __init__(self, browser, address, size=LANDSCAPE, locale="en-GB", dark=False):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            locale=locale,
            color_scheme="dark" if dark else "light",
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.taps, self.faults, self.received, self._last = 0, [], [], (0, 0, 0)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", self._mind_host)
        self.page.on("websocket", lambda line: line.on("framereceived", lambda data: self.received.append(data)))
        self.open(address)

    def open(self, address):
        self.page.goto(address)
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def settle(self):
        self.page.wait_for_selector("#referee[data-busy=false]", state="attached")

    def control(self, name):
        return self.page.locator(f'[data-tap="{name}"]').last

    def tap(self, *names):
        for name in names:
            self.touch(self.control(name))
        return self

    def touch(self, control):
        """Waits out the guard against double taps, as a hand would."""
        box = control.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        off_screen = not 0 < y < self.page.viewport_size["height"] - 80
        if off_screen or (abs(x - self._last[0]) < SLIP_PX and abs(y - self._last[1]) < SLIP_PX):
            time.sleep(max(0, self._last[2] + SLIP_SECONDS - time.monotonic()))
        control.tap()
        self._last = (x, y, time.monotonic())
        self.taps += 1
        self.settle()

    def type(self, name, text):
        self.control(name).fill(text)
        self.settle()

    def text(self, selector="#referee"):
        return self.page.locator(selector).last.inner_text()

    def sees(self, words, selector="#referee"):
        self.page.locator(selector).filter(has_text=words).first.wait_for(state="attached")

    def screenshot(self, path):
        self.page.wait_for_function("[...document.images].every((image) => image.complete)")
        self.page.screenshot(path=path)

    def close(self):
        self.context.close()
        assert not self.faults

    def _mind_host(self, request):
        if not request.url.startswith(("blob:", "data:")) and urlsplit(request.url).hostname != "127.0.0.1":
            self.faults.append(f"an outside request: {request.url}")
