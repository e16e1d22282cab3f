"""Seeded random games, with undos, overrules and corrections: `python -m tests.long.games [GAMES [TITLE...]]`."""

import json
import multiprocessing
import random
import sys
import traceback
from functools import partial

from referee.games import GAMES, load_game
from tests.games.ring import setups as ring
from tests.games.thrones import setups as thrones
from tests.games.thrones.steering import Hasty
from tests.random_play import play

UNRULY = (0.0, 0.02, 0.1, 0.25)  # by seed; the orderly games are also held to the audit at every step


def play_seed(title, seed):
    """The number of entries, or None after a fault. Three games in four are steered, as chance sees little."""
    rng, steered = random.Random(seed), seed // len(UNRULY) % 4
    setup, facts = {"ring": ring, "thrones": thrones}[title].random_setup(rng)
    game = Hasty(rng) if steered and title == "thrones" else load_game(title)
    choose = ring.choose if steered and title == "ring" else None
    try:
        return len(play(game, setup, rng, choose, unruly=UNRULY[seed % len(UNRULY)], facts=facts)[1])
    except Exception:
        print(f"{title}, seed {seed}:\n{traceback.format_exc()}", flush=True)
        return None


def main(games=2000, *titles):
    failed = 0
    with multiprocessing.Pool() as pool:
        for title in titles or GAMES:
            lengths = pool.map(partial(play_seed, title), range(int(games)), chunksize=10)
            failed += lengths.count(None)
            summary = {"games": len(lengths), "entries": sum(filter(None, lengths)), "failed": lengths.count(None)}
            print(title, json.dumps(summary), flush=True)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
