"""What a mend must know of a game, to tell its bookkeeping from what happened on the cardboard."""

from collections.abc import Collection, Mapping, Sequence
from typing import Generic, TypeVar

from referee.core.entries import Entry
from referee.text import Text

F = TypeVar("F")
P = TypeVar("P")


class Bookkeeping(Generic[F, P]):
    """As it stands, it suits a game whose every entry is a move."""

    step_rules: Collection[str] = ()  # an entry that breaks one is not of the kind that the open step takes
    closers: Sequence[Entry] = ()  # they say no more than that a step is over
    asides: Collection[str] = ()  # the kinds of entry that only tell the referee something
    turn_rules: Collection[str] = ()  # a mend that breaks one breaks it many times, so the table is asked once

    def only_closes(self, entry: Entry) -> bool:
        """Whether it says no more than that a step is over, for everyone or for one seat."""
        return entry in self.closers

    def replaces(self, old: Entry, new: Entry) -> bool:
        """Whether a move of another kind, entered in a Change, takes the old one's place or only comes before it."""
        return True

    def restated(self, facts: F, before: P, now: P, entry: Entry) -> Entry:
        """The entry for `now`, where part of it only repeated what the referee knew `before`."""
        return entry

    def concerns(self, facts: F, position: P, entry: Entry) -> Text | None:
        """Whom or what the entry is for, where it leaves that to the position."""
        return None

    def describe(self, facts: F, position: P) -> Mapping[str, Text]:
        """How each thing on the board stands."""
        return {}

    def differences(self, facts: F, before: P, after: P) -> list[Text]:
        was = self.describe(facts, before)
        return [text for thing, text in self.describe(facts, after).items() if text != was.get(thing)]
