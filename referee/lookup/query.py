"""A query as clues: each word with the indexed terms that it may stand for."""

import math
from dataclasses import dataclass, replace

from referee.lookup.lexicon import Lexicon
from referee.lookup.spelling import Guess, completions, corrections
from referee.lookup.thesaurus import Terms, is_meaning
from referee.lookup.words import words_of
from rulebook.schema import LANGUAGES, Language

MAX_QUERY = 300  # characters; the rest is ignored
MAX_WORD = 40
MAX_GUESSES = 6
IN_PHRASE = 0.3  # the share of its weight that a word keeps beside its phrase, or a compound beside its parts
MISSPELT = 0.9
LONGER = 0.4  # the trust in a longer word, where the last word is a whole word already


@dataclass(frozen=True)
class Sense:
    terms: Terms
    spelling: str = ""
    trust: float = 1.0


@dataclass(frozen=True)
class Clue:
    senses: tuple[Sense, ...]  # the likeliest first; none for a word that the rulebook does not know
    share: float = 1.0
    guessed: bool = False
    elsewhere: str = ""  # an everyday word that belongs to no game


def understand_query(lexicon: Lexicon, query: str) -> list[Clue]:
    words = [word[:MAX_WORD] for word in words_of(query)]
    reader = _Reader(lexicon, max(LANGUAGES, key=lambda language: _likelihood(lexicon, words, language)))
    unfinished = len(words) if query[-1:].isalpha() else 0
    by_word = [reader.clues(word, number == unfinished, len(words) == 1) for number, word in enumerate(words, 1)]
    spelt = [_spelling(clues) or word for word, clues in zip(words, by_word, strict=True)]
    for span, meanings in reader.thesaurus.phrases(spelt):
        if terms := lexicon.holds(meanings):
            for at in span:
                by_word[at] = [replace(clue, share=min(clue.share, IN_PHRASE)) for clue in by_word[at] if clue.senses]
            by_word[span[-1]].append(Clue((Sense(terms),)))
    if unfinished == 1 and not by_word[0] and len(words[0]) > 2:  # "sie" is a filler, and the start of "siege"
        begun = [guess for guess in completions(lexicon, words[0]) if reader.is_term(*guess)]
        return [Clue(reader.likeliest(begun, 1.0))]
    return list(dict.fromkeys(clue for clues in by_word for clue in clues))


def _spelling(clues: list[Clue]) -> str:
    return clues[0].senses[0].spelling if len(clues) == 1 and clues[0].senses else ""


def _likelihood(lexicon: Lexicon, words: list[str], language: Language) -> float:
    """How well a language explains the words. English wins where little speaks against it."""
    thesaurus, counts = lexicon.thesauri[language], lexicon.counts[language]
    listed = (word in thesaurus.fillers or word in thesaurus.words for word in words)
    evidence = sum(math.log(0.05 + counts[word] + 3 * known) for word, known in zip(words, listed, strict=True))
    return evidence + (language == "en")


class _Reader:
    """Reads the words of a query that is mostly in one language."""

    def __init__(self, lexicon: Lexicon, language: Language) -> None:
        self.lexicon, self.language, self.thesaurus = lexicon, language, lexicon.thesauri[language]

    def clues(self, word: str, unfinished: bool, alone: bool) -> list[Clue]:
        if word in self.thesaurus.fillers:
            return []
        longer = completions(self.lexicon, word) if unfinished else []
        if self.lexicon.is_elsewhere(word) and not (alone and longer):
            return [Clue((), elsewhere=word)]
        if sense := self.known(word, self.language):
            longer = [guess for guess in longer if guess[0] == self.language and guess[1] != word]
            whole = self.language != "de" or any(map(is_meaning, sense.terms))
            parts = [] if whole else self.parts(word, "de")
            return [Clue((sense, *self.likeliest(longer, LONGER)), IN_PHRASE if parts else 1.0), *parts]
        if borrowed := self.borrowed(word):
            return [Clue((borrowed, *self.likeliest(longer, MISSPELT)))]
        if senses := self.likeliest(longer, 1.0):
            return [Clue(senses)]
        if any(word in thesaurus.fillers for thesaurus in self.lexicon.thesauri.values()):
            return []
        return self.unknown(word)

    def unknown(self, word: str) -> list[Clue]:
        if self.language == "de" and (verb := self.known(word.replace("ge", "", 1), "de")):
            return [Clue((verb,))]  # a participle: "eingemischt" is "einmischt"
        if senses := self.likeliest(corrections(self.lexicon, word, self.language), MISSPELT):
            return [Clue(senses, guessed=True)]
        parts = self.parts(word, self.language) or self.parts(word, "de")
        if self.language != "de" and not all(self.lexicon.is_term(part.senses[0].terms) for part in parts):
            parts = []  # "ringbearer" is two of our words, and "football" is not
        return parts or [Clue(())]

    def known(self, word: str, language: Language) -> Sense | None:
        terms = self.lexicon.holds(self.lexicon.thesauri[language].terms(word))
        return Sense(terms, word) if terms else None

    def borrowed(self, word: str) -> Sense | None:
        """A printed term is often quoted in another language."""
        senses = (self.known(word, other) for other in LANGUAGES if self.lexicon.knows(word, other))
        return next(filter(None, senses), None)

    def parts(self, word: str, language: Language) -> list[Clue]:
        senses = (self.known(part, language) for part in self.lexicon.parts(word, language))
        return [Clue((sense,)) for sense in senses if sense]

    def is_term(self, language: Language, word: str) -> bool:
        thesaurus = self.lexicon.thesauri[language]
        return word in thesaurus.words and self.lexicon.is_term(thesaurus.terms(word))

    def likeliest(self, guesses: list[Guess], trust: float) -> tuple[Sense, ...]:
        """The commonest of some guesses, each trusted by how common it is."""
        odds = {
            (of, word): (self.lexicon.counts[of][word] + 1) * (3 if of == self.language else 1) for of, word in guesses
        }
        best = max(odds.values(), default=1)
        senses: dict[Terms, Sense] = {}
        for language, word in sorted(odds, key=odds.__getitem__, reverse=True)[: 2 * MAX_GUESSES]:
            if sense := self.known(word, language):
                senses.setdefault(sense.terms, replace(sense, trust=trust * (odds[language, word] / best) ** 0.25))
        return tuple(senses.values())[:MAX_GUESSES]
