"""What a mend must know of The Lord of the Rings."""

from collections.abc import Mapping

from referee.core.bookkeeping import Bookkeeping
from referee.core.entries import Entry
from referee.games.ring.model.entries import Accept, Choose, EndTurn, Enter, Move
from referee.games.ring.model.ids import hobbit_name
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.wording import source_name
from referee.games.ring.report.state import describe
from referee.text import Text, say


class RingBookkeeping(Bookkeeping[Facts, Position]):
    step_rules = ("ring.turn.sequence", "ring.ending.overview")
    closers = (EndTurn(), Accept(), Enter())

    def concerns(self, facts: Facts, position: Position, entry: Entry) -> Text | None:
        """Most entries name neither their hobbit nor the event that they answer."""
        if not (isinstance(entry, Move) and (entry.answers or isinstance(entry, Choose))):
            return None
        top = position.top
        who = hobbit_name(getattr(entry, "hobbit", None) or position.whom(top))
        source = None if entry.stands_alone else source_name(top)
        return say("fact.within", outer=who, inner=source) if source else who

    def describe(self, facts: Facts, position: Position) -> Mapping[str, Text]:
        return dict(describe(facts, position))
