"""What the worker calls: one visit, with no threads and no second device."""

import json
from collections.abc import Callable
from pathlib import Path
from urllib.parse import parse_qsl

from referee.games import load_game
from referee.journal.journal import Journal
from referee.journal.store import Store
from referee.pages.visit import Visit
from referee.ui.canvas.protocol import read_post
from referee.ui.device import Device
from referee.ui.host import Host, Installation


class Runner:
    def __init__(self, folder: str, locale: str, address: str, take_update: Callable[[], object]) -> None:
        self._host = Host(Journal(Store(Path(folder), reachable=False), load_game))
        self._take_update = take_update
        device = Device(self._host, locale)
        device.route = dict(parse_qsl(address.lstrip("?")))
        self._visit = Visit(device)

    def describe(self, installation: str) -> None:
        self._host.installation = Installation(**json.loads(installation), take_update=self._take_update)

    def answer(self, post: str | None = None) -> bytes:
        return self._visit.answer(read_post(json.loads(post)) if post else None)

    def is_behind(self) -> bool:
        return self._visit.is_behind(None)

    def step(self) -> bool:
        return self._host.background.step()

    def is_pressing(self) -> bool:
        return self._host.background.is_pressing
