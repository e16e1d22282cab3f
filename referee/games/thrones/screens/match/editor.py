"""What the forms and tools work on, in Match the board and on a sketch alike."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol, TypeVar
from zlib import crc32

from referee.core.model import Model
from referee.core.patch import Patch, difference, patched, plain
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.sketch import Sketch
from referee.games.thrones.screens.match.focus import MatchFocus
from referee.ui.device import Device, Slot
from referee.ui.kit import Handler

M = TypeVar("M", bound=Model)
STEPS_KEPT = 30


class Drafts(Protocol):
    def __call__(self, default: M, name: str = "") -> Slot[M]: ...


class History(Model):
    """The ways back, the latest last. They lead only from the board whose checksum is `at`."""

    steps: tuple[Patch, ...] = ()
    at: int = 0


@dataclass(frozen=True)
class Editor:
    device: Device
    facts: Facts
    stored: Position  # what the edits began from
    sketch: Sketch
    draft: Drafts
    keep: Callable[[Sketch], Sketch]  # gives it back as it was kept
    saves_itself: bool = False  # a sketch, and no correction

    @property
    def position(self) -> Position:
        return self.sketch.position

    @property
    def focus(self) -> Slot[MatchFocus]:
        return self.draft(MatchFocus())

    def set(self, position: Position, **changes: object) -> None:
        """One step, which `undo` takes back."""
        steps, kept = self._steps(), self.keep(self.sketch.but(position=position, **changes))
        if back := difference(plain(kept), plain(self.sketch)):
            self.draft(History()).set(History(steps=(*steps, back)[-STEPS_KEPT:], at=_checksum(kept)))

    def set_for_good(self, position: Position) -> None:
        """For an edit that has its own way back."""
        self.keep(self.sketch.but(position=position))

    @property
    def undo(self) -> Handler | None:
        return partial(self._take_back, steps) if (steps := self._steps()) else None

    def _take_back(self, steps: tuple[Patch, ...]) -> None:
        kept = self.keep(patched(self.sketch, steps[-1]))
        self.draft(History()).set(History(steps=steps[:-1], at=_checksum(kept)))
        self.focus.update(lifted=None)

    def _steps(self) -> tuple[Patch, ...]:
        history = self.draft(History()).value
        return history.steps if history.steps and history.at == _checksum(self.sketch) else ()


def _checksum(sketch: Sketch) -> int:
    return crc32(json.dumps(plain(sketch), sort_keys=True).encode())
