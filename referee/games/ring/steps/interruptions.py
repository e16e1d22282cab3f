"""What may be played at any time: Gandalf, yellow cards, once-a-game powers and the Ring.

Play never waits for them. One that answers something which has just run, such as Mithril after a roll, goes back to
that moment, and the rest runs again from there.
"""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, refusal, reminder
from referee.games.ring.model.entries import CallGandalf, Discard, Interruption, UseCard, WearRing
from referee.games.ring.model.ids import COLOURS, HobbitName, hobbit_name, named
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.rules import costs
from referee.games.ring.rules.hands import holder, judge_holding, may_use, spend
from referee.games.ring.rules.hooks import Handler, Handlers, Rules, Step
from referee.games.ring.rules.walk import back_to, is_at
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


def moment_meant(entry: Interruption, rules: Rules, now: Position) -> Position:
    card = _card(entry, rules.facts)
    if when := (card and card.when) or entry.before:
        return now if is_at(rules, now, when) else back_to(rules, now, when) or now
    return before_untouched_event(rules, now) or _before_missed_skip(rules, now, card) or now


def _before_missed_skip(rules: Rules, now: Position, card: Card | None) -> Position | None:
    """Foes that fall to a card before anything has happened on a new board no longer stand in the way of a skip."""
    if card is None or not now.earlier or "foes" not in averts(rules, card):
        return None
    then = back_to(rules, now, "crossroads")
    return then if then and then.top.name in rules.facts.skips else None


def averts(rules: Rules, card: Card) -> frozenset[str]:
    effects = [
        each
        for it in card.effects
        for each in (rules.facts.remembered.get(it.name, [it]) if it.step == "ask" else [it])
    ]
    return frozenset(
        ["any"] if card.when else [rules.steps[it.step].averts for it in effects if it.step in rules.steps]
    )


def wilds_of(card: Card) -> int:
    return sum(effect.count for effect in card.effects if effect.step == "advance")


def before_untouched_event(rules: Rules, now: Position) -> Position | None:
    """While an event has done nothing but ask its first question, the table is still between sundial and event."""
    if not now.top.source.startswith("event.") or not now.earlier or not (then := back_to(rules, now, "event")):
        return None
    if now.top.step in HALF_MADE and (now.top.then or now.top.picked):
        return None
    untouched = now.but(stack=then.stack, events=then.events, cut_short=then.cut_short, earlier=None)
    return then if untouched == then else None


def judge_moment(rules: Rules, entry: Interruption, now: Position) -> Iterator[Finding]:
    if entry.before and not is_at(rules, now, entry.before):
        yield refusal("ring.events.interrupt", moment=named("moment", entry.before))


def advise_waiting(now: Position) -> Iterator[Finding]:
    """Only one source says so."""
    if now.top.step == "minor-activation" and not now.top.source:
        yield reminder("ring.sauron.minor-activation", "first")


def _judge_card(entry: UseCard | CallGandalf, rules: Rules, now: Position, card: Card) -> Iterator[Finding]:
    name = named("card", entry.card)
    yield from judge_holding(rules.facts, now, entry.card)
    if entry.target and not now.alive(entry.target):
        yield impossible("ring.corruption.eliminated-player", hobbit=hobbit_name(entry.target))
    if card.when and not is_at(rules, now, card.when):
        rule = RULES.get(card.kind, "ring.yellow-cards.play")
        yield refusal(rule, "moment", card=name, moment=named("moment", card.when))
        return
    if not card.when:
        yield from judge_moment(rules, entry, now)
    if card.needs == "board" and not now.on_board:
        yield refusal("ring.turn.sequence", "no-scenario", card=name)
    if card.needs == "own-turn" and not (now.in_turn and now.active == card.owner):
        yield refusal("ring.powers.abilities", "own-turn", card=name, hobbit=hobbit_name(card.owner))
    for each in frame("").of(card.effects):
        if each.step in rules.steps and (check := rules.steps[each.step].condition):
            yield from check(rules, now, each)


def _use(entry: UseCard | CallGandalf, rules: Rules, now: Position) -> Position:
    card, held_by = rules.facts.cards[entry.card], holder(rules.facts, now, entry.card)
    user = next((hobbit for hobbit in now.living() if hobbit == held_by), None)
    rule = RULES.get(card.kind, "ring.yellow-cards.play")
    frames = frame("", hobbit=user, source=f"card.{entry.card}", rule=rule).of(card.effects)
    if entry.target:
        frames = [each.but(who="self", hobbit=entry.target) if each.who == "one" else each for each in frames]
    return spend(rules.facts, now, entry.card).push(*frames)


def _judge_use(entry: UseCard, rules: Rules, now: Position) -> Iterator[Finding]:
    if (card := rules.facts.cards.get(entry.card)) is None:
        yield impossible("ring.cards.feature", "unknown", card=entry.card)
    elif card.colour in COLOURS or card.kind in ("gandalf", "nazgul"):
        yield impossible("ring.yellow-cards.play", card=named("card", entry.card))
    elif not card.effects:
        yield refusal("ring.yellow-cards.play", "stand-in", card=named("card", entry.card))
    else:
        yield from _judge_card(entry, rules, now, card)


def _callers(entry: CallGandalf, facts: Facts, now: Position) -> list[HobbitName]:
    """Those who may be meant to pay."""
    if entry.hobbit:
        return [entry.hobbit]
    holding = [it for it in now.living() if all(may_use(facts, now, card, it) for card in entry.using)]
    able = [hobbit for hobbit in holding if costs.can_pay(facts, now, GANDALF, [hobbit], entry.using)]
    free = able and not costs.owed(facts, now, GANDALF, able[:1], entry.using)
    return (able[:1] if free else able) or [max(now.living(), key=lambda hobbit: now.hobbits[hobbit].shields)]


