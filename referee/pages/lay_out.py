"""Set up the board: the list for exactly this game's players, boxes and options, and its offer at the start."""

from functools import partial

from referee.core.model import Model
from referee.games import screens_of
from referee.pages.frame import Content
from referee.pages.tick_list import Ticks, jobs, progress, tick_list
from referee.text import say
from referee.ui.device import ANY_QUESTION, Slot
from referee.ui.kit import Node, button, h, icon_button
from referee.ui.seat_view import AnySeatView


class Offer(Model):
    declined: bool = False


def page(view: AnySeatView) -> Content:
    device, teaching = view.device, screens_of(view.game.id).teaching
    assert teaching
    start = view.game.start(view.facts, view.setup)
    listed = list(jobs(view, teaching, "setting-up", start, teaching.parts(view.facts, start)))
    ticks = device.draft(view.scope, ANY_QUESTION, Ticks(), "setting-up")

    def play() -> None:
        _offer(view).update(declined=True)
        device.go()

    footer = (
        progress(listed, ticks),
        button("go:learn", say("evening.learn"), partial(device.go, "learn"), symbol="learn"),
        button("go:play", say("evening.play"), play, symbol="check", look="primary"),
    )
    return Content(say("evening.lay-out"), tick_list(listed, ticks), footer=footer)


def offer(view: AnySeatView) -> Node | None:
    """It costs no tap: the first entry takes it away."""
    declined = _offer(view)
    begun = view.open_game.head.number or view.open_game.notes.packed
    if view.seat or begun or declined.value.declined or not screens_of(view.game.id).teaching:
        return None
    return h(
        "div.beginning",
        button("go:lay-out", say("evening.lay-out"), partial(view.device.go, "lay-out"), symbol="list"),
        button("go:learn", say("evening.learn"), partial(view.device.go, "learn"), symbol="learn"),
        icon_button("beginning:close", "close", say("ui.close"), partial(declined.update, declined=True)),
    )


def _offer(view: AnySeatView) -> Slot[Offer]:
    return view.device.draft(view.scope, ANY_QUESTION, Offer())
