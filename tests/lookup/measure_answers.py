"""How well lookup answers: python -m tests.lookup.measure_answers [SET...] [--misses]"""

import statistics
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

from referee.games import GAMES
from referee.lookup import warm
from referee.text import render
from rulebook.files import read_yaml
from tests.lookup.measure import timed
from tests.lookup.positions import ask, said

SETS = Path(__file__).parent / "answers"


def judged(found, expected):
    """A list may come in any order. A yes or no that was not asked for must agree with the number."""
    verdict, value = said(found)
    if isinstance(expected, bool):
        return "unanswered" if verdict is None else "right" if verdict is expected else "wrong"
    if value is None:
        return "unanswered" if verdict is None else "wrong"
    same = sorted(value) == sorted(expected) if type(value) is type(expected) is list else value == expected
    return "right" if same and verdict in (None, bool(expected)) else "wrong"


@cache
def outcomes(name):
    """For each question: its group, its words, and `right`, `unanswered` or `wrong`."""
    questions, found = read_yaml(SETS / f"{name}.yaml"), []
    for query, thing in questions["cards"].items():
        answer = ask(query).answer
        found.append(("cards", query, "right" if answer and answer.things[:1] == [thing] else "unanswered"))
    for at in ("map", *GAMES):
        found += [(at, query, judged(ask(query, at), expected)) for query, expected in questions[at].items()]
    for at, queries in questions["no-verdict"].items():
        found += [
            (f"no verdict, {at}", it, "right" if said(ask(it, at)) == (None, None) else "wrong") for it in queries
        ]
    for query in questions["off-topic"]:
        result = ask(query)
        found.append(("off-topic", query, "unanswered" if result.answer or result.rules else "right"))
    return found


def with_slips(name, each=1):
    """How the questions on the map and the position come out with one letter dropped, swapped, doubled or changed."""
    questions, rng, counts = read_yaml(SETS / f"{name}.yaml"), Random(name), Counter()
    for at in ("map", *GAMES):
        for query, expected in list(questions[at].items()) * each:
            cut = rng.choice([it for it in range(len(query) - 1) if query[it : it + 2].isalpha()])
            one, other = query[cut : cut + 2]
            slip = rng.choice([other, other + one, one + one + other, rng.choice("aeiornst") + other])
            counts[judged(ask(query[:cut] + slip + query[cut + 2 :], at), expected)] += 1
    return counts


def shares(name):
    """By kind of question: how many came out each way."""
    kinds = {"map": "map and position", "thrones": "map and position", "ring": "map and position"}
    counts = {}
    for group, _, outcome in outcomes(name):
        counts.setdefault(kinds.get(group, group.partition(",")[0]), Counter())[outcome] += 1
    return counts


def main(arguments):
    warm()
    for name in [it for it in arguments if not it.startswith("--")] or sorted(it.stem for it in SETS.glob("*.yaml")):
        for kind, count in (shares(name) | {"with a typo": with_slips(name, 3)}).items():
            right, total = count["right"], count.total()
            print(f"{name}, {kind}: {right} of {total} right ({right / total:.0%}), {count['wrong']} wrong")
        asked = [(query, group.rpartition(" ")[2]) for group, query, _ in outcomes(name)]
        times = [timed(ask, *question)[1] for question in asked]
        print(f"{name}: median {statistics.median(times):.1f} ms, p95 {statistics.quantiles(times, n=20)[-1]:.1f} ms")
        for (query, at), (_, _, outcome) in zip(asked, outcomes(name), strict=True):
            if outcome != "right" and "--misses" in arguments:
                found = ask(query, at)
                answer = found.answer
                understood = answer and (render(answer.reply.question) if answer.reply else answer.things)
                print(f"  {outcome} [{at}] {query}: {understood} {said(found)} {found.rules[:1]}")


if __name__ == "__main__":
    main(sys.argv[1:])
