"""One thing that happened at the table. Each game adds its own kinds, told apart by `do`."""

from typing import Literal

from pydantic import Field

from referee.core.model import Model
from referee.core.patch import Patch


class Entry(Model):
    do: str
    overrule: tuple[str, ...] = ()  # rules and questions that the table sets aside for this entry
    facts: Patch = Field(default_factory=dict)  # where the table's copy differs, from this entry on


class Correct(Entry):
    """Match the board: a patch over the position."""

    do: Literal["correct"] = "correct"
    position: Patch


class Answer(Entry):
    """Changes nothing but the game's facts."""

    do: Literal["answer"] = "answer"
