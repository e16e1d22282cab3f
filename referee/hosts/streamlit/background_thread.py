"""Does the background work beside the server."""

import threading

from referee.ui.background import Background

IDLE_SECONDS = 0.2
BUSY_SECONDS = 0.02  # between two steps, which leaves room for a tap


class BackgroundThread:
    """Never a daemon: one that is inside compiled code when the interpreter ends takes the process down."""

    def __init__(self, background: Background) -> None:
        self._background = background
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._work, name="background")
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _work(self) -> None:
        seconds = IDLE_SECONDS
        while not self._stopping.wait(seconds):
            seconds = BUSY_SECONDS if self._background.step() else IDLE_SECONDS
