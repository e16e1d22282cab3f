"""How often lookup finds the right rule, and how quickly: python -m tests.lookup.measure [--misses] [FILE...]"""

import statistics
import sys
import time
from pathlib import Path

from referee.lookup import search, warm
from rulebook.files import read_yaml

HERE = Path(__file__).parent


def questions(path):
    return [(query, accept) for group in read_yaml(path).values() for query, accept in group.items()]


def place(query, accept):
    """Where the first right rule comes among both games' rules, counted from 1; 99 if it is not found."""
    right = tuple(f"{start}." for start in accept)
    return next((at for at, rule_id in enumerate(search(query), 1) if f"{rule_id}.".startswith(right)), 99)


def shares(places):
    return sum(at == 1 for at in places) / len(places), sum(at <= 3 for at in places) / len(places)


def timed(action, *arguments):
    start = time.perf_counter()
    return action(*arguments), (time.perf_counter() - start) * 1000


def main(arguments):
    print(f"index built in {timed(warm)[1]:.0f} ms")
    for path in [Path(name) for name in arguments if name != "--misses"] or sorted(HERE.glob("*.yaml")):
        asked = questions(path)
        places, times = zip(*(timed(place, *question) for question in asked), strict=True)
        first, in_three = shares(places)
        speed = f"median {statistics.median(times):.1f} ms, p95 {statistics.quantiles(times, n=20)[-1]:.1f} ms"
        print(f"{path.name}: {len(asked)} questions, first {first:.1%}, in three {in_three:.1%}; {speed}")
        for (query, accept), at in zip(asked, places, strict=True):
            if at > 1 and "--misses" in arguments:
                print(f"  {at:2} {query} {accept}: {' '.join(search(query, limit=3))}")


if __name__ == "__main__":
    main(sys.argv[1:])
