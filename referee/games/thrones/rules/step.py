"""The two things that the rules are made of: a step asks, and a move answers."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from referee.core.entries import Entry
from referee.core.findings import Finding
from referee.games.thrones.model.ids import Facts, House, Token, TokenOrNone
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Units
from referee.text import Text


class Move(Entry):
    """An entry, with its own rules.

    By the time that `judge`, `apply` and `tell` are called, everything in `areas_named` and `houses_named` is in the
    game, and the orders named and assumed are on the board of the position that they are given.
    """

    steps: ClassVar[tuple[str, ...]]  # that take this move
    needs_step: ClassVar[bool] = False  # it means nothing at any other step, so that cannot be overruled
    amends_verdict: ClassVar[bool] = False  # any other move after a battle clears its verdict away

    def areas_named(self) -> Iterable[str]:
        return ()

    def houses_named(self) -> Iterable[House]:
        return ()

    def orders_named(self, facts: Facts, position: Position) -> Mapping[str, TokenOrNone]:
        """The orders, unknown so far, that this entry names on its way."""
        return {}

    def orders_assumed(self, facts: Facts, position: Position) -> Mapping[str, Token]:
        """Further unknown orders that it uses, with a guess at their stars."""
        return {}

    def departures(self) -> Mapping[str, Units]:
        """The units that it takes out of each area where it leaves no power token."""
        return {}

    def secret_of(self) -> House | None:
        return None

    def in_step(self, position: Position) -> bool:
        return position.stack[-1].step in self.steps

    def judge(self, facts: Facts, position: Position) -> Iterable[Finding]:
        return ()

    def apply(self, facts: Facts, position: Position) -> Position:
        """Out of its step, a move changes the board and leaves the stack alone."""
        raise NotImplementedError

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterable[Finding]:
        """A reminder for whatever `apply` did that the entry did not ask for."""
        return ()

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        raise NotImplementedError


class Step:
    """One stage of the rules. Its methods are called only while it is the top of the stack."""

    name: ClassVar[str]
    keeps: ClassVar[tuple[str, ...]] = ()  # the fields that its task must have

    def run(self, facts: Facts, position: Position) -> Position | None:
        """Go on without asking, where there is only one outcome or nothing left to do. None stops to ask."""
        return None

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterable[Finding]:
        """A reminder for whatever `run` did on the table."""
        return ()

    def has_matter(self, position: Position) -> bool:
        """False where the step only hands over to the next, so that none of its moves could be judged."""
        return True

    def question(self, facts: Facts, position: Position) -> Text:
        raise NotImplementedError

    def awaited(self, facts: Facts, position: Position) -> Iterable[House]:
        return ()

    def offers(self, facts: Facts, position: Position) -> Iterable[Move]:
        """Candidates, of which at least one is legal. The game drops those that the judge would not pass."""
        return ()
