"""Loads what will be needed while nobody is waiting for it."""

import gc
import logging
import threading
from collections.abc import Callable
from functools import cache

from referee import lookup
from referee.core.text import catalog
from referee.games import GAMES, load_game
from referee.ui.screens import calculators_of, screens_of
from rulebook.rules import book


def warm_first_screen() -> None:
    """While the browser is still fetching Streamlit."""
    _in_background(_first_screen)


@cache
def warm_games() -> None:
    """Once, after the first screen has been painted."""
    _in_background(_games)


def _first_screen() -> None:
    from babel.dates import format_datetime

    catalog("en")
    format_datetime(locale="en")
    for title in GAMES:
        book(title)


def _games() -> None:
    for title in GAMES:
        load_game(title).components()
        screens_of(title)
        calculators_of(title)
    lookup.warm()
    # All of this stays for good. Left to the collector, each full pass over it would stall one tap.
    gc.collect()
    gc.freeze()


def _in_background(load: Callable[[], None]) -> None:
    def guarded() -> None:
        try:
            load()
        except Exception:
            logging.getLogger(__name__).exception("Warming up failed")

    timer = threading.Timer(0.2, guarded)
    timer.daemon = True
    timer.start()
