"""A YAML or JSON file as plain data: mappings with text keys, lists, text, whole numbers, booleans and None.

A scalar becomes a number or a boolean only if it is written exactly as Python would write it back. All else
(`no`, `010`, `+1`, `1:30`, a date) stays text, and the field that receives it decides what it means.
"""

import json
import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import yaml
from yaml.composer import Composer
from yaml.constructor import BaseConstructor
from yaml.resolver import BaseResolver

from referee.files.reading.encoding import decode
from referee.files.reading.errors import Place, Unreadable, shown
from referee.files.reading.events import error_at, parse
from referee.files.reading.limits import MAX_BYTES, MAX_DEPTH, MAX_DIGITS, MAX_TEXT, MAX_VALUES
from referee.files.reading.names import fold
from referee.files.reading.repairs import as_json, as_yaml
from referee.text import say
from rulebook.files import SafeLoader


class Blank(str):
    """What stands after `barrels:`. It is neither `null`, which removes in a patch, nor the text `""`."""


BLANK = Blank()
WHOLE = re.compile(rf"0|-?[1-9][0-9]{{0,{MAX_DIGITS - 1}}}")
WORDS = {"true": True, "false": False, "null": None, "Null": None, "NULL": None, "~": None, "": BLANK}
SURROGATE = re.compile("[\ud800-\udfff]")
COLON = re.compile(r"\s*:")


def read_document(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise Unreadable(say("reading.too-large", megabytes=MAX_BYTES // 1_000_000))
    text = decode(data)
    document = _read_json(as_json(text))
    if document is None:
        document = _read_yaml(as_yaml(text))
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
    loader, document = _Loader(text), None
    while loader.check_node():
        node = loader.get_node()
        if (value := loader.construct_document(node)) is not None and value is not BLANK:
            if document is not None:
                raise error_at(node, say("reading.several-documents"))
            document = value
    return document


def _plain(word: str) -> object:
    if word in WORDS:
        return WORDS[word]
    return int(word) if WHOLE.fullmatch(word) else word


class _Loader(Composer, BaseConstructor, BaseResolver):
    """PyYAML's loader, fed with events that have passed the limits."""

    def __init__(self, text: str) -> None:
        for base in (Composer, BaseConstructor, BaseResolver):
            base.__init__(self)
        self.text, self.events = text, deque(parse(text))
        self.get_event = self.events.popleft

    def check_event(self, kind: type) -> bool:
        return isinstance(self.events[0], kind)

    def peek_event(self) -> Any:
        self.anchors.pop(self.events[0].anchor, None)  # YAML lets an anchor be set anew, and PyYAML would not
        return self.events[0]

    def resolve(self, *_: Any) -> str:
        return "?"  # no tag is guessed

    def construct_scalar(self, node: Any) -> Any:
        return node.value if node.style or node.tag.endswith(":str") else _plain(node.value)

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[Any, Any]:
        mapping: dict[str, object] = {}
        merged = None
        for key_node, value_node in node.value:
            key, value = self.pair(key_node, self.construct_object(value_node))
            if key in mapping:
                raise error_at(key_node, say("reading.duplicate", key=shown(key)))
            mapping[key] = value
            if key == "<<" and not key_node.style:
                merged = _merged(key_node, value)
        return mapping if merged is None else merged | {key: mapping[key] for key in mapping if key != "<<"}

    def pair(self, key: Any, value: object) -> tuple[str, object]:
        if not isinstance(key, yaml.ScalarNode):
            raise error_at(key, say("reading.odd-key"))
        if value is not BLANK or COLON.match(self.text, key.end_mark.index):
            return key.value, value
        name, colon, squeezed = key.value.partition(":")  # YAML takes `{knight:2}` for a key without a value
        if not colon or key.style:
            raise error_at(key, say("reading.no-value", key=shown(key.value)))
        return name, _plain(squeezed)


def _merged(key: Any, value: object) -> dict[str, object]:
    merged: dict[str, object] = {}
    for source in reversed(value) if isinstance(value, list) else [value]:
        if not isinstance(source, dict):
            raise error_at(key, say("reading.odd-merge"))
        merged |= source
    return merged


def _line_of(place: Place, text: str) -> int | None:
    try:
        node = yaml.compose(as_yaml(text), Loader=SafeLoader)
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
