"""The event track, and the stages of a stop."""

from collections.abc import Sequence

from referee.games.ring.queries.board import EventView
from referee.text import say
from referee.ui.kit import Handler, Node, glyph, h, icon, unconfirmed
from referee.ui.kit.things import thing_tap


def event_track(events: Sequence[EventView], show_all: Handler, *, confirmed: bool, under_way: bool) -> Node:
    coming = next((event for event in events if under_way and not event.done), None)
    pips = [
        h("span.done", icon("check")) if event.done else h("span.next" if event is coming else "span", number)
        for number, event in enumerate(events, 1)
    ]
    title = say("ring.ui.next-event", event=coming.name) if coming else say("ring.ui.no-more-events")
    return h(
        "button.ring-events",
        h("span.dial", glyph("ring/sundial"), h("span.pips", pips, aria_hidden="true")),
        h("span.words", h("b", title, None if confirmed else unconfirmed()), coming.text if coming else None),
        tap="open:events",
        on=show_all,
    )


def event_list(events: Sequence[EventView]) -> Node:
    coming = next((event for event in events if not event.done), None)
    items = [
        h(
            "li",
            h("span.number", icon("check") if event.done else number),
            h("span.words", h("b", event.name), event.text),
            tap=thing_tap("ring", "event", event.id),
            aria_current="step" if event is coming else None,
            data_done=event.done,
        )
        for number, event in enumerate(events, 1)
    ]
    return h("ol.ring-event-list", items)
