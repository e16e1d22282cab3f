"""The open question and the ways to answer it, described so that a screen can draw any step alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.games.ring.model.entries import Move
from referee.games.ring.model.position import Frame
from referee.text import Text


@dataclass(frozen=True)
class Choice:
    label: Text
    entry: Move
    glyph: str = ""
    group: str = "answer"  # its heading is the message `ring.choices.<group>`
    detail: Text | None = None  # what it costs or does
    hobbit: str | None = None  # whose choice it is, where that tells choices apart
    left: int | None = None  # copies in the bag
    legal: bool = True  # an illegal choice is still listed, so that a tap can say why not
    averts: frozenset[str] = frozenset()  # the dangers that it might help against


@dataclass(frozen=True)
class Question:
    title: Text
    choices: Sequence[Choice]
    rule: str = ""
    explanation: Text | None = None
    step: str = ""
    who: str | None = None  # a hobbit, `sauron`, or None for the group
    source: Text | None = None  # the event, tile or card that led here
    danger: bool = False  # an elimination or the loss of the game hangs on it
    unconfirmed: bool = False


@dataclass(frozen=True)
class Option:
    """One branch of a menu: a step that `choose` answers, and that needs no asking if it has only one."""

    label: Text
    frames: Sequence[Frame] = ()
    glyph: str = ""
    detail: Text | None = None


@dataclass(frozen=True)
class Menu:
    title: Text
    options: dict[str, Option]
    explanation: Text | None = None
