"""Guesses at a word that is misspelt or not yet finished."""

from bisect import bisect_left

from rapidfuzz import process
from rapidfuzz.distance import OSA

from referee.lookup.index import Index
from rulebook.schema import LANGUAGES, Language

Guess = tuple[Language, str]
SHORTEST_START = 2
SHORTEST_TYPO = 4
SHORT_WORD = 5  # nearly every word this short is one slip from another
LONG_WORD = 8  # from here on, two slips are allowed


def completions(index: Index, start: str) -> list[Guess]:
    if len(start) < SHORTEST_START:
        return []
    return [
        (language, word)
        for language, words in index.spellings.items()
        for word in words[bisect_left(words, start) : bisect_left(words, start + "~")]
    ]


def corrections(index: Index, word: str, language: Language) -> list[Guess]:
    """The nearest known words. People rarely mistype a first letter, or change language."""
    if len(word) < SHORTEST_TYPO or not word.isalpha():
        return []
    slips = 2 if len(word) >= LONG_WORD else 1
    distances = {
        (other, near): 2 * distance + (other != language) + (near[0] != word[0])
        for other in LANGUAGES
        for near, distance, _ in process.extract(word, index.spellings[other], scorer=OSA.distance, score_cutoff=slips)
        if _plausible(index, word, near, other, distance)
    }
    nearest = min(distances.values(), default=0)
    return [guess for guess, distance in distances.items() if distance == nearest]


def _plausible(index: Index, word: str, near: str, language: Language, distance: int) -> bool:
    if distance == 1 and len(word) > SHORT_WORD:
        return True
    return index.is_term(index.thesauri[language].terms(near)) and (near[0] == word[0] or sorted(near) == sorted(word))
