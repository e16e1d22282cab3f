"""Text to words, and words to stems. The rules and the queries go through the same steps."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from rulebook.schema import Language

ACCENTS = re.compile("[\u0300-\u036f]")
WORD = re.compile(r"(?:\+|(?<![a-z0-9])-)[0-9]+|[0-9]+|[a-z]+|[■⬛★☆]")
DIE = re.compile(r"\bdés?\b|(?<=\ble )de\b|(?<=\bdu )de\b|(?<=\bau )de\b")  # without its accent, "dé" is "de"
IDIOM = re.compile(r"\b(?:was macht|comment marchen?t?)\b")  # these ask neither about power nor about marching
# Endings that Snowball leaves: "bewegt", "jouent", and "eliminee" without its accents.
LEFT_OVER = {"de": re.compile(r"(?<=....)e?t$"), "fr": re.compile(r"(?<=...)(?:ent|e+)$")}
UMLAUT = re.compile(r"(?<![aeq])([aou])e")
IERT = re.compile(r"(?<=...)ier(?:te?[mnrs]?|st|e)$")  # Snowball gives "platziert" and "platzieren" two stems
LINKS = ("", "s", "n", "en", "es", "e")  # what may join the parts of a German compound
SHORTEST_PART = 3


def words_of(text: str) -> list[str]:
    """In lower case and without accents. A signed number is one word, and so is a printed sign such as ■."""
    text = text.casefold()
    if not text.isascii():
        text = text.replace("’", "'").replace("−", "-").replace("–", "-").replace("œ", "oe")
    text = DIE.sub("dee", IDIOM.sub("", text.replace("n't", "nt")))
    return WORD.findall(text if text.isascii() else ACCENTS.sub("", unicodedata.normalize("NFKD", text)))


@lru_cache(maxsize=50_000)  # room for every word of the rulebook: stemming is the slowest part of indexing it
def stem(word: str, language: Language) -> str:
    if len(word) <= 3:
        return word
    if language == "de":
        word = IERT.sub("ieren", UMLAUT.sub(r"\1", word))
    root: str = _stemmer(language).stemWord(word)
    return LEFT_OVER[language].sub("", root) if language in LEFT_OVER else root


def split_compound(word: str, is_known: Callable[[str], bool], language: Language) -> list[str]:
    """The known words that a compound is made of, such as "hafen" and "blockade"; else nothing."""
    for cut in range(len(word) - SHORTEST_PART, SHORTEST_PART - 1, -1):
        heads = (word[:cut].removesuffix(link) for link in (LINKS if language == "de" else LINKS[:1]))
        head = next((head for head in heads if len(head) >= SHORTEST_PART and is_known(head)), None)
        if head:
            tail = word[cut:]
            if rest := [tail] if is_known(tail) else split_compound(tail, is_known, language):
                return [head, *rest]
    return []


@cache
def _stemmer(language: Language) -> Any:
    """Imported late, since the package loads thirty others with them. The tablet's site has only these."""
    from snowballstemmer.english_stemmer import EnglishStemmer
    from snowballstemmer.french_stemmer import FrenchStemmer
    from snowballstemmer.german_stemmer import GermanStemmer

    return {"en": EnglishStemmer, "de": GermanStemmer, "fr": FrenchStemmer}[language]()
