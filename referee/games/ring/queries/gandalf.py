"""The calls on Gandalf, by who pays for them."""

from collections.abc import Sequence
from dataclasses import replace

from referee.games.ring.model.entries import CallGandalf
from referee.games.ring.model.ids import HobbitName, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.questions import Choice
from referee.games.ring.model.wording import with_stand_ins
from referee.games.ring.queries.play import any_time_choices
from referee.text import Text, say


def gandalf_calls(facts: Facts, now: Position, caller: HobbitName | None) -> tuple[HobbitName, list[Choice]]:
    """Who pays, and the calls that he is offered. Unless the table names him, he is the first who can."""
    calls = [choice for choice in any_time_choices(facts, now) if isinstance(choice.entry, CallGandalf)]
    able = [hobbit for hobbit in now.living() if any(call.hobbit == hobbit for call in calls)]
    caller = caller or next(iter(able), now.active)
    return caller, _paid_by(calls, caller)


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
