"""Ranked search over the rulebook, in English, German and French."""

import sqlite3
from collections.abc import Collection
from functools import cache
from pathlib import Path
from threading import Lock

from referee.lookup.building import build_index
from referee.lookup.index import Index
from referee.lookup.query import MAX_QUERY, understand_query
from referee.lookup.ranking import rank

__all__ = ["BUILT_AHEAD", "MAX_QUERY", "search", "warm"]

BUILT_AHEAD = Path(__file__).with_name("index.sqlite")  # by `referee site`, and only in the site

_lock = Lock()  # the stemmers and the SQLite connection serve one thread at a time


@cache
def _index() -> Index:
    if BUILT_AHEAD.exists():
        return Index(sqlite3.connect(BUILT_AHEAD, check_same_thread=False))
    db = sqlite3.connect(":memory:", check_same_thread=False)
    build_index(db)
    return Index(db)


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
        found = [rules[number].id for number in rank(index, understand_query(index.lexicon, query), in_play)]
    return list(dict.fromkeys(named + found))[: max(limit, 0)]
