"""The rulebook, indexed twice: whole rules in SQLite FTS5 for BM25, and their short passages for close matches."""

import math
import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain
from sys import intern

from referee.lookup.thesaurus import Terms, game_of, is_meaning, thesauri
from referee.lookup.words import split_compound, words_of
from rulebook.rules import book, games, read_rules
from rulebook.schema import LANGUAGES, Language, Rule

# What one occurrence in each field counts for in BM25.
FIELDS = {"title": 1.2, "words": 1.4, "look": 1.0, "asks": 0.4, "situations": 0.35, "text": 0.5, "notes": 0.2}
NAMING = ("title", "words", "look")  # the fields that say what a rule is about
SHORT = (*NAMING, "asks", "situations")  # those whose passages are short enough to match as a whole
NEAR = 3  # terms between two that count as side by side; a word is two or three terms
KEYNESS = 0.5  # how much more a word counts for being used to name things
CORE_SPREAD = 4  # a player's word that this many rules use is taken to be meant that way
BM25_CEILING = 2.2  # FTS5's k1 + 1

RulesOf = Callable[[str, Language], Mapping[str, Rule]]
Passage = tuple[str, Language, list[str]]  # a field, and words in a language
Row = dict[str, list[str]]  # the terms of each field


@dataclass
class Passages:
    """One rule's short passages in all languages, each known by its number."""

    contents: list[list[Terms]] = field(default_factory=list)
    titles: list[int] = field(default_factory=list)
    holding: dict[str, bytes] = field(default_factory=dict)  # the passages that hold each term, a byte each
    weights: list[float] = field(default_factory=list)  # how much there is to match in each

    def add(self, content: list[Terms], is_title: bool) -> None:
        number = len(self.contents)
        self.contents.append(content)
        self.titles += [number] * is_title
        for term in set(chain.from_iterable(content)):
            self.holding[term] = self.holding.get(term, b"") + bytes([number])


