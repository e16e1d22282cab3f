"""The names of a game's things in all languages, with their nicknames and short forms, by a key that forgives."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

from referee.core.things import Thing
from referee.lookup.words import words_of
from referee.text import catalog, render, say
from rulebook.questions import question_words
from rulebook.schema import LANGUAGES

# Left out of a name or put in, as people please.
JOINTS = frozenset(
    ["the", "of", "s", "der", "die", "das", "des", "dem", "den", "von", "le", "la", "les", "l", "de", "du", "d"]
)
TITLES = frozenset(["ser", "sir", "maester", "mestre", "house", "hauses"])
ENDING = re.compile(r"(?<=...)(?:e[mnrs]?|s)$")
UMLAUT = re.compile(r"([aou])e")
SHORTEST_SHORT_FORM = 3


class Grade(IntEnum):
    """How surely a word means the thing."""

    TERM = 0  # "supply": nearly always the rule
    ORDINARY = 1  # "book", "Sam": as often something outside the game
    PROPER = 2  # "Lagduf"


class Name(NamedTuple):
    things: tuple[str, ...]  # each as `<kind>.<id>`
    grade: Grade


def key_of(words: Sequence[str]) -> str:
    """The same for "King's Landing" and "kingslanding", and for "Die Rote Viper" and "der roten viper"."""
    return "".join(ENDING.sub("", UMLAUT.sub(r"\1", word)) for word in words if word not in JOINTS)


def spelling_of(words: Sequence[str]) -> str:
    return "".join(word for word in words if word not in JOINTS)


def phrases(listed: str) -> list[list[str]]:
    return [words for phrase in listed.split(",") if (words := words_of(phrase))]


def read_names(game: str, is_common: Callable[[str], bool]) -> dict[str, Name]:
    """By key and by spelling. A whole name hides the short forms that look like it."""
    given, printed = question_words(game), list(_printed_names(game))
    nicknames = [(thing, words) for thing, listed in given.nicknames.items() for words in phrases(listed)]
    lesser = {key_of(words): Grade.ORDINARY for words in phrases(given.ordinary)}
    lesser |= {key_of(words): Grade.TERM for words in phrases(given.terms)}
    barred = {word for words in phrases(given.no_names) for word in words}
    short = [
        (thing, part)
        for thing, words in printed
        if not any(map(str.isdigit, words))
        for part in _parts(words)
        if not all(len(word) < SHORTEST_SHORT_FORM or word in barred or is_common(word) for word in part)
    ]
    whole = _table([*printed, *nicknames], lambda words: lesser.get(key_of(words), Grade.PROPER))
    return _table([it for it in short if key_of(it[1]) not in whole], lambda words: Grade.ORDINARY) | whole


def names_given(given: Mapping[Thing, str]) -> dict[str, Name]:
    """Those that a table has typed in. Any word of one stands for it."""
    named = [(f"{thing.kind}.{thing.id}", words_of(name)) for thing, name in given.items()]
    short = [(thing, part) for thing, words in named for part in _parts(words) if len(part[0]) > SHORTEST_SHORT_FORM]
    return _table([*short, *named], lambda words: Grade.ORDINARY)


def _printed_names(game: str) -> Iterator[tuple[str, list[str]]]:
    given = question_words(game)
    for key in catalog("en"):
        title, _, thing = key.partition(".")
        if title == game and thing.partition(".")[0] in given.kinds and thing not in given.no_things:
            yield from ((thing, words_of(render(say(key), language).replace("\xad", ""))) for language in LANGUAGES)


def _parts(words: Sequence[str]) -> Iterator[list[str]]:
    """Each shorter run of a name's words: "Jaime", "Jaime Lannister", "Red Viper"."""
    own = [word for word in words if word not in JOINTS]
    for start, end in combinations(range(len(own) + 1), 2):
        if end - start < len(own) and own[start] not in TITLES and own[end - 1] not in TITLES:
            yield own[start:end]


def _table(named: Sequence[tuple[str, list[str]]], grade: Callable[[list[str]], Grade]) -> dict[str, Name]:
    things: dict[str, dict[str, None]] = defaultdict(dict)
    grades: dict[str, Grade] = {}
    for thing, words in named:
        for key in (key_of(words), spelling_of(words)):
            things[key][thing] = None
            grades[key] = min(grades.get(key, Grade.PROPER), grade(words))
    return {key: Name(tuple(found), grades[key]) for key, found in things.items() if key}
