"""The words that the rulebook uses, and how much each of them tells."""

import math
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from referee.lookup.thesaurus import Terms, Thesaurus, game_of, is_meaning
from referee.lookup.words import split_compound
from rulebook.schema import Language

KEYNESS = 0.5  # how much more a word counts for being used to name things
EVENNESS = 0.6  # below 1, so that one rare word does not outvote the rest of a question
CORE_SPREAD = 4  # a player's word that this many rules use is taken to be meant that way


@dataclass
class Lexicon:
    rule_count: int
    thesauri: dict[Language, Thesaurus]
    counts: dict[Language, Counter[str]]  # by word: how often the rules use it, or 0 if only the vocabulary does
    spread: Counter[str] = field(default_factory=Counter)  # by term: how many rules hold it
    naming: Counter[str] = field(default_factory=Counter)  # by term: how many rules say with it what they are about
    headwords: set[str] = field(default_factory=set)  # the terms of titles and proper names
    elsewhere: set[str] = field(default_factory=set)  # everyday words that the rules never use

    @cached_property
    def spellings(self) -> dict[Language, list[str]]:
        """The known words, in alphabetical order."""
        return {of: sorted(counts.keys() - self.thesauri[of].fillers) for of, counts in self.counts.items()}

    def knows(self, word: str, language: Language) -> bool:
        return word in self.counts[language] and word not in self.thesauri[language].fillers

    def is_elsewhere(self, word: str) -> bool:
        """In the singular or the plural."""
        listed = not self.elsewhere.isdisjoint((word, *(word.removesuffix(end) for end in ("s", "es", "e", "n", "en"))))
        return listed and not any(word in counts for counts in self.counts.values())

    def holds(self, terms: Terms) -> Terms:
        return tuple(term for term in terms if term in self.spread)

    def parts(self, word: str, language: Language) -> list[str]:
        return split_compound(word, lambda part: self.knows(part, language), language)

    def commonest(self, terms: Terms) -> str:
        return max(terms, key=self.spread.__getitem__)

    def is_term(self, terms: Terms) -> bool:
        """Whether a word belongs to one of the games, and not just to the prose about them."""
        return any(game_of(term) or (self.naming[term] and not is_meaning(term)) for term in terms)

    def is_core(self, terms: Terms) -> bool:
        """Whether a word alone shows that a query is about one of the games."""
        if is_meaning(terms[0]):
            return game_of(terms[0]) != ""
        if any(map(game_of, terms)):
            return terms[0] in self.headwords or self.spread[terms[0]] >= CORE_SPREAD
        return terms[0] in self.headwords and len(terms) == 1

    def weight(self, terms: Terms) -> float:
        """How much a word tells: more if it is rare, and if it names things. A synonym tells what its meaning does."""
        term = self.commonest(terms)
        spread = self.spread[term]
        rarity = math.log(1 + (self.rule_count - spread + 0.5) / (spread + 0.5))
        return math.pow(rarity * math.pow((self.naming[term] + 0.2) / (spread + 1), KEYNESS), EVENNESS)
