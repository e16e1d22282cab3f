"""A countdown for planning, on every device. It enters nothing, and ends with the question that it was started for.

Each frame says how much is left, and CSS runs it down from there: it needs no traffic, and no device's own clock.
"""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from math import ceil

from referee.journal.notes import Countdown, game_notes, note_game
from referee.text import say
from referee.ui.kit import Node, button, h
from referee.ui.past_view import PastView
from referee.ui.seat_view import AnySeatView

MINUTES = (1, 2, 3, 5, 10)


def count_down(view: AnySeatView, minutes: int | None) -> None:
    """Without minutes, it puts the countdown away."""
    store, game_id = view.device.journal.store, view.open_game.id
    ends = datetime.now(UTC) + timedelta(minutes=minutes or 0)
    countdown = Countdown(ends=ends, minutes=minutes, question=view.question) if minutes else None
    with store.transaction(write=True):
        note_game(store, game_id, post=game_notes(store, game_id).post.but(countdown=countdown))


def starter(view: AnySeatView, then: Callable[[], object]) -> Node | None:
    if view.seat or view.status.outcome or isinstance(view, PastView):
        return None

    def start(minutes: int | None) -> None:
        count_down(view, minutes)
        then()

    ways = [button(f"menu:countdown:{minutes}", minutes, partial(start, minutes), look="chip") for minutes in MINUTES]
    stop = button("menu:countdown:stop", say("countdown.stop"), partial(start, None)) if _running(view) else None
    label = say("countdown.minutes" if view.device.host.phones else "countdown.minutes.alone")
    return h("div.chips", h("span.caption", label), h("div.row.fill", ways, stop), role="group", aria_label=label)


def clock(view: AnySeatView) -> Node | None:
    if (countdown := _running(view)) is None:
        return None
    left = min(max(0.0, (countdown.ends - datetime.now(UTC)).total_seconds()), 60 * countdown.minutes - 0.01)
    shown = left + 1  # a digit stands for the second that is running out
    digits = (_wheel(shown, 60, ceil(shown / 60)), ":", _wheel(shown, 10, 6), _wheel(shown, 1, 10))
    return h(
        "span.countdown",
        h("span", digits, aria_hidden="true"),
        h("span.time-is-up", say("countdown.over"), aria_hidden="true"),
        role="timer",
        aria_label=say("countdown.label", count=countdown.minutes) if left else say("countdown.over"),
        style=f"--left:{left:.2f}s",
        key=f"{countdown.ends} {left:.2f}",  # the animations start anew
    )


def _running(view: AnySeatView) -> Countdown | None:
    countdown = view.open_game.notes.post.countdown
    return countdown if countdown and countdown.question == view.question and not isinstance(view, PastView) else None


def _wheel(left: float, seconds: int, count: int) -> Node:
    """A column of `count` digits that moves up every so many `seconds`, and comes to rest on a last 0."""
    period = seconds * count
    turns = ceil(left / period)
    animation = f"countdown-wheel {period}s steps({count}) {left - turns * period:.2f}s {turns} both"
    digits = "\n".join(map(str, (*reversed(range(count)), 0)))
    return h("span.wheel", h("span", digits, style=f"--digits:{count};animation:{animation}"))
