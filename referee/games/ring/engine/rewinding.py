"""Keeps the moment for Mithril, Magic and their like open across an entry that has nothing to do with it.

An entry has nothing to do with a roll or an event if the table would stand exactly the same had it come first. It is
then moved before that moment, so a card that goes back there does not take it back too.
"""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from referee.games.ring.model.entries import (
    AddEffect,
    Advance,
    Choose,
    Decline,
    Discard,
    Done,
    Fight,
    Give,
    Interruption,
    Move,
    Pay,
)
from referee.games.ring.model.position import Frame, Position
from referee.games.ring.rules.hooks import Rules
from referee.games.ring.rules.walk import casualties, walk

# Any other entry, such as a tile, a roll or the turn's action, means that play has moved on.
ASIDES = (Interruption, Discard, Pay, Decline, Give, Choose, Advance, AddEffect, Done)
Stack = tuple[Frame, ...]


def kept_open(rules: Rules, before: Position, entry: Move, after: Position) -> Position:
    then = before.earlier
    if then is None or not isinstance(entry, ASIDES) or casualties(after) != casualties(then):
        return after
    if isinstance(entry, Fight) and then.turn != before.turn:
        return after  # the leftmost foe has changed, so the last player could no longer be given his chance
    goal = after.earlier or after
    for moved in _moved_before(then, before, goal):
        for moment in walk(rules, moved):
            # An aside that is still asking its own questions lies on top, and hides the moment until it is done.
            stack = goal.stack if after.earlier else goal.stack[-len(moment.stack) :]
            if moment.stack == stack and moment == goal.but(stack=stack, earlier=None):
                return after.but(earlier=moved)
    return after


def _moved_before(then: Position, before: Position, after: Position) -> Iterator[Position]:
    """`then`, with what changed from `before` to `after`. What was waiting beneath it may have been answered since."""
    tables = (it.model_dump(exclude={"stack", "earlier"}) for it in (then, before, after))
    try:
        moved = Position.model_validate(_with_changes(*tables))
    except ValidationError:
        return  # such as shields that were spent before they had been won
    yield moved.but(stack=(*_above(then.stack, before.stack), *after.stack))
    yield moved.but(stack=then.stack)


def _with_changes(value: Any, old: Any, new: Any) -> Any:
    if old == new:
        return value
    if all(isinstance(it, dict) for it in (value, old, new)):
        changed = (key for key in new if new[key] != old.get(key))
        return value | {key: _with_changes(value.get(key), old.get(key), new[key]) for key in changed}
    return value + new - old if all(type(it) is int for it in (value, old, new)) else new


def _above(stack: Stack, other: Stack) -> Stack:
    """The frames that lie on top of what both stacks end with."""
    while stack and other and stack[-1] == other[-1]:
        stack, other = stack[:-1], other[:-1]
    return stack
