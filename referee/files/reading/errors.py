"""What is wrong with a file, and where."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from pydantic_core import ErrorDetails

from referee.text import Text, render, say

Place = tuple[str | int, ...]  # keys, and indexes into lists
SHOWN = 60


class Unreadable(ValueError):
    """A file cannot be understood. `text` says where and why; the place is filled in as the error travels up.

    It is a ValueError so that pydantic, when a validator raises it, notes the place.
    """

    def __init__(self, cause: Text, place: Place = (), line: int | None = None) -> None:
        super().__init__(cause)
        self.cause, self.place, self.line = cause, place, line

    @property
    def text(self) -> Text:
        if self.place and self.line:
            return say("reading.at-line-and-place", line=self.line, place=spelled(self.place), cause=self.cause)
        if self.place:
            return say("reading.at-place", place=spelled(self.place), cause=self.cause)
        if self.line:
            return say("reading.at-line", line=self.line, cause=self.cause)
        return self.cause

    def under(self, *steps: str | int) -> "Unreadable":
        self.place = (*steps, *self.place)
        return self

    def __str__(self) -> str:
        return render(self.text)


@contextmanager
def at(*steps: str | int) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        error.under(*steps)
        raise


def spelled(place: Place) -> str:
    """`attacker.support#2.units`: people count the items of a list from 1."""
    return "".join(f"#{step + 1}" if isinstance(step, int) else f".{shown(step)}" for step in place).removeprefix(".")


def shown(value: object) -> str:
    """A typed value, short and safe to print."""
    words = str(value).lower() if isinstance(value, bool) else str(value)
    words = words if len(words) <= SHOWN else words[:SHOWN] + "…"
    return "".join(letter if letter.isprintable() else "\N{REPLACEMENT CHARACTER}" for letter in words)


def found(value: object) -> Text:
    if isinstance(value, dict):
        return say("reading.found.mapping")
    if isinstance(value, list | tuple):
        return say("reading.found.list")
    return say("reading.found.nothing") if value is None else say("reading.found.value", value=shown(value))


class WrongKind(Unreadable):
    """The value is of another kind altogether, such as a list where a number belongs."""

    def __init__(self, key: str, value: object, /, **values: Any) -> None:
        super().__init__(say(key, found=found(value), **values))


def missing(field: str, choices: Iterable[object] = ()) -> Unreadable:
    if listed := ", ".join(map(str, choices)):
        return Unreadable(say("reading.missing-choice", field=field, choices=listed))
    return Unreadable(say("reading.missing", field=field))


def cause_of(error: ErrorDetails) -> Unreadable:
    """One of pydantic's errors, in our words."""
    data, about = error["input"], error.get("ctx", {})
    match error["type"]:
        case "value_error" if isinstance(ours := about["error"], Unreadable):
            return ours
        case "greater_than_equal":
            return WrongKind("reading.expected.at-least", data, least=about["ge"])
        case "less_than_equal":
            return WrongKind("reading.expected.at-most", data, most=about["le"])
        case "string_too_long":
            return Unreadable(say("reading.name-too-long", limit=about["max_length"], length=len(data)))
        case "too_long":
            return Unreadable(say("reading.too-many-items", limit=about["max_length"], length=len(data)))
    return Unreadable(say("reading.invalid", cause=error["msg"].removeprefix("Value error, ")))
