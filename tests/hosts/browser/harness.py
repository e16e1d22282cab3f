"""The built site on a plain host, and a tablet that keeps its storage when its browser is killed."""

import os
import signal
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode

from referee.hosts.browser.site.writing import write_site
from tests.browser.harness import CHROMIUM, QUIET, Player
from tests.journal.backups import saved

SUB_PATH = "/some%20club/referee/"
START_MS = 120_000
# Not as a first game, whose explanations a killed browser shows once more.
NEW_THRONES, NEW_RING = (("new:thrones", "first-game", "start"), ("new:ring", "first-game", "start"))
THRONES = (*NEW_THRONES, "reveal", "no-more", "area:kingswood", "area:the-reach", "leave-token", "token:march")
RING = (*NEW_RING, "decline", "pay", "pay:everyone", "tile:fighting", "play:white:fighting")


class StaticHost:
    """It serves under a sub-path, and does not know WebAssembly's type. `asked` has the path of every request."""

    def __init__(self, folder):
        self.folder, self.asked = Path(folder), []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self.site = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.05]).start()

    def address(self, **query):
        return f"{self.site}?{urlencode(query)}"

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.stop()
        assert [path for path in self.asked if not path.startswith(SUB_PATH)] == []


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = {".wasm": "application/octet-stream"}  # noqa: RUF012

    def __init__(self, host, *request):
        self.host = host
        with suppress(ConnectionError):
            super().__init__(*request)

    def translate_path(self, path):
        self.host.asked.append(path)
        self.directory = str(self.host.folder)
        return super().translate_path(path.removeprefix(SUB_PATH))

    def log_message(self, *message):
        pass


def next_version(site, folder):
    """The same site with one more line in a script. Gives its version."""
    (app,) = site.glob("app-*")
    files = {path.relative_to(app).as_posix(): path.read_bytes() for path in app.rglob("*") if path.is_file()}
    files["referee/hosts/browser/page/page.js"] += b"window.isNewer = true;\n"
    return write_site(folder, files, {})


class Profile:
    """Stands in for a browser, and starts a Chromium of its own on one folder."""

    def __init__(self, browser, folder, script=""):
        self._chromium, self._folder, self._script = browser.browser_type, folder, script

    def new_context(self, **how):
        context = self._chromium.launch_persistent_context(self._folder, executable_path=CHROMIUM, args=QUIET, **how)
        context.add_init_script(self._script)
        return context


class Tablet(Player):
    """Python's faults reach the console here, and any request must be for the site."""

    def __init__(self, browser, host, query=None, **how):
        self.host = host
        super().__init__(browser, "about:blank", **how)
        self.context.on("request", self._mind_origin)  # the workers' too
        self.context.on("console", self._mind_console)
        self.open(host.address(**query or {}))

    def open(self, address):
        self.page.goto(address)
        if address != "about:blank":
            self.settle()

    def settle(self):
        shown = "#referee[data-busy=false]:not([inert]), #curtain[data-says='shell.failed']"
        assert (
            self.page.wait_for_selector(shown, state="attached", timeout=START_MS).get_attribute("id") == "referee"
        ), self.text("#curtain")

    def restore(self, journal, game):
        self.open(self.host.address())
        file = {"name": "game", "mimeType": "application/json", "buffer": saved(journal, game)}
        self.control("restore").set_input_files(file)
        self.sees("has been restored")
        self.settle()
        for name in ("offer:leave", "notice:close"):
            if self.control(name).count():
                self.tap(name)
        return self

    def in_worker(self, script):
        return self.page.workers[-1].evaluate(script)

    def processes(self, kind=None):
        listed = self.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        return [process["id"] for process in listed if kind in (None, process["type"])]

    def kill(self):
        for process in self.processes():
            with suppress(ProcessLookupError):
                os.kill(process, getattr(signal, "SIGKILL", signal.SIGTERM))
        self.close()

    def _mind_origin(self, request):
        if not request.url.startswith((self.host.site, "blob:", "data:")):
            self.faults.append(f"a request outside the site: {request.url}")

    def _mind_console(self, message):
        if "Traceback" in message.text or "Content Security Policy" in message.text:
            self.faults.append(message.text)
