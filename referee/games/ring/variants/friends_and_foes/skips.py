"""With no foe displayed, the group may pass a scenario by."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, refusal
from referee.games.ring.model.entries import Enter, Skip
from referee.games.ring.model.ids import named
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.model.questions import Choice, Question
from referee.games.ring.model.wording import describe
from referee.games.ring.rules.hands import may_use, spend
from referee.games.ring.rules.hooks import Handler, Handlers, Rules, Step
from referee.games.ring.rules.walk import back_to, is_at
from referee.text import say


def _tolls(facts: Facts, now: Position, place: str) -> list[str | None]:
    """The cards that could pay for the skip; None stands for a skip that is free."""
    cards = facts.skips[place].discard
    return [card for card in cards if may_use(facts, now, card)] if cards else [None]


def crossroads(rules: Rules, now: Position, top: Frame) -> Position | None:
    may_skip = top.name in rules.facts.skips and not now.foes.line and _tolls(rules.facts, now, top.name)
    return None if may_skip else now.push(top.but(step="arrive"))


def skip_or_enter(rules: Rules, now: Position, top: Frame) -> Question:
    skip, place = rules.facts.skips[top.name], named("place", top.name)
    choices = [Choice(say("ring.choice.enter", place=place), Enter(), "travelling")]
    for card in _tolls(rules.facts, now, top.name):
        key = "ring.choice.skip-for" if card else "ring.choice.skip"
        label = say(key, place=named("place", skip.to), card=named("card", card))
        choices.append(Choice(label, Skip(discard=card), "foe", detail=describe(rules.facts, skip.effects[-1:])))
    return Question(say("ring.ask.skip", place=place), choices, skip.rule, named("explain.skip", top.name))


def _enter(entry: Enter, rules: Rules, now: Position) -> Position:
    return now.pop().push(now.top.but(step="arrive"))


def _at_the_crossroads(entry: Skip, rules: Rules, now: Position) -> Position:
    return back_to(rules, now, "crossroads") or now


def _judge_skip(entry: Skip, rules: Rules, now: Position) -> Iterator[Finding]:
    if not is_at(rules, now, "crossroads") or (skip := rules.facts.skips.get(now.top.name)) is None:
        yield impossible("ring.journey.route", "no-skip")
        return
    if now.foes.line:
        yield refusal(skip.rule, count=len(now.foes.line))
    tolls = _tolls(rules.facts, now, now.top.name)
    if skip.discard and (not tolls or entry.discard not in (None, *tolls)):
        yield refusal("ring.journey.skip-shelob", "card", cards=[named("card", card) for card in skip.discard])


def _skip(entry: Skip, rules: Rules, now: Position) -> Position:
    skip = rules.facts.skips[now.top.name]
    card = entry.discard or next(iter(_tolls(rules.facts, now, now.top.name)), None)
    cause = frame("", source=f"skip.{now.top.name}", rule=skip.rule)
    return spend(rules.facts, now, card or "").pop().push(*cause.of(skip.effects), frame("travel", name=skip.to))


STEPS = (Step("crossroads", crossroads, ask=skip_or_enter, window=True),)
HANDLERS: Handlers = (
    Handler(Enter, _enter),
    Handler(Skip, _skip, _judge_skip, _at_the_crossroads),
)
