"""The rules' short passages (titles, terms, questions, tricky situations), each of which can match a query whole."""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain

from referee.lookup.thesaurus import Terms, is_meaning

Content = list[Terms]  # the terms of each word
RECURRING = 0.15  # a meaning in this share of a rule's passages is part of its subject


class Passages:
    """A passage is known by its number. Those of one rule are numbered in a run, titles first."""

    def __init__(self) -> None:
        self.of_rule: list[range] = []
        self.titles: list[range] = []
        self.subjects: list[dict[str, float]] = []  # by rule: the share of its passages that hold each such meaning
        self.weights = array("f")  # how much there is to match in each
        self._holding: dict[str, array[int]] = {}
        self._unweighed: list[tuple[Terms, ...]] = []

    def add_rule(self, titles: Sequence[Content], others: Sequence[Content]) -> None:
        first = len(self._unweighed)
        self.titles.append(range(first, first + len(titles)))
        self.of_rule.append(range(first, first + len(titles) + len(others)))
        meanings: Counter[str] = Counter()
        for number, content in enumerate((*titles, *others), first):
            self._unweighed.append(tuple(content))
            for term in set(chain.from_iterable(content)):
                self._holding.setdefault(term, array("H")).append(number)
                meanings[term] += is_meaning(term)
        shares = ((term, count / len(self.of_rule[-1])) for term, count in meanings.items())
        self.subjects.append({term: share for term, share in shares if share >= RECURRING})

    def weigh(self, weight: Callable[[Terms], float]) -> None:
        """A word's weight is known only when every rule has been read."""
        self.weights.extend(sum(map(weight, content)) for content in self._unweighed)
        self._unweighed.clear()

    def holding(self, term: str, rule: int) -> Sequence[int]:
        found, run = self._holding.get(term, ()), self.of_rule[rule]
        return found[bisect_left(found, run.start) : bisect_left(found, run.stop)]
