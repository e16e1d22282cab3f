"""All that a screen needs to ask, so that it never works out a rule."""

from dataclasses import dataclass, replace

from referee.games.ring.engine import corrections, flow, offers
from referee.games.ring.model.ids import ENDINGS, Line, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.questions import Choice, Question
from referee.games.ring.model.wording import describe, describe_space, event_text, every_effect, script
from referee.games.ring.report import recap
from referee.games.ring.report.rewording import for_this_game, reworded
from referee.games.ring.steps import events, palette, turn
from referee.games.ring.steps.journey import event_frame, route
from referee.games.ring.steps.lines import space_slot
from referee.games.ring.variants.friends_and_foes import fights, foes
from referee.games.ring.variants.sauron import resources
from referee.text import Text, catalog, say
from rulebook.ring.components import Effects, Space

__all__ = [
    "any_time",
    "board_events",
    "board_lines",
    "detours",
    "discards",
    "foe_line",
    "going_on",
    "payers",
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


@dataclass(frozen=True)
class Threat:
    text: Text
    rule: str


@for_this_game
def question(facts: Facts, now: Position) -> Question:
    return flow.open_question(facts, now)


@for_this_game
def any_time(facts: Facts, now: Position) -> list[Choice]:
    return [] if now.ending else [*flow.any_time(facts, now), *palette.objections(facts, now)]


@for_this_game
def timely(facts: Facts, now: Position) -> list[Choice]:
    return [] if now.ending else flow.timely_cards(facts, now)


@for_this_game
def recaps(facts: Facts, now: Position) -> list[recap.Recap]:
    return list(recap.recaps(facts, now))


def payers(facts: Facts, now: Position) -> list[Choice]:
    return [] if now.ending else fights.payers(facts, now)


def going_on(facts: Facts, before: Position, corrected: Position) -> tuple[Position, Text]:
    """Where saving a correction would lead, and what would be asked there."""
    after = corrections.settle(facts, corrections.reconsider(facts, before, corrected))
    return after, reworded(after, flow.open_title(facts, after)[0])


def detours(facts: Facts, now: Position) -> list[Choice]:
    """Short cuts at the tile question, each for a tile and the answer to the question that would follow it."""
    return list(turn.detours(facts, now)) if now.top.step == "tile" and not now.ending else []


def discards(facts: Facts, now: Position) -> list[Choice]:
    return [] if now.ending else offers.discards(facts, now)


@for_this_game
def board_lines(facts: Facts, now: Position) -> list[LineView]:
    """The main line first. Empty at a stop."""
    if (board := now.board(facts)) is None:
        return []
    tokens, views = resources.tokens(facts, now), []
    for line in board.lines_in_order:
        marker, main = min(now.marker(line), len(board.lines[line]) - 1), line == board.main
        ahead = [index for index in tokens.get(line, ()) if index > marker]
        spaces = tuple(
            _as_read(facts, _space(now, space, main, index in ahead), read)
            for index, space in enumerate(board.lines[line])
            for read in [facts.remembered.get(space_slot(now.place, line, index))]
        )
        views.append(LineView(line, main, marker, spaces))
    return views


def _space(now: Position, space: Space, main: bool, resource: bool) -> SpaceView:
    card, label = named("card", space.card), describe_space(space)
    short = f"ring.card-short.{space.card}"
    on_offer = (say(short) if short in catalog("en") else card) if space.card and space.card not in now.cards else None
    return SpaceView(GLYPHS.get(space.gives, space.gives), label, space.number if main else None, on_offer, resource)


def _as_read(facts: Facts, view: SpaceView, read: Effects | None) -> SpaceView:
    """A space that the table has read from its own board shows what it does there."""
    if read is None:
        return view
    return replace(view, glyph=palette.glyph_of(read[0]) if read else "", label=describe(facts, read), card=None)


@for_this_game
def board_events(facts: Facts, now: Position) -> list[EventView]:
    """A scenario's six events, or a stop's three stages."""
    names = facts.place(now.place).events
    waiting = {each.source.removeprefix("event.") for each in now.stack}
    done = now.events if now.board(facts) else next((n for n, it in enumerate(names) if it in waiting), len(names))
    return [
        EventView(name, named("event", name), event_text(facts, name), event_frame(now.place, name).rule, index < done)
        for index, name in enumerate(names)
    ]


@for_this_game
def foe_line(facts: Facts, now: Position) -> list[FoeView]:
    """The leftmost foe first."""
    return [FoeView(foe, named("foe", foe), foes.price(facts, foe)) for foe in now.foes.line if foe in facts.foes]


def warnings(facts: Facts, now: Position) -> list[Threat]:
    """Losses that are drawing near."""
    found = [Threat(text, "ring.ending.eight-foes")] if (text := foes.warning(now)) else []
    if now.dark_lord.returning and now.dark_lord.rider >= RIDER_WARNING:
        found.append(Threat(say("ring.warning.rider", space=now.dark_lord.rider), "ring.ending.black-rider"))
    coming = script(facts, events.next_event(facts, now) or "")
    if end := next((it for it in every_effect(coming) if it.step == "end" and it.name in ENDINGS), None):
        key = "ring.warning.last-event" if end in coming else "ring.warning.fatal-event"
        found.append(Threat(say(key), f"ring.ending.{end.name}"))
    return [] if now.ending else found
