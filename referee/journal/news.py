"""What My copy has learnt that a game in play does not know yet."""

from dataclasses import dataclass, field
from typing import Any

from referee.core.patch import Patch, from_leaves, leaves, patched, plain


@dataclass(frozen=True)
class News:
    fills: Patch = field(default_factory=dict)  # the game had only the rulebook's word, and takes these unasked
    clashes: Patch = field(default_factory=dict)  # the game has been told otherwise, so the table must choose


def news(facts: Any, told: Patch, copy: Patch) -> News:
    """`told` is all that the game has from its table: My copy as it began, and its own answers."""
    if not copy:
        return News()
    before, after, known = plain(facts), plain(patched(facts, copy)), dict(leaves(told))
    new = {path: value for path, value in leaves(copy) if _at(before, path) != _at(after, path)}
    # A card that is another card in My copy must not lend this one the values that it lacks.
    disputed = {path[:-1] or path for path, value in new.items() if known.get(path, value) != value}
    clashes = {path: value for path, value in new.items() if any(path[: len(thing)] == thing for thing in disputed)}
    fills = {path: value for path, value in new.items() if path not in clashes}
    return News(from_leaves(fills), from_leaves(clashes))


def _at(data: Any, path: tuple[str, ...]) -> Any:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data
