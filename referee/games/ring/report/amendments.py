"""What a table's copy says, in words, for the log and for My copy's list of differences."""

from typing import Any

from referee.games.ring.model.position import Facts
from referee.games.ring.model.wording import describe, describe_space
from referee.text import Text, say
from rulebook.ring.components import Effect, Space


def list_in_words(facts: Facts, path: tuple[str, ...], old: tuple[Any, ...], new: tuple[Any, ...]) -> Text | None:
    if path[0] != "sauron_cards" and all(isinstance(item, Effect) for item in new):
        return describe(facts, new)
    if all(isinstance(item, Space) for item in new) and new:
        return _line(old, new)
    return None


def _line(old: tuple[Space, ...], new: tuple[Space, ...]) -> Text:
    if len(old) != len(new):
        return say("ring.amended.length", count=len(new) - 1, old=max(0, len(old) - 1))
    changes = []
    for steps, (was, space) in enumerate(zip(old, new, strict=True)):
        if describe_space(space) != describe_space(was):
            changes.append(say("ring.amended.space", count=steps, gives=describe_space(space)))
        if space.number != was.number:
            changes.append(say("ring.amended.number", count=steps, number=space.number))
    return say("ring.list", items=changes)
