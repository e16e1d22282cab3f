"""Ctrl+C, SIGTERM and a closed terminal all stop the server in good order, with exit code 0."""

import logging
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from uvicorn import Server

from referee.hosts.streamlit.background_thread import BackgroundThread
from referee.hosts.streamlit.host import the_host
from referee.text import render, say
from referee.ui.host import Host

GOODBYE_SECONDS = 2  # a sleeping tablet never answers
PATIENCE_SECONDS = 2
log = logging.getLogger(__name__)


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    signals: list[int] = []
    _take_over_signals(signals)
    thread = BackgroundThread(the_host().background)
    try:
        yield
    finally:
        thread.stop()
        # A second Ctrl+C cuts a long backup short. The journal is closed whole all the same.
        _close(the_host(), hurry=lambda: signals.count(signal.SIGINT) > 1)


def _close(host: Host, hurry: Callable[[], bool]) -> None:
    patience = threading.Timer(PATIENCE_SECONDS, log.warning, [render(say("serve.finishing"))])
    patience.start()
    try:
        host.background.upkeep.finish(hurry)
    finally:
        patience.cancel()
    if error := host.journal.store.backup_error:
        log.warning(render(error))


def _take_over_signals(signals: list[int]) -> None:
    """Uvicorn's own handler knows no SIGHUP, and raises a signal again at the end, which reads as a failure."""
    server = getattr(signal.getsignal(signal.SIGTERM), "__self__", None)
    if not isinstance(server, Server):
        return
    server.config.timeout_graceful_shutdown = GOODBYE_SECONDS

    def stop(number: int, _frame: object) -> None:
        signals.append(number)
        server.should_exit = True

    for number in signal.Signals:
        # Under `nohup`, the server is meant to outlive its terminal.
        if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)