class Index:
    """A rule is known by its place in `rules`."""

    def __init__(self, rules_of: RulesOf = read_rules) -> None:
        rules_of = cache(rules_of)  # for this build alone
        self.rules = [rule for game in games() for rule in rules_of(game, "en").values()]
        sections = [(rule.game, rule.section) for rule in self.rules]
        self.leading = set(map(sections.index, sections))
        self.thesauri = thesauri(games())

        def texts() -> Iterator[list[Passage]]:
            """Read twice rather than kept: the server never gives back the memory that it once needed."""
            return (
                [each for language in LANGUAGES for each in _texts(rule, language, rules_of)] for rule in self.rules
            )

        self.counts: dict[Language, Counter[str]] = {language: Counter() for language in LANGUAGES}
        for _, language, words in chain.from_iterable(texts()):
            self.counts[language].update(words)
        self.words = {of: (self.counts[of].keys() | each.words) - each.fillers for of, each in self.thesauri.items()}
        self.spellings = {language: sorted(words) for language, words in self.words.items()}
        self.passages = [Passages() for _ in self.rules]
        self._terms = cache(self._terms_of)
        self.spread: Counter[str] = Counter()
        self._naming: Counter[str] = Counter()
        self._headwords: set[str] = set()
        self._db = _empty_table()
        for number, passages in enumerate(texts()):
            self._store(number, self._row(number, passages))
        self._headwords |= self._names()
        self._terms.cache_clear()
        self.matches = cache(self._matches)  # only indexed terms are asked for, so this is bounded
        self.near = lru_cache(maxsize=2000)(self._near)
        weight = cache(self.weight)
        for short in self.passages:
            short.weights = [sum(map(weight, content)) for content in short.contents]
            short.contents.clear()

    def holds(self, terms: Terms) -> Terms:
        return tuple(term for term in terms if term in self.spread)

    def parts(self, word: str, language: Language) -> list[str]:
        return split_compound(word, self.words[language], language)

    def commonest(self, terms: Terms) -> str:
        return max(terms, key=self.spread.__getitem__)

    def is_term(self, terms: Terms) -> bool:
        """Whether a word belongs to one of the games, and not just to the prose about them."""
        return any(game_of(term) or (self._naming[term] and not is_meaning(term)) for term in terms)

    def is_core(self, terms: Terms) -> bool:
        """Whether a word alone shows that a query is about one of the games."""
        if is_meaning(terms[0]):
            return game_of(terms[0]) != ""
        if any(map(game_of, terms)):
            return terms[0] in self._headwords or self.spread[terms[0]] >= CORE_SPREAD
        return terms[0] in self._headwords and len(terms) == 1

    def weight(self, terms: Terms) -> float:
        """How much a word tells: more if it is rare, and if it names things. A synonym tells what its meaning does."""
        term = self.commonest(terms)
        spread = self.spread[term]
        rarity = math.log(1 + (len(self.rules) - spread + 0.5) / (spread + 0.5))
        return rarity * math.pow((self._naming[term] + 0.2) / (spread + 1), KEYNESS)

    def _matches(self, term: str) -> Mapping[int, float]:
        """How strongly each rule holds a term, from 0 to 1: BM25 without its factor for the term's rarity."""
        weights = ", ".join(map(str, FIELDS.values()))
        found = self._db.execute(f"SELECT rowid, -bm25(rules, {weights}) FROM rules(?)", [f'"{term}"']).fetchall()
        rarity = max(math.log((len(self.rules) - len(found) + 0.5) / (len(found) + 0.5)), 1e-6)  # as FTS5 has it
        return {number: score / rarity / BM25_CEILING for number, score in found}

    def _near(self, one: str, other: str) -> list[int]:
        found = self._db.execute("SELECT rowid FROM rules(?)", [f'NEAR("{one}" "{other}", {NEAR})'])
        return [number for (number,) in found]

    def _names(self) -> set[str]:
        """Proper names, such as Lembas: the words that the English rules always write with a capital."""
        prose = " ".join(rule.text for rule in self.rules)
        names = set(words_of(" ".join(re.findall(r"[A-Z]\w+", prose)))) - set(re.findall(r"\b[a-z]+", prose))
        stems = (self.thesauri[language].terms(name)[0] for name in names for language in LANGUAGES)
        return {stem for stem in stems if self._naming[stem]}

    def _row(self, number: int, passages: list[Passage]) -> Row:
        row: Row = {name: [] for name in FIELDS}
        for name, language, words in passages:
            content = self._content(words, language, self.rules[number].game)
            row[name] += chain.from_iterable(content)
            if name in SHORT and content:
                self.passages[number].add(content, name == "title")
        return row

    def _content(self, words: list[str], language: Language, game: str) -> list[Terms]:
        by_word = [self._terms(word, language, game) for word in words]
        for span, meanings in self.thesauri[language].phrases(words):
            if meanings := _of_game(meanings, game):
                by_word[span[-1]] = (*by_word[span[-1]], meanings)
        return list(chain.from_iterable(by_word))

    def _terms_of(self, word: str, language: Language, game: str) -> tuple[Terms, ...]:
        """A word's terms, and those of its parts if it is a German compound that the vocabulary does not list."""
        thesaurus = self.thesauri[language]
        if word in thesaurus.fillers:
            return ()
        terms = _of_game(thesaurus.terms(word), game)
        parts = self.parts(word, language) if language == "de" and not any(map(is_meaning, terms)) else []
        return (terms, *(_of_game(thesaurus.terms(part), game) for part in parts))

    def _store(self, number: int, row: Row) -> None:
        self.spread.update(set(chain(*row.values())))
        self._naming.update(set(chain(*(row[name] for name in NAMING))))
        self._headwords.update(row["title"])
        insert = f"INSERT INTO rules (rowid, {', '.join(FIELDS)}) VALUES (?{', ?' * len(FIELDS)})"
        self._db.execute(insert, (number, *map(" ".join, row.values())))


def _empty_table() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", check_same_thread=False)
    tokenizer = "ascii tokenchars '=:+-'"  # the terms are ready: split at spaces only
    db.execute(f'CREATE VIRTUAL TABLE rules USING fts5({", ".join(FIELDS)}, content="", tokenize="{tokenizer}")')
    return db


def _of_game(terms: Terms, game: str) -> Terms:
    return tuple(term for term in terms if game_of(term) in ("", game))


def _texts(english: Rule, language: Language, rules_of: RulesOf) -> Iterator[Passage]:
    rule = rules_of(english.game, language)[english.id]
    fields = {
        "title": [rule.title, rule.id.partition(".")[2] if language == "en" else ""],
        "words": rule.words,
        "look": [rule.look],
        "asks": rule.asks,
        "situations": [case.situation for case in rule.cases],
        "text": [rule.text, book(rule.game).sections[rule.section][language]],
        "notes": [rule.reading, rule.example, *(case.ruling for case in rule.cases)],
    }
    for name, texts in fields.items():
        yield from ((name, language, list(map(intern, words_of(text)))) for text in texts if text)
