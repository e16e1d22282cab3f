"""Words to the terms that are indexed: a word's stem, and the meanings that the vocabulary gives it.

A meaning is shared by the three languages, so "boat" also finds what is said of a "Schiff" or a "navire".
"""

from collections.abc import Iterator, Sequence

from referee.lookup.words import stem, words_of
from rulebook.schema import LANGUAGES, Language
from rulebook.vocabulary import vocabulary

Terms = tuple[str, ...]
Phrase = tuple[str, ...]


def is_meaning(term: str) -> bool:
    return term.startswith("=")


def game_of(term: str) -> str:
    """The game whose vocabulary a meaning comes from, if any."""
    return term[1:].partition(":")[0] if is_meaning(term) else ""


class Thesaurus:
    """The vocabulary of one language."""

    def __init__(self, language: Language, games: Sequence[str]) -> None:
        self.language = language
        self.fillers = frozenset(words_of(vocabulary().fillers[language]))
        self.words: set[str] = set()
        self._meanings: dict[Phrase, Terms] = {}
        self._longest: dict[str, int] = {}  # the longest phrase that begins with each stem
        for game in ("", *games):
            for number, group in enumerate(vocabulary(game).groups):
                for phrase in group.get(language, "").split(","):
                    self._learn(words_of(phrase), f"={game}:{number}")

    def terms(self, word: str) -> Terms:
        return self.terms_of_root(stem(word, self.language))

    def terms_of_root(self, root: str) -> Terms:
        """The stem first, then the meanings."""
        return (f"{self.language}:{root}", *self._meanings.get((root,), ()))

    def phrases(self, roots: Sequence[str]) -> Iterator[tuple[range, Terms]]:
        """Where the stems of several words mean one thing, as "siege tower" does."""
        for start, root in enumerate(roots):
            for end in range(min(start + self._longest.get(root, 0), len(roots)), start + 1, -1):
                if meanings := self._meanings.get(tuple(roots[start:end])):
                    yield range(start, end), meanings
                    break

    def _learn(self, words: Sequence[str], meaning: str) -> None:
        roots = tuple(stem(word, self.language) for word in words)
        if roots and meaning not in (known := self._meanings.get(roots, ())):
            self._meanings[roots] = (*known, meaning)
            self._longest[roots[0]] = max(self._longest.get(roots[0], 0), len(roots))
        self.words.update(words)


def thesauri(games: Sequence[str]) -> dict[Language, Thesaurus]:
    return {language: Thesaurus(language, games) for language in LANGUAGES}
