"""Readers for single values. Each takes what people type and gives the one form that the models take."""

import math
import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from referee.core.reading.document import BLANK
from referee.core.reading.errors import Unreadable, WrongKind, shown
from referee.core.reading.limits import MAX_DIGITS
from referee.core.reading.names import Vocabulary, fold, named_ids
from referee.core.text import say
from rulebook.schema import Named

# "1.000" is left out: it is a thousand in Germany.
NUMBER = re.compile(r"([+-]?) ?([0-9]+)(?:[.,]00?)?")
DASHES = str.maketrans("−–—‐‑", "-----")
TRUTHS = dict.fromkeys(["true", "yes", "y", "on", "ja", "wahr", "oui", "vrai", "1"], True)
TRUTHS |= dict.fromkeys(["false", "no", "n", "off", "nein", "falsch", "non", "faux", "0"], False)


class Reader(ABC):
    native: tuple[type, ...] = ()  # the kinds of data that it takes with no conversion
    free_text = False
    optional = False

    @abstractmethod
    def read(self, data: Any, patch: bool) -> Any:
        """Plain data in its canonical spelling. In a patch, fields may be missing and None is kept."""

    def left_out(self, data: object) -> bool:
        return data is None or data is BLANK or (isinstance(data, str) and not self.free_text and not data.strip())

    def given(self, data: object, patch: bool) -> Any:
        """The value, or None if it is left out. A patch keeps its empty values, so that all of them can be named."""
        if not self.left_out(data):
            return self.read(data, patch)
        return BLANK if patch and data is not None else None


class Anything(Reader):
    free_text = optional = True

    def left_out(self, data: object) -> bool:
        return data is None

    def read(self, data: Any, patch: bool) -> Any:
        return data


class Words(Reader):
    native = (str,)
    free_text = True

    def __init__(self, longest: int | None = None) -> None:
        self.longest = longest

    def read(self, data: Any, patch: bool) -> str:
        text = as_text(data)
        if self.longest is not None and len(text) > self.longest:
            raise Unreadable(say("reading.name-too-long", limit=self.longest, length=len(text)))
        return text


class Whole(Reader):
    native = (int,)

    def __init__(self, least: int | None = None, most: int | None = None) -> None:
        self.least, self.most = least, most

    def read(self, data: Any, patch: bool) -> int:
        number = data if type(data) is int else _whole(data)
        if self.least is not None and number < self.least:
            raise WrongKind("reading.expected.at-least", data, least=self.least)
        if self.most is not None and number > self.most:
            raise WrongKind("reading.expected.at-most", data, most=self.most)
        return number


class Fraction(Reader):
    native = (float, int)

    def read(self, data: Any, patch: bool) -> float:
        try:
            number = float(str(data).translate(DASHES))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise WrongKind("reading.expected.number", data)
        return number


class Truth(Reader):
    native = (bool,)

    def read(self, data: Any, patch: bool) -> bool:
        truth = TRUTHS.get(str(data).strip().casefold()) if isinstance(data, str | int) else None
        if truth is None:
            raise WrongKind("reading.expected.truth", data)
        return truth


class Choice(Reader):
    """One of a fixed set of values."""

    def __init__(self, values: Sequence[object], named: Named | None = None) -> None:
        self.values = {as_text(value): value for value in values}
        self.native = tuple({type(value) for value in values})
        self.vocabulary = Vocabulary(self.values, named.prefix if named else None)

    def left_out(self, data: object) -> bool:
        return super().left_out(data) and (data is BLANK or data not in self.values)

    def read(self, data: Any, patch: bool) -> object:
        if isinstance(data, dict | list | tuple) or data is None:
            raise WrongKind("reading.expected.choice", data, choices=", ".join(self.values))
        typed = as_text(data)
        if int in self.native and NUMBER.fullmatch(typed.translate(DASHES)):
            typed = str(_whole(typed))
        return self.values[self.vocabulary.value(typed)]


class Id(Reader):
    """An id whose names are in the message catalogs."""

    native = (str,)

    def __init__(self, named: Named) -> None:
        self.named = named

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(named_ids(self.named.prefix), self.named.prefix)

    def read(self, data: Any, patch: bool) -> str:
        typed = as_text(data)
        if self.named.open and fold(typed):
            return self.vocabulary.find(typed) or typed
        return self.vocabulary.value(typed)


def as_text(data: object) -> str:
    """The document made a number or a boolean only of what can be written back exactly."""
    if isinstance(data, str):
        return data
    if isinstance(data, int | float):
        return str(data).lower()
    raise WrongKind("reading.expected.text", data)


def _whole(data: object) -> int:
    typed = unicodedata.normalize("NFKC", str(data)).translate(DASHES).strip() if isinstance(data, str | float) else ""
    if not (number := NUMBER.fullmatch(typed)):
        raise WrongKind("reading.expected.whole", data)
    if len(number[2]) > MAX_DIGITS:
        raise Unreadable(say("reading.number-too-long", value=shown(data)))
    return int(number[1] + number[2])
