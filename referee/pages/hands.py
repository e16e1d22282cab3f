"""What each seat hands in at packing up, and gets back later. Only the seat that has the device in hand sees it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import ValidationError

from referee.core.model import Model
from referee.journal.notes import Packed
from referee.journal.packed import repack, still_good
from referee.text import say
from referee.ui.device import Slot
from referee.ui.evening import Holder, Packing
from referee.ui.kit import Child, Node, badge, button, grid, h, icon, paragraph, row, sheet
from referee.ui.seat_view import AnySeatView


class InHand(Model):
    holder: str = ""
    face_up: bool = False


@dataclass(frozen=True)
class Hands:
    view: AnySeatView
    packing: Packing[Any, Any, Any, Any]

    @property
    def packed(self) -> Packed | None:
        return still_good(self.view.open_game.notes.packed, self.view.asking.number)

    @property
    def holders(self) -> list[Holder]:
        """A phone has only its own."""
        holders = self.packing.holders(self.view.facts, self.view.position)
        return [holder for holder in holders if self.view.seat in (None, holder.id)]

    def of(self, holder: Holder) -> Any:
        try:
            return type(self.packing.blank).model_validate(self.packed.hands.get(holder.id, {}) if self.packed else {})
        except ValidationError:
            return self.packing.blank

    def has(self, holder: Holder) -> bool:
        return bool(self.of(holder) != self.packing.blank)

    def change(self, change: Callable[[Packed], Packed]) -> None:
        repack(self.view.device.journal.store, self.view.open_game.id, self.view.asking.number, change)

    def form(self, holder: Holder) -> Child:
        """Each tap is stored at once, so nothing secret waits in the device's memory."""

        def keep(hand: Model) -> None:
            own = {holder.id: hand.model_dump(mode="json", exclude_defaults=True)}
            self.change(lambda packed: packed.but(hands=packed.hands | own, resumed=False))

        return self.packing.form(self.view, holder.id, self.of(holder), keep)

    def shown(self, holder: Holder) -> Child:
        return self.packing.shown(self.view, holder.id, self.of(holder))

    def moved_on(self) -> Node | None:
        if self.packed and self.packed.number != self.view.asking.number and any(map(self.has, self.holders)):
            return h("p.finding", icon("reminder"), h("span", say("evening.hands.older")))
        return None


def tiles(hands: Hands, holders: list[Holder]) -> Node:
    return grid([_tile(hands, holder) for holder in holders], width=250)


def in_hand(hands: Hands, contents: Callable[[Holder], Child]) -> Node | None:
    """The sheet of the one holder who has the tablet."""
    slot = _in_hand(hands)
    holder = next((holder for holder in hands.holders if holder.id == slot.value.holder), None)
    if holder is None:
        return None
    name = hands.view.seat_and_player(holder.id) if holder.id in hands.view.players else holder.name
    if not slot.value.face_up:
        look = button(
            "hand:look", say("evening.hands.look"), partial(_look, hands, holder), symbol="eye", look="primary"
        )
        return sheet("hand", name, slot.clear, paragraph(say("evening.hands.pass", who=name)), row(look))
    label, symbol = (say("evening.hands.face-down"), "lock") if holder.secret else (say("ui.close"), "check")
    done = row(button("hand:done", label, slot.clear, symbol=symbol, look="primary"), look="end.hand-done")
    return sheet("hand", name, slot.clear, contents(holder), done, look="wide.hand")


def _in_hand(hands: Hands) -> Slot[InHand]:
    return hands.view.device.keep_on_page(InHand())


def _tile(hands: Hands, holder: Holder) -> Node:
    kept, looks = hands.has(holder), hands.packed.looks.get(holder.id, 0) if hands.packed else 0
    marks = (
        badge(say("evening.hands.kept"), symbol="lock" if holder.secret else "check", look="good") if kept else None,
        badge(say("evening.hands.looks", count=looks), symbol="eye") if kept and looks else None,
    )
    take = partial(_in_hand(hands).set, InHand(holder=holder.id, face_up=not (kept and holder.secret)))
    hint = (holder.what, h("span.row", marks))
    name = (holder.name, hands.view.player(holder.id))
    return button(f"hand:{holder.id}", name, take, symbol=holder.symbol, hint=hint, look="card.holder")


def _look(hands: Hands, holder: Holder) -> None:
    """Anyone can pick the tablet up, so every look is counted in the open."""
    hands.change(lambda packed: packed.but(looks=packed.looks | {holder.id: packed.looks.get(holder.id, 0) + 1}))
    _in_hand(hands).update(face_up=True)
