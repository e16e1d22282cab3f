"""The rulebook, indexed twice: whole rules in SQLite FTS5 for BM25, and their short passages for close matches."""

import math
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

from referee.lookup.thesaurus import Terms, game_of, is_meaning, thesauri
from referee.lookup.words import split_compound, words_of
from rulebook.rules import book, games, rules
from rulebook.schema import LANGUAGES, Language, Rule

# What one occurrence in each field counts for in BM25.
FIELDS = {"title": 1.2, "words": 0.6, "asks": 0.35, "look": 0.6, "situations": 0.2, "text": 0.2, "notes": 0.08}
# What a close match with a passage of each field counts for. The other fields are too long to match as a whole.
PASSAGES = {"title": 1.0, "words": 0.9, "asks": 1.0, "look": 1.0, "situations": 0.9}


@dataclass
class Passages:
    """One rule's titles, terms, questions and looks, in all languages."""

    worth: list[float] = field(default_factory=list)
    contents: list[list[Terms]] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)  # how much there is to match in each; filled in last
    holding: dict[str, list[int]] = field(default_factory=dict)  # the passages that hold each term

    def add(self, worth: float, content: list[Terms]) -> None:
        for term in {term for terms in content for term in terms}:
            self.holding.setdefault(term, []).append(len(self.worth))
        self.worth.append(worth)
        self.contents.append(content)


class Index:
    def __init__(self) -> None:
        self.rules = [rule for game in games() for rule in rules(game).values()]
        self.thesauri = thesauri(games())
        self.passages = [Passages() for _ in self.rules]
        texts = {language: [list(_texts(rule, language)) for rule in self.rules] for language in LANGUAGES}
        self.counts = {language: self._count_words(texts[language], language) for language in LANGUAGES}
        self.spellings = {language: sorted(self.known(language)) for language in LANGUAGES}
        self._parts = {language: frozenset(self.spellings[language]) for language in LANGUAGES}
        self._terms = cache(self._terms_of)
        rows = [
            self._row(number, {lang: texts[lang][number] for lang in LANGUAGES}) for number in range(len(self.rules))
        ]
        self.spread = Counter(term for row in rows for term in {term for terms in row.values() for term in terms})
        self._store(rows)
        self.matches = cache(self._matches)  # bounded: only indexed terms are asked for
        weight = cache(self.rarity)
        for passages in self.passages:
            passages.weights = [sum(map(weight, content)) for content in passages.contents]

    def known(self, language: Language) -> set[str]:
        thesaurus = self.thesauri[language]
        return (self.counts[language].keys() | thesaurus.words) - thesaurus.fillers

    def parts(self, word: str, language: Language) -> list[str]:
        return split_compound(word, self._parts[language], language)

    def rarity(self, terms: Terms) -> float:
        """How much a word tells. A rare word for a common thing tells no more than the common word."""
        spread = max(self.spread[term] for term in terms)
        return math.log(1 + (len(self.rules) - spread + 0.5) / (spread + 0.5))

    def _matches(self, term: str) -> Mapping[int, float]:
        """How strongly each rule holds a term, from 0 to 1: BM25 without its factor for the term's rarity."""
        weights = ", ".join(map(str, FIELDS.values()))
        found = self._db.execute(f"SELECT rowid, -bm25(rules, {weights}) FROM rules(?)", [f'"{term}"']).fetchall()
        rarity = max(math.log((len(self.rules) - len(found) + 0.5) / (len(found) + 0.5)), 1e-6)  # as FTS5 has it
        return {number: score / rarity / 2.2 for number, score in found}

    def _count_words(self, texts: list[list[tuple[str, list[str]]]], language: Language) -> Counter[str]:
        return Counter(word for rule in texts for _, words in rule for word in words)

    def _row(self, number: int, texts: Mapping[Language, list[tuple[str, list[str]]]]) -> dict[str, list[str]]:
        row: dict[str, list[str]] = {name: [] for name in FIELDS}
        for language, passages in texts.items():
            for name, words in passages:
                content = self._content(words, language, self.rules[number].game)
                row[name] += [term for terms in content for term in terms]
                if name in PASSAGES and content:
                    self.passages[number].add(PASSAGES[name], content)
        return row

    def _content(self, words: list[str], language: Language, game: str) -> list[Terms]:
        content = [terms for word in words for terms in self._terms(word, language, game)]
        phrases = (_of_game(meanings, game) for _, meanings in self.thesauri[language].phrases(words))
        return content + [meanings for meanings in phrases if meanings]

    def _terms_of(self, word: str, language: Language, game: str) -> list[Terms]:
        thesaurus = self.thesauri[language]
        if word in thesaurus.fillers:
            return []
        terms = _of_game(thesaurus.terms(word), game)
        parts = self.parts(word, language) if language == "de" and not any(map(is_meaning, terms)) else []
        return [terms, *(_of_game(thesaurus.terms(part), game) for part in parts)]

    def _store(self, rows: list[dict[str, list[str]]]) -> None:
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        columns, marks = ", ".join(FIELDS), ", ".join("?" * len(FIELDS))
        self._db.execute(f"""CREATE VIRTUAL TABLE rules USING fts5({columns}, tokenize="ascii tokenchars '=:+-'")""")
        values = [(number, *map(" ".join, row.values())) for number, row in enumerate(rows)]
        self._db.executemany(f"INSERT INTO rules (rowid, {columns}) VALUES (?, {marks})", values)


def _of_game(terms: Terms, game: str) -> Terms:
    return tuple(term for term in terms if game_of(term) in ("", game))


def _texts(english: Rule, language: Language) -> Iterator[tuple[str, list[str]]]:
    rule = rules(english.game, language)[english.id]
    if language != "en" and rule is english:
        return  # not translated
    fields = {
        "title": [rule.title, *([rule.id.partition(".")[2]] if language == "en" else [])],
        "words": rule.words,
        "asks": rule.asks,
        "look": [rule.look],
        "situations": [case.situation for case in rule.cases],
        "text": [rule.text, book(rule.game).sections[rule.section][language]],
        "notes": [rule.reading, rule.example, *(case.ruling for case in rule.cases)],
    }
    yield from ((name, words_of(text)) for name, texts in fields.items() for text in texts if text)
