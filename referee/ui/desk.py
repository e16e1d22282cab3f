"""A game as one device sees it: the view for its seat, and the only way for a screen to enter something."""

from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from referee.core.entries import Entry
from referee.core.findings import Finding
from referee.core.game import AnyGame, Status
from referee.core.journal.sitting import Sitting
from referee.core.model import Model
from referee.core.patch import Patch, plain
from referee.ui.device import Device, Slot

S = TypeVar("S", bound=BaseModel)
F = TypeVar("F", bound=BaseModel)
P = TypeVar("P", bound=BaseModel)
M = TypeVar("M", bound=Model)


class Held(Model):
    """An entry that waits for the table's word on its refusals and questions."""

    entry: Patch | None = None
    findings: tuple[Finding, ...] = ()


class Desk(Generic[S, F, P]):
    def __init__(self, device: Device, sitting: Sitting, seat: str | None) -> None:
        self.device = device
        self.sitting = sitting
        self.seat = seat  # None on the tablet
        self.game: AnyGame = sitting.game
        self.setup: S = sitting.setup
        self.facts: F = sitting.facts_seen_by(seat)
        self.status: Status = sitting.head.status
        self.step = f"{sitting.id}/{sitting.step}"

    @cached_property
    def position(self) -> P:
        view: P = self.game.view(self.sitting.table.position, self.seat)
        return view

    def draft(self, default: M, name: str = "") -> Slot[M]:
        """Half-made choices, forgotten once something is entered or the game moves on."""
        return self.device.draft(self.step, default, name)

    def judge(self, entry: Entry) -> list[Finding]:
        """What would be said of an entry, as far as this seat can see. Enters nothing."""
        return list(self.game.judge(self.facts, self.position, entry))

    def enter(self, entry: Entry) -> bool:
        """Whether it was written. If not, the table is shown why, and may overrule or answer."""
        entry = self.game.entry_adapter.validate_python(plain(entry))  # `but` checks nothing; a stored row must read
        ruling = self.device.journal.enter(
            self.sitting.id, entry, step=self.sitting.step, entry_id=self.device.tap_id, seat=self.seat
        )
        if standing := (*ruling.refusals, *ruling.questions):
            self.draft(Held()).set(Held(entry=plain(entry), findings=standing))
            return False
        self.device.drop_drafts()
        return True

    def go_to(self, row: int) -> None:
        if self.seat is None:
            self.device.journal.go_to(self.sitting.id, row, version=self.sitting.version)


AnyDesk = Desk[Any, Any, Any]
