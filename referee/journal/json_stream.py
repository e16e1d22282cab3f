"""Reads a large JSON file a value at a time, so that neither its size nor its contents can exhaust the memory."""

import io
import json
import re
from collections.abc import Iterator
from typing import IO, Any

MAX_CHARACTERS = 2**23  # of one value
MAX_VALUES = 1_000_000  # within one value; parsed, each costs up to a hundred bytes
FIRST_TRY = 2**14
SPACE = re.compile(r"[ \t\r\n]*")


class JsonStream:
    """Raises ValueError where the file is not as expected."""

    def __init__(self, file: IO[bytes]) -> None:
        encoding = json.detect_encoding(file.read(4))
        file.seek(0)
        self._file, self._text, self._at = io.TextIOWrapper(file, encoding), "", 0

    def keys(self) -> Iterator[str]:
        """Those of the object that comes next. Read each one's value before asking for the next."""
        for _ in self._members("{", "}"):
            key = self.value()
            if not isinstance(key, str) or not self._takes(":"):
                raise ValueError("a key was expected")
            yield key

    def items(self) -> Iterator[Any]:
        """Those of the array that comes next."""
        for _ in self._members("[", "]"):
            yield self.value()

    def value(self) -> Any:
        self._skip_space()
        size = FIRST_TRY
        while size <= MAX_CHARACTERS and values_in(text := self._ahead(size)) <= MAX_VALUES:
            try:
                value, end = json.JSONDecoder().raw_decode(text)
            except json.JSONDecodeError:
                if len(text) < size:
                    raise
                size *= 2
            else:
                self._at += end
                return value
        raise ValueError("a value is too large")

    def at_end(self) -> bool:
        self._skip_space()
        return not self._ahead(1)

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        if not self._takes(opening):
            raise ValueError(f"{opening} was expected")
        if self._takes(closing):
            return
        yield
        while not self._takes(closing):
            if not self._takes(","):
                raise ValueError(f"{closing} was expected")
            yield

    def _takes(self, sign: str) -> bool:
        self._skip_space()
        found = self._ahead(1) == sign
        self._at += found
        return found

    def _skip_space(self) -> None:
        while self._ahead(1) and (space := SPACE.match(self._text, self._at)) and space.end() > self._at:
            self._at = space.end()

    def _ahead(self, size: int) -> str:
        if len(self._text) - self._at < size:
            self._text, self._at = self._text[self._at :] + self._file.read(max(size, 16 * FIRST_TRY)), 0
        return self._text[self._at : self._at + size]


def values_in(text: str) -> int:
    """At most so many."""
    return sum(map(text.count, ",[{"))
