"""What may be played at any time: Gandalf, yellow cards, once-a-game powers and the Ring.

Play never waits for them. One that answers something which has just run, such as Mithril after a roll, goes back to
that moment, and the rest runs again from there.
"""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, refusal, reminder
from referee.games.ring.model.entries import CallGandalf, Discard, Interruption, UseCard, WearRing
from referee.games.ring.model.ids import HobbitName, hobbit_name, named
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.rules import costs
from referee.games.ring.rules.hands import holder, judge_holding, may_use, spend
from referee.games.ring.rules.hooks import STEPS, apply, condition, judge, moment_of, step
from referee.games.ring.rules.walk import back_to, is_at
from referee.games.ring.steps.action import COLOURS
from referee.games.ring.steps.lines import UNSEEN
from rulebook.ring.components import Card, Cost, Effect

GANDALF = Cost(shields=5)
RING_MOVE = 4
HALF_MADE = ("read", "activation")  # their frames gather what is being tapped in
# How many symbols the dark tile shows is unknown, so the table judges whether they are three.
STAFF_TILES = ("three-cards-or-event", "card-token-shield-or-event", "symbols-or-event")
RULES = {
    "gandalf": "ring.gandalf.call",
    "ability": "ring.powers.abilities",
    "special": "ring.cards.special",
    "resource": "ring.sauron.resource-tokens",
}


def _card(entry: Interruption, facts: Facts) -> Card | None:
    return facts.cards.get(entry.card) if isinstance(entry, UseCard | CallGandalf) else None


@moment_of.register
def _moment(entry: Interruption, facts: Facts, now: Position) -> Position:
    card = _card(entry, facts)
    if when := (card and card.when) or entry.before:
        return now if is_at(now, when) else back_to(facts, now, when) or now
    return before_untouched_event(facts, now) or _before_missed_skip(facts, now, card) or now


def _before_missed_skip(facts: Facts, now: Position, card: Card | None) -> Position | None:
    """Foes that fall to a card before anything has happened on a new board no longer stand in the way of a skip."""
    if card is None or not now.earlier or "foes" not in averts(facts, card):
        return None
    then = back_to(facts, now, "crossroads")
    return then if then and then.top.name in facts.skips else None


def averts(facts: Facts, card: Card) -> frozenset[str]:
    effects = [
        each for it in card.effects for each in (facts.remembered.get(it.name, [it]) if it.step == "ask" else [it])
    ]
    return frozenset(["any"] if card.when else [STEPS[it.step].averts for it in effects if it.step in STEPS])


def wilds_of(card: Card) -> int:
    return sum(effect.count for effect in card.effects if effect.step == "advance")


def before_untouched_event(facts: Facts, now: Position) -> Position | None:
    """While an event has done nothing but ask its first question, the table is still between sundial and event."""
    if not now.top.source.startswith("event.") or not now.earlier or not (then := back_to(facts, now, "event")):
        return None
    if now.top.step in HALF_MADE and (now.top.then or now.top.picked):
        return None
    untouched = now.but(stack=then.stack, events=then.events, cut_short=then.cut_short, earlier=None)
    return then if untouched == then else None


def judge_moment(entry: Interruption, now: Position) -> Iterator[Finding]:
    if entry.before and not is_at(now, entry.before):
        yield refusal("ring.events.interrupt", moment=named("moment", entry.before))


def advise_waiting(now: Position) -> Iterator[Finding]:
    """Only one source says so."""
    if now.top.step == "minor-activation" and not now.top.source:
        yield reminder("ring.sauron.minor-activation", "first")


def _judge_card(entry: UseCard | CallGandalf, facts: Facts, now: Position, card: Card) -> Iterator[Finding]:
    name = named("card", entry.card)
    yield from judge_holding(facts, now, entry.card)
    if entry.target and not now.alive(entry.target):
        yield impossible("ring.corruption.eliminated-player", hobbit=hobbit_name(entry.target))
    if card.when and not is_at(now, card.when):
        rule = RULES.get(card.kind, "ring.yellow-cards.play")
        yield refusal(rule, "moment", card=name, moment=named("moment", card.when))
        return
    if not card.when:
        yield from judge_moment(entry, now)
    if card.needs == "board" and not now.on_board:
        yield refusal("ring.turn.sequence", "no-scenario", card=name)
    if card.needs == "own-turn" and not (now.in_turn and now.active == card.owner):
        yield refusal("ring.powers.abilities", "own-turn", card=name, hobbit=hobbit_name(card.owner))
    for each in frame("").of(card.effects):
        if each.step in STEPS and (check := STEPS[each.step].condition):
            yield from check(facts, now, each)


def _use(entry: UseCard | CallGandalf, facts: Facts, now: Position) -> Position:
    card, held_by = facts.cards[entry.card], holder(facts, now, entry.card)
    user = next((hobbit for hobbit in now.living() if hobbit == held_by), None)
    rule = RULES.get(card.kind, "ring.yellow-cards.play")
    frames = frame("", hobbit=user, source=f"card.{entry.card}", rule=rule).of(card.effects)
    if entry.target:
        frames = [each.but(who="self", hobbit=entry.target) if each.who == "one" else each for each in frames]
    return spend(facts, now, entry.card).push(*frames)


@judge.register
def _judge_use(entry: UseCard, facts: Facts, now: Position) -> Iterator[Finding]:
    if (card := facts.cards.get(entry.card)) is None:
        yield impossible("ring.cards.feature", "unknown", card=entry.card)
    elif card.colour in COLOURS or card.kind in ("gandalf", "nazgul"):
        yield impossible("ring.yellow-cards.play", card=named("card", entry.card))
    elif not card.effects:
        yield refusal("ring.yellow-cards.play", "stand-in", card=named("card", entry.card))
    else:
        yield from _judge_card(entry, facts, now, card)


