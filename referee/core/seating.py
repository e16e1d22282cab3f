"""What a game lets a seated phone enter, beside its secret choices."""

from collections.abc import Collection
from typing import Generic, TypeVar

from referee.core.entries import Entry

F = TypeVar("F")
P = TypeVar("P")
FactPath = tuple[str, ...]


class Seating(Generic[F, P]):
    """As it stands, every public entry is the tablet's. A game sets `Game.seating` to a subclass.

    The journal enforces it, whatever a screen offers. It also keeps a seat from corrections and answers, and from a
    public entry with `overrule`, `everyone` or `facts` that were not asked for. No method need mind those, nor the
    table's switch. Each must give the same for a seat's view as for the whole position, and none is called for a
    secret choice or in a game that is over.

    A screen enters through `SeatView.enter`, as on the tablet, and asks `SeatView.may_enter` what to offer, or
    `SeatView.enters_moves` whether to offer anything. The shell does the rest: "Your move", the way of a refused move
    to the tablet and back, the author in the log, and word of an undo or a mend.
    """

    def authors(self, facts: F, position: P, entry: Entry) -> Collection[str]:
        """The seats that may make this public entry here. None for a reveal, a common card or a "no more".

        Whose it is, not whether it is legal: a player's own bad move must reach the judge, so that the phone can say
        why and send it to the table. An entry that also answers for somebody else is no seat's. Never raises.
        """
        return ()

    def asked_for(self, facts: F, position: P, entry: Entry) -> Collection[FactPath]:
        """The unknown values that the entry may bring in `facts`. `("cards", "x")` allows all that lies below it."""
        return ()

    def awaited(self, facts: F, position: P) -> Collection[str]:
        """The seats that can answer the open question with a public entry. Their phones say "Your move"."""
        return ()

    def in_turn(self, position: P) -> bool:
        """Whether `awaited` is a line, in which each seat is next only if those before it have nothing to do.

        Only the first is told that it is its move. The others can enter theirs all the same.
        """
        return False

    def choosing(self, facts: F, position: P) -> Collection[str]:
        """Those that still owe a secret choice. Their phones say the same, even with the table's switch off."""
        return ()

    def is_own_part(self, facts: F, before: P, entry: Entry, after: P) -> bool:
        """Whether the entry was only its authors' part of a question that others are still answering, as a muster is.

        Any other public entry makes every tap stale that was made before it was seen. After a part, the other seats'
        taps still count, and so do the tablet's while its screen calls `SeatView.enter_for` with one of them.
        For their half-made input to last too, list the entry in the screens' `Questions.asides`.
        """
        return False
