"""Loads the games and the search index while the table is still looking at the first screen."""

import gc
from collections.abc import Iterator

from referee import lookup
from referee.games import GAMES, calculator_screens_of, guide_of, load_game, screens_of

YOUNG_OBJECTS = 50_000  # more than a screen or a mend makes, so that they are gone before the collector looks at them


def warm_up() -> Iterator[object]:
    """In the order that a table needs them, and in small steps, since on the tablet alone a tap waits for one."""
    gc.set_threshold(YOUNG_OBJECTS)
    for title in GAMES:
        yield load_game(title).components()
        yield screens_of(title)
    for title in GAMES:
        game = load_game(title)
        for model in (game.setup_type, game.facts_type, game.position_type):
            yield model.model_rebuild()
        yield game.entry_adapter
        yield from screens_of(title).warm_up()
    for title in GAMES:
        yield guide_of(title)
        yield calculator_screens_of(title)
    lookup.warm()
    yield None
    # All of this stays for good. Left to the collector, each full pass over it would stall one tap.
    gc.collect()
    gc.freeze()
