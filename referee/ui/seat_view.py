"""A game as one device sees it: the view for its seat, and the only way for a screen to enter something."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any, Generic, TypeVar
from zlib import crc32

from pydantic import BaseModel, Field

from referee.core.entries import Entry
from referee.core.findings import Finding
from referee.core.game import AnyGame, Status
from referee.core.model import Model
from referee.core.patch import Patch, combine, patched, plain
from referee.core.ruling import Ruling
from referee.journal.authors import objection, step_for
from referee.journal.open_game import OpenGame
from referee.journal.open_question import Asking, asking, was_entered
from referee.journal.players import seated
from referee.text import Text, say
from referee.ui.device import ANY_QUESTION, Device, Slot
from referee.ui.kit import Node, h

S = TypeVar("S", bound=BaseModel)
F = TypeVar("F", bound=BaseModel)
P = TypeVar("P", bound=BaseModel)
M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Questions(Generic[P]):
    """How a game tells one open question from the next, where the status's wording changes as it is answered."""

    name: Callable[[P], str]
    asides: Collection[str]  # the kinds of entry that may leave the question open


class Refusal(Model):
    """An entry that waits for the table's word on its refusals and questions."""

    entry: Patch | None = None
    findings: tuple[Finding, ...] = ()
    uses: tuple[str, ...] = ()  # the names of the drafts that it was made of


class Sent(Model):
    """The drafts of a move that has gone to the tablet. They are used up if the table allows it."""

    uses: tuple[str, ...] = ()


class Withheld(Model):
    """Cards that a phone has entered during secret choices. They count on it at once, and travel with its choice."""

    since: int = 0  # the row that opened the choosing
    patches: dict[str, Patch] = Field(default_factory=dict)  # by the card's address

    def over(self, patch: Patch) -> Patch:
        return reduce(combine, self.patches.values(), patch)


