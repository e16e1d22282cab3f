"""All that a screen needs to ask, so that it never works out a rule."""

from dataclasses import dataclass

from referee.core.text import Text, catalog, say
from referee.ring import flow
from referee.ring.boxes.friends_and_foes import foes
from referee.ring.boxes.sauron import resources
from referee.ring.names import Line, named
from referee.ring.position import Facts, Position
from referee.ring.questions import Choice, Question
from referee.ring.recap import recaps
from referee.ring.steps import events, in_reach, palette, turn
from referee.ring.steps.journey import event_frame, route
from referee.ring.wording import event_text
from rulebook.ring.components import Space

__all__ = [
    "any_time",
    "board_events",
    "board_lines",
    "detours",
    "discards",
    "foe_line",
    "question",
    "recaps",
    "route",
    "timely",
    "warnings",
]

RIDER_WARNING = 12
GLYPHS = {"card": "feature-card", "foes": "two-cards", "nothing": "", "ask": ""}


@dataclass(frozen=True)
class SpaceView:
    glyph: str
    label: Text
    number: int | None  # on the main line
    card: Text | None  # the feature card that is still to be had here
    resource: bool


@dataclass(frozen=True)
class LineView:
    line: Line
    main: bool
    marker: int
    spaces: tuple[SpaceView, ...]


@dataclass(frozen=True)
class EventView:
    id: str
    name: Text
    text: Text
    rule: str
    done: bool


@dataclass(frozen=True)
class FoeView:
    id: str
    name: Text
    cost: Text


def question(facts: Facts, now: Position) -> Question:
    return flow.open_question(facts, now)


def any_time(facts: Facts, now: Position) -> list[Choice]:
    return [] if now.ending else [*flow.any_time(facts, now), *palette.objections(facts, now)]


def timely(facts: Facts, now: Position) -> list[Choice]:
    return [] if now.ending else flow.timely_cards(facts, now)


def detours(facts: Facts, now: Position) -> list[Choice]:
    """Short cuts at the tile question, each for a tile and the answer to the question that would follow it."""
    return list(turn.detours(facts, now)) if now.top.step == "tile" and not now.ending else []


def discards(facts: Facts, now: Position) -> list[Choice]:
    return [] if now.ending else in_reach.discards(facts, now)


def board_lines(facts: Facts, now: Position) -> list[LineView]:
    """The main line first. Empty at a stop."""
    if (board := now.board(facts)) is None:
        return []
    tokens, views = resources.tokens(facts, now), []
    for line in board.lines_in_order:
        marker, main = min(now.marker(line), len(board.lines[line]) - 1), line == board.main
        ahead = [index for index in tokens.get(line, ()) if index > marker]
        spaces = tuple(_space(now, space, main, index in ahead) for index, space in enumerate(board.lines[line]))
        views.append(LineView(line, main, marker, spaces))
    return views


def _space(now: Position, space: Space, main: bool, resource: bool) -> SpaceView:
    card = named("card", space.card)
    label = say(f"ring.space.{space.gives}", card=card, count=space.count)
    short = f"ring.card-short.{space.card}"
    on_offer = (say(short) if short in catalog("en") else card) if space.card and space.card not in now.cards else None
    return SpaceView(GLYPHS.get(space.gives, space.gives), label, space.number if main else None, on_offer, resource)


def board_events(facts: Facts, now: Position) -> list[EventView]:
    """A scenario's six events, or a stop's three stages."""
    names = facts.place(now.place).events
    waiting = {each.source.removeprefix("event.") for each in now.stack}
    done = now.events if now.board(facts) else next((n for n, it in enumerate(names) if it in waiting), len(names))
    return [
        EventView(name, named("event", name), event_text(facts, name), event_frame(now.place, name).rule, index < done)
        for index, name in enumerate(names)
    ]


def foe_line(facts: Facts, now: Position) -> list[FoeView]:
    """The leftmost foe first."""
    return [FoeView(foe, named("foe", foe), foes.price(facts, foe)) for foe in now.foes.line if foe in facts.foes]


def warnings(facts: Facts, now: Position) -> list[Text]:
    """Losses that are drawing near."""
    found = [text] if (text := foes.warning(now)) else []
    if now.dark_lord.returning and now.dark_lord.rider >= RIDER_WARNING:
        found.append(say("ring.warning.rider", space=now.dark_lord.rider))
    if (event := events.next_event(facts, now)) and any(it.step == "end" for it in facts.events[event]):
        found.append(say("ring.warning.last-event"))
    return [] if now.ending else found
