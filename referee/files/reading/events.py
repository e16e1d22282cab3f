"""PyYAML's parser, stopped at the first event that passes a limit."""

from collections.abc import Iterable, Iterator
from typing import Any

import yaml
from yaml import AliasEvent, CollectionEndEvent, CollectionStartEvent, ScalarEvent

from referee.files.reading.errors import Unreadable, shown
from referee.files.reading.limits import MAX_ALIASES, MAX_DEPTH, MAX_TEXT, MAX_VALUES
from referee.text import Text, say
from rulebook.files import SafeLoader

TAGS = {None, *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq"))}


def parse(text: str) -> list[Any]:
    try:
        return list(_within_limits(yaml.parse(text, SafeLoader)))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise Unreadable(_syntax(error, text), line=line) from None
    except Unreadable:
        raise
    except (yaml.YAMLError, ValueError):
        odd = yaml.reader.Reader.NON_PRINTABLE.search(text)
        raise Unreadable(say("reading.not-text"), line=text.count("\n", 0, odd.start()) + 1 if odd else None) from None


def error_at(part: Any, cause: Text) -> Unreadable:
    """An error on the line of an event or a node."""
    return Unreadable(cause, line=part.start_mark.line + 1)


def _within_limits(events: Iterable[Any]) -> Iterator[Any]:
    depths: list[int] = []  # of every value so far, with aliases written out
    nests: list[tuple[str | None, int]] = []  # the open lists and mappings: the anchor, and the place in `depths`
    anchors: dict[str | None, list[int]] = {}  # the depths within each finished value, the deepest last
    aliases = 0
    for event in events:
        if isinstance(event, ScalarEvent):
            if len(event.value) > MAX_TEXT:
                raise error_at(event, say("reading.text-too-long", limit=MAX_TEXT))
            if event.anchor:
                anchors[event.anchor] = [0]
            depths.append(len(nests))
        elif isinstance(event, CollectionStartEvent):
            anchors.pop(event.anchor, None)
            nests.append((event.anchor, len(depths)))
            depths.append(len(nests))
        elif isinstance(event, CollectionEndEvent):
            anchor, start = nests.pop()
            if anchor:
                anchors[anchor] = sorted(depth - len(nests) for depth in depths[start:])
        elif isinstance(event, AliasEvent):
            if event.anchor not in anchors:
                raise error_at(event, say("reading.unknown-alias", alias=shown(event.anchor)))
            aliases += 1
            depths += [len(nests) + depth for depth in anchors[event.anchor]]
            if aliases > MAX_ALIASES or len(depths) > MAX_VALUES:
                raise error_at(event, say("reading.too-many-aliases", limit=MAX_ALIASES, values=MAX_VALUES))
        else:
            anchors.clear()  # each document has its own
        if getattr(event, "tag", None) not in TAGS:
            raise error_at(event, say("reading.tag", tag=shown(event.tag)))
        if len(depths) > MAX_VALUES:
            raise error_at(event, say("reading.too-many-values", limit=MAX_VALUES))
        if depths and depths[-1] > MAX_DEPTH:
            raise error_at(event, say("reading.too-deep", limit=MAX_DEPTH))
        yield event


def _syntax(error: yaml.MarkedYAMLError, text: str) -> Text:
    if "nesting depth" in str(error.problem):  # a recent libyaml has a limit of its own, and looks ahead
        return say("reading.too-deep", limit=MAX_DEPTH)
    if error.problem_mark and text[error.problem_mark.index :].startswith("\t"):
        return say("reading.tab")
    if error.context_mark and error.problem_mark and error.context_mark.line < error.problem_mark.line:
        return say("reading.syntax-since", problem=str(error.problem), line=error.context_mark.line + 1)
    return say("reading.syntax", problem=str(error.problem))
