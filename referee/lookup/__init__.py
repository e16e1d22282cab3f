"""Answers about named things and positions, and ranked search over the rulebook, in English, German and French."""

import sqlite3
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Lock

from referee.lookup.answering import Answer, answer_in
from referee.lookup.building import build_index
from referee.lookup.index import Index
from referee.lookup.matching import Subject
from referee.lookup.query import MAX_QUERY, understand_query
from referee.lookup.ranking import rank
from referee.lookup.tagging import respelt, tag_query

__all__ = ["BUILT_AHEAD", "MAX_QUERY", "Answer", "Found", "Subject", "look_up", "search", "warm"]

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
    """Build the index and the lists of spellings now, so that the first search does not wait for them."""
    with _lock:
        index = _index()
        _ = index.lexicon.spellings, [book.spellings for book in index.phrasebooks.values()]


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


@dataclass(frozen=True)
class Found:
    answer: Answer | None
    rules: list[str]


def look_up(
    query: str,
    subjects: Sequence[Subject],
    *,
    game: str | None = None,
    boxes: Collection[str] | None = None,
    limit: int = 10,
) -> Found:
    """The answer from whichever of these games explains the query best, and then the rules."""
    query = query[:MAX_QUERY]
    rules = search(query, game=game, boxes=boxes, limit=max(limit, 1))
    answers = [_answer(query, subject, rules) for subject in subjects]
    answer = max(filter(None, answers), key=lambda it: (it.reply is not None, it.explained), default=None)
    if answer and answer.reply:
        rules = list(dict.fromkeys((*answer.rules, *rules)))
    elif answer and answer.asked_for:
        rules = rules or answer.rules[:1]
    return Found(answer, rules[: max(limit, 0)])


def _answer(query: str, subject: Subject, rules: Sequence[str]) -> Answer | None:
    with _lock:
        index = _index()
        if (book := index.phrasebooks.get(subject.game)) is None:
            return None
        book = book.with_names(subject.own_names)
        rows, others = tag_query(book, index.lexicon, query), respelt(book, index.lexicon, query)
    if not rules and any(tag.is_stray and index.lexicon.is_elsewhere(tag.words[0]) for tag in rows[0]):
        return None
    return answer_in(subject, book, rows, others, on_topic=bool(rules) and rules[0].startswith(f"{subject.game}."))
