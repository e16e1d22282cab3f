"""Costs that may be declined (a demand) and those that may not (a charge)."""

from collections.abc import Iterator
from itertools import takewhile

from referee.core.findings import Finding, impossible, question, refusal
from referee.games.ring.model.effects import UNREAD, remembering, unconfirmed
from referee.games.ring.model.entries import Decline, Pay
from referee.games.ring.model.ids import HobbitName, hobbit_name, named
from referee.games.ring.model.position import Facts, Frame, Position
from referee.games.ring.model.questions import Choice, Question
from referee.games.ring.model.wording import describe, describe_cost, source_text, with_stand_ins
from referee.games.ring.rules import costs
from referee.games.ring.rules.costs import FREE
from referee.games.ring.rules.hooks import Handler, Handlers, Rules, Step
from referee.games.ring.rules.walk import back_to
from referee.games.ring.steps.corruption import eliminate, harm
from referee.text import Text, catalog, say

IF_ABLE = "if-able"  # a charge that lapses for someone who cannot pay it


def _needs_a_name(rules: Rules, top: Frame) -> bool:
    """It matters which one player pays."""
    cost = top.cost or FREE
    personal = any(it.who == "self" and it.step in rules.steps and rules.steps[it.step].personal for it in top.then)
    return top.who == "one" and bool(cost.shields or cost.tokens or cost.all_shields or personal)


def _parties(rules: Rules, now: Position, top: Frame) -> list[list[HobbitName]]:
    """Each set of hobbits that might pay."""
    if top.who == "self":
        return [[now.whom(top)]]
    return [[hobbit] for hobbit in now.living()] if _needs_a_name(rules, top) else [now.living()]


def _ways(rules: Rules, now: Position, top: Frame) -> list[tuple[list[HobbitName], tuple[str, ...]]]:
    cost = top.cost or FREE
    return [
        (party, using)
        for party in _parties(rules, now, top)
        for using in costs.ways_to_pay(rules.facts, now, cost, party)
    ]


def _is_doubtful(facts: Facts, top: Frame) -> bool:
    """The table's board may ask for less than ours, so ours does not decide that nobody can pay."""
    return unconfirmed(facts, top) and facts.remembered.get(top.source.partition(".")[2], UNREAD) == UNREAD


def _is_asked(rules: Rules, now: Position, top: Frame) -> bool:
    return bool(_ways(rules, now, top)) or _is_doubtful(rules.facts, top)


def demand(rules: Rules, now: Position, top: Frame) -> Position | None:
    return None if _is_asked(rules, now, top) else now.push(*top.of(top.otherwise))


