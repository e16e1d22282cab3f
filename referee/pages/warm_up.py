"""Loads the games and the search index while the table is still looking at the first screen."""

import gc
from collections.abc import Iterator

from referee import lookup
from referee.games import GAMES, calculator_screens_of, guide_of, load_game, screens_of

YOUNG_OBJECTS = 20_000  # more than one screen makes, so that they are gone before the collector looks at them


def warm_up() -> Iterator[object]:
    for title in GAMES:
        yield load_game(title).components()
        yield screens_of(title)
        yield guide_of(title)
        yield calculator_screens_of(title)
    lookup.warm()
    yield None
    # All of this stays for good. Left to the collector, each full pass over it would stall one tap.
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
