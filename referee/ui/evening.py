"""What a game may give the pages that surround play: setting up, learning and packing up."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from referee.core.findings import Finding
from referee.core.inventory import Item, Part
from referee.text import Text
from referee.ui.device import Device
from referee.ui.kit import Child
from referee.ui.seat_view import F, M, P, S, SeatView
from rulebook.schema import Language


@dataclass(frozen=True)
class Teaching(Generic[S, F, P]):
    """It goes with the texts of `rulebook.teaching`."""

    figures: Callable[[F, P], Mapping[str, Any]]  # of the start position
    parts: Callable[[F, P], Sequence[Part]]  # of the start position
    part_picture: Callable[[F, P, Part, Language], Child]
    usual_setup: Callable[[F, Collection[str]], S]  # with these boxes, for a lesson outside a game
    lesson_picture: Callable[[F, P, str, Language], Child]  # from the start position, for a chapter
    worked: Callable[[F, Language], Sequence[Text]]  # how the lesson's example ends
    step: Callable[[F, P], str]  # the open one, as the explanations name it
    advice: Callable[[F, P], Finding | None] | None = None  # for a first game, as long as it holds
    propose: Callable[[Device, S], object] | None = None  # puts a lesson's boxes into the form for a new game


@dataclass(frozen=True)
class Holder:
    """A seat, or a pile, with something that the referee cannot see."""

    id: str
    name: Text
    what: Text
    symbol: str = ""
    secret: bool = True


@dataclass(frozen=True)
class Packing(Generic[S, F, P, M]):
    """`M` is what one holder hands in. The journal keeps it, and no engine reads it."""

    parts: Callable[[F, P, Sequence[Text]], Sequence[Part]]  # from the tablet's view, and the story so far
    picture: Callable[[F, P, Language], Child]  # on the sheet
    holders: Callable[[F, P], Sequence[Holder]]
    blank: M
    form: Callable[[SeatView[S, F, P], str, M, Callable[[M], object]], Child]
    shown: Callable[[SeatView[S, F, P], str, M], Child]
    in_the_open: Callable[[SeatView[S, F, P]], Child] | None = None  # asks for what all can see but nobody entered
    items: Callable[[F, M], Sequence[Item]] | None = None  # for the sheet, of a holder that is no secret
