"""The sheets for what may be played at any time: Gandalf, the other cards, and the Ring."""

from collections.abc import Sequence
from dataclasses import replace

from referee.core.model import Model
from referee.games.ring import queries
from referee.games.ring.model.entries import CallGandalf, Differs, WearRing
from referee.games.ring.model.ids import HobbitName, named
from referee.games.ring.model.questions import Choice
from referee.games.ring.screens.play.choices import RingView, by_group, tray, worded
from referee.games.ring.steps.demands import with_stand_ins
from referee.text import Text, say
from referee.ui.kit import Children, chips, fold, glyph, heading, note, paragraph, row, rule_link


class Caller(Model):
    hobbit: HobbitName | None = None


def gandalf(view: RingView) -> Children:
    now, slot = view.position, view.draft(Caller())
    calls = [it for it in queries.any_time(view.facts, now) if isinstance(it.entry, CallGandalf)]
    if not calls:
        yield paragraph(say("ring.ui.gandalf.none"))
        return
    able = [hobbit for hobbit in now.living() if any(call.hobbit == hobbit for call in calls)]
    caller = slot.value.hobbit or next(iter(able), now.active)
    purses = {
        hobbit: (named("hobbit", hobbit), f" · {now.hobbits[hobbit].shields} ", glyph("ring/shield", size="small"))
        for hobbit in now.living(now.players[0])
    }
    yield chips("caller", say("ring.ui.gandalf.who-pays"), purses, [caller], lambda it: slot.update(hobbit=it))
    yield from _sections(view, _paid_by(calls, caller), unheaded="gandalf")
    yield row(rule_link("ring.gandalf.call", say("ring.ui.gandalf.rule")))


def _paid_by(calls: Sequence[Choice], caller: HobbitName) -> list[Choice]:
    """The calls that this hobbit can make. If he can make none, they are still there to be refused, or overruled."""
    free = [call for call in calls if isinstance(call.entry, CallGandalf) and call.entry.using and not call.hobbit]
    if own := [replace(call, label=_without_payer(call)) for call in calls if call.hobbit == caller]:
        return [*own, *free]
    unpaid = {
        (call.group, call.entry.card): replace(
            call,
            label=named("card", call.entry.card),
            entry=call.entry.but(hobbit=caller, using=(), for_cost=False),
            legal=False,
        )
        for call in calls
        if isinstance(call.entry, CallGandalf)
    }
    return [*free, *unpaid.values()]


def _without_payer(call: Choice) -> Text:
    assert isinstance(call.entry, CallGandalf)
    label = with_stand_ins(named("card", call.entry.card), call.entry.using)
    return say("ring.choice.for-cost", card=label) if call.entry.for_cost else label


def cards(view: RingView) -> Children:
    choices = queries.any_time(view.facts, view.position)
    others = [it for it in choices if not isinstance(it.entry, CallGandalf | WearRing | Differs)]
    yield from _sections(view, others) if others else [paragraph(say("ring.ui.cards.none"))]
    if discards := queries.discards(view.facts, view.position):
        buttons = tray("words", [worded(view, choice) for choice in discards])
        yield fold(named("choices", "discard"), note(say("ring.ui.cards.discard-hint")), buttons)
    yield row(rule_link("ring.yellow-cards.play", say("ring.ui.cards.rule")))


def ring(view: RingView) -> Children:
    now = view.position
    choices = [it for it in queries.any_time(view.facts, now) if isinstance(it.entry, WearRing)]
    if not choices:
        yield paragraph(say("ring.ui.ring.not-here"))
    else:
        key = "ring.ui.ring.used" if now.ring_used else "ring.ui.ring.unused"
        yield paragraph(say(key, hobbit=named("hobbit", now.bearer)))
    yield from _sections(view, choices, unheaded="ring")
    yield row(rule_link("ring.the-ring.wear", say("ring.ui.ring.rule")))


def _sections(view: RingView, choices: Sequence[Choice], unheaded: str = "") -> Children:
    groups = by_group(choices)
    for group, offered in groups.items():
        if group != unheaded or len(groups) > 1:
            yield heading(say("ring.ui.now") if group == unheaded else named("choices", group))
        legal_first = sorted(offered, key=lambda choice: not choice.legal)
        yield tray("offers", [worded(view, choice, "wide") for choice in legal_first])
