"""With a Sauron player, a black square activates him in place of a roll, and the texts say so.

Such a text has a second message, with `ring.with-sauron.` in place of `ring.`.
"""

from collections.abc import Callable
from dataclasses import is_dataclass, replace
from functools import wraps
from typing import Any, TypeVar

from referee.games.ring.model.position import Facts, Position
from referee.text import Text, catalog

T = TypeVar("T")


def reworded(now: Position, shown: T) -> T:
    """A text, or any list or dataclass of texts, as it reads in this game."""
    found: T = _reworded(shown) if now.has_box("sauron") else shown
    return found


def for_this_game(query: Callable[[Facts, Position], T]) -> Callable[[Facts, Position], T]:
    @wraps(query)
    def ask(facts: Facts, now: Position) -> T:
        return reworded(now, query(facts, now))

    return ask


def _reworded(shown: Any) -> Any:
    if isinstance(shown, Text):
        key = shown.key.replace("ring.", "ring.with-sauron.", 1)
        values = {name: _reworded(value) for name, value in shown.values.items()}
        return shown.but(key=key if key in catalog("en") else shown.key, values=values)
    if isinstance(shown, list | tuple):
        return type(shown)(map(_reworded, shown))
    if is_dataclass(shown) and not isinstance(shown, type):
        return replace(shown, **{name: _reworded(value) for name, value in vars(shown).items()})
    return shown
