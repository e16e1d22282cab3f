"""Writes the index: whole rules for BM25, their short passages for close matches, the lexicon and the names."""

import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain
from sys import intern

from babel import Locale

from referee.lookup.index import FIELDS, SCHEMA, Contents, IndexedRule
from referee.lookup.lexicon import Lexicon
from referee.lookup.phrasebook import read_phrasebook
from referee.lookup.thesaurus import Terms, game_of, is_meaning, read_thesaurus
from referee.lookup.words import words_of
from rulebook.questions import question_words
from rulebook.rules import book, games, rules
from rulebook.schema import LANGUAGES, Language, Rule
from rulebook.vocabulary import vocabulary

NAMING = ("title", "words", "look")  # the fields that say what a rule is about
SHORT = (*NAMING, "asks", "situations")  # those whose passages are short enough to match as a whole
RECURRING = 0.15  # a meaning in this share of a rule's passages is part of its subject

RulesOf = Callable[[str, Language], Mapping[str, Rule]]
Words = dict[str, list[list[str]]]  # a rule in one language: by field, the words of each passage
Content = list[Terms]  # a passage: the terms of each word
Row = dict[str, list[Content]]  # a rule in all languages: by field, its passages


def build_index(db: sqlite3.Connection, rules_of: RulesOf = rules) -> None:
    """Fills an empty database."""
    english = [rule for game in games() for rule in rules_of(game, "en").values()]
    words = [{of: _words(rules_of(rule.game, of)[rule.id], of) for of in LANGUAGES} for rule in english]
    lexicon = _lexicon(words)
    readers = {game: _Reader(lexicon, game) for game in games()}
    rows = [readers[rule.game].row(its_words) for rule, its_words in zip(english, words, strict=True)]
    for row in rows:
        lexicon.spread.update(set(_terms(row, FIELDS)))
        lexicon.naming.update(set(_terms(row, NAMING)))
        lexicon.headwords.update(_terms(row, ["title"]))
    lexicon.headwords |= _proper_names(english, lexicon)
    phrasebooks = {game: read_phrasebook(game) for game in games() if question_words(game).kinds}
    _write(db, Contents(rules=_indexed(english, rows), lexicon=lexicon, phrasebooks=phrasebooks), rows)


def _words(rule: Rule, language: Language) -> Words:
    fields = {
        "title": [rule.title, rule.id.partition(".")[2] if language == "en" else ""],
        "words": rule.words,
        "look": [rule.look],
        "asks": rule.asks,
        "situations": [case.situation for case in rule.cases],
        "text": [rule.text, book(rule.game).sections[rule.section][language]],
        "notes": [rule.reading, rule.example, *(case.ruling for case in rule.cases)],
    }
    # One string for each spelling: memory that building takes is never given back to the system.
    return {name: [list(map(intern, words_of(passage))) for passage in fields[name] if passage] for name in FIELDS}


def _lexicon(words: Sequence[Mapping[Language, Words]]) -> Lexicon:
    thesauri = {language: read_thesaurus(language, games()) for language in LANGUAGES}
    counts = {language: Counter(dict.fromkeys(thesauri[language].words, 0)) for language in LANGUAGES}
    for rule in words:
        for language, fields in rule.items():
            counts[language].update(chain(*chain(*fields.values())))
    return Lexicon(len(words), thesauri, counts, elsewhere=_elsewhere().difference(*counts.values()))


def _elsewhere() -> set[str]:
    """The everyday words that the vocabulary lists, and Babel's countries and large cities."""
    locales = [Locale(language) for language in LANGUAGES]
    places = [name for locale in locales for name in locale.territories.values()]
    places += [
        zone.get("city", key.rpartition("/")[2]) for locale in locales for key, zone in locale.time_zones.items()
    ]
    one_word = (words[0] for words in map(words_of, places) if len(words) == 1)
    return {*one_word, *words_of(" ".join(vocabulary().elsewhere.values()))}


class _Reader:
    """Turns the words of one game's rules into terms."""

    def __init__(self, lexicon: Lexicon, game: str) -> None:
        self.lexicon, self.game = lexicon, game
        self.word = cache(self._word)

    def row(self, words: Mapping[Language, Words]) -> Row:
        return {
            name: [content for of in LANGUAGES for each in words[of][name] if (content := self.passage(each, of))]
            for name in FIELDS
        }

    def passage(self, words: Sequence[str], language: Language) -> Content:
        by_word = [self.word(word, language) for word in words]
        for span, meanings in self.lexicon.thesauri[language].phrases(words):
            if meanings := self._of_game(meanings):
                by_word[span[-1]] = (*by_word[span[-1]], meanings)
        return list(chain(*by_word))

    def _word(self, word: str, language: Language) -> tuple[Terms, ...]:
        """A word's terms, and those of its parts if it is a German compound that the vocabulary does not list."""
        thesaurus = self.lexicon.thesauri[language]
        if word in thesaurus.fillers:
            return ()
        terms = self._of_game(thesaurus.terms(word))
        parts = self.lexicon.parts(word, language) if language == "de" and not any(map(is_meaning, terms)) else []
        return (terms, *(self._of_game(thesaurus.terms(part)) for part in parts))

    def _of_game(self, terms: Terms) -> Terms:
        return tuple(term for term in terms if game_of(term) in ("", self.game))


def _terms(row: Row, fields: Iterable[str]) -> list[str]:
    return [term for name in fields for content in row[name] for word in content for term in word]


def _proper_names(english: Sequence[Rule], lexicon: Lexicon) -> set[str]:
    """Such as Lembas: the words that the English rules always write with a capital."""
    prose = {word for rule in english for word in re.findall(r"\w+", rule.text)}
    names = set(words_of(" ".join(word for word in prose if word[0].isupper() and word[1:]))) - prose
    stems = (lexicon.thesauri[language].terms(name)[0] for name in names for language in LANGUAGES)
    return {term for term in stems if lexicon.naming[term]}


def _indexed(english: Sequence[Rule], rows: Sequence[Row]) -> list[IndexedRule]:
    sections = [(rule.game, rule.section) for rule in english]
    numbers = {rule.id: number for number, rule in enumerate(english)}
    return [
        IndexedRule(
            id=rule.id,
            game=rule.game,
            box=rule.box,
            leads=sections.index((rule.game, rule.section)) == numbers[rule.id],
            related=[numbers[other] for other in rule.related],
            subject=_subject(row),
        )
        for rule, row in zip(english, rows, strict=True)
    ]


def _subject(row: Row) -> dict[str, float]:
    passages = [dict.fromkeys(chain(*content)) for name in SHORT for content in row[name]]
    shares = ((term, count / len(passages)) for term, count in Counter(chain(*passages)).items())
    return {term: share for term, share in shares if share >= RECURRING and is_meaning(term)}


def _write(db: sqlite3.Connection, contents: Contents, rows: Sequence[Row]) -> None:
    weight = cache(contents.lexicon.weight)
    whole = ((number, *(" ".join(_terms(row, [name])) for name in FIELDS)) for number, row in enumerate(rows))
    passages = (
        (number, " ".join(chain(*content)), name == "title", sum(map(weight, content)))
        for number, row in enumerate(rows)
        for name in SHORT
        for content in row[name]
    )
    db.executescript(SCHEMA)
    with db:
        db.execute("INSERT INTO contents VALUES (?)", [contents.model_dump_json()])
        db.executemany(f"INSERT INTO rules (rowid, {', '.join(FIELDS)}) VALUES (?{', ?' * len(FIELDS)})", whole)
        db.executemany("INSERT INTO passages VALUES (?, ?, ?, ?)", passages)
