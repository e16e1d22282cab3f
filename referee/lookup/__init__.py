"""Ranked search over the rulebook, in English, German and French."""

from collections.abc import Collection
from functools import cache
from threading import Lock

from referee.lookup.index import Index
from referee.lookup.query import MAX_QUERY, understand_query
from referee.lookup.ranking import rank

__all__ = ["MAX_QUERY", "search", "warm"]

_lock = Lock()  # the stemmers and the SQLite connection serve one thread at a time
_index = cache(Index)


def warm() -> None:
    """Build the index now, so that the first search does not wait for it."""
    with _lock:
        _index()


def search(query: str, *, game: str | None = None, boxes: Collection[str] | None = None, limit: int = 10) -> list[str]:
    """Rule ids, best first. `boxes` are those in play beside `base`, or None for all."""
    query = query[:MAX_QUERY]
    with _lock:
        index = _index()
        rules = {number: rule for number, rule in enumerate(index.rules) if game in (None, rule.game)}
        named = [rule.id for rule in rules.values() if rule.id == query.strip().lower()]
        in_play = {number for number, rule in rules.items() if boxes is None or rule.box in ("base", *boxes)}
        found = [index.rules[number].id for number in rank(index, understand_query(index, query), in_play)]
    return list(dict.fromkeys(named + found))[: max(limit, 0)]
