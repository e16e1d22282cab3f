"""Guesses at a word that is misspelt or not yet finished."""

from bisect import bisect_left
from string import ascii_lowercase

from rapidfuzz import process
from rapidfuzz.distance import OSA

from referee.lookup.lexicon import Lexicon
from rulebook.schema import LANGUAGES, Language

Guess = tuple[Language, str]
SHORTEST_START = 2
SHORTEST_TYPO = 4
SHORT_WORD = 5  # nearly every word this short is one slip from another
LONG_WORD = 8  # from here on, two slips are allowed


def completions(lexicon: Lexicon, start: str) -> list[Guess]:
    languages = LANGUAGES if len(start) >= SHORTEST_START else ()
    return [(language, word) for language in languages for word in _starting(lexicon, start, language)]


def corrections(lexicon: Lexicon, word: str, language: Language) -> list[Guess]:
    """The nearest known words. People rarely mistype a first letter, or change language."""
    if len(word) < SHORTEST_TYPO or not word.isalpha():
        return []
    distances = {
        (other, near): 2 * distance + (other != language) + (near[0] != word[0])
        for other in LANGUAGES
        for near, distance in _within_reach(lexicon, word, other)
        if _plausible(lexicon, word, near, other, distance)
    }
    nearest = min(distances.values(), default=0)
    return [guess for guess, distance in distances.items() if distance == nearest]


def _starting(lexicon: Lexicon, start: str, language: Language) -> list[str]:
    words = lexicon.spellings[language]
    return words[bisect_left(words, start) : bisect_left(words, start + "~")]


def _within_reach(lexicon: Lexicon, word: str, language: Language) -> list[tuple[str, int]]:
    """Comparing with every word is slow, so a slip in the first letter is tried out instead, and must be alone."""
    alike = _starting(lexicon, word[0], language)
    near = process.extract(word, alike, scorer=OSA.distance, score_cutoff=2 if len(word) >= LONG_WORD else 1)
    others = [
        word[1:],
        word[1] + word[0] + word[2:],
        *(first + rest for first in ascii_lowercase for rest in (word, word[1:])),
    ]
    return [(found, int(slips)) for found, slips, _ in near] + [(it, 1) for it in others if lexicon.knows(it, language)]


def _plausible(lexicon: Lexicon, word: str, near: str, language: Language, distance: int) -> bool:
    if distance == 1 and len(word) > SHORT_WORD:
        return True
    return lexicon.is_term(lexicon.thesauri[language].terms(near)) and (
        near[0] == word[0] or sorted(near) == sorted(word)
    )
