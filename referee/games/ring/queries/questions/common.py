"""What the questions share."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from referee.core.guide import Asked, Question, Reply, counted, plainly
from referee.games.ring.model.ids import named
from referee.games.ring.model.position import Facts, Position
from referee.text import Text

RingAsked: TypeAlias = Asked[Facts, Position]
Questions: TypeAlias = Sequence[Question[Facts, Position]]

YES_OR_NO = "why left "
HOW_MANY = "many what left "


def listed(asked: RingAsked, question: Text, kind: str, things: Iterable[str], rule: str) -> Reply:
    """Their number, if that is what was asked."""
    ids = list(things)
    names = [named(kind, name) for name in ids]
    if asked.says("many"):
        return Reply(question, [counted(*names)], [rule], value=len(ids))
    return Reply(question, [plainly(*names)], [rule], value=ids)


def one_or_all(things: Sequence[str]) -> str | list[str]:
    return things[0] if len(things) == 1 else list(things)
