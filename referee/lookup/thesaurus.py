"""Words to the terms that are indexed: a word's stem, and the meanings that the vocabulary gives it.

A meaning is shared by the three languages, so "boat" also finds what is said of a "Schiff" or a "navire".
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from referee.lookup.words import stem, words_of
from rulebook.schema import Language
from rulebook.vocabulary import vocabulary

Terms = tuple[str, ...]


def is_meaning(term: str) -> bool:
    return term.startswith("=")


def game_of(term: str) -> str:
    """The game whose vocabulary a meaning comes from, if any."""
    return term[1:].partition(":")[0] if is_meaning(term) else ""


@dataclass
class Thesaurus:
    """The vocabulary of one language."""

    language: Language
    fillers: frozenset[str]
    words: set[str] = field(default_factory=set)
    meanings: dict[str, Terms] = field(default_factory=dict)  # by a word's stem, or a phrase's with spaces between
    longest: dict[str, int] = field(default_factory=dict)  # the longest phrase that begins with each stem

    def terms(self, word: str) -> Terms:
        """The stem first, then the meanings."""
        root = stem(word, self.language)
        return (f"{self.language}:{root}", *self.meanings.get(root, ()))

    def phrases(self, words: Sequence[str]) -> Iterator[tuple[range, Terms]]:
        """Where several words mean one thing, as "siege tower" does."""
        roots = [stem(word, self.language) for word in words]
        for start, root in enumerate(roots):
            if root in self.longest:
                for end in range(min(start + self.longest[root], len(roots)), start + 1, -1):
                    if meanings := self.meanings.get(" ".join(roots[start:end])):
                        yield range(start, end), meanings
                        break

    def learn(self, words: Sequence[str], meaning: str) -> None:
        roots = [stem(word, self.language) for word in words]
        if roots and meaning not in (known := self.meanings.get(" ".join(roots), ())):
            self.meanings[" ".join(roots)] = (*known, meaning)
        if len(roots) > 1:
            self.longest[roots[0]] = max(self.longest.get(roots[0], 0), len(roots))
        self.words.update(words)


def read_thesaurus(language: Language, games: Sequence[str]) -> Thesaurus:
    thesaurus = Thesaurus(language, frozenset(words_of(vocabulary().fillers[language])))
    for game in ("", *games):
        for number, group in enumerate(vocabulary(game).groups):
            for phrase in group.get(language, "").split(","):
                thesaurus.learn(words_of(phrase), f"={game}:{number}")
    return thesaurus
