"""What lies on the table: the road, a board's lines and events, and the foes."""

from dataclasses import dataclass, replace

from referee.games.ring.engine.registry import rules_for
from referee.games.ring.model.effects import space_slot
from referee.games.ring.model.ids import Line, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.wording import describe, describe_space, event_text
from referee.games.ring.report.rewording import reworded
from referee.games.ring.rules.hooks import Rules
from referee.games.ring.steps import palette
from referee.games.ring.steps.journey import event_frame, route
from referee.games.ring.variants.friends_and_foes import foes
from referee.games.ring.variants.sauron import resources
from referee.text import Text, catalog, say
from rulebook.ring.components import Effects, Space

GLYPHS = {"card": "feature-card", "foes": "two-cards", "nothing": "", "ask": ""}


@dataclass(frozen=True)
class SpaceView:
    glyph: str
    label: Text
    number: int | None  # on the main line
    card: Text | None  # the feature card that is still to be had here
    resource: bool
    rule: str  # of its symbol
    thing: str  # the address of a card that says more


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
class FoeLine:
    foes: list[FoeView]  # the leftmost first
    limit: int
    near_limit: bool


def places(facts: Facts, now: Position) -> dict[str, Text]:
    """Those of this game, in the order of the journey."""
    return {place: named("place", place) for place in route(facts, now)}


def board_lines(facts: Facts, now: Position) -> list[LineView]:
    """The main line first. Empty at a stop."""
    if (board := now.board(facts)) is None:
        return []
    rules, tokens, views = rules_for(facts), resources.tokens(facts, now), []
    for line in board.lines_in_order:
        marker, main = min(now.marker(line), len(board.lines[line]) - 1), line == board.main
        ahead = [index for index in tokens.get(line, ()) if index > marker]
        spaces = tuple(
            _as_read(rules, now.place, _space(now, space, main, index in ahead), read)
            for index, space in enumerate(board.lines[line])
            for read in [facts.remembered.get(space_slot(now.place, line, index))]
        )
        views.append(LineView(line, main, marker, spaces))
    return reworded(rules, now, views)


def _space(now: Position, space: Space, main: bool, resource: bool) -> SpaceView:
    card, label = named("card", space.card), describe_space(space)
    short = f"ring.card-short.{space.card}"
    on_offer = (say(short) if short in catalog("en") else card) if space.card and space.card not in now.cards else None
    glyph, number = GLYPHS.get(space.gives, space.gives), space.number if main else None
    rule = "ring.foes.reveal" if space.gives == "foes" else glyph and f"ring.symbol.{glyph}"
    thing = f"ring.card.{space.card}" if space.card else f"ring.place.{now.place}" if space.gives == "ask" else ""
    return SpaceView(glyph, label, number, on_offer, resource, rule, thing)


def _as_read(rules: Rules, place: str, view: SpaceView, read: Effects | None) -> SpaceView:
    """A space that the table has read from its own board shows what it does there."""
    if read is None:
        return view
    glyph, label = palette.glyph_of(rules, read[0]) if read else "", describe(rules.facts, read)
    return replace(view, glyph=glyph, label=label, card=None, thing=f"ring.place.{place}")


def board_events(facts: Facts, now: Position) -> list[EventView]:
    """A scenario's six events, or a stop's three stages."""
    names = facts.place(now.place).events
    waiting = {each.source.removeprefix("event.") for each in now.stack}
    done = now.events if now.board(facts) else next((n for n, it in enumerate(names) if it in waiting), len(names))
    views = [
        EventView(name, named("event", name), event_text(facts, name), event_frame(now.place, name).rule, index < done)
        for index, name in enumerate(names)
    ]
    return reworded(rules_for(facts), now, views)


def foe_line(facts: Facts, now: Position) -> FoeLine:
    views = [FoeView(foe, named("foe", foe), foes.price(facts, foe)) for foe in now.foes.line if foe in facts.foes]
    return FoeLine(reworded(rules_for(facts), now, views), foes.LIMIT, len(views) >= foes.WARNING)
