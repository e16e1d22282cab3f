"""A game at the moment where a mend waits. The ordinary screens draw it, and what they enter goes into the mend."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any
from zlib import crc32

from referee.core.entries import Entry
from referee.core.errors import TableError
from referee.core.mending import Decision, Stop
from referee.core.model import Model
from referee.core.ruling import Ruling
from referee.journal.mends import Mending, decide, enter_in_past
from referee.journal.open_question import Asking
from referee.text import say
from referee.ui.device import ANY_QUESTION
from referee.ui.seat_view import AnySeatView, F, P, S, SeatView


class FilledIn(Model):
    done: bool = False


class PastView(SeatView[S, F, P]):
    def __init__(self, present: SeatView[S, F, P], mending: Mending, stop: Stop) -> None:
        super().__init__(present.device, mending.moment(), None, present.questions)
        self.present, self.mending, self.stop = present, mending, stop
        self.scope = f"{_past_scopes(present)}-{_digest(mending.decisions[:1])}"
        self.step = f"{present.open_game.id}/past/{stop.line.id}/{_digest(mending.decisions)}"
        self.changing = stop.line.entry if stop.why == "change" else None

    @cached_property
    def asking(self) -> Asking:
        """The new lines have no rows yet, so they are numbered."""
        asides = ("correct", "answer", *(self.questions.asides if self.questions else ()))
        since, handed_in = 0, dict[tuple[str, str], int]()
        for number, line in enumerate(self.mending.mend.lines, 1):
            if seat := self.game.secret_of(line.entry):
                handed_in[seat, line.entry.do] = number
            elif line.entry.do not in asides:
                since, handed_in = number, {}
        return Asking(since, handed_in)

    def enter_for(self, seat: str) -> None:
        """No phone enters anything in the past."""

    def fill_in(self, make_drafts: Callable[[], object]) -> None:
        """Once for each line on each device, so that what the table has edited since stays."""
        slot = self.device.draft(self.scope, ANY_QUESTION, FilledIn(), str(self.stop.line.id))
        if not slot.value.done:
            slot.update(done=True)
            make_drafts()

    def _write(self, entry: Entry, entry_id: str) -> Ruling:
        if self.mending.changes_nothing(entry):
            mend(self, ())
            self.device.tell(say("mend.unchanged"))
            return Ruling((), (), (), self.present.open_game.table)
        ruling, still_open = enter_in_past(self.device.journal, self.mending, entry, entry_id)
        if still_open:
            self.mending = still_open
        else:
            leave_past(self)
        return ruling


def _past_scopes(view: AnySeatView) -> str:
    return f"{view.open_game.id}-past"


def _digest(decisions: Sequence[Decision]) -> str:
    """Another tablet may have given up, or stepped back and decided otherwise."""
    return f"{crc32(''.join(decision.model_dump_json() for decision in decisions).encode()):x}"


def mend(view: AnySeatView, decisions: Sequence[Decision]) -> PastView[Any, Any, Any] | None:
    """Begins a mend, takes it further or gives it up. The device goes to where it waits, or back to the present."""
    if view.seat:
        raise TableError(say("trouble.tablet-only"))
    present = view.present if isinstance(view, PastView) else view
    found = decide(view.device.journal, present.open_game, decisions, view.device.tap_id)
    if not 0 < len(present.open_game.notes.mend) <= len(decisions):  # it begins, or steps back
        view.device.drop_drafts(_past_scopes(view))
    if found is None or found.mend.stop is None:
        leave_past(view)
        return None
    view.device.go(mend="1")
    return PastView(present, found, found.mend.stop)


def may_mend(view: AnySeatView) -> bool:
    return not (view.seat or isinstance(view, PastView) or view.open_game.notes.mend)


def leave_past(view: AnySeatView, *, same_page: bool = False) -> None:
    view.device.drop_drafts(_past_scopes(view))
    (view.device.turn_to if same_page else view.device.go)(mend="")
