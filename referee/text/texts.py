"""A text as it is passed around and stored: in no language yet."""

from typing import Any

from rulebook.schema import Shape


class Text(Shape):
    key: str
    values: "dict[str, int | str | Text | tuple[int | str | Text, ...]]" = {}  # noqa: RUF012


def say(key: str, /, **values: Any) -> Text:
    """A value is a number, a player's own words, another Text, or a sequence of those ("a, b and c")."""
    return Text(key=key, values=values)
