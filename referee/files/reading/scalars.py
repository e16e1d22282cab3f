"""Single values, from what people type to the one form that the models take."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache

from referee.files.reading.errors import Unreadable, WrongKind, shown
from referee.files.reading.limits import MAX_DIGITS
from referee.files.reading.names import Vocabulary, fold, named_ids
from referee.text import say
from rulebook.schema import Named

# "1.000" is left out: it is a thousand in Germany.
NUMBER = re.compile(r"([+-]?) ?([0-9]+)(?:[.,]00?)?")
DASHES = str.maketrans("−–—‐‑", "-----")
TRUTHS = dict.fromkeys(["true", "yes", "y", "on", "ja", "wahr", "oui", "vrai", "1"], True)
TRUTHS |= dict.fromkeys(["false", "no", "n", "off", "nein", "falsch", "non", "faux", "0"], False)


def as_text(data: object) -> str:
    """The document made a number or a boolean only of what can be written back exactly."""
    if isinstance(data, str):
        return data
    if isinstance(data, int | float):
        return str(data).lower()
    raise WrongKind("reading.expected.text", data)


def as_whole(data: object) -> int:
    if type(data) is int:
        return data
    typed = unicodedata.normalize("NFKC", str(data)).translate(DASHES).strip() if isinstance(data, str | float) else ""
    if not (number := NUMBER.fullmatch(typed)):
        raise WrongKind("reading.expected.whole", data)
    if len(number[2]) > MAX_DIGITS:
        raise Unreadable(say("reading.number-too-long", value=shown(data)))
    return int(number[1] + number[2])


def as_truth(data: object) -> bool:
    truth = TRUTHS.get(str(data).strip().casefold()) if isinstance(data, str | int) else None
    if truth is None:
        raise WrongKind("reading.expected.truth", data)
    return truth


def as_id(named: Named, data: object) -> str:
    """An id whose names are in the message catalogs."""
    typed, vocabulary = as_text(data), _vocabulary(named.prefix)
    return (vocabulary.find(typed) or typed) if named.open and fold(typed) else vocabulary.value(typed)


def one_of(choices: Sequence[object], named: Named | None = None) -> Callable[[object], object]:
    values = {as_text(value): value for value in choices}
    vocabulary = Vocabulary(values, named.prefix if named else None)
    has_numbers = int in map(type, choices)

    def choice(data: object) -> object:
        if not isinstance(data, str | int | float):
            raise WrongKind("reading.expected.choice", data, choices=", ".join(values))
        typed = as_text(data)
        if has_numbers and NUMBER.fullmatch(typed.translate(DASHES)):
            typed = str(as_whole(typed))
        return values[vocabulary.value(typed)]

    return choice


@cache
def _vocabulary(prefix: str) -> Vocabulary:
    return Vocabulary(named_ids(prefix), prefix)