def offer_cards(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(top.but(step="demand", who="one", cost=FREE.model_copy(update={"cards": top.count})))


def charge(rules: Rules, now: Position, top: Frame) -> Position | None:
    if not (ways := _ways(rules, now, top)):
        return _unpaid(now, top)
    if costs.is_from_hand(top.cost or FREE) or any(using for _, using in ways):
        return None
    return _paid(rules, now, top, Pay())


def _unpaid(now: Position, top: Frame) -> Position:
    if top.step == "demand":
        return now.push(*top.of(top.otherwise))
    return now if top.name == IF_ABLE else eliminate(now, now.whom(top))


def _paid(rules: Rules, now: Position, top: Frame, entry: Pay) -> Position:
    payers = _payers(rules, now, top, entry)
    top = top.but(hobbit=entry.hobbit or payers[0], role=top.role if top.who == "self" else "")
    now, frames = costs.pay(rules.facts, now, top, top.cost or FREE, payers, entry.cards, entry.using)
    return now.push(*frames, *top.of(top.then))


def _payers(rules: Rules, now: Position, top: Frame, entry: Pay) -> list[HobbitName]:
    if entry.hobbit or entry.helpers:
        return list(dict.fromkeys((entry.hobbit or now.whom(top), *entry.helpers)))
    able = [party for party, using in _ways(rules, now, top) if using == entry.using]
    return (able or _parties(rules, now, top))[0]


def same_demand(now: Position) -> list[Frame]:
    """The same demand on each player, who may answer it in any order."""
    top = now.top
    row = takewhile(lambda each: each.but(hobbit=top.hobbit) == top, now.stack)
    seats = [each.hobbit for each in row] if top.who == "self" and top.step == "demand" else [top.hobbit]
    return list(now.stack[: len(seats) if len(set(seats)) == len(seats) else 1])


def _brought_forward(now: Position, hobbit: HobbitName | None) -> Position:
    for depth, each in enumerate(same_demand(now)):
        if hobbit and each.hobbit == hobbit:
            return now.but(stack=(each, *now.stack[:depth], *now.stack[depth + 1 :]))
    return now


def who_pays(rules: Rules, now: Position, top: Frame) -> Question:
    row = [each for each in same_demand(now) if each is top or (now.alive(each.hobbit) and _is_asked(rules, now, each))]
    then, otherwise = describe(rules.facts, top.then) if top.then else None, describe(rules.facts, top.otherwise)
    kind = "pay" if top.cost else "do"
    choices = []
    if len(row) > 1:
        able = [each.hobbit for each in row if costs.can_pay(rules.facts, now, top.cost or FREE, [now.whom(each)])]
        if len(able) > 1:
            label = say("ring.choice.all-pay", hobbits=[*map(hobbit_name, able)])
            first = None if able[0] == top.hobbit else able[0]
            choices.append(Choice(label, Pay(everyone=True, hobbit=first), "", "everyone", then))
        choices.append(Choice(say("ring.choice.none-pays"), Decline(everyone=True), "", "everyone", otherwise))
    for each in row:
        hobbit, group = (each.hobbit, "each") if len(row) > 1 else (None, "answer")
        choices += _pay_choices(rules, now, each, kind, group, then)
        label = say(f"ring.choice.{kind}-not.{top.who}", hobbit=hobbit_name(now.whom(each)))
        choices.append(Choice(label, Decline(hobbit=hobbit), "", group, otherwise, hobbit))
    what = describe_cost(top.cost) if top.cost else describe(rules.facts, top.then)
    key = _own_title(rules.facts, top) or f"ring.ask.{kind}.{'each' if len(row) > 1 else top.who}"
    title = say(key, hobbit=hobbit_name(now.whom(top)), what=what)
    who = now.whom(top) if top.who == "self" and len(row) == 1 else None
    danger = any(effect.step == "end" for effect in top.otherwise)
    return Question(title, choices, explanation=source_text(rules.facts, top), who=who, danger=danger)


def _own_title(facts: Facts, top: Frame) -> str | None:
    """Some demands read better in words of their own, as long as the table's copy has not changed them."""
    key = f"ring.ask.about.{top.source}"
    return key if key in catalog("en") and top.source.partition(".")[2] not in facts.remembered else None


def _pay_choices(rules: Rules, now: Position, top: Frame, kind: str, group: str, then: Text | None) -> Iterator[Choice]:
    for party, using in _ways(rules, now, top) or [(party, ()) for party in _parties(rules, now, top)]:
        hobbit = party[0] if _needs_a_name(rules, top) or group == "each" else None
        who = "self" if hobbit else top.who
        label = say(f"ring.choice.{kind}.{who}", hobbit=hobbit_name(party[0]))
        yield Choice(with_stand_ins(label, using), Pay(hobbit=hobbit, using=using), "", group, then, hobbit)


def can_pay(rules: Rules, now: Position, top: Frame) -> Question:
    name, fatal = hobbit_name(now.whom(top)), top.name != IF_ABLE
    outcome = say("ring.effect.eliminated" if fatal else "ring.effect.nothing")
    cannot = Choice(say("ring.choice.cannot-pay", hobbit=name), Decline(), detail=outcome)
    choices = [*_pay_choices(rules, now, top, "pay", "answer", None), cannot]
    title = say("ring.ask.charge", hobbit=name, what=describe_cost(top.cost))
    why = _rolled_cards(rules, now) or source_text(rules.facts, top)
    return Question(title, choices, "ring.corruption.cannot-pay", why, who=now.whom(top))


def _rolled_cards(rules: Rules, now: Position) -> Text | None:
    """It is the die that asks for cards, and the text of the event that called for the roll would not say so."""
    then = back_to(rules, now, "result")
    if then is None or then.top.name not in rules.facts.die or then.whom(then.top) != now.whom(now.top):
        return None
    if all(effect.step != "card-symbol" for effect in harm(rules.facts, then, then.top)):
        return None
    return say("ring.explain.rolled", hobbit=hobbit_name(now.whom(now.top)), face=named("face", then.top.name))


def _judge_pay(entry: Pay, rules: Rules, now: Position) -> Iterator[Finding]:
    now = _brought_forward(now, entry.hobbit)
    top = now.top
    yield from _judge_who(now, entry.hobbit)
    if entry.helpers and top.who != "group":
        yield refusal("ring.events.who-pays", "alone")
    able = [party for party, using in _ways(rules, now, top) if using == entry.using]
    if entry.hobbit is None and len(able) > 1:
        yield impossible("ring.events.who-pays", "name")
    payers = _payers(rules, now, top, entry)
    for finding in costs.judge_payment(rules.facts, now, top.cost or FREE, payers, entry.cards, entry.using):
        if finding.rule != "ring.events.paying" or not _is_doubtful(rules.facts, top):
            yield finding
        elif (event := top.source.partition(".")[2]) not in rules.facts.remembered:
            fix = remembering(event, UNREAD)
            yield question("ring.events.paying", "unconfirmed", fix=fix, cost=describe_cost(top.cost))


def _judge_who(now: Position, hobbit: HobbitName | None) -> Iterator[Finding]:
    if hobbit and not now.alive(hobbit):
        yield impossible("ring.corruption.eliminated-player", hobbit=hobbit_name(hobbit))
    elif hobbit and now.top.who == "self" and hobbit != now.whom(now.top):
        yield refusal("ring.events.who-pays", hobbit=hobbit_name(hobbit), due=hobbit_name(now.whom(now.top)))


def _pay(entry: Pay, rules: Rules, now: Position) -> Position:
    now = _brought_forward(now, entry.hobbit)
    if entry.everyone:
        now = _answer_the_rest(now, "pays")
    return _paid(rules, now.pop(), now.top, entry)


def _judge_decline(entry: Decline, rules: Rules, now: Position) -> Iterator[Finding]:
    return _judge_who(_brought_forward(now, entry.hobbit), entry.hobbit)


def _decline(entry: Decline, rules: Rules, now: Position) -> Position:
    now = _brought_forward(now, entry.hobbit)
    if entry.everyone:
        now = _answer_the_rest(now, "declines")
    return _unpaid(now.pop(), now.top)


def _answer_the_rest(now: Position, answer: str) -> Position:
    top, *rest = same_demand(now)
    return now.but(stack=(top, *(each.but(step=answer) for each in rest), *now.stack[1 + len(rest) :]))


def pays(rules: Rules, now: Position, top: Frame) -> Position:
    able = costs.can_pay(rules.facts, now, top.cost or FREE, [now.whom(top)])
    return _paid(rules, now, top, Pay()) if able else now.push(top.but(step="demand"))


def declines(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(*top.of(top.otherwise))


STEPS = (
    Step("demand", demand, ask=who_pays, personal=True, shared=True),
    Step("offer-cards", offer_cards),
    Step("charge", charge, ask=can_pay, personal=True, guarded=True),
    Step("pays", pays, personal=True),
    Step("declines", declines, personal=True),
)
HANDLERS: Handlers = (
    Handler(Pay, _pay, _judge_pay),
    Handler(Decline, _decline, _judge_decline),
)
