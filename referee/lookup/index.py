"""The rulebook, indexed twice: whole rules in SQLite FTS5 for BM25, and their short passages for close matches."""

import math
import re
import sqlite3
from collections import Counter, deque
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from itertools import chain, groupby

from referee.lookup.passages import Content, Passages
from referee.lookup.thesaurus import Terms, game_of, is_meaning, thesauri
from referee.lookup.words import split_compound, stem, words_of
from rulebook.rules import book, games, read_rules
from rulebook.schema import LANGUAGES, Language, Rule

# What one occurrence in each field counts for in BM25.
FIELDS = {"title": 1.2, "words": 1.4, "look": 1.0, "asks": 0.3, "situations": 0.35, "text": 0.7, "notes": 0.25}
NAMING = ("title", "words", "look")  # the fields that say what a rule is about
SHORT = (*NAMING, "asks", "situations")  # those whose passages are short enough to match as a whole
NEAR = 3  # terms between two that count as side by side; a word is two or three terms
KEYNESS = 0.5  # how much more a word counts for being used to name things
EVENNESS = 0.6  # below 1, so that one rare word does not outvote the rest of a question
CORE_SPREAD = 4  # a player's word that this many rules use is taken to be meant that way
BM25_CEILING = 2.2  # FTS5's k1 + 1
REMEMBERED = 300  # terms whose matches are kept, for the next letter typed

RulesOf = Callable[[str, Language], Mapping[str, Rule]]
Row = dict[str, list[Content]]  # the passages of each field


class Index:
    """A rule is known by its place in `rules`."""

    def __init__(self, rules_of: RulesOf = read_rules) -> None:
        self.rules = [rule for game in games() for rule in rules_of(game, "en").values()]
        sections = [(rule.game, rule.section) for rule in self.rules]
        self.leading = set(map(sections.index, sections))
        places = {rule.id: number for number, rule in enumerate(self.rules)}
        self.related = [[places[other] for other in rule.related] for rule in self.rules]
        self.thesauri = thesauri(games())
        self.counts: dict[Language, Counter[str]] = {language: Counter() for language in LANGUAGES}
        texts = {language: self._read(rules_of, language) for language in LANGUAGES}
        self.spellings = {of: sorted(self.counts[of].keys() - each.fillers) for of, each in self.thesauri.items()}
        self.passages = Passages()
        self.spread: Counter[str] = Counter()
        self._naming: Counter[str] = Counter()
        self._headwords: set[str] = set()
        self._db = _empty_table()
        for game, numbers in groupby(range(len(self.rules)), lambda number: self.rules[number].game):
            readers = {language: self._reader(game, language) for language in LANGUAGES}
            for number in numbers:
                self._store(number, _row({of: texts[of].popleft() for of in LANGUAGES}, readers))
        del readers  # and their caches, before the next step needs memory
        self._headwords |= self._names()
        self.passages.weigh(cache(self.weight))
        self.matches = lru_cache(maxsize=REMEMBERED)(self._matches)
        self.near = lru_cache(maxsize=REMEMBERED)(self._near)

    def knows(self, word: str, language: Language) -> bool:
        return word in self.counts[language] and word not in self.thesauri[language].fillers

    def holds(self, terms: Terms) -> Terms:
        return tuple(term for term in terms if term in self.spread)

    def parts(self, word: str, language: Language) -> list[str]:
        return split_compound(word, lambda part: self.knows(part, language), language)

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
        return math.pow(rarity * math.pow((self._naming[term] + 0.2) / (spread + 1), KEYNESS), EVENNESS)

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
        prose = {word for rule in self.rules for word in re.findall(r"\w+", rule.text)}
        names = set(words_of(" ".join(word for word in prose if word[0].isupper() and word[1:]))) - prose
        stems = (self.thesauri[language].terms(name)[0] for name in names for language in LANGUAGES)
        return {stem for stem in stems if self._naming[stem]}

    def _read(self, rules_of: RulesOf, language: Language) -> deque[str]:
        """Counts the words, and keeps each rule's as one string: the server never gives back memory that it needed."""
        texts = deque(_text(rule, language) for game in games() for rule in rules_of(game, language).values())
        self.counts[language].update(dict.fromkeys(self.thesauri[language].words, 0))
        for text in texts:
            self.counts[language].update(text.split())
        return texts

    def _reader(self, game: str, language: Language) -> Callable[[str], Content]:
        """Reads passages, stemming each word only once."""
        thesaurus = self.thesauri[language]
        root_of = cache(partial(stem, language=language))

        @cache
        def terms_of(word: str) -> tuple[Terms, ...]:
            """A word's terms, and those of its parts if it is a German compound that the vocabulary does not list."""
            if word in thesaurus.fillers:
                return ()
            terms = _of_game(thesaurus.terms_of_root(root_of(word)), game)
            parts = self.parts(word, language) if language == "de" and not any(map(is_meaning, terms)) else []
            return (terms, *(_of_game(thesaurus.terms_of_root(root_of(part)), game) for part in parts))

        def read(passage: str) -> Content:
            words = passage.split()
            by_word = list(map(terms_of, words))
            for span, meanings in thesaurus.phrases(list(map(root_of, words))):
                if meanings := _of_game(meanings, game):
                    by_word[span[-1]] = (*by_word[span[-1]], meanings)
            return list(chain.from_iterable(by_word))

        return read

    def _store(self, number: int, row: Row) -> None:
        self.passages.add_rule(row["title"], [content for name in SHORT[1:] for content in row[name]])
        terms = {name: [term for content in row[name] for word in content for term in word] for name in FIELDS}
        self.spread.update(set(chain(*terms.values())))
        self._naming.update(set(chain(*(terms[name] for name in NAMING))))
        self._headwords.update(terms["title"])
        insert = f"INSERT INTO rules (rowid, {', '.join(FIELDS)}) VALUES (?{', ?' * len(FIELDS)})"
        self._db.execute(insert, (number, *map(" ".join, terms.values())))


def _empty_table() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", check_same_thread=False)
    tokenizer = "ascii tokenchars '=:+-'"  # the terms are ready: split at spaces only
    db.execute(f'CREATE VIRTUAL TABLE rules USING fts5({", ".join(FIELDS)}, content="", tokenize="{tokenizer}")')
    return db


def _of_game(terms: Terms, game: str) -> Terms:
    return tuple(term for term in terms if game_of(term) in ("", game))


def _text(rule: Rule, language: Language) -> str:
    """A rule's words, with a line for each field and a tab after each passage."""
    fields = {
        "title": [rule.title, rule.id.partition(".")[2] if language == "en" else ""],
        "words": rule.words,
        "look": [rule.look],
        "asks": rule.asks,
        "situations": [case.situation for case in rule.cases],
        "text": [rule.text, book(rule.game).sections[rule.section][language]],
        "notes": [rule.reading, rule.example, *(case.ruling for case in rule.cases)],
    }
    return "\n".join("\t".join(" ".join(words_of(passage)) for passage in fields[name]) for name in FIELDS)


def _row(texts: Mapping[Language, str], readers: Mapping[Language, Callable[[str], Content]]) -> Row:
    row: Row = {name: [] for name in FIELDS}
    for language, text in texts.items():
        for name, passages in zip(FIELDS, text.split("\n"), strict=True):
            row[name] += filter(None, map(readers[language], passages.split("\t")))
    return row
