"""Loads the games and the search index while the table is still looking at the first screen."""

import logging
import threading

from referee import lookup
from referee.games import GAMES, load_game
from referee.ui.screens import screens_of

DELAY_SECONDS = 1.0


def warm_up_soon() -> None:
    timer = threading.Timer(DELAY_SECONDS, _warm_up)
    timer.daemon = True
    timer.start()


def _warm_up() -> None:
    try:
        for title in GAMES:
            load_game(title).components()
            screens_of(title)
        lookup.warm()
    except Exception:
        logging.getLogger(__name__).exception("Warming up failed")
