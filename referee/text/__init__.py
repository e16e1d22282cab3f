"""Texts for players, as message keys with values, put into words only when they are shown."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from referee.core.model import Model
from referee.text.articles import with_articles
from referee.text.grammar import listed, plural_form
from rulebook.files import read_yaml
from rulebook.schema import Language

PACKAGE = Path(__file__).parents[1]
Message = str | Mapping[str, str]  # a mapping holds plural forms, chosen by the value `count`


class Text(Model):
    key: str
    values: "dict[str, int | str | Text | tuple[int | str | Text, ...]]" = {}  # noqa: RUF012


def say(key: str, /, **values: Any) -> Text:
    """A value is a number, a player's own words, another Text, or a sequence of those ("a, b and c")."""
    return Text(key=key, values=values)


def render(text: Text | str, language: Language = "en") -> str:
    if isinstance(text, str):
        return text
    message = catalog(language).get(text.key) or catalog("en").get(text.key)
    if message is None:
        return f"⟦{text.key}⟧"
    if not isinstance(message, str):
        message = _plural_form(message, text.values.get("count"), language)
    if not text.values:
        return message
    try:
        sentence = message.format_map({name: _words(value, language) for name, value in text.values.items()})
    except (KeyError, ValueError, IndexError):
        # A stored text may be older than its message; the log must still open.
        return f"⟦{text.key}⟧"
    return with_articles(sentence, language)


@cache
def catalog(language: Language) -> Mapping[str, Message]:
    return {
        key: message for path in sorted(PACKAGE.glob(f"**/messages/{language}/*.yaml")) for key, message in _read(path)
    }


def _read(path: Path) -> list[tuple[str, Message]]:
    return list((read_yaml(path) or {}).items())


def _words(value: int | str | Text | tuple[int | str | Text, ...], language: Language) -> int | str:
    if isinstance(value, tuple):
        return listed([str(_words(part, language)) for part in value], language)
    return value if isinstance(value, int) else render(value, language)


def _plural_form(forms: Mapping[str, str], count: object, language: Language) -> str:
    if count == 0 and "zero" in forms:
        return forms["zero"]
    return forms.get(plural_form(count, language) if isinstance(count, int) else "other", forms["other"])
