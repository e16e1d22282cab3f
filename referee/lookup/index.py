"""Reads the index: one SQLite database that holds all that a search needs, whether in memory or in a file."""

import math
import sqlite3
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from referee.lookup.lexicon import Lexicon
from referee.lookup.phrasebook import Phrasebook
from rulebook.schema import Shape

# What one occurrence in each field counts for in BM25.
FIELDS = {"title": 1.2, "words": 1.4, "look": 1.0, "asks": 0.3, "situations": 0.35, "text": 0.7, "notes": 0.25}
NEAR = 3  # terms between two that count as side by side; a word is two or three terms
BM25_CEILING = 2.2  # FTS5's k1 + 1
REMEMBERED = 300  # terms whose matches are kept, for the next letter typed
TOKENIZER = "ascii tokenchars '=:+-'"  # the terms are ready: split at spaces only
SCHEMA = f"""
    CREATE TABLE contents (json TEXT);
    CREATE VIRTUAL TABLE rules USING fts5({", ".join(FIELDS)}, content='', tokenize="{TOKENIZER}");
    CREATE VIRTUAL TABLE passages USING fts5(
        rule UNINDEXED, terms, is_title UNINDEXED, weight UNINDEXED, tokenize="{TOKENIZER}"
    );
"""


class IndexedRule(Shape):
    id: str
    game: str
    box: str
    leads: bool  # it opens its section
    related: list[int]
    subject: dict[str, float]  # the meanings that recur in its passages, with the share that holds each


class Contents(Shape):
    rules: list[IndexedRule]
    lexicon: Lexicon
    phrasebooks: dict[str, Phrasebook]  # by game


class Passage(NamedTuple):
    """A title, a term, a question or a tricky situation: short enough to match a query whole."""

    number: int
    rule: int
    is_title: bool
    weight: float  # how much there is to match


class Index:
    """A rule is known by its place in `rules`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        contents = Contents.model_validate_json(db.execute("SELECT json FROM contents").fetchone()[0])
        self.rules, self.lexicon, self.phrasebooks = contents.rules, contents.lexicon, contents.phrasebooks
        self.matches = lru_cache(maxsize=REMEMBERED)(self._matches)
        self.near = lru_cache(maxsize=REMEMBERED)(self._near)
        self.passages = lru_cache(maxsize=REMEMBERED)(self._passages)

    def _near(self, one: str, other: str) -> list[int]:
        found = self._db.execute("SELECT rowid FROM rules(?)", [f'NEAR("{one}" "{other}", {NEAR})'])
        return [number for (number,) in found]

    def _passages(self, term: str) -> list[Passage]:
        found = self._db.execute("SELECT rowid, rule, is_title, weight FROM passages(?)", [f'"{term}"'])
        return list(map(Passage._make, found))

    def _matches(self, term: str) -> Mapping[int, float]:
        """How strongly each rule holds a term, from 0 to 1: BM25 without its factor for the term's rarity."""
        weights = ", ".join(map(str, FIELDS.values()))
        found = self._db.execute(f"SELECT rowid, -bm25(rules, {weights}) FROM rules(?)", [f'"{term}"']).fetchall()
        rarity = max(math.log((len(self.rules) - len(found) + 0.5) / (len(found) + 0.5)), 1e-6)  # as FTS5 has it
        return {number: score / rarity / BM25_CEILING for number, score in found}