apply.register(UseCard, _use)


def _callers(entry: CallGandalf, facts: Facts, now: Position) -> list[HobbitName]:
    """Those who may be meant to pay."""
    if entry.hobbit:
        return [entry.hobbit]
    holding = [it for it in now.living() if all(may_use(facts, now, card, it) for card in entry.using)]
    able = [hobbit for hobbit in holding if costs.can_pay(facts, now, GANDALF, [hobbit], entry.using)]
    free = able and not costs.owed(facts, now, GANDALF, able[:1], entry.using)
    return (able[:1] if free else able) or [max(now.living(), key=lambda hobbit: now.hobbits[hobbit].shields)]


@judge.register
def _judge_call(entry: CallGandalf, facts: Facts, now: Position) -> Iterator[Finding]:
    card = facts.cards.get(entry.card)
    if card is None or card.kind != "gandalf":
        yield impossible("ring.gandalf.call", "unknown", card=named("card", entry.card))
        return
    caller, *others = _callers(entry, facts, now)
    if others:
        yield impossible("ring.events.who-pays", "name")
    if entry.helpers:
        yield refusal("ring.gandalf.call", "alone")
    payers = list(dict.fromkeys((caller, *entry.helpers)))
    yield from costs.judge_payment(facts, now, GANDALF, payers, (), entry.using, "gandalf")
    if not entry.for_cost:
        yield from _judge_card(entry, facts, now, card)
        return
    yield from judge_holding(facts, now, entry.card)
    if not wilds_of(card):
        yield refusal("ring.gandalf.cards", "no-symbols", card=named("card", entry.card))


@apply.register
def _call(entry: CallGandalf, facts: Facts, now: Position) -> Position:
    payers = list(dict.fromkeys((_callers(entry, facts, now)[0], *entry.helpers)))
    cause = frame("", hobbit=payers[0], source=f"card.{entry.card}")
    now, frames = costs.pay(facts, now, cause, GANDALF, payers, (), entry.using)
    return (spend(facts, now, entry.card) if entry.for_cost else _use(entry, facts, now)).push(*frames)


@step("cancel")
def cancel(facts: Facts, now: Position, top: Frame) -> Position:
    return now.amend(top.name, lambda cancelled: [])


@condition("cancel")
def _can_be_cancelled(facts: Facts, now: Position, top: Frame) -> Iterator[Finding]:
    if top.name == "tile-effect" and now.top.name not in STAFF_TILES:
        yield refusal("ring.yellow-cards.rivendell", "staff")
    if top.name == "tile" and now.on_board and not now.awaits("tile"):
        yield refusal("ring.yellow-cards.lothlorien", "phial")


@condition("set-die")
def _roll_can_be_skipped(facts: Facts, now: Position, top: Frame) -> Iterator[Finding]:
    if not top.name and now.top.source == "source.the-ring":
        yield refusal("ring.the-ring.wear", "belt")


@judge.register
def _judge_ring(entry: WearRing, facts: Facts, now: Position) -> Iterator[Finding]:
    if now.bearer is None or now.board(facts) is None:
        yield impossible("ring.the-ring.wear", "no-scenario")
        return
    yield from judge_moment(entry, now)
    yield from advise_waiting(now)
    if not now.on_board:
        yield refusal("ring.the-ring.wear", "no-scenario")
    if now.ring_used:
        yield refusal("ring.the-ring.wear", place=named("place", now.place))
    if entry.hobbit and not now.alive(entry.hobbit):
        yield impossible("ring.corruption.eliminated-player", hobbit=hobbit_name(entry.hobbit))
    elif entry.hobbit not in (None, now.bearer):
        yield refusal("ring.the-ring.wear", "bearer", hobbit=hobbit_name(now.bearer))


@apply.register
def _wear(entry: WearRing, facts: Facts, now: Position) -> Position:
    then = (Effect(step="result"), Effect(step="ring-move"))
    die = frame("die", hobbit=entry.hobbit or now.bearer, role="bearer", then=then, source="source.the-ring")
    return now.but(ring_used=True).push(die.but(rule="ring.the-ring.wear"))


@step("ring-move")
def ring_move(facts: Facts, now: Position, top: Frame) -> Position:
    steps = RING_MOVE - facts.die[top.name].symbols if top.name in facts.die else 0
    return now.push(top.next("advance", count=max(0, steps), picked=UNSEEN))


@judge.register
def _judge_discard(entry: Discard, facts: Facts, now: Position) -> Iterator[Finding]:
    if entry.card not in facts.cards:
        yield impossible("ring.cards.feature", "unknown", card=entry.card)
    elif entry.hobbit and not now.alive(entry.hobbit):
        yield impossible("ring.corruption.eliminated-player", hobbit=hobbit_name(entry.hobbit))
    else:
        yield from judge_holding(facts, now, entry.card, *filter(None, [entry.hobbit]))


@apply.register
def _discard(entry: Discard, facts: Facts, now: Position) -> Position:
    return now.push(frame("discard", name=entry.card, hobbit=entry.hobbit))


@step("discard")
def discard(facts: Facts, now: Position, top: Frame) -> Position:
    if (card := facts.cards.get(top.name)) is None or card.colour not in COLOURS or not card.effects:
        return spend(facts, now, top.name)
    hobbit = next((it for it in now.living() if it == holder(facts, now, top.name)), top.hobbit)
    point = frame("open-point", name="discarded_gollum_rolls", then=card.effects, who="self" if hobbit else "one")
    return spend(facts, now, top.name).push(
        point.but(hobbit=hobbit, source=f"card.{top.name}", rule="ring.cards.gollum")
    )
