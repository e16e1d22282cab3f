"""A box may have its own words for a message: with a Sauron player, "activate Sauron" in place of "roll"."""

from dataclasses import is_dataclass, replace
from typing import Any, TypeVar

from referee.games.ring.model.position import Position
from referee.games.ring.rules.hooks import Rules
from referee.text import Text, catalog

T = TypeVar("T")


def reworded(rules: Rules, now: Position, shown: T) -> T:
    """A text, or any list or dataclass of texts, as it reads in this game."""
    for box in rules.boxes(now):
        if box.rewords:
            shown = _reworded(box.rewords, shown)
    return shown


def _reworded(prefix: str, shown: Any) -> Any:
    if isinstance(shown, Text):
        own = shown.key.replace("ring.", prefix, 1)
        key = own if own in catalog("en") else shown.key
        values = {name: _reworded(prefix, value) for name, value in shown.values.items()}
        return shown if (key, values) == (shown.key, shown.values) else shown.but(key=key, values=values)
    if isinstance(shown, list | tuple):
        return type(shown)(_reworded(prefix, item) for item in shown)
    if is_dataclass(shown) and not isinstance(shown, type):
        return replace(shown, **{name: _reworded(prefix, value) for name, value in vars(shown).items()})
    return shown
