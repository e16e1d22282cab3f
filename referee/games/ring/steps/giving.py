"""Whose shields and life tokens go toward a cost, where there is more than one way; and handing shields over."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, refusal
from referee.games.ring.model.entries import Give
from referee.games.ring.model.ids import HobbitName, hobbit_name
from referee.games.ring.model.position import Frame, Item, Position
from referee.games.ring.model.questions import Choice, Question
from referee.games.ring.model.wording import amount
from referee.games.ring.rules.hooks import Handler, Handlers, Rules, Step
from referee.text import say

ITEMS: dict[str, tuple[Item, ...]] = {
    "shield": ("shield",),
    "heart": ("heart",),
    "sun": ("sun",),
    "ring": ("ring",),
    "any": ("heart", "sun", "ring"),
}


def _piles(now: Position, top: Frame) -> dict[tuple[HobbitName, Item], int]:
    payers = [hobbit for hobbit in now.living() if hobbit in top.picked]
    piles = {(hobbit, item): now.hobbits[hobbit].held(item) for hobbit in payers for item in ITEMS.get(top.name, ())}
    return {pile: count for pile, count in piles.items() if count}


def collect(rules: Rules, now: Position, top: Frame) -> Position | None:
    piles = _piles(now, top)
    if top.count and len(piles) > 1 and sum(piles.values()) > top.count:
        return None
    for hobbit, item in piles:
        now = now.gain(hobbit, item, -top.count)
    return now


def whose(rules: Rules, now: Position, top: Frame) -> Question:
    choices = [
        _choice("ring.choice.gives", hobbit, item, count)
        for (hobbit, item), held in _piles(now, top).items()
        for count in range(1, min(held, top.count) + 1)
    ]
    who = now.whom(top) if len(top.picked) == 1 else None
    return Question(say("ring.ask.collect", what=amount(top.name, top.count)), choices, "ring.events.paying", who=who)


def _choice(key: str, hobbit: HobbitName, item: Item, count: int) -> Choice:
    label = say(key, hobbit=hobbit_name(hobbit), what=amount(item, count))
    return Choice(label, Give(hobbit=hobbit, item=item, count=count), item, "each", hobbit=hobbit)


def nothing_to_hand_over(rules: Rules, now: Position, top: Frame) -> Position | None:
    return None if now.hobbits[now.whom(top)].shields and len(now.living()) > 1 else now


def to_whom(rules: Rules, now: Position, top: Frame) -> Question:
    giver = now.whom(top)
    counts = range(1, now.hobbits[giver].shields + 1)
    choices = [_choice("ring.choice.gets", it, "shield", count) for it in now.living(giver)[1:] for count in counts]
    return Question(say("ring.ask.hand-over", hobbit=hobbit_name(giver)), choices, who=giver)


def _judge_give(entry: Give, rules: Rules, now: Position) -> Iterator[Finding]:
    top = now.top
    giver = entry.hobbit if top.step == "collect" else now.whom(top)
    if not now.alive(entry.hobbit):
        yield impossible("ring.corruption.eliminated-player", hobbit=hobbit_name(entry.hobbit))
        return
    if (held := now.hobbits[giver].held(entry.item)) < entry.count:
        due = amount(entry.item, entry.count)
        yield impossible("ring.events.paying", "short", due=due, held=held, hobbits=[hobbit_name(giver)])
    if top.step == "hand-over":
        if entry.item != "shield":
            yield refusal("ring.yellow-cards.friends-and-foes", "shields-only")
    elif entry.item not in ITEMS.get(top.name, ()) or entry.count > top.count:
        yield refusal("ring.events.paying", "not-due", due=amount(top.name, top.count))
    elif giver not in top.picked:
        yield refusal("ring.events.who-pays", "alone")


def _give(entry: Give, rules: Rules, now: Position) -> Position:
    top, now = now.top, now.pop()
    if top.step == "hand-over":
        return now.gain(now.whom(top), entry.item, -entry.count).gain(entry.hobbit, entry.item, entry.count)
    return now.gain(entry.hobbit, entry.item, -entry.count).push(top.but(count=max(0, top.count - entry.count)))


STEPS = (
    Step("collect", collect, ask=whose),
    Step("hand-over", nothing_to_hand_over, ask=to_whom, personal=True, averts="debt"),
)
HANDLERS: Handlers = (Handler(Give, _give, _judge_give),)
