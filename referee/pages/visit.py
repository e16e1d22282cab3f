"""One browser's visit: take its taps in order, and answer with the screen as it then stands."""

import json
import logging
import secrets
import threading
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl

from referee.core.errors import Stale, TableError
from referee.files.reading import Unreadable
from referee.pages import jobs, resent
from referee.pages.frame import ON_ANY_STEP
from referee.pages.router import Page, fault_page, page_for, watched
from referee.pages.warm_up import warm_up
from referee.text import say
from referee.ui.canvas.protocol import Post, Tap
from referee.ui.canvas.render import Rendering
from referee.ui.canvas.transfer import Upload
from referee.ui.device import Device
from referee.ui.kit.controls import Receiver
from referee.ui.kit.rulings import RULE
from referee.ui.kit.things import THING, WRITE_DOWN

PACKAGE = Path(__file__).parents[1]
log = logging.getLogger(__name__)


class Visit:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.session = secrets.token_hex(8)
        self._upload = Upload()
        self._lock = threading.Lock()  # a host may ask again before it has its answer
        self._done = 0
        self._written = 0  # the last tap that a server before this one had already taken
        self._greeted = False
        self._has: frozenset[str] = frozenset()
        self._shown: tuple[Page, Rendering] | None = None
        self._seen: object = None
        self._host_seen: object = None

    def answer(self, post: Post | None) -> bytes:
        with self._lock:
            if post and post.session == self.session:
                self._read(post)
            if self._greeted:
                jobs.collect(self.device)
            frame = self._frame(*self._paint())
        if self._greeted:
            self.device.host.background.once(warm_up)
        return frame

    def is_behind(self, post: Post | None) -> bool:
        """Another device has changed the game, the host has news, or a tap has come in with the poll."""
        if post and post.session == self.session:
            unread = any(tap.number > self._done for tap in post.taps)
            if unread or not self._greeted:
                return True
        return watched(self.device) != self._seen or self._of_the_host() != self._host_seen

    def _of_the_host(self) -> object:
        return jobs.progress(self.device), self.device.host.installation

    def _read(self, post: Post) -> None:
        self._has = post.has
        if not self._greeted:
            self._greeted = True
            self.device.recall(post.hello or {})
            self.device.return_to(dict(parse_qsl(post.address.lstrip("?"))))
            self._done = resent.catch_up(self.device, post)
            self._written = 0 if self._done else resent.last_written(self.device, post)
            self._shown = None
        let_in_by, done = resent.credentials(self.device.route), self._done
        for tap in post.taps:
            if tap.number > self._done:
                self._done = tap.number
                self.device.tap_id = f"{post.client}.{tap.number}"
                if tap.name == "download":
                    self.device.download = self.device.download and self.device.download.after(tap.piece)
                elif tap.name != "ping":  # a device that wakes asks whether it is still heard
                    self._take(tap)
                    self._shown = None
        if self._done > done:
            resent.note_answer(self.device, post.client, self._done, let_in_by)

    def _take(self, tap: Tap) -> None:
        # Handlers are found on the screen as it is now, so a browser can do only what it is offered.
        page, rendering = self._shown if self._shown and watched(self.device) == self._seen else self._paint()
        self.device.notice = None
        if tap.name == "address":
            self.device.return_to(dict(parse_qsl((tap.value or "").lstrip("?"))))
            return
        if tap.name.startswith(RULE):
            self.device.turn_to(rule=tap.name.removeprefix(RULE))
            return
        if tap.name.startswith((THING, WRITE_DOWN)):
            part, _, address = tap.name.partition(":")
            self.device.turn_to(**{"rule": "", part: address})
            return
        handler = rendering.handlers.get(tap.name)
        late = tap.stamp != page.stamp and not (handler and ON_ANY_STEP.fullmatch(tap.name))
        if tap.number <= self._written:
            # Taken again for what it does to this device; `SeatView.enter` writes nothing twice. But in play,
            # the same name may by now belong to the next question.
            if tap.name in resent.MOVES or (late and not self.device.route.get("page")):
                if late and "seat" in self.device.route:
                    self.device.drop_drafts()
                return
            late = False
        try:
            if tap.name == "saved":
                self.device.file_is_saved(shared=tap.value == "shared")
            elif late:
                raise Stale(say("trouble.stale"))
            elif isinstance(handler, Receiver):
                self._upload.take(tap, handler)
            elif handler:
                handler(*(() if tap.value is None else (tap.value,)))
        except (TableError, Unreadable) as error:
            self.device.tell(error.text, error=True)
        except Exception:
            log.exception("A tap on %r failed", tap.name)
            self.device.tell(say("ui.fault.tap"), error=True)

    def _paint(self) -> tuple[Page, Rendering]:
        self._seen, self._host_seen = watched(self.device), self._of_the_host()
        try:
            page = page_for(self.device)
            self._shown = page, Rendering(page.screen, self.device.language)
        except Exception:
            log.exception("A screen failed")
            page = fault_page(self.device)
            self._shown = page, Rendering(page.screen, self.device.language)
        return self._shown

    def _frame(self, page: Page, rendering: Rendering) -> bytes:
        device = self.device
        memory, preferences = device.packed_memory(), device.preferences.name
        frame = {
            "session": self.session,
            "address": device.route,
            "greeted": self._greeted,
            "done": self._done,
            "stamp": page.stamp,
            "title": " · ".join(dict.fromkeys((device.words(page.title), "Table Referee"))),
            "language": device.language,
            "theme": device.preferences.value.theme,
            "lasting": {preferences: memory.pop(preferences)} if preferences in memory else {},
            "memory": memory,
            "download": device.download and device.download.piece(),
            "received": self._upload.received,
            "assets": {
                name: text for name, text in (_page_assets() | rendering.assets).items() if name not in self._has
            },
            "tree": rendering.tree,
        }
        return json.dumps(frame, separators=(",", ":"), check_circular=False).encode()


@cache
def _page_assets() -> dict[str, str]:
    shared = sorted(PACKAGE.glob("ui/styles/*.css"))
    styles = [*shared, *sorted(set(PACKAGE.rglob("*.css")) - {*shared, *PACKAGE.glob("hosts/**/*.css")})]
    return {
        "styles": "\n".join(path.read_text("utf-8") for path in styles),
        "favicon": (PACKAGE / "ui" / "styles" / "favicon.svg").read_text("utf-8"),
    }
