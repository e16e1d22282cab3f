"""Finds the id that a typed name means, in any spelling and any of our languages."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache

from rapidfuzz import fuzz, process

from referee.files.reading.errors import Unreadable, shown
from referee.text import Text, catalog, say
from referee.text.catalogs import Message
from rulebook.schema import LANGUAGES, Language
from rulebook.vocabulary import vocabulary

LISTED = 12  # an error lists the choices if there are no more than these
ARTICLES = {"the", "a", "an", "der", "die", "das", "ein", "eine", "le", "la", "les", "l", "un", "une"}
LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "&": " and ", "*": " star ", "★": " star "})
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
PLUS = re.compile(r"\+\s*(?=\d)")
MINUS = re.compile(r"(?:(?<!\S)[-–]|−)(?=\d)")
# Endings that are swapped to get from a singular to its plural, and back: a field may be stored in either.
ENDINGS: dict[Language, tuple[tuple[str, str], ...]] = {
    "en": (("", "s"), ("s", "ses"), ("x", "xes"), ("ch", "ches"), ("y", "ies"), ("man", "men"), ("f", "ves")),
    "de": (("", "e"), ("", "en"), ("", "n"), ("", "er"), ("", "s"), ("mann", "leute")),
    "fr": (("", "s"), ("u", "ux"), ("al", "aux")),
}


def words(name: str) -> list[str]:
    name = MINUS.sub(" minus ", PLUS.sub(" plus ", name.casefold().translate(LETTERS)))
    bare = "".join(letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", bare)


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without case, accents, spaces or punctuation. Signs are kept: "March +1" is not "March -1"."""
    return "".join(words(name))


class Vocabulary:
    """The ids that one place takes. `prefix` says which messages name them; without it, any that ends in the id."""

    def __init__(self, ids: Iterable[str], prefix: str | None = None, aliases: Mapping[str, str] | None = None) -> None:
        self.exact = {name: name for name in ids} | dict(aliases or {})
        self.prefix = prefix

    def find(self, typed: str) -> str | None:
        if typed in self.exact:
            return self.exact[typed]
        meant = self._own_spellings.get(fold(typed)) or self._all_spellings.get(fold(typed))
        if meant and len(meant) > 1:
            raise Unreadable(say("reading.ambiguous", value=shown(typed), choices=", ".join(sorted(meant))))
        return next(iter(meant)) if meant else None

    def field(self, typed: str) -> str:
        if (name := self.find(typed)) is None:
            raise Unreadable(say("reading.unknown-field", value=shown(typed), hint=self._hint(typed)))
        return name

    def value(self, typed: str) -> str:
        if (name := self.find(typed)) is None:
            raise Unreadable(say("reading.unknown-value", value=shown(typed), hint=self._hint(typed)))
        return name

    def _hint(self, typed: str) -> Text:
        ids = list(dict.fromkeys(self.exact.values()))
        best = process.extractOne(fold(typed), list(self._all_spellings), scorer=fuzz.ratio)
        if best is None:
            return say("reading.hint.none")
        nearest = min(self._all_spellings[best[0]])
        if len(ids) > LISTED:
            return say("reading.hint.nearest", nearest=nearest)
        return say("reading.hint.nearest-of", nearest=nearest, choices=", ".join(ids))

    @cached_property
    def _own_spellings(self) -> dict[str, set[str]]:
        return _table((fold(name), meant) for name, meant in self.exact.items())

    @cached_property
    def _all_spellings(self) -> dict[str, set[str]]:
        """A name as it is printed outranks another name's plural."""
        names: list[tuple[str, Language, str]] = [(name, "en", meant) for name, meant in self.exact.items()]
        for meant in dict.fromkeys(self.exact.values()):
            names += [(name, language, meant) for language in LANGUAGES for name in self._names(meant, language)]
        printed = _table((fold(name), meant) for name, _, meant in names)
        return _loosely(self._synonyms()) | _loosely(names) | printed | self._own_spellings

    def _synonyms(self) -> Iterator[tuple[str, Language, str]]:
        """Editions and players translate in more than one way, and lookup's vocabulary lists those ways."""
        for group in vocabulary(self.prefix.partition(".")[0]).groups if self.prefix else ():
            for meant in self._own_spellings.get(fold(group["en"].partition(",")[0]), ()):
                translations = ((language, names) for language, names in group.items() if language != "en")
                yield from ((name, language, meant) for language, names in translations for name in names.split(","))

    def _names(self, meant: str, language: Language) -> Iterator[str]:
        last = meant.replace("_", "-")
        keys = [f"{self.prefix}.{meant}", f"{self.prefix}.{last}"] if self.prefix else _keys_by_end().get(last, [])
        for key in keys:
            yield from _as_names(catalog(language).get(key, {}))


def named_ids(prefix: str) -> list[str]:
    ends = (key.removeprefix(f"{prefix}.") for key in catalog("en") if key.startswith(f"{prefix}."))
    return [end for end in ends if "." not in end]


@cache
def _keys_by_end() -> dict[str, list[str]]:
    keys: dict[str, list[str]] = {}
    for key in catalog("en"):
        keys.setdefault(key.rpartition(".")[2].replace("_", "-"), []).append(key)
    return keys


def _as_names(message: Message) -> list[str]:
    if not isinstance(message, str) and "name" in message:
        return [message["name"]]
    forms = [message] if isinstance(message, str) else [form for kind, form in message.items() if kind != "zero"]
    names = [form.replace("{count}", "") for form in forms]
    return [name for name in names if "{" not in name]


def _table(spellings: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    table: dict[str, set[str]] = {}
    for spelling, meant in spellings:
        if spelling:
            table.setdefault(spelling, set()).add(meant)
    return table


def _loosely(names: Iterable[tuple[str, Language, str]]) -> dict[str, set[str]]:
    return _table((form, meant) for name, language, meant in names for form in _forms(name, language))


def _forms(name: str, language: Language) -> Iterator[str]:
    """With or without its article, with umlauts spelled out, in the singular and the plural."""
    swaps = [swap for one, many in ENDINGS[language] for swap in ((one, many), (many, one))]
    for parts in filter(None, (words(name), words(name.casefold().translate(UMLAUTS)))):
        for kept in (parts, parts[1:] if parts[0] in ARTICLES and parts[1:] else ["the", *parts]):
            yield "".join(kept)
            for old, new in swaps:
                changed = [word.removesuffix(old) + new if word.endswith(old) else word for word in kept]
                yield from map("".join, (changed, changed[:1] + kept[1:], kept[:-1] + changed[-1:]))
