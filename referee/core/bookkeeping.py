"""What a mend must know of a game, to tell its bookkeeping from what happened on the cardboard."""

from collections.abc import Collection, Mapping
from typing import Generic, TypeVar

from referee.core.entries import Entry
from referee.text import Text

F = TypeVar("F")
P = TypeVar("P")


class Bookkeeping(Generic[F, P]):
    """As it stands, it suits a game whose every entry is a move."""

    turn_rules: Collection[str] = ()  # a mend that breaks one breaks it many times, so the table is asked once

    def is_due(self, facts: F, position: P, entry: Entry) -> bool:
        """Whether the open step takes entries of this kind."""
        return True

    def only_closes(self, entry: Entry) -> bool:
        """Whether it says no more than that a step is over."""
        return False

    def closer(self, facts: F, position: P) -> Entry | None:
        """Such an entry for the open step."""
        return None

    def is_aside(self, entry: Entry) -> bool:
        """Whether it only tells the referee something, and is no move."""
        return False

    def concerns(self, facts: F, position: P, entry: Entry) -> Text | None:
        """Whom or what the entry is for, where it leaves that to the position."""
        return None

    def describe(self, facts: F, position: P) -> Mapping[str, Text]:
        """How each thing on the board stands. Any two positions of a game give the same keys."""
        return {}

    def differences(self, facts: F, before: P, after: P) -> list[Text]:
        was = self.describe(facts, before)
        return [text for thing, text in self.describe(facts, after).items() if text != was.get(thing)]
