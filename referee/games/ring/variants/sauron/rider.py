"""The Black Rider: out from 15 to the Ring-bearer, and back."""

from collections.abc import Iterator

from referee.core.findings import Finding, refusal, reminder
from referee.games.ring.model.entries import PushBack
from referee.games.ring.model.position import DARKEST, Facts, Frame, Position, frame
from referee.games.ring.model.questions import Choice
from referee.games.ring.rules.hooks import Handler, Handlers, Rules, Step
from referee.games.ring.steps.action import as_action, judge_only_action
from referee.games.ring.variants.sauron.activations import draw_nazgul, with_lord
from referee.text import say

PUSH = 3


def at_his_start(now: Position) -> Position:
    return with_lord(now, rider=DARKEST, returning=False)


def _quarry(now: Position) -> int:
    """Where he turns: at the bearer, or at Mount Doom on 0."""
    return now.hobbits[now.bearer].space if now.bearer else 0


def _is_riding(facts: Facts, now: Position) -> bool:
    """He takes no part between scenarios."""
    return now.board(facts) is not None and (now.in_turn or now.place == facts.route[-1])


def ride(rules: Rules, now: Position, top: Frame) -> Position:
    rider = now.dark_lord.rider
    if not _is_riding(rules.facts, now):
        return now
    if not now.dark_lord.returning:
        return with_lord(now, rider=min(rider, max(_quarry(now), rider - top.count)))
    now = with_lord(now, rider=min(DARKEST, rider + top.count))
    return now.but(ending="black-rider") if now.dark_lord.rider == DARKEST else now


def meeting(facts: Facts, now: Position) -> Position:
    """He may reach the bearer, or the bearer him."""
    if now.dark_lord.returning or now.dark_lord.rider > _quarry(now) or not _is_riding(facts, now):
        return now
    now = with_lord(now, returning=True)
    if now.bearer is None:
        return now
    roll = frame("roll", hobbit=now.bearer, source="source.black-rider", rule="ring.black-rider.meeting")
    return draw_nazgul(now).push(roll.but(role="bearer"))


def pushed(now: Position, spaces: int) -> int:
    rider = now.dark_lord.rider
    return min(rider, max(_quarry(now), rider - spaces)) if now.dark_lord.returning else min(DARKEST, rider + spaces)


def rider_back(rules: Rules, now: Position, top: Frame) -> Position:
    return with_lord(now, rider=pushed(now, top.count))


def push_back(facts: Facts, now: Position) -> Iterator[Choice]:
    detail = say("ring.explain.push-back", space=pushed(now, PUSH))
    yield Choice(say("ring.choice.push-back"), PushBack(), "black-rider", "action", detail)


def _judge_push(entry: PushBack, rules: Rules, now: Position) -> Iterator[Finding]:
    yield from judge_only_action(now)
    if now.dark_lord.returning and not now.options.push_back_after_turn:
        yield refusal("ring.black-rider.push-back", "turned")
    elif pushed(now, PUSH) == now.dark_lord.rider:
        yield reminder("ring.black-rider.push-back", space=now.dark_lord.rider)


def _push(entry: PushBack, rules: Rules, now: Position) -> Position:
    return as_action(entry, now, "rider-back", count=PUSH)


def sauron_regroups(rules: Rules, now: Position, top: Frame) -> Position:
    return at_his_start(draw_nazgul(now))


STEPS = (
    Step("rider", ride, guarded=True),
    Step("rider-back", rider_back),
    Step("sauron-regroups", sauron_regroups),
)
HANDLERS: Handlers = (Handler(PushBack, _push, _judge_push),)
