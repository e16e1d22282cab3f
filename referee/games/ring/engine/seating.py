"""Whose each entry is to make on a phone. What the group decides together is nobody's, and stays on the tablet."""

from collections.abc import Collection

from referee.core.entries import Entry
from referee.core.seating import FactPath, Seating
from referee.games.ring.engine import flow
from referee.games.ring.engine.registry import rules_for
from referee.games.ring.model import entries
from referee.games.ring.model.entries import Move
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.rules import costs
from referee.games.ring.rules.hands import holder, may_use
from referee.games.ring.rules.hooks import Rules
from referee.games.ring.steps.demands import same_demand
from referee.games.ring.steps.interruptions import callers_of
from referee.games.ring.variants.sauron.activations import NAZGUL_CARD

SAURON = "sauron"


class RingSeating(Seating[Facts, Position]):
    def authors(self, facts: Facts, position: Position, entry: Entry) -> Collection[str]:
        if not isinstance(entry, Move) or getattr(entry, "everyone", False) or getattr(entry, "helpers", ()):
            return ()
        rules = rules_for(facts)
        if entry.answers or isinstance(entry, entries.Choose):
            seats = _answering(rules, position, entry)
        else:
            seats = _interrupting(rules, position, entry)
        return [seat for seat in seats if position.alive(seat) or (seat == SAURON and position.has_box(SAURON))]

    def asked_for(self, facts: Facts, position: Position, entry: Entry) -> Collection[FactPath]:
        top = position.top
        if isinstance(entry, entries.Done) and top.name:
            return [("remembered", top.name)]
        if isinstance(entry, entries.SauronCard) and top.picked:
            return [("sauron_cards", "+".join(top.picked))]
        return ()

    def awaited(self, facts: Facts, position: Position) -> Collection[str]:
        answers = flow.answers(rules_for(facts), position)
        return {seat for entry in answers for seat in self.authors(facts, position, entry)}

    def is_own_part(self, facts: Facts, before: Position, entry: Entry, after: Position) -> bool:
        if isinstance(entry, entries.Give):
            return before.top.step == "collect" and after.top.but(count=before.top.count) == before.top
        shorter = len(after.stack) < len(before.stack)
        return isinstance(entry, entries.Pay | entries.Decline) and shorter and after.top in same_demand(before)


def _answering(rules: Rules, now: Position, entry: Move) -> Collection[str]:
    top, named = now.top, getattr(entry, "hobbit", None)
    if flow.is_paused(rules, now) or (entry.answers and top.step not in entry.answers):
        return ()
    match entry:
        case entries.Choose():
            return _choosing(rules, now, entry.option)
        case entries.Pay() | entries.Decline():
            return _paying(rules.facts, now, entry)
        case entries.Give():
            return [entry.hobbit if top.step == "collect" else now.whom(top)]
        case entries.AddEffect() | entries.Done():
            return _concerned(now)
        case entries.SauronCard() | entries.SauronSymbol() | entries.SauronDraws() | entries.Nazgul():
            return [SAURON]
        case entries.Enter():
            return ()
    return [now.whom(top)] if named in (None, now.whom(top)) else ()


def _concerned(now: Position) -> Collection[str]:
    """Whoever has the card or the board in hand. The referee seldom knows who has played a yellow card."""
    top = now.top
    if top.source == NAZGUL_CARD and top.step in ("read", "ask", "whom"):
        return [SAURON]
    return now.living() if top.source.startswith("card.") and top.hobbit is None else [now.whom(top)]


def _choosing(rules: Rules, now: Position, option: str) -> Collection[str]:
    top = now.top
    if top.step == "open-point" or not (top.step in rules.steps and rules.steps[top.step].menu):
        return ()
    if top.step == "whom" and not top.source.startswith("card.") and top.source != NAZGUL_CARD:
        return [option]  # each volunteers for himself
    return [now.whom(top)] if rules.steps[top.step].personal else _concerned(now)


def _paying(facts: Facts, now: Position, entry: entries.Pay | entries.Decline) -> Collection[str]:
    top = now.top
    if top.who == "self":
        return {entry.hobbit or now.whom(top)} & {now.whom(each) for each in same_demand(now)}
    if isinstance(entry, entries.Decline):
        return ()
    if entry.hobbit:
        return [entry.hobbit]
    if top.cost is None:
        return now.living() if top.who == "one" else ()
    due, cards = costs.owed(facts, now, top.cost, now.living(), entry.using), (*entry.using, *entry.cards)
    cards += (top.cost.card,) if top.cost.card else ()
    from_hand = costs.is_from_hand(top.cost)
    return [
        hobbit
        for hobbit in now.living()
        if all(may_use(facts, now, card, hobbit) for card in cards)
        and (cards or from_hand or not due or any(costs.held(now, [hobbit], item) for item in due))
    ]


def _interrupting(rules: Rules, now: Position, entry: Move) -> Collection[str]:
    facts, then = rules.facts, rules.moment_of(entry, now)
    match entry:
        case entries.CallGandalf():
            return callers_of(entry, facts, then)
        case entries.UseCard() | entries.Discard() if entry.card in facts.cards:
            held_by = holder(facts, then, entry.card)
            holders = [held_by] if held_by and held_by in then.players else then.living()
            return [hobbit for hobbit in holders if getattr(entry, "hobbit", None) in (None, hobbit)]
        case entries.WearRing():
            return [then.bearer] if then.bearer and entry.hobbit in (None, then.bearer) else ()
        case entries.Fight():
            return [entry.hobbit or then.active]
    return ()
