"""Defeating foes: paying the leftmost one's cost, as the turn's action, or with a card."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, refusal
from referee.games.ring.model.entries import DefeatFree, Fight
from referee.games.ring.model.ids import hobbit_name, named
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.model.questions import Choice, Menu, Option
from referee.games.ring.model.wording import with_stand_ins
from referee.games.ring.rules import costs
from referee.games.ring.rules.hands import may_use
from referee.games.ring.rules.hooks import Handler, Handlers, Rules, Step
from referee.games.ring.rules.walk import back_to, is_at
from referee.games.ring.steps.action import as_action, judge_only_action, judge_player
from referee.games.ring.steps.interruptions import advise_waiting, judge_moment, moment_meant
from referee.games.ring.variants.friends_and_foes.foes import price
from referee.text import say


def _target(entry: Fight | DefeatFree, now: Position) -> str:
    return entry.foe or next(iter(now.foes.line), "")


def _judge_target(entry: Fight | DefeatFree, facts: Facts, now: Position) -> Iterator[Finding]:
    foe = _target(entry, now)
    if not now.foes.line:
        yield impossible("ring.foes.defeat", "none")
    elif foe not in now.foes.line or foe not in facts.foes:
        yield impossible("ring.foes.defeat", "absent", foe=named("foe", foe))
    elif foe != now.foes.line[0]:
        yield refusal("ring.foes.defeat", foe=named("foe", foe), leftmost=named("foe", now.foes.line[0]))


def paid_fights(rules: Rules, now: Position) -> Iterator[Choice]:
    yield from _fights(rules.facts, now, Fight(), "fight")
    if now.earlier and not is_at(rules, now, "turn-end") and (then := back_to(rules, now, "turn-end")):
        yield from _fights(rules.facts, then, Fight(before="turn-end"), "before-turn-end")


def payers(rules: Rules, now: Position) -> list[Choice]:
    """Who may pay for the leftmost foe: the hobbit whose turn has just ended by itself, and then the active one."""
    ways: dict[str | None, Choice] = {}
    for choice in paid_fights(rules, now):
        assert isinstance(choice.entry, Fight)
        if choice.entry.foe == next(iter(now.foes.line), None):
            ways.setdefault(choice.hobbit, choice)
    return list(reversed(ways.values()))


def _fights(facts: Facts, now: Position, entry: Fight, group: str) -> Iterator[Choice]:
    if not now.in_turn or not now.alive(now.active) or (foe := _target(entry, now)) not in facts.foes:
        return
    label = say("ring.choice.fight", hobbit=hobbit_name(now.active), foe=named("foe", foe))
    for using in costs.ways_to_pay(facts, now, facts.foes[foe].cost, [now.active]) or [()]:
        fight, averts = entry.but(foe=foe, using=using), frozenset(["foes"])
        yield Choice(with_stand_ins(label, using), fight, "foe", group, price(facts, foe), now.active, averts=averts)


def _judge_fight(entry: Fight, rules: Rules, now: Position) -> Iterator[Finding]:
    yield from judge_moment(rules, entry, now)
    yield from advise_waiting(now)
    yield from _judge_target(entry, rules.facts, now)
    yield from judge_player(now, entry.hobbit, now.active)
    if not now.in_turn:
        yield refusal("ring.foes.defeat", "no-turn")
    if now.awaits("defeat") or now.awaits("foes") or now.awaits("defeat-any"):
        yield refusal("ring.foes.defeat", "busy")
    if foe := rules.facts.foes.get(_target(entry, now)):
        yield from costs.judge_payment(
            rules.facts, now, foe.cost, [entry.hobbit or now.active], entry.cards, entry.using
        )
        if any(effect.step == "lose-gandalf" for effect in foe.effects) and not _gandalf_cards(rules.facts, now):
            yield refusal("ring.foes.costs", "gandalf")


def _fight(entry: Fight, rules: Rules, now: Position) -> Position:
    name, hobbit = _target(entry, now), entry.hobbit or now.active
    foe = rules.facts.foes[name]
    cause = frame("", hobbit=hobbit, role="active", source=f"foe.{name}", rule="ring.foes.costs")
    now, payment = costs.pay(rules.facts, now, cause, foe.cost, [hobbit], entry.cards, entry.using)
    return now.push(*payment, *cause.of(foe.effects), cause.next("defeat", name=name))


def free_defeat(facts: Facts, now: Position) -> Iterator[Choice]:
    if now.foes.line:
        yield Choice(say("ring.choice.defeat", foe=named("foe", now.foes.line[0])), DefeatFree(), "foe", "action")


def _judge_free(entry: DefeatFree, rules: Rules, now: Position) -> Iterator[Finding]:
    yield from judge_only_action(now)
    yield from _judge_target(entry, rules.facts, now)


def _defeat_free(entry: DefeatFree, rules: Rules, now: Position) -> Position:
    return as_action(entry, now, "defeat", name=_target(entry, now))


def defeat(rules: Rules, now: Position, top: Frame) -> Position:
    if top.name not in now.foes.line:
        return now
    line = tuple(foe for foe in now.foes.line if foe != top.name)
    return now.but(foes=now.foes.but(line=line, defeated=now.foes.defeated | {top.name: now.whom(top)}))


def defeat_all_there_are(rules: Rules, now: Position, top: Frame) -> Position | None:
    if 0 < top.count < len(now.foes.line):
        return None
    return now.push(*(top.next("defeat", name=foe) for foe in now.foes.line[: top.count]))


def which_to_defeat(rules: Rules, now: Position, top: Frame) -> Menu:
    rest = top.but(count=max(0, top.count - 1))
    foes = [foe for foe in now.foes.line if foe in rules.facts.foes]
    options = {
        it: Option(named("foe", it), [top.next("defeat", name=it), rest], "foe", price(rules.facts, it)) for it in foes
    }
    return Menu(say("ring.ask.defeat-any", count=top.count), options)


def _some_foe(rules: Rules, now: Position, top: Frame) -> Iterator[Finding]:
    if not now.foes.line:
        yield refusal("ring.foes.defeat", "none")


def _token_foes(facts: Facts, now: Position) -> list[str]:
    return [foe for foe in now.foes.line if foe in facts.foes and facts.foes[foe].cost.tokens]


def bravery(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(*(top.next("defeat", name=foe) for foe in _token_foes(rules.facts, now)))


def _some_token_foe(rules: Rules, now: Position, top: Frame) -> Iterator[Finding]:
    if not _token_foes(rules.facts, now):
        yield refusal("ring.powers.abilities", "no-token-foe")


def _gandalf_cards(facts: Facts, now: Position) -> list[str]:
    return [name for name, card in facts.cards.items() if card.kind == "gandalf" and may_use(facts, now, name)]


def lose_gandalf(rules: Rules, now: Position, top: Frame) -> Menu:
    cards = _gandalf_cards(rules.facts, now)
    options = {card: Option(named("card", card), [top.next("discard", name=card)], "gandalf") for card in cards}
    return Menu(say("ring.ask.lose-gandalf"), options)


STEPS = (
    Step("defeat", defeat),
    Step("defeat-any", defeat_all_there_are, menu=which_to_defeat, condition=_some_foe, averts="foes"),
    Step("defeat-token-foes", bravery, condition=_some_token_foe, averts="foes"),
    Step("lose-gandalf", menu=lose_gandalf),
)
HANDLERS: Handlers = (
    Handler(Fight, _fight, _judge_fight, moment_meant),
    Handler(DefeatFree, _defeat_free, _judge_free),
)
