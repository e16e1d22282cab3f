"""What the questions share."""

from collections.abc import Sequence
from typing import TypeAlias

from referee.core.guide import Asked, Question, Reply
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import KINDS
from referee.text import Text

ThronesAsked: TypeAlias = Asked[Facts, Position]
Questions: TypeAlias = Sequence[Question[Facts, Position]]

YES_OR_NO = "why left "
HOW_MANY = "many what left "
ANY_UNITS = " ".join(("units", *KINDS))


def number(asked: ThronesAsked, question: Text, value: int, lines: Sequence[Text], *rules: str) -> Reply:
    """Asked whether there is any, it says yes or no as well."""
    return Reply(question, lines, rules, value > 0 if asked.is_yes_or_no else None, value)
