"""The open question, and what else the table can enter or should know right now."""

from collections.abc import Callable
from dataclasses import dataclass

from referee.games.ring.engine import flow, offers
from referee.games.ring.engine.registry import rules_for
from referee.games.ring.model.effects import every_effect, script
from referee.games.ring.model.entries import Move
from referee.games.ring.model.ids import ENDINGS
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.questions import Choice, Question
from referee.games.ring.report import recap
from referee.games.ring.report.rewording import reworded
from referee.games.ring.steps import events, turn
from referee.games.ring.variants.friends_and_foes import fights, foes
from referee.games.ring.variants.sauron.activations import one_symbol_only
from referee.text import Text, say

RIDER_WARNING = 12


@dataclass(frozen=True)
class Threat:
    text: Text
    rule: str


def open_question(facts: Facts, now: Position) -> Question:
    rules = rules_for(facts)
    return reworded(rules, now, flow.open_question(rules, now))


def takes_symbols(now: Position) -> bool:
    """Sauron's card is tapped in symbol by symbol."""
    return now.top.step == "activation" and not one_symbol_only(now, now.top)


def with_symbols(now: Position, symbols: tuple[str, ...]) -> Position:
    """As if these had been tapped in."""
    return now.pop().push(now.top.but(picked=symbols))


def any_time_choices(facts: Facts, now: Position) -> list[Choice]:
    rules = rules_for(facts)
    return reworded(rules, now, flow.any_time(rules, now))


def timely_choices(facts: Facts, now: Position, wanted: Callable[[Move], bool]) -> list[Choice]:
    """The cards that answer the open step, or what has just happened."""
    rules = rules_for(facts)
    return [] if now.ending else reworded(rules, now, flow.timely_cards(rules, now, wanted))


def just_happened(facts: Facts, now: Position) -> list[recap.Recap]:
    rules = rules_for(facts)
    return reworded(rules, now, list(recap.recaps(rules, now)))


def foe_payers(facts: Facts, now: Position) -> list[Choice]:
    """Who may pay for the leftmost foe."""
    return [] if now.ending else fights.payers(rules_for(facts), now)


def tile_detours(facts: Facts, now: Position) -> list[Choice]:
    """Short cuts at the tile question, each for a tile and the answer to the question that would follow it."""
    return list(turn.detours(facts, now)) if now.top.step == "tile" and not now.ending else []


def discardable_cards(facts: Facts, now: Position) -> list[Choice]:
    return [] if now.ending else offers.discards(facts, now)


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
