"""Loads the games and the search index while the table is still looking at the first screen."""

import gc
import logging
import threading
from functools import cache

from referee import lookup
from referee.games import GAMES, calculator_screens_of, load_game, screens_of

PAINT_SECONDS = 0.2


@cache
def warm_up() -> None:
    timer = threading.Timer(PAINT_SECONDS, _load)
    timer.daemon = True
    timer.start()


def _load() -> None:
    try:
        for title in GAMES:
            load_game(title).components()
            screens_of(title)
            calculator_screens_of(title)
        lookup.warm()
    except Exception:
        logging.getLogger(__name__).exception("Warming up failed")
    # All of this stays for good. Left to the collector, each full pass over it would stall one tap.
    gc.collect()
    gc.freeze()
