"""A sketch is a position to ask about that is no game: the table's own, or one seat's copy of a game (What if)."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar
from zlib import crc32

from referee.core.entries import Correct
from referee.core.game import AnyGame
from referee.core.model import Model
from referee.core.patch import Patch, difference, plain
from referee.journal.sketches import StoredSketch, read_sketch, set_sketch_aside, write_sketch
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Child
from referee.ui.past_view import PastView
from referee.ui.seat_view import AnySeatView, F, P, SeatView

K = TypeVar("K", bound=Model)  # a game's sketch: its position, and whatever it notes beside that


@dataclass(frozen=True)
class Sketching(Generic[F, P, K]):
    """What a game gives for it. The message `game.<game>.sketch` puts it on the home screen."""

    blank: Callable[[F], K]
    copy: Callable[[F, P], K]  # of a seat's view
    position: Callable[[K], P]
    as_game: Callable[[F, K], tuple[Any, P]]  # the set-up, and the position to begin with
    draw: "Callable[[OpenSketch[F, P, K]], Child]"


class OpenSketch(ABC, Generic[F, P, K]):
    sketch: K
    scope: str  # of what the device remembers for it
    amend: Callable[[Patch], object] | None = None  # My copy, where that is what the facts come from
    turn_into_a_game: Callable[[], object] | None = None

    def __init__(self, device: Device, game: AnyGame, sketching: Sketching[F, P, K], facts: F, untouched: K) -> None:
        self.device, self.game, self.sketching, self.facts = device, game, sketching, facts
        self.sketch = self.untouched = untouched

    @property
    def position(self) -> P:
        return self.sketching.position(self.sketch)

    @abstractmethod
    def keep(self, sketch: K) -> None: ...

    def _read(self, data: Patch) -> K:
        """Raises a ValueError for one that the rules could not work with."""
        sketch = type(self.untouched).model_validate(data)
        if any(finding.final for finding in self.game.audit(self.facts, self.sketching.position(sketch))):
            raise ValueError("the sketch does not fit its game")
        return sketch


class HomeSketch(OpenSketch[F, P, K]):
    """On disk, and the same for every device of the table."""

    def __init__(self, device: Device, game: AnyGame, sketching: Sketching[F, P, K]) -> None:
        facts = device.journal.my_copy.facts(game)
        super().__init__(device, game, sketching, facts, sketching.blank(facts))
        self.scope, self.damaged, self._made_by = f"sketch/{game.id}", False, ""
        self.amend = partial(device.journal.my_copy.amend, game)
        self.turn_into_a_game = self._start
        try:
            if stored := read_sketch(device.journal.store.folder, game.id):
                self.sketch, self._made_by = self._read(stored.sketch), stored.tap
        except ValueError:
            self.damaged = True

    def keep(self, sketch: K) -> None:
        (client, _, last), (own, _, tap) = self._made_by.rpartition("."), self.device.tap_id.rpartition(".")
        if client and client == own and int(tap) <= int(last):
            return
        folder, stored = self.device.journal.store.folder, StoredSketch(sketch=plain(sketch), tap=self.device.tap_id)
        self._read(stored.sketch)  # a misfit must fail here, and not on every later screen
        if self.damaged:
            set_sketch_aside(folder, self.game.id)
        write_sketch(folder, self.game.id, stored)

    def _start(self) -> None:
        device, journal = self.device, self.device.journal
        setup, position = self.sketching.as_game(self.facts, self.sketch)
        with journal.store.transaction(write=True):
            game_id = journal.start(self.game.id, setup, tap_id=device.tap_id)
            view: AnySeatView = SeatView(device, journal.open(game_id), None)
            if patch := difference(plain(view.position), plain(position)):
                view.enter(Correct(position=patch))
        device.go(game=game_id)
        device.tell(say("ui.sketch.started"))


class Copy(Model):
    sketch: Patch | None = None
    of: int = 0  # a checksum of what was copied


class WhatIf(OpenSketch[F, P, K]):
    """In one device's memory, and nowhere else. Until it is touched it follows the game."""

    def __init__(self, view: AnySeatView, sketching: Sketching[F, P, K]) -> None:
        super().__init__(view.device, view.game, sketching, view.facts, sketching.copy(view.facts, view.position))
        self.scope = f"what-if/{view.open_game.id}/{'past' if isinstance(view, PastView) else view.seat or ''}"
        self._slot, self._now = view.device.keep(Copy(), self.scope), crc32(self.untouched.model_dump_json().encode())
        try:
            self.sketch = self._read(kept) if (kept := self._slot.value.sketch) else self.untouched
        except ValueError:
            self._slot.clear()

    @property
    def is_behind(self) -> bool:
        return self._slot.value.sketch is not None and self._slot.value.of != self._now

    def keep(self, sketch: K) -> None:
        if self._read(data := plain(sketch)) == self.untouched:
            self._slot.clear()
        else:
            self._slot.set(Copy(sketch=data, of=self._slot.value.of or self._now))


AnySketch = OpenSketch[Any, Any, Any]
