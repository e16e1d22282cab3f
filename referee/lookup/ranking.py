"""Orders the rules for a query: BM25 finds the candidates, and their closest passages decide among them."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from referee.lookup.index import Index, Passages
from referee.lookup.query import Clue
from referee.lookup.thesaurus import is_meaning

CANDIDATES = 30
OWN_WORD = 0.25  # the share of a match that is earned by the very word, and not by a synonym
CLOSENESS = 0.6
SECOND = 0.2
COVERAGE = 0.2
PRECISION = 0.5
SHARE_OF_BEST = 0.35  # a rule that scores less is left out


@dataclass(frozen=True)
class Evidence:
    """What one clue says."""

    weight: float
    trust: Mapping[str, float]  # by term
    strength: Mapping[int, float]  # by rule, from 0 to 1


def rank(index: Index, clues: Sequence[Clue], in_play: Container[int]) -> list[int]:
    evidence = [_evidence(index, clue) for clue in clues if clue.senses]
    total = sum(each.weight for each in evidence)
    scores: dict[int, float] = {}
    for each in evidence:
        for number, strength in each.strength.items():
            scores[number] = scores.get(number, 0) + each.weight * strength / total
    candidates = sorted((number for number in scores if number in in_play), key=lambda number: -scores[number])
    for number in candidates[:CANDIDATES]:
        covered = sum(each.weight for each in evidence if number in each.strength) / total
        scores[number] += COVERAGE * covered + _closeness(index.passages[number], evidence, total)
    candidates.sort(key=lambda number: -scores[number])
    return [number for number in candidates if scores[number] >= SHARE_OF_BEST * scores[candidates[0]]]


def _evidence(index: Index, clue: Clue) -> Evidence:
    weight = index.rarity(clue.senses[0].terms)
    trust: dict[str, float] = {}
    strength: dict[int, float] = {}
    for sense in clue.senses:
        own: Mapping[int, float] = {} if is_meaning(sense.terms[0]) else index.matches(sense.terms[0])
        for term in sense.terms:
            trust[term] = max(trust.get(term, 0), sense.trust)
            for number, match in index.matches(term).items():
                value = sense.trust * (match + OWN_WORD * (own.get(number, 0) - match) if own else match)
                if value > strength.get(number, 0):
                    strength[number] = value
    return Evidence(weight * clue.share, trust, strength)


def _closeness(passages: Passages, evidence: Sequence[Evidence], total: float) -> float:
    """How well the best passages match: much of the query should be in them, and little else."""
    matched: dict[int, float] = {}
    for each in evidence:
        trusted: dict[int, float] = {}
        for term, trust in each.trust.items():
            for passage in passages.holding.get(term, ()):
                if trust > trusted.get(passage, 0):
                    trusted[passage] = trust
        for passage, trust in trusted.items():
            matched[passage] = matched.get(passage, 0) + trust * each.weight
    close = sorted(
        (
            passages.worth[passage] * weight / total * min(weight / passages.weights[passage], 1) ** PRECISION
            for passage, weight in matched.items()
        ),
        reverse=True,
    )
    return sum(share * value for share, value in zip((CLOSENESS, SECOND), close, strict=False))