class SeatView(Generic[S, F, P]):
    def __init__(
        self, device: Device, open_game: OpenGame, seat: str | None, questions: Questions[P] | None = None
    ) -> None:
        self.device = device
        self.open_game = open_game
        self.seat = seat  # None on the tablet
        self.game: AnyGame = open_game.game
        self.setup: S = open_game.setup
        self.withheld = device.keep(Withheld(), f"{open_game.id} {seat}")
        self.facts: F = patched(open_game.facts_seen_by(seat), self.withheld.value.over({}))
        self.status: Status = open_game.head.status
        self.step = step_for(device.journal.store, open_game, seat)
        self.scope = open_game.id  # of what the device remembers for it
        self.changing: Entry | None = None  # in a mend, the entry that is being replaced
        self.questions = questions
        self._shown: set[str] = set()
        self._entered = 0
        self._for = seat
        if seat and any(word.seat == seat and word.what == "allowed" for word in open_game.notes.post.told):
            device.drop((*self.sent.value.uses, self.sent.name))

    @cached_property
    def position(self) -> P:
        view: P = self.game.view(self.open_game.table.position, self.seat)
        return view

    @cached_property
    def players(self) -> dict[str, str]:
        """Their names by seat, where the table has given any."""
        return seated(self.open_game.notes.players, self.game.seats(self.setup))

    def seat_and_player(self, seat: str) -> Text:
        """For a title."""
        name = self.game.seats(self.setup)[seat]
        return say("ui.players.in-seat", seat=name, player=self.players[seat]) if seat in self.players else name

    def player(self, seat: str) -> Node | None:
        """To stand beside the seat's own name. It is cut short where there is no room."""
        return h("bdi.player", self.players[seat]) if seat in self.players else None

    @cached_property
    def asking(self) -> Asking:
        asides = self.questions.asides if self.questions else ()
        return asking(self.device.journal.store, self.open_game.head.id, asides)

    @cached_property
    def question(self) -> str:
        """Stays the same for as long as the question is open, and comes back with it on undo and redo."""
        name = self.questions.name(self.position) if self.questions else self.status.question.model_dump_json()
        return f"{self.asking.before_mends or self.asking.since}.{crc32(name.encode()):x}"

    @property
    def refusal(self) -> Slot[Refusal]:
        """Its findings are true only of the position that it was judged in."""
        return self.device.draft(self.scope, self.question, Refusal(), self.step)

    @property
    def sent(self) -> Slot[Sent]:
        return self.device.draft(self.scope, ANY_QUESTION, Sent())

    @property
    def enters_moves(self) -> bool:
        """Whether this device enters anything public: the tablet does, and phones unless the table has said no."""
        return self.seat is None or self.open_game.notes.own_moves

    @cached_property
    def is_awaited(self) -> bool:
        """Whether this is a phone on which the open question can be answered."""
        if self.seat is None or self.status.outcome:
            return False
        return self.seat in self._movers or self.seat in self.game.seating.choosing(self.facts, self.position)

    @property
    def ahead(self) -> tuple[str, ...]:
        """The seats that come before this awaited one, if they have anything to do."""
        in_line = self.is_awaited and self.seat in self._movers and self.game.seating.in_turn(self.position)
        return self._movers[: self._movers.index(self.seat)] if in_line else ()

    @cached_property
    def _movers(self) -> tuple[str, ...]:
        return tuple(self.game.seating.awaited(self.facts, self.position)) if self.enters_moves else ()

    def may_enter(self, entry: Entry) -> bool:
        """Whether it is this device's to enter, legal or not."""
        return self.seat is None or objection(self.open_game, self.seat, entry) is None

    def enter_for(self, seat: str) -> None:
        """The tablet's screen now takes only this seat's own part, so the others' parts make no tap on it stale."""
        if self.seat is None:
            self._for, self.step = seat, step_for(self.device.journal.store, self.open_game, seat)

    def draft(self, default: M, name: str = "", *, lasting: bool = False) -> Slot[M]:
        """Half-made choices. They last until an entry uses them up or, unless `lasting`, their question is gone."""
        slot = self.device.draft(self.scope, ANY_QUESTION if lasting else self.question, default, name)
        self._shown.add(slot.name)
        return slot

    def give_up(self) -> None:
        """Drops every draft on this screen."""
        self.device.drop(self._shown)

    def judge(self, entry: Entry) -> list[Finding]:
        """What would be said of an entry, as far as this seat can see. Enters nothing."""
        return list(self.game.judge(self.facts, self.position, entry))

    def enter(self, entry: Entry, *, using: Iterable[Slot[Any]] | None = None) -> bool:
        """Whether it was written. If not, the table is shown why, and may overrule or answer.

        It uses up every draft on this screen, unless it is made of only some of them.
        """
        return self.enter_using(entry, self._shown if using is None else [slot.name for slot in using])

    def enter_using(self, entry: Entry, uses: Collection[str]) -> bool:
        if self.game.secret_of(entry):
            entry = entry.but(facts=self.withheld.value.over(entry.facts))
        entry = self.game.entry_adapter.validate_python(plain(entry))  # `but` checks nothing; a stored row must read
        journal, game_id, held = self.device.journal, self.open_game.id, self.refusal
        entry_id = self.device.tap_id + "+" * self._entered  # one tap may make several secret choices
        if not was_entered(journal.store, game_id, entry_id):
            ruling = self._write(entry, entry_id)
            if standing := (*ruling.refusals, *ruling.questions):
                held.set(Refusal(entry=plain(entry), findings=standing, uses=tuple(sorted(uses))))
                return False
        self._entered += 1
        self.device.drop((*uses, held.name))
        return True

    def go_to(self, row: int) -> None:
        if self.seat is None:
            self.device.journal.go_to(self.open_game.id, row, version=self.open_game.version)

    def _write(self, entry: Entry, entry_id: str) -> Ruling:
        journal, game = self.device.journal, self.open_game
        with journal.store.transaction(write=True):
            now = journal.open(game.id)
            step = now.step if step_for(journal.store, now, self._for) == self.step else game.step
            return journal.enter(game.id, entry, step=step, entry_id=entry_id, seat=self.seat)


AnySeatView = SeatView[Any, Any, Any]
