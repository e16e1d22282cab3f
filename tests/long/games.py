"""Seeded random games of each title, with undos, overrules and corrections: `python -m tests.long.games [GAMES]`."""

import json
import multiprocessing
import random
import sys
import traceback
from importlib import import_module

from referee.games import GAMES, load_game
from tests.random_play import play

UNRULY = (0.0, 0.02, 0.1, 0.25)  # by seed; the orderly games are also held to the audit at every step


def play_seed(title, seed):
    """The number of entries, or the traceback."""
    setups, rng = import_module(f"tests.{title}.setups"), random.Random(seed)
    setup, facts = setups.random_setup(rng)
    choose = getattr(setups, "choose", None) if seed // len(UNRULY) % 4 else None
    try:
        return len(play(load_game(title), setup, rng, choose, unruly=UNRULY[seed % len(UNRULY)], facts=facts)[1])
    except Exception:
        return f"{title}, seed {seed}:\n{traceback.format_exc()}"


def main(games):
    failures = []
    with multiprocessing.Pool() as pool:
        for title in GAMES:
            results = pool.starmap(play_seed, [(title, seed) for seed in range(games)], chunksize=10)
            failed = [result for result in results if isinstance(result, str)]
            entries = sum(result for result in results if isinstance(result, int))
            print(json.dumps({"game": title, "games": games, "entries": entries, "failed": len(failed)}), flush=True)
            failures += failed
    print(*failures[:10], sep="\n")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000))
