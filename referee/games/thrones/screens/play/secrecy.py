"""What the secret choices have in common on screen."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeVar

from referee.core.model import Model
from referee.games.thrones.model.ids import House, area_name, house_names, name_of, order_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.screens.play.questions import QUESTIONS
from referee.games.thrones.screens.scene import ThronesView
from referee.journal.open_question import closing_row
from referee.journal.rows import UNREADABLE
from referee.text import Text, say
from referee.ui.device import Slot
from referee.ui.kit import Child, Handler, Node, badge, button, h, icon, icon_button, paragraph, toggle


class FaceDownMode(Model):
    """The tablet goes round the table, and each choice is laid face down."""

    on: bool = False


class SecretDraft(Model):
    """One house's choice, tapped on this device and not yet entered."""

    after: int = 0  # the row of what the house had handed in by then
    overtaken: bool = False

    @property
    def made(self) -> bool:
        raise NotImplementedError


class Unsent(Model):
    question: str = ""
    since: int = 0  # the row that opened it
    is_change: bool = False


T = TypeVar("T", bound=SecretDraft)


def last_handed_in(view: ThronesView, house: House, kind: str) -> int:
    return view.asking.handed_in.get((house, kind), 0)


def tapped_for(view: ThronesView, house: House, kind: str, blank: T) -> Slot[T]:
    """The later choice counts: on the tablet, an entry of this `kind` takes the place of what was tapped before."""
    latest = last_handed_in(view, house, kind)
    slot = view.draft(blank.but(after=latest), house)
    if view.seat is None and slot.value.after < latest:
        slot.set(blank.but(after=latest, overtaken=slot.value.made))
    return slot


def arrivals(view: ThronesView, *choices: Mapping[House, Slot[Any]]) -> Node | None:
    houses = [
        house
        for house in view.position.secrets
        if any(house in slots and slots[house].value.overtaken and not slots[house].value.made for slots in choices)
    ]
    words = say("thrones.ui.arrived", houses=house_names(houses), count=len(houses))
    return h("p.t-news", icon("phone"), h("span", words), role="status") if houses else None


def mind_unsent(view: ThronesView, *, unsent: bool, is_change: bool) -> Node | None:
    """A phone notes that it holds something back, so that it can say so if the reveal comes first."""
    slot = _unsent(view)
    if unsent:
        slot.set(Unsent(question=view.question, since=view.asking.since, is_change=is_change))
    elif slot.value.question == view.question:
        slot.clear()
    return warn(say("thrones.ui.unsent.change")) if unsent and is_change else None


def missed(view: ThronesView) -> Node | None:
    slot = _unsent(view)
    if slot.value.question in ("", view.question):
        return None
    words = say("thrones.ui.missed.change" if slot.value.is_change else "thrones.ui.missed")
    counted = _counted(view, slot.value.since)
    instead = (" ", h("b", say("thrones.ui.missed.counted", revealed=counted))) if counted else None
    return warn((words, instead), icon_button("missed:close", "close", say("ui.close"), slot.clear))


def _counted(view: ThronesView, since: int) -> Text | list[Text] | None:
    """What was revealed, which need not be what the phone handed in: the tablet may have entered something else."""
    row = closing_row(view.device.journal.store, view.open_game, since, QUESTIONS.asides)
    with suppress(*UNREADABLE):
        if row and row["kind"] in ("bids", "cards"):
            return Text.model_validate_json(row["story"])
        if row and row["kind"] == "reveal-orders":
            then = view.game.view(Position.model_validate_json(row["position"]), view.seat)
            named = [(area, order_name(token)) for area, token in then.orders.items() if token != "unknown"]
            named += [(area, name_of("one-time", order)) for area, order in then.one_time.items()]
            own = [(area, order) for area, order in named if then.occupier(area) == view.seat]
            return [say("thrones.story.one-order", order=order, area=area_name(area)) for area, order in own]
    return None


def _unsent(view: ThronesView) -> Slot[Unsent]:
    return view.device.draft(view.open_game.id, "any", Unsent())


def warn(words: Child, close: Child = None) -> Node:
    return h("div.finding", icon("reminder"), h("span", words), close, role="status")


def put_away(on: Handler, *, changed: bool) -> Node:
    """Ends "Look or change" with the choice as it was handed in."""
    return button("put-away", say("thrones.ui.keep-earlier" if changed else "ui.close"), on)


def is_passed_round(view: ThronesView) -> bool:
    """A reveal that a mend changes has nothing left to hide."""
    return view.device.keep(FaceDownMode()).value.on and not view.changing


def passing_switch(view: ThronesView) -> Node | None:
    if view.changing:
        return None
    slot = view.device.keep(FaceDownMode())
    label, hint = say("thrones.ui.pass-round"), say("thrones.ui.pass-round.hint")
    return toggle("face-down", label, slot.value.on, lambda on: slot.update(on=on), hint=hint)


def face_down() -> Node:
    return h("span", icon("lock"), role="img", aria_label=say("thrones.ui.face-down"))


def handed_in() -> Node:
    return paragraph(badge(say("thrones.ui.handed-in"), symbol="lock", look="good"))
