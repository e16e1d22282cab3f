"""Chromium with a finger and nothing else attached.

Playwright has every page and worker keep all that they fetch, which would be counted as the page's own memory.
"""

import json
import subprocess
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

from tests.browser.harness import CHROMIUM, LANDSCAPE, QUIET, SLIP_SECONDS

SWITCHES = ("--headless", "--no-sandbox", "--no-first-run", "--remote-debugging-port=0", *QUIET)
SETTLED = "Boolean(document.querySelector('#referee[data-busy=false]'))"


@contextmanager
def unwatched(profile, address):
    (announced := Path(profile, "DevToolsActivePort")).unlink(missing_ok=True)
    command = [CHROMIUM, *SWITCHES, f"--user-data-dir={profile}", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            while not (announced.exists() and (lines := announced.read_text().split())[1:]):
                assert process.poll() is None, "Chromium did not start"
                time.sleep(0.05)
            with connect(f"ws://127.0.0.1:{lines[0]}{lines[1]}", proxy=None) as line:
                yield Unwatched(line, address)
        finally:
            process.terminate()


class Unwatched:
    def __init__(self, line, address):
        self._line, self._numbers = line, count(1)
        (page,) = (one for one in self._ask("Target.getTargets")["targetInfos"] if one["type"] == "page")
        self._session = self._ask("Target.attachToTarget", targetId=page["targetId"], flatten=True)["sessionId"]
        width, height = LANDSCAPE
        self._tell("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)
        self._tell("Emulation.setTouchEmulationEnabled", enabled=True)
        self._tell("Page.navigate", url=address)
        self._settle()

    def renderers(self):
        return [one["id"] for one in self._ask("SystemInfo.getProcessInfo")["processInfo"] if one["type"] == "renderer"]

    def find(self, name):
        """The middle of a control, if it is there."""
        box = self._run(f"document.querySelector('[data-tap=\"{name}\"]')?.getBoundingClientRect().toJSON()")
        return box and {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap(self, name):
        self._tell("Input.dispatchTouchEvent", type="touchStart", touchPoints=[self.find(name)])
        self._tell("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        time.sleep(SLIP_SECONDS)
        self._settle()

    def type(self, name, text):
        self.tap(name)
        self._tell("Input.insertText", text=text)
        self._settle()

    def _settle(self):
        while not self._run(SETTLED):
            time.sleep(0.02)

    def _run(self, script):
        return self._tell("Runtime.evaluate", expression=script, returnByValue=True)["result"].get("value")

    def _tell(self, method, **params):
        return self._ask(method, {"sessionId": self._session}, **params)

    def _ask(self, method, to=None, /, **params):
        number = next(self._numbers)
        self._line.send(json.dumps({"id": number, "method": method, "params": params, **(to or {})}))
        answer = next(message for message in map(json.loads, self._line) if message.get("id") == number)
        assert "result" in answer, answer
        return answer["result"]
