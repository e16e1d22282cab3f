"""Does the journal's upkeep beside the server."""

import logging
import threading
from collections.abc import Callable

from referee.journal.upkeep import Upkeep

IDLE_SECONDS = 1
BUSY_SECONDS = 0.05  # between two steps, which leaves room for a tap
FAULT_SECONDS = 30


class UpkeepThread:
    def __init__(self, upkeep: Upkeep) -> None:
        self._upkeep = upkeep
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep_up, name="upkeep", daemon=True)
        self._thread.start()

    def finish(self, hurry: Callable[[], bool]) -> None:
        self._stopping.set()
        self._thread.join()
        self._upkeep.finish(hurry)

    def _keep_up(self) -> None:
        seconds: float = IDLE_SECONDS  # the first screen comes first
        while not self._stopping.wait(seconds):
            try:
                seconds = BUSY_SECONDS if self._upkeep.step() else IDLE_SECONDS
            except Exception:
                logging.getLogger(__name__).exception("The automatic backup failed")
                seconds = FAULT_SECONDS
