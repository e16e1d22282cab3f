"""A YAML or JSON file as plain data: mappings with text keys, lists, text, whole numbers, booleans and None.

A scalar becomes a number or a boolean only if it is written exactly as Python would write it back. All else
(`no`, `010`, `+1`, `1:30`, a date) stays text, and the field that receives it decides what it means.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from referee.core.reading.encoding import decode
from referee.core.reading.errors import Place, Unreadable, shown
from referee.core.reading.limits import MAX_ALIASES, MAX_BYTES, MAX_DEPTH, MAX_DIGITS, MAX_TEXT, MAX_VALUES
from referee.core.reading.names import fold
from referee.core.text import Text, say
from rulebook.files import SafeLoader


class Blank(str):
    """What stands after `barrels:`. It is neither `null`, which removes in a patch, nor the text `""`."""


BLANK = Blank()
WHOLE = re.compile(rf"0|-?[1-9][0-9]{{0,{MAX_DIGITS - 1}}}")
WORDS = {"true": True, "false": False, "null": None, "Null": None, "NULL": None, "~": None, "": BLANK}
TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}
SURROGATE = re.compile("[\ud800-\udfff]")
COLON = re.compile(r"\s*:")


def read_document(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise Unreadable(say("reading.too-large", megabytes=MAX_BYTES // 1_000_000))
    text = decode(data)
    document = _read_json(text)
    if document is None:
        document = _read_yaml(text)
    if document is None:
        raise Unreadable(say("reading.empty"))
    return document


@contextmanager
def lines_named(data: bytes) -> Iterator[None]:
    """Adds the line to an error about a place in this document, which `read_document` has accepted."""
    try:
        yield
    except Unreadable as error:
        if error.place and not error.line and len(data) < MAX_BYTES // 20:  # a second parse would be slow
            error.line = _line_of(error.place, decode(data))
        raise


def _read_json(text: str) -> object:
    """JSON has escapes and characters that YAML lacks. What is not sound JSON is left to YAML, which knows lines."""
    if not text.lstrip().startswith(("{", "[")) or text.count(",") + text.count(":") > MAX_VALUES:
        return None
    try:
        document = json.loads(text, object_pairs_hook=_unique, parse_int=_plain, parse_float=str, parse_constant=str)
    except (ValueError, RecursionError):
        return None
    return document if _within_limits(document) else None


def _unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise ValueError("duplicate key")
    return mapping


def _within_limits(document: object) -> bool:
    level, count = [document], 0
    for _ in range(MAX_DEPTH + 1):
        count += len(level)
        texts = (value for value in level if isinstance(value, str))
        if count > MAX_VALUES or any(len(text) > MAX_TEXT or SURROGATE.search(text) for text in texts):
            return False
        nests = [value for value in level if isinstance(value, dict | list)]
        if not nests:
            return True
        level = [part for nest in nests for part in ((*nest, *nest.values()) if isinstance(nest, dict) else nest)]
    return False


def _read_yaml(text: str) -> object:
    try:
        return _Builder(text).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise Unreadable(_syntax(error, text), line=line) from None
    except (yaml.YAMLError, UnicodeError, ValueError):
        odd = yaml.reader.Reader.NON_PRINTABLE.search(text)
        raise Unreadable(say("reading.not-text"), line=text.count("\n", 0, odd.start()) + 1 if odd else None) from None


def _syntax(error: yaml.MarkedYAMLError, text: str) -> Text:
    if "nesting depth" in str(error.problem):  # a recent libyaml has a limit of its own, and looks ahead
        return say("reading.too-deep", limit=MAX_DEPTH)
    if error.problem_mark and text[error.problem_mark.index :].startswith("\t"):
        return say("reading.tab")
    if error.context_mark and error.problem_mark and error.context_mark.line < error.problem_mark.line:
        return say("reading.syntax-since", problem=str(error.problem), line=error.context_mark.line + 1)
    return say("reading.syntax", problem=str(error.problem))


def _plain(word: str) -> object:
    if word in WORDS:
        return WORDS[word]
    return int(word) if WHOLE.fullmatch(word) else word


class _Builder:
    """Builds straight from the parser's events, so that each limit stops the work at once."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.next: Any = SafeLoader(text).get_event
        self.anchors: dict[str, tuple[object, int, int]] = {}  # the value, its count of values, its depth
        self.values = self.aliases = self.deepest = 0

    def document(self) -> object:
        document = None
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, 0)) is not None and value is not BLANK:
                if document is not None:
                    raise _error(event, say("reading.several-documents"))
                document = value
        return document

    def value(self, event: Any, depth: int) -> object:
        kind, before, outer = type(event), self.values, self.deepest
        self.values += 1
        if before >= MAX_VALUES:
            raise _error(event, say("reading.too-many-values", limit=MAX_VALUES))
        if kind is AliasEvent:
            return self.alias(event, depth)
        if event.tag and event.tag not in TAGS:
            raise _error(event, say("reading.tag", tag=shown(event.tag)))
        self.deepest = depth
        if kind is ScalarEvent:
            if len(event.value) > MAX_TEXT:
                raise _error(event, say("reading.text-too-long", limit=MAX_TEXT))
            value = event.value if event.style or event.tag == "tag:yaml.org,2002:str" else _plain(event.value)
        else:
            self.reach(event, depth + 1)
            value = self.mapping(depth + 1) if kind is MappingStartEvent else self.sequence(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before, self.deepest - depth
        if outer > self.deepest:
            self.deepest = outer
        return value

    def reach(self, event: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise _error(event, say("reading.too-deep", limit=MAX_DEPTH))
        self.deepest = max(self.deepest, depth)

    def alias(self, event: Any, depth: int) -> object:
        if event.anchor not in self.anchors:
            raise _error(event, say("reading.unknown-alias", alias=shown(event.anchor)))
        value, count, height = self.anchors[event.anchor]
        self.aliases += 1
        self.values += count
        if self.aliases > MAX_ALIASES or self.values > MAX_VALUES:
            raise _error(event, say("reading.too-many-aliases", limit=MAX_ALIASES, values=MAX_VALUES))
        self.reach(event, depth + height)
        return value

    def sequence(self, depth: int) -> list[object]:
        items = []
        while type(event := self.next()) is not SequenceEndEvent:
            items.append(self.value(event, depth))
        return items

    def mapping(self, depth: int) -> dict[str, object]:
        mapping: dict[str, object] = {}
        merged = None
        while type(event := self.next()) is not MappingEndEvent:
            if type(event) is not ScalarEvent:
                raise _error(event, say("reading.odd-key"))
            self.value(event, depth)
            key, value = event.value, self.value(self.next(), depth)
            if value is BLANK and event.end_mark and not COLON.match(self.text, event.end_mark.index):
                key, value = _squeezed(event)
            if key in mapping:
                raise _error(event, say("reading.duplicate", key=shown(key)))
            mapping[key] = value
            if key == "<<" and not event.style:
                merged = _merged(event, value)
        if merged is not None:
            del mapping["<<"]
            return merged | mapping
        return mapping


def _squeezed(event: Any) -> tuple[str, object]:
    """YAML takes `{knight:2}` for a key without a value."""
    key, colon, value = event.value.partition(":")
    if not colon or event.style:
        raise _error(event, say("reading.no-value", key=shown(event.value)))
    return key, _plain(value)


def _merged(event: Any, value: object) -> dict[str, object]:
    merged: dict[str, object] = {}
    for source in reversed(value) if isinstance(value, list) else [value]:
        if not isinstance(source, dict):
            raise _error(event, say("reading.odd-merge"))
        merged |= source
    return merged


def _error(event: Any, cause: Text) -> Unreadable:
    return Unreadable(cause, line=event.start_mark.line + 1)


def _line_of(place: Place, text: str) -> int | None:
    try:
        node = yaml.compose(text, Loader=SafeLoader)
    except (yaml.YAMLError, ValueError):
        return None
    line = None
    for step in place:
        if isinstance(node, yaml.MappingNode):
            pairs = [pair for pair in node.value if fold(str(pair[0].value)) == fold(str(step))]
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            pairs = [(item, item) for item in node.value[step : step + 1]]
        else:
            pairs = []
        if not pairs:
            break
        key, node = pairs[-1]
        line = key.start_mark.line + 1
    return line
