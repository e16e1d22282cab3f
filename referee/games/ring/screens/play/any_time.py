"""The sheets for what may be played at any time: Gandalf, the other cards, and the Ring."""

from collections.abc import Sequence

from referee.core.model import Model
from referee.games.ring.model.entries import CallGandalf, Differs, Discard, WearRing
from referee.games.ring.model.ids import HobbitName, named
from referee.games.ring.model.questions import Choice
from referee.games.ring.queries.gandalf import gandalf_calls
from referee.games.ring.queries.play import any_time_choices, discardable_cards
from referee.games.ring.screens.play.choices import by_group, worded
from referee.games.ring.screens.play.phone import own
from referee.games.ring.screens.widgets import RingView, tray
from referee.text import say
from referee.ui.kit import Children, chips, fold, glyph, heading, note, paragraph, row, rule_link


class Caller(Model):
    hobbit: HobbitName | None = None


def gandalf(view: RingView) -> Children:
    now, slot = view.position, view.draft(Caller())
    seated = next((hobbit for hobbit in now.players if hobbit == view.seat), None)
    caller, calls = gandalf_calls(view.facts, now, seated or slot.value.hobbit)
    calls = own(view, calls)
    if not calls:
        yield paragraph(say("ring.ui.gandalf.none"))
        return
    purses = {
        hobbit: (named("hobbit", hobbit), f" · {now.hobbits[hobbit].shields} ", glyph("ring/shield", size="small"))
        for hobbit in now.living(now.players[0])
    }
    if seated:
        yield paragraph(say("ring.ui.gandalf.you-pay", count=now.hobbits[seated].shields))
    else:
        yield chips("caller", say("ring.ui.gandalf.who-pays"), purses, [caller], lambda it: slot.update(hobbit=it))
    yield from _sections(view, calls, unheaded="gandalf")
    yield row(rule_link("ring.gandalf.call", say("ring.ui.gandalf.rule")))


def cards(view: RingView) -> Children:
    choices = own(view, any_time_choices(view.facts, view.position))
    others = [it for it in choices if not isinstance(it.entry, CallGandalf | WearRing | Differs)]
    none = say("ring.ui.cards.you-have-none" if view.seat else "ring.ui.cards.none")
    yield from _sections(view, others) if others else [paragraph(none)]
    if discards := own(view, discardable_cards(view.facts, view.position)):
        buttons = tray("words", [worded(view, choice) for choice in discards])
        hint = note(say("ring.ui.cards.discard-hint"))
        yield fold(named("choices", "discard"), hint, buttons, opened=isinstance(view.changing, Discard))
    yield row(rule_link("ring.yellow-cards.play", say("ring.ui.cards.rule")))


def ring(view: RingView) -> Children:
    now = view.position
    choices = [it for it in any_time_choices(view.facts, now) if isinstance(it.entry, WearRing)]
    if not choices:
        yield paragraph(say("ring.ui.ring.not-here"))
    else:
        key = "ring.ui.ring.used" if now.ring_used else "ring.ui.ring.unused"
        yield paragraph(say(key, hobbit=named("hobbit", now.bearer)))
    yield from _sections(view, own(view, choices), unheaded="ring")
    yield row(rule_link("ring.the-ring.wear", say("ring.ui.ring.rule")))


def _sections(view: RingView, choices: Sequence[Choice], unheaded: str = "") -> Children:
    groups = by_group(choices)
    for group, offered in groups.items():
        if group != unheaded or len(groups) > 1:
            yield heading(say("ring.ui.now") if group == unheaded else named("choices", group))
        legal_first = sorted(offered, key=lambda choice: not choice.legal)
        yield tray("offers", [worded(view, choice, "wide") for choice in legal_first])
