"""How often lookup finds the right rule, and how quickly: python -m tests.lookup.measure [--misses] [--asks]"""

import sqlite3
import statistics
import sys
import time
from functools import cache
from pathlib import Path

from referee.lookup import search, warm
from referee.lookup.building import build_index
from referee.lookup.index import Index
from referee.lookup.query import understand_query
from referee.lookup.ranking import rank
from rulebook.files import read_yaml
from rulebook.rules import rules
from rulebook.schema import LANGUAGES
from tests.lookup.positions import ask

HERE = Path(__file__).parent
FOLDS = 4


def questions(path):
    return [(query, accept) for group in read_yaml(path).values() for query, accept in group.items()]


def listed(query):
    """As the screen and the command list them: the rules of an answer come first."""
    return ask(query).rules


def place(query, accept, find=search):
    """Where the first right rule comes among both games' rules, counted from 1; 99 if it is not found."""
    right = tuple(f"{start}." for start in accept)
    return next((at for at, rule_id in enumerate(find(query), 1) if f"{rule_id}.".startswith(right)), 99)


def shares(places):
    return sum(at == 1 for at in places) / len(places), sum(at <= 3 for at in places) / len(places)


def places_of_hidden_asks(fold):
    """Take a share of every rule's `asks` out of the index, in all languages at once, and ask them."""

    def hidden(rule):
        return rule.asks[(fold + len(rule.id)) % FOLDS :: FOLDS]

    @cache
    def without(game, language):
        kept = {
            rule: tuple(it for it in rule.asks if it not in hidden(rule)) for rule in rules(game, language).values()
        }
        return {rule.id: rule.model_copy(update={"asks": asks}) for rule, asks in kept.items()}

    db = sqlite3.connect(":memory:")
    build_index(db, without)
    index = Index(db)
    for number, rule in enumerate(index.rules):
        for query in (it for language in LANGUAGES for it in hidden(rules(rule.game, language)[rule.id])):
            found = rank(index, understand_query(index.lexicon, query), range(len(index.rules)))
            yield found.index(number) + 1 if number in found else 99


def timed(action, *arguments):
    """In processor time, which other work on the machine disturbs least."""
    start = time.process_time()
    return action(*arguments), (time.process_time() - start) * 1000


def main(arguments):
    print(f"index built in {timed(warm)[1]:.0f} ms")
    for path in sorted(HERE.glob("*.yaml")):
        asked = questions(path)
        places, times = zip(*(timed(place, *question, listed) for question in asked), strict=True)
        first, in_three = shares(places)
        speed = f"median {statistics.median(times):.1f} ms, p95 {statistics.quantiles(times, n=20)[-1]:.1f} ms"
        print(f"{path.name}: {len(asked)} questions, first {first:.1%}, in three {in_three:.1%}; {speed}")
        for (query, accept), at in zip(asked, places, strict=True):
            if at > 1 and "--misses" in arguments:
                print(f"  {at:2} {query} {accept}: {' '.join(listed(query)[:3])}")
    if "--asks" in arguments:
        places = [at for fold in range(FOLDS) for at in places_of_hidden_asks(fold)]
        print("hidden asks: {} questions, first {:.1%}, in three {:.1%}".format(len(places), *shares(places)))


if __name__ == "__main__":
    main(sys.argv[1:])
