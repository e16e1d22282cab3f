"""Puts a text into the words of one language."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from referee.text.catalogs import Message, catalog
from referee.text.forms import Name, in_form
from referee.text.grammar import listed, plural_form
from referee.text.texts import Text
from rulebook.schema import Language


def render(text: Text | str, language: Language = "en") -> str:
    if isinstance(text, str):
        return text
    message = _message(text, language)
    if message is None:
        return f"⟦{text.key}⟧"
    if not isinstance(message, str):
        message = message.get("name") or _plural_form(message, text.values.get("count"), language)
    if not text.values:
        return message
    try:
        return fill(message, text.values, language)
    except (KeyError, ValueError, IndexError):
        # A stored text may be older than its message; the log must still open.
        return f"⟦{text.key}⟧"


def fill(message: str, values: Mapping[str, Any], language: Language) -> str:
    words = message.format_map({name: _Value(value, language) for name, value in values.items()})
    # A name such as "Trapped!" has ended the sentence already.
    return words[:-1] if words.endswith(("!.", "?.")) and message.endswith("}.") else words


class _Value(NamedTuple):
    """Fills a placeholder, in the form that it asks for."""

    value: int | str | Text | tuple[int | str | Text, ...]
    language: Language

    def __format__(self, form: str) -> str:
        if not isinstance(self.value, tuple) and not form:
            return _words(self.value, self.language)
        parts = self.value if isinstance(self.value, tuple) else (self.value,)
        if form:
            return in_form([_name(part, self.language) for part in parts], form, self.language)
        return listed([_words(part, self.language) for part in parts], self.language)


def _message(text: Text, language: Language) -> Message | None:
    return catalog(language).get(text.key) or catalog("en").get(text.key)


def _words(value: int | str | Text, language: Language) -> str:
    return str(value) if isinstance(value, int) else render(value, language)


def _name(value: int | str | Text, language: Language) -> Name:
    message = _message(value, language) if isinstance(value, Text) else None
    return message if isinstance(message, dict) and "name" in message else {"name": _words(value, language)}


def _plural_form(forms: Mapping[str, str], count: object, language: Language) -> str:
    if count == 0 and "zero" in forms:
        return forms["zero"]
    return forms.get(plural_form(count, language) if isinstance(count, int) else "other", forms["other"])
