"""A query as clues: each word with the indexed terms that it may stand for."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from itertools import islice, takewhile

from rapidfuzz import process
from rapidfuzz.distance import OSA

from referee.lookup.index import Index
from referee.lookup.thesaurus import Terms, is_meaning
from referee.lookup.words import words_of
from rulebook.schema import LANGUAGES, Language

MAX_QUERY = 300  # characters; the rest is ignored
MAX_WORD = 40
MAX_GUESSES = 6  # for a misspelt or unfinished word
IN_PHRASE = 0.4  # the share of its weight that a word keeps beside its phrase or compound
MISSPELT = 0.8
COMPLETED = 0.5  # for a longer word, where the last word is a whole word already


@dataclass(frozen=True)
class Sense:
    terms: Terms
    trust: float = 1.0


@dataclass(frozen=True)
class Clue:
    senses: tuple[Sense, ...]  # empty for a word that the rulebook does not know
    share: float = 1.0


def understand_query(index: Index, query: str) -> list[Clue]:
    words = [word[:MAX_WORD] for word in words_of(query)]
    language = max(LANGUAGES, key=lambda language: _likelihood(index, words, language))
    unfinished = len(words) - 1 if query[-1:].isalpha() else None
    phrases = [
        (span, terms)
        for span, meanings in index.thesauri[language].phrases(words)
        if (terms := _indexed(index, meanings))
    ]
    clues = [Clue((Sense(terms),)) for _, terms in phrases]
    for at, word in enumerate(words):
        share = IN_PHRASE if any(at in span for span, _ in phrases) else 1.0
        if word not in index.thesauri[language].fillers:
            clues += _clues(index, word, language, share, at == unfinished)
    if not clues and unfinished == 0 and len(words[0]) > 2:
        clues = [Clue(_completions(index, words[0], language, 1.0))]  # "sie" is a filler, and the start of "siege"
    return list(dict.fromkeys(clues))


def _likelihood(index: Index, words: list[str], language: Language) -> float:
    thesaurus, counts = index.thesauri[language], index.counts[language]
    listed = (word in thesaurus.fillers or word in thesaurus.words for word in words)
    evidence = sum(math.log(0.05 + counts[word] + 3 * known) for word, known in zip(words, listed, strict=True))
    return evidence + (language == "en")


def _clues(index: Index, word: str, language: Language, share: float, unfinished: bool) -> list[Clue]:
    senses = _exactly(index, word, language)
    if senses:
        longer = _completions(index, word, language, COMPLETED) if unfinished else ()
        whole = language != "de" or any(is_meaning(term) for sense in senses for term in sense.terms)
        parts = [] if whole else index.parts(word, language)
        if parts:
            return [Clue(senses + longer, share * IN_PHRASE), *_each(index, parts, language, share)]
        return [Clue(senses + longer, share)]
    if any(word in thesaurus.fillers for thesaurus in index.thesauri.values()) and not unfinished:
        return []
    if unfinished and (senses := _completions(index, word, language, 1.0)):
        return [Clue(senses, share)]
    for other in _from(language):
        if other == "de" and (parts := index.parts(word, other)):
            return _each(index, parts, other, share)
    senses = _corrections(index, word, language)
    if not senses and (parts := index.parts(word, language)):
        return _each(index, parts, language, share)
    return [Clue(senses, share)]


def _each(index: Index, words: list[str], language: Language, share: float) -> list[Clue]:
    return [Clue(_exactly(index, word, language), share) for word in words]


def _exactly(index: Index, word: str, language: Language) -> tuple[Sense, ...]:
    """In the query's language if it has the word; a printed term is often quoted in another."""
    for other in _from(language):
        if terms := _indexed(index, index.thesauri[other].terms(word)):
            if other == language or index.counts[other][word] or word in index.thesauri[other].words:
                return (Sense(terms),)
    return ()


def _completions(index: Index, start: str, language: Language, trust: float) -> tuple[Sense, ...]:
    if len(start) < 2:
        return ()
    found = []
    for other in LANGUAGES if trust == 1.0 else (language,):
        spellings = index.spellings[other]
        longer = takewhile(lambda word: word.startswith(start), islice(spellings, bisect_left(spellings, start), None))
        found += [(other, word) for word in longer]
    return _likeliest(index, found, language, trust)


def _corrections(index: Index, word: str, language: Language) -> tuple[Sense, ...]:
    if len(word) < 4 or not word.isalpha():
        return ()
    slips = 1 if len(word) < 8 else 2
    near = [
        (distance + (other != language) / 2 + (spelling[0] != word[0]) / 2, other, spelling)
        for other in LANGUAGES
        for spelling, distance, _ in process.extract(
            word, index.spellings[other], scorer=OSA.distance, score_cutoff=slips, limit=None
        )
    ]
    nearest = min(near)[0] if near else 0
    return _likeliest(
        index, [(other, spelling) for distance, other, spelling in near if distance == nearest], language, MISSPELT
    )


def _likeliest(index: Index, found: list[tuple[Language, str]], language: Language, trust: float) -> tuple[Sense, ...]:
    """The commonest of some guesses, each trusted by how common it is."""
    odds = {(other, word): (index.counts[other][word] + 1) * (3 if other == language else 1) for other, word in found}
    senses: dict[Terms, float] = {}
    best = max(odds.values(), default=1)
    for other, word in sorted(odds, key=odds.__getitem__, reverse=True)[: MAX_GUESSES * 2]:
        if terms := _indexed(index, index.thesauri[other].terms(word)):
            senses.setdefault(terms, trust * (odds[other, word] / best) ** 0.25)
    return tuple(Sense(*sense) for sense in senses.items())[:MAX_GUESSES]


def _indexed(index: Index, terms: Terms) -> Terms:
    return tuple(term for term in terms if term in index.spread)


def _from(language: Language) -> list[Language]:
    return [language, *(other for other in LANGUAGES if other != language)]
