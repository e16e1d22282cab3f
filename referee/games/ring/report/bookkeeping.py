"""What a mend must know of The Lord of the Rings."""

from collections.abc import Mapping

from referee.core.bookkeeping import Bookkeeping
from referee.core.entries import Entry
from referee.core.patch import Patch, combine, from_leaves, leaves
from referee.games.ring.model.effects import remembering
from referee.games.ring.model.entries import (
    Accept,
    AddEffect,
    Choose,
    Discard,
    Done,
    EndTurn,
    Enter,
    Fight,
    Interruption,
    Move,
    SauronCard,
    SauronSymbol,
)
from referee.games.ring.model.ids import hobbit_name
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.wording import source_name
from referee.games.ring.report.state import describe
from referee.text import Text, say


class RingBookkeeping(Bookkeeping[Facts, Position]):
    step_rules = ("ring.turn.sequence", "ring.ending.overview")
    closers = (EndTurn(), Accept(), Enter())

    def replaces(self, old: Entry, new: Entry) -> bool:
        """A card that is played at any time answers no question, and neither does half of one that is tapped in."""
        if isinstance(new, Interruption | Discard):
            return isinstance(old, Interruption | Discard)
        return not isinstance(new, SauronSymbol | AddEffect)

    def restated(self, facts: Facts, before: Position, now: Position, entry: Entry) -> Entry:
        """The table said "that is the whole card", or "he pays for the leftmost foe", whichever that was."""
        was, top = before.top, now.top
        if isinstance(entry, SauronCard) and entry.symbols == was.picked and top.step == was.step and top.picked:
            card = {"sauron_cards": {"+".join(top.picked): list(top.picked)}}
            return _remembering(entry, ("sauron_cards", "+".join(was.picked)), card).but(symbols=top.picked[:9])
        if isinstance(entry, Done) and (top.step, top.name) == (was.step, was.name):
            return _remembering(entry, ("remembered", top.name), remembering(top.name, top.then))
        if isinstance(entry, Fight) and before.foes.line[:1] == (entry.foe,) and entry.foe not in now.foes.line:
            newcomers = [foe for foe in now.foes.line[:1] if foe not in (*before.foes.line, *before.foes.defeated)]
            return entry.but(foe=newcomers[0]) if newcomers else entry
        return entry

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

    def differences(self, facts: Facts, before: Position, after: Position) -> list[Text]:
        """On another board, the tiles that are still in the bag are no news."""
        found = super().differences(facts, before, after)
        return [it for it in found if before.place == after.place or it.key != "ring.state.tiles" or it.values["count"]]


def _remembering(entry: Entry, path: tuple[str, ...], instead: Patch) -> Entry:
    """What was to be kept in My copy is mended along with the card."""
    answers = dict(leaves(entry.facts))
    if answers.pop(path, None) is None:
        return entry
    return entry.but(facts=combine(from_leaves(answers), instead))
