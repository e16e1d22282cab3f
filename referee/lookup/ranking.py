"""Orders the rules for a query: BM25 finds the candidates, and closer looks at each decide among them."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from referee.lookup.index import Index, Passage
from referee.lookup.lexicon import Lexicon
from referee.lookup.query import Clue
from referee.lookup.thesaurus import game_of, is_meaning

CANDIDATES = 20
OWN_WORD = 0.4  # the share of a match that is earned by the very word, and not by a synonym
# What each closer look can add to a BM25 score, which lies between 0 and 1.
COVERAGE = 0.17  # the rule has every word
NEARNESS = 0.06  # it has them side by side
CLOSEST = 0.23  # one of its passages says what the query says
SECOND = 0.03  # and so does another
TITLED = 0.05  # the query holds its whole title
IS_TITLE = 0.12  # and nothing else
SUBJECT = 0.19  # the query names all that it is about: a rule on ports seldom answers a question without a port
RELATED = 0.1  # a rule that it refers to matches too
LEADS = 0.015  # it opens its section, so it is the one to read first
ALMOST_ALL = 0.85
CHANCE = 0.9  # a best rule that scores less, and has only a word or two of a longer query, met it by chance
SHARE_OF_BEST = 0.5  # a rule that scores less is left out


@dataclass(frozen=True)
class Evidence:
    """What one clue says."""

    weight: float
    term: str  # the commonest of its likeliest terms
    trust: Mapping[str, float]  # by term
    strength: Mapping[int, float]  # by rule, from 0 to 1


def rank(index: Index, clues: Sequence[Clue], in_play: Container[int]) -> list[int]:
    evidence = [_evidence(index, clue) for clue in clues if clue.senses]
    total = sum(each.weight for each in evidence)
    scores: dict[int, float] = {}
    for each in evidence:
        for number, strength in each.strength.items():
            scores[number] = scores.get(number, 0) + each.weight * strength / total
    found = sorted((number for number in scores if number in in_play), key=lambda number: -scores[number])
    if not found or not _on_topic(index.lexicon, clues, sum(found[0] in each.strength for each in evidence)):
        return []
    near = Counter(number for one, other in pairwise(evidence) for number in index.near(one.term, other.term))
    asked = {term for each in evidence for term in each.trust}
    plain = dict(scores)
    for number, matched in _matched(index, evidence, found[:CANDIDATES]).items():
        rule = index.rules[number]
        scores[number] += (
            COVERAGE * sum(each.weight for each in evidence if number in each.strength) / total
            + NEARNESS * near[number] / max(len(evidence) - 1, 1)
            + _closeness(matched, total)
            + SUBJECT * _named(rule.subject, asked)
            + RELATED * max((plain.get(other, 0) for other in rule.related), default=0)
            + LEADS * rule.leads
        )
    found.sort(key=lambda number: -scores[number])
    met = sum(found[0] in each.strength for each in evidence)
    if scores[found[0]] < CHANCE and met <= min(2, len(clues) / 3) and not _is_all_ours(index.lexicon, clues):
        return []
    return [number for number in found if scores[number] >= SHARE_OF_BEST * scores[found[0]]]


def _is_all_ours(lexicon: Lexicon, clues: Sequence[Clue]) -> bool:
    """Every word is known, and more than two are a game's own."""
    known = all(clue.senses and not clue.guessed for clue in clues)
    return known and sum(lexicon.is_core(clue.senses[0].terms) for clue in clues) > 2


def _on_topic(lexicon: Lexicon, clues: Sequence[Clue], met: int) -> bool:
    """Whether the query is about these games at all. `met` is how many of its clues the best rule meets."""
    unknown, guessed = sum(not clue.senses for clue in clues), sum(clue.guessed for clue in clues)
    core = [clue for clue in clues if clue.senses and lexicon.is_core(clue.senses[0].terms)]
    sure = sum(not clue.guessed for clue in core)
    if any(clue.elsewhere for clue in clues):
        return sure > 1 and met > 2
    if unknown:
        return met > min(unknown, 2) and (len(core) > 0 or met > 2)
    if sure:
        return True
    if not guessed and any(game_of(term) for clue in clues for term in clue.senses[0].terms):
        return True
    return met == len(clues) or met + len(core) > max(1, guessed)


def _evidence(index: Index, clue: Clue) -> Evidence:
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
    likeliest = clue.senses[0].terms
    return Evidence(index.lexicon.weight(likeliest) * clue.share, index.lexicon.commonest(likeliest), trust, strength)


def _named(subject: Mapping[str, float], asked: Container[str]) -> float:
    """1 if the query names a rule's whole subject, and 0 if it leaves out two things that the rule always speaks of."""
    return max(1 - sum(share**2 for term, share in subject.items() if term not in asked) / 2, 0)


def _matched(index: Index, evidence: Sequence[Evidence], rules: Sequence[int]) -> dict[int, dict[Passage, float]]:
    """By rule, how much of the query's weight each passage holds."""
    matched: dict[int, dict[Passage, float]] = {number: defaultdict(float) for number in rules}
    for each in evidence:
        by_trust = sorted(each.trust, key=each.trust.__getitem__)  # so a passage keeps its most trusted term
        trusted = {it: each.trust[term] for term in by_trust for it in index.passages(term) if it.rule in matched}
        for passage, trust in trusted.items():
            matched[passage.rule][passage] += trust * each.weight
    return matched


def _closeness(matched: Mapping[Passage, float], total: float) -> float:
    """How well a rule's best passages match: much of the query should be in them, and little else."""
    filled = {passage: min(weight / passage.weight, 1) for passage, weight in matched.items()}
    close = sorted((weight / total * filled[passage] ** 0.5 for passage, weight in matched.items()), reverse=True)
    titles = [passage for passage in matched if passage.is_title]
    titled = max((filled[title] for title in titles), default=0)
    is_title = any(min(filled[title], matched[title] / total) > ALMOST_ALL for title in titles)
    return (
        TITLED * titled
        + IS_TITLE * is_title
        + sum(share * value for share, value in zip((CLOSEST, SECOND), close, strict=False))
    )
