"""Ctrl+C, SIGTERM and a closed terminal all stop the server in good order, with exit code 0."""

import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from uvicorn import Server

GOODBYE_SECONDS = 2  # a sleeping tablet never answers


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    signals: list[int] = []
    _take_over_signals(signals)
    try:
        yield
    finally:
        # A second Ctrl+C cuts a long backup short. The journal is closed whole all the same.
        import_module("referee.hosts.streamlit.session").close(hurry=lambda: signals.count(signal.SIGINT) > 1)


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
