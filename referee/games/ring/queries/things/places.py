"""The card of a board, a stop or an event."""

from collections.abc import Iterator

from referee.core.things import Figure, Profile
from referee.games.ring.model.effects import UNKNOWN, every_effect, script
from referee.games.ring.model.ids import named
from referee.games.ring.model.position import Facts, Hobbit, Position
from referee.games.ring.model.wording import event_text
from referee.games.ring.queries.board import LineView, board_events, board_lines
from referee.games.ring.queries.things.common import RingSetting, has_box, linked, thing
from referee.games.ring.steps.journey import event_frame
from referee.text import Text, say


def place_of(facts: Facts, event: str) -> str:
    return next(place for place in facts.route if event in facts.place(place).events)


def boards_ahead(facts: Facts, now: Position, place: str) -> int:
    """Less than 0 for a place that lies behind."""
    return facts.route.index(place) - facts.route.index(now.place)


def events_until(facts: Facts, now: Position, event: str) -> int | None:
    """On the present board: 1 for the next event, and 0 for one that has happened."""
    events = board_events(facts, now)
    coming = [it.id for it in events if not it.done]
    return coming.index(event) + 1 if event in coming else 0 if any(it.id == event for it in events) else None


def lines_of(setting: RingSetting, place: str) -> list[LineView]:
    """As they stand, or as they are printed if the game is elsewhere."""
    now = setting.position
    if now is None or now.place != place:
        now = Position(players=("frodo",), hobbits={"frodo": Hobbit()}, place=place)
    return board_lines(setting.facts, now)


def place_profile(setting: RingSetting, place: str) -> Profile:
    facts, now, printed = setting.facts, setting.position, setting.facts.place(place)
    in_play, board = has_box(now, printed.box), facts.boards.get(place)
    lengths = [
        Figure(
            say(
                "ring.thing.main-line" if line == board.main else "ring.thing.line",
                line=named("symbol", line),
                count=len(board.lines[line]) - 1,
            ),
            line,
            board.confirmed,
        )
        for line in (board.lines_in_order if board else ())
        if board
    ]
    skip = (
        [facts.skips[place].rule] if place in facts.skips and (not now or now.has_box(facts.skips[place].box)) else []
    )
    return Profile(
        thing("place", place),
        named("place", place),
        say("ring.thing.board" if board else "ring.thing.stop"),
        rules=[event_frame(place, "").rule, *skip, "ring.journey.route"],
        evidence=printed.evidence,
        figures=lengths,
        does=list(_own_spaces(setting, place)),
        now=[_on_the_road(facts, now, place)] if now and in_play else (),
        links=[
            (say("ring.thing.events"), linked("event", printed.events)),
            (say("ring.thing.cards"), linked("card", [name for name, it in facts.cards.items() if it.place == place])),
        ],
        in_play=in_play,
    )


def _own_spaces(setting: RingSetting, place: str) -> Iterator[Text]:
    """Those that no symbol's rule explains, since the table reads them from its own board."""
    for line in lines_of(setting, place):
        for steps, space in enumerate(line.spaces):
            if space.thing == thing("place", place).address:
                yield say("ring.thing.space", line=named("symbol", line.line), steps=steps, does=space.label)


def _on_the_road(facts: Facts, now: Position, place: str) -> Text:
    ahead = boards_ahead(facts, now, place)
    return say(
        f"ring.thing.place.{'ahead' if ahead > 0 else 'behind' if ahead else 'here'}", place=named("place", place)
    )


def event_profile(setting: RingSetting, event: str) -> Profile:
    facts, now, place = setting.facts, setting.position, place_of(setting.facts, event)
    printed = facts.place(place)
    in_play = has_box(now, printed.box)
    unread = [it for it in every_effect(script(facts, event)) if it.step in UNKNOWN and it.name not in facts.remembered]
    return Profile(
        thing("event", event),
        named("event", event),
        say("ring.thing.event", number=printed.events.index(event) + 1, place=named("place", place)),
        rules=[event_frame(place, event).rule, "ring.events.who-pays", "ring.events.declining"],
        evidence="printed" if event in facts.remembered else printed.evidence,
        does=[event_text(facts, event)],
        now=list(how_far_off(facts, now, event)) if now and in_play else (),
        links=[(say("ring.thing.happens-in"), linked("place", [place]))],
        in_play=in_play,
        blank=bool(unread),
        editable=not printed.confirmed,
    )


def how_far_off(facts: Facts, now: Position, event: str) -> Iterator[Text]:
    count = events_until(facts, now, event)
    if count is None:
        yield _on_the_road(facts, now, place_of(facts, event))
    else:
        yield say("ring.thing.event.off", count=count) if count else say("ring.thing.event.done")