def callers_of(entry: CallGandalf, facts: Facts, now: Position) -> list[HobbitName]:
    """Whose call it is: his who pays, or where cards pay for all of it, that of anyone who may hold them."""
    if entry.hobbit:
        return [entry.hobbit]
    if not entry.using or any(card not in facts.cards for card in entry.using):
        return []
    holding = [it for it in now.living() if all(may_use(facts, now, card, it) for card in entry.using)]
    return [it for it in holding if not costs.owed(facts, now, GANDALF, [it], entry.using)]


def _judge_call(entry: CallGandalf, rules: Rules, now: Position) -> Iterator[Finding]:
    card = rules.facts.cards.get(entry.card)
    if card is None or card.kind != "gandalf":
        yield impossible("ring.gandalf.call", "unknown", card=named("card", entry.card))
        return
    caller, *others = _callers(entry, rules.facts, now)
    if others:
        yield impossible("ring.events.who-pays", "name")
    if entry.helpers:
        yield refusal("ring.gandalf.call", "alone")
    payers = list(dict.fromkeys((caller, *entry.helpers)))
    yield from costs.judge_payment(rules.facts, now, GANDALF, payers, (), entry.using, "gandalf")
    if not entry.for_cost:
        yield from _judge_card(entry, rules, now, card)
        return
    yield from judge_holding(rules.facts, now, entry.card)
    if not wilds_of(card):
        yield refusal("ring.gandalf.cards", "no-symbols", card=named("card", entry.card))


def _call(entry: CallGandalf, rules: Rules, now: Position) -> Position:
    payers = list(dict.fromkeys((_callers(entry, rules.facts, now)[0], *entry.helpers)))
    cause = frame("", hobbit=payers[0], source=f"card.{entry.card}")
    now, frames = costs.pay(rules.facts, now, cause, GANDALF, payers, (), entry.using)
    return (spend(rules.facts, now, entry.card) if entry.for_cost else _use(entry, rules, now)).push(*frames)


def cancel(rules: Rules, now: Position, top: Frame) -> Position:
    return now.amend(top.name, lambda cancelled: [])


def _can_be_cancelled(rules: Rules, now: Position, top: Frame) -> Iterator[Finding]:
    if top.name == "tile-effect" and now.top.name not in STAFF_TILES:
        yield refusal("ring.yellow-cards.rivendell", "staff")
    if top.name == "tile" and now.on_board and not now.awaits("tile"):
        yield refusal("ring.yellow-cards.lothlorien", "phial")


def _judge_ring(entry: WearRing, rules: Rules, now: Position) -> Iterator[Finding]:
    if now.bearer is None or now.board(rules.facts) is None:
        yield impossible("ring.the-ring.wear", "no-scenario")
        return
    yield from judge_moment(rules, entry, now)
    yield from advise_waiting(now)
    if not now.on_board:
        yield refusal("ring.the-ring.wear", "no-scenario")
    if now.ring_used:
        yield refusal("ring.the-ring.wear", place=named("place", now.place))
    if entry.hobbit and not now.alive(entry.hobbit):
        yield impossible("ring.corruption.eliminated-player", hobbit=hobbit_name(entry.hobbit))
    elif entry.hobbit not in (None, now.bearer):
        yield refusal("ring.the-ring.wear", "bearer", hobbit=hobbit_name(now.bearer))


def _wear(entry: WearRing, rules: Rules, now: Position) -> Position:
    then = (Effect(step="result"), Effect(step="ring-move"))
    die = frame("die", hobbit=entry.hobbit or now.bearer, role="bearer", then=then, source="source.the-ring")
    return now.but(ring_used=True).push(die.but(rule="ring.the-ring.wear"))


def ring_move(rules: Rules, now: Position, top: Frame) -> Position:
    steps = RING_MOVE - rules.facts.die[top.name].symbols if top.name in rules.facts.die else 0
    return now.push(top.next("advance", count=max(0, steps), picked=UNSEEN))


def _judge_discard(entry: Discard, rules: Rules, now: Position) -> Iterator[Finding]:
    if entry.card not in rules.facts.cards:
        yield impossible("ring.cards.feature", "unknown", card=entry.card)
    elif entry.hobbit and not now.alive(entry.hobbit):
        yield impossible("ring.corruption.eliminated-player", hobbit=hobbit_name(entry.hobbit))
    else:
        yield from judge_holding(rules.facts, now, entry.card, *filter(None, [entry.hobbit]))


def _discard(entry: Discard, rules: Rules, now: Position) -> Position:
    return now.push(frame("discard", name=entry.card, hobbit=entry.hobbit))


def discard(rules: Rules, now: Position, top: Frame) -> Position:
    if (card := rules.facts.cards.get(top.name)) is None or card.colour not in COLOURS or not card.effects:
        return spend(rules.facts, now, top.name)
    hobbit = next((it for it in now.living() if it == holder(rules.facts, now, top.name)), top.hobbit)
    point = frame("open-point", name="discarded_gollum_rolls", then=card.effects, who="self" if hobbit else "one")
    return spend(rules.facts, now, top.name).push(
        point.but(hobbit=hobbit, source=f"card.{top.name}", rule="ring.cards.gollum")
    )


STEPS = (
    Step("cancel", cancel, condition=_can_be_cancelled),
    Step("ring-move", ring_move),
    Step("discard", discard),
)
HANDLERS: Handlers = (
    Handler(UseCard, _use, _judge_use, moment_meant),
    Handler(CallGandalf, _call, _judge_call, moment_meant),
    Handler(WearRing, _wear, _judge_ring, moment_meant),
    Handler(Discard, _discard, _judge_discard),
)
