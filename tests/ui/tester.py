"""The screens without a browser: the same frames and taps, in a millisecond or two."""

import json
import logging
import secrets
from base64 import b64decode, b64encode
from itertools import count
from urllib.parse import urlencode

from referee.pages.visit import Visit
from referee.ui.canvas.protocol import Piece, Post, Tap
from referee.ui.canvas.transfer import PIECE
from referee.ui.device import Device
from referee.ui.host import Host, Network


class Faults(logging.Handler):
    """The app hides its faults from players. Tests must see them."""

    def emit(self, record):
        if record.exc_info:
            raise record.exc_info[1]


FAULTS = Faults()


class Tester:
    __test__ = False

    def __init__(self, journal, *, lan=False, host=None, locale="en", memory=None, **address):
        logging.getLogger("referee").addHandler(FAULTS)
        self.network = Network(keyed=lan, addresses=lambda name: {})
        self.device = Device(host or Host(journal, self.network), locale, "http://table.test:8501")
        self.visit = Visit(self.device)
        self.client = secrets.token_hex(4)
        self.taps = 0
        self._answer(address=urlencode(address), hello=memory or {})

    def tap(self, *names, value=None):
        for name in names:
            assert name in self.controls(), f"no {name!r} among {sorted(self.controls())}\n{self.text()}"
            self.send(name, value=self.shown(name) if value is None else value)
        return self

    def shown(self, name):
        shows = self.controls()[name].get("data-shows")
        return None if shows is None else str(shows)

    def send(self, name, value=None, stamp=None, piece=None):
        """A tap whether or not the screen offers it."""
        self.taps += 1
        stamp = self.frame["stamp"] if stamp is None else stamp
        self._answer(taps=(Tap(number=self.taps, name=name, stamp=stamp, value=value, piece=piece),))

    def download(self, name):
        """The file that a tap saves, as text."""
        data = b""
        self.tap(name)
        while piece := self.frame["download"]:
            data += b64decode(piece["data"])
            self.send("download", piece=Piece(id=piece["id"], offset=len(data)))
        return data.decode()

    def upload(self, name, data):
        assert name in self.controls()
        for offset in range(0, len(data) or 1, PIECE):
            if offset in (0, self.frame["received"]):
                piece = Piece(offset=offset, size=len(data))
                self.send(name, b64encode(data[offset : offset + PIECE]).decode(), piece=piece)
        return self

    def reload(self, journal=None, taps=()):
        """A new session, as after a reload. With another `journal`, the server has been restarted."""
        device, frame = self.device, self.frame
        self.device = Device(Host(journal, self.network) if journal else device.host, device.locale, device.origin)
        self.visit = Visit(self.device)
        self._answer(address=urlencode(frame["address"]), hello=frame["lasting"] | frame["memory"], taps=taps)
        return self

    def next_tap(self, name):
        return Tap(number=self.taps + 1, name=name, stamp=self.frame["stamp"], value=self.shown(name))

    def tap_unheard(self, name, journal=None):
        """The server takes the tap, its answer is lost, and the page reloads and sends the tap again."""
        frame, tap = self.frame, self.next_tap(name)
        self.tap(name).frame = frame
        return self.reload(journal, (tap,))

    def work(self, steps=None):
        """Takes so many steps of a job that a tap has started, or all."""
        background = self.device.host.background
        for _ in count() if steps is None else range(steps):
            if all(job.finished for job in background.jobs.values()):
                break
            background.step()
        return self.refresh()

    def refresh(self):
        self._answer()
        return self

    def controls(self):
        """The enabled controls by name, with their attributes. Under a sheet, only the sheet's."""
        sheets = [node for node in walk(self.frame["tree"]) if node[1].get("class") == "veil"]
        return controls(sheets[-1] if sheets else self.frame["tree"])

    def text(self):
        return words(self.frame["tree"])

    def _answer(self, **post):
        has = frozenset({"styles", "favicon"})
        post = Post(session=self.visit.session, client=self.client, has=has, **post)
        self.sent = self.visit.answer(post).decode()
        self.frame = json.loads(self.sent)
        assert "\\u27e6" not in self.sent, f"a message is missing: {self.text()}"


def walk(node):
    yield node
    for child in node[2]:
        if not isinstance(child, str):
            yield from walk(child)


def controls(node):
    return {about["data-tap"]: about for _, about, _ in walk(node) if "data-tap" in about and "disabled" not in about}


def words(node):
    return node if isinstance(node, str) else " ".join(filter(None, map(words, node[2])))
