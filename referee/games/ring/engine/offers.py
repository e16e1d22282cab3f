"""The interruptions that are on offer: now, and at the moments that play has just run past."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from referee.games.ring.model.entries import (
    CallGandalf,
    Differs,
    Discard,
    Interruption,
    Moment,
    UseCard,
    WearRing,
)
from referee.games.ring.model.ids import COLOURS, HobbitName, hobbit_name, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.questions import Choice
from referee.games.ring.model.wording import card_text, with_stand_ins
from referee.games.ring.rules import costs
from referee.games.ring.rules.hands import held_cards, in_game, may_use
from referee.games.ring.rules.hooks import Rules
from referee.games.ring.rules.walk import back_to, is_at
from referee.games.ring.steps.corruption import harm
from referee.games.ring.steps.interruptions import GANDALF, averts, before_untouched_event, wilds_of
from referee.text import say
from rulebook.ring.components import Card

GLYPHS = {"gandalf": "gandalf", "ability": "hobbit", "resource": "resource-card"}


def interruptions(rules: Rules, now: Position) -> Iterator[Choice]:
    yield from _ring(rules.facts, now)
    yield from _cards(rules, now, lambda card: True)
    yield from _toward_a_cost(rules, now)
    if (then := _passed(rules, now, "event")) and not before_untouched_event(rules, now):
        yield from _before("event", *_ring(rules.facts, then), *_cards(rules, then, lambda card: not card.when))
    if (ended := _passed(rules, now, "turn-end")) and ended.alive(ended.active):
        yield from _before("turn-end", *_cards(rules, ended, lambda card: _is_for(card, ended.active)))
    for box in rules.boxes(now):
        yield from box.any_time(rules, now) if box.any_time else ()


def timely(rules: Rules, now: Position) -> list[Choice]:
    """The cards that answer the open step, or what has just happened."""
    whens = {card.when for card in rules.facts.cards.values() if card.when}
    moments = {when for when in whens if (then := back_to(rules, now, when)) and not _is_harmless(rules.facts, then)}
    return list(_cards(rules, now, lambda card: card.when in moments)) if moments else []


def _is_harmless(facts: Facts, then: Position) -> bool:
    return then.top.step == "result" and not harm(facts, then, then.top)


def _passed(rules: Rules, now: Position, moment: Moment) -> Position | None:
    return back_to(rules, now, moment) if now.earlier and not is_at(rules, now, moment) else None


def _before(moment: Moment, *choices: Choice) -> Iterator[Choice]:
    for choice in choices:
        assert isinstance(choice.entry, Interruption)
        yield replace(choice, entry=choice.entry.but(before=moment), group=f"before-{moment}")


def _is_for(card: Card, active: HobbitName) -> bool:
    """The card would not do the same in the next player's turn."""
    return card.owner == active if card.needs == "own-turn" else any(it.who == "active" for it in card.effects)


def _ring(facts: Facts, now: Position) -> Iterator[Choice]:
    if now.bearer and now.board(facts):
        detail = say("ring.explain.ring")
        yield Choice(say("ring.choice.ring"), WearRing(), "the-ring", "ring", detail, averts=frozenset(["event"]))


def _cards(rules: Rules, now: Position, wanted: Callable[[Card], bool]) -> Iterator[Choice]:
    payments = [
        (it, using) for it in now.living() for using in costs.ways_to_pay(rules.facts, now, GANDALF, [it], "gandalf")
    ]
    for name, card in rules.facts.cards.items():
        if card.colour in COLOURS or not card.effects or card.kind == "nazgul":
            continue
        if not (wanted(card) and in_game(now, card) and may_use(rules.facts, now, name)):
            continue
        group = "yellow" if card.kind == "feature" else card.kind
        glyph, dangers = GLYPHS.get(card.kind, "yellow-card"), averts(rules, card)
        choice = Choice(
            named("card", name), UseCard(card=name), glyph, group, card_text(rules.facts, name), averts=dangers
        )
        if card.kind == "gandalf":
            yield from _calls(rules.facts, now, choice, name, payments)
        else:
            yield choice


def _toward_a_cost(rules: Rules, now: Position) -> Iterator[Choice]:
    """Guidance's wilds pay like any others, for an event or for the leftmost foe."""
    due = [now.top.cost, *(rules.facts.foes[foe].cost for foe in now.foes.line[:1] if foe in rules.facts.foes)]
    if not any(cost and (cost.symbols or cost.matching or cost.as_shown) for cost in due):
        return
    for call in _cards(rules, now, lambda card: card.kind == "gandalf" and wilds_of(card) > 0):
        if isinstance(call.entry, CallGandalf) and (call.entry.hobbit or call.entry.using):
            detail = say("ring.explain.for-cost", count=wilds_of(rules.facts.cards[call.entry.card]))
            label, entry = say("ring.choice.for-cost", card=call.label), call.entry.but(for_cost=True)
            yield replace(call, label=label, entry=entry, detail=detail, averts=frozenset())


def _calls(
    facts: Facts, now: Position, choice: Choice, card: str, payments: list[tuple[HobbitName, tuple[str, ...]]]
) -> Iterator[Choice]:
    if not payments:
        yield replace(choice, entry=CallGandalf(card=card))
    paid = {(it if costs.owed(facts, now, GANDALF, [it], using) else None, using): True for it, using in payments}
    for hobbit, using in paid:
        label = say("ring.choice.gandalf", card=choice.label, hobbit=hobbit_name(hobbit)) if hobbit else choice.label
        entry = CallGandalf(card=card, hobbit=hobbit, using=using)
        yield replace(choice, label=with_stand_ins(label, using), entry=entry, hobbit=hobbit)


def discards(facts: Facts, now: Position) -> list[Choice]:
    """For telling the referee which feature cards went toward a cost. Only Gollum's changes anything else."""
    return [
        Choice(named("card", name), Discard(card=name), card.symbol or "yellow-card", "discard")
        for name, card in held_cards(facts, now).items()
    ]


def objections(rules: Rules, now: Position) -> Iterator[Choice]:
    """On a board that we could not confirm, the table can say that the last event or space is not like ours."""
    then = back_to(rules, now, "event", "space") if now.earlier or is_at(rules, now, "event") else None
    if then and (board := then.board(rules.facts)) and not board.confirmed:
        yield Choice(say(f"ring.choice.differs.{then.top.step}"), Differs(), group="differs")
