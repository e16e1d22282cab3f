"""Whether a cost can be paid, and paying it. What is in a hand is taken on trust unless the cards are named."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from referee.core.findings import Finding, impossible, refusal
from referee.games.ring.model.ids import HobbitName, hobbit_name, named
from referee.games.ring.model.position import Facts, Frame, Position
from referee.games.ring.model.wording import amount, describe_cost
from referee.games.ring.rules.discards import counted
from referee.games.ring.rules.hands import is_wild, judge_holding, may_use, spend
from rulebook.ring.components import TOKENS, Card, Cost

FREE = Cost()
Payers = Sequence[HobbitName]


def is_from_hand(cost: Cost) -> bool:
    return bool(cost.symbols or cost.cards or cost.matching or cost.as_shown or cost.whole_hand)


def held(now: Position, payers: Payers, item: str) -> int:
    return sum(now.hobbits[payer].held(kind) for payer in payers for kind in (TOKENS if item == "any" else (item,)))


def owed(facts: Facts, now: Position, cost: Cost, payers: Payers, using: Sequence[str] = ()) -> dict[str, int]:
    """Shields and life tokens still due when the stand-ins have done their part."""
    due: dict[str, int] = {"shield": held(now, payers, "shield") if cost.all_shields else cost.shields}
    due |= {str(token): count for token, count in sorted(cost.tokens.items(), key=lambda item: item[0] == "any")}
    for worth in (facts.cards[name].worth or FREE for name in using if name in facts.cards):
        covers = {item: worth.shields if item == "shield" else worth.tokens.get("any", 0) for item in due}
        if items := [item for item in due if due[item] and covers[item]]:
            item = max(items, key=lambda item: due[item] > held(now, payers, item))
            due[item] = max(0, due[item] - covers[item])
    return {item: count for item, count in due.items() if count}


def _short(now: Position, due: dict[str, int], payers: Payers) -> list[str]:
    tokens = sum(count for item, count in due.items() if item != "shield")
    return [item for item, count in due.items() if held(now, payers, item) < (tokens if item == "any" else count)]


def can_pay(facts: Facts, now: Position, cost: Cost, payers: Payers, using: Sequence[str] = ()) -> bool:
    has_card = not cost.card or may_use(facts, now, cost.card, *payers)
    return has_card and not _short(now, owed(facts, now, cost, payers, using), payers)


def ways_to_pay(facts: Facts, now: Position, cost: Cost, payers: Payers, purpose: str = "") -> list[tuple[str, ...]]:
    """Each set of stand-ins with which they can pay, the empty one first. No set holds a card that does nothing."""
    stand_ins = [name for name, card in facts.cards.items() if card.worth and _stands_in(card, purpose)]
    cards = [name for name in stand_ins if may_use(facts, now, name, *payers)]
    sets = [using for size in range(min(len(cards), 2) + 1) for using in combinations(cards, size)]
    due = {using: sum(owed(facts, now, cost, payers, using).values()) for using in sets}
    useful = [using for using in sets if all(due[using] < due[less] for less in sets if set(less) < set(using))]
    return [using for using in useful if can_pay(facts, now, cost, payers, using)]


def _stands_in(card: Card, purpose: str) -> bool:
    return card.worth is not None and card.needs in ("", purpose)


def judge_payment(
    facts: Facts,
    now: Position,
    cost: Cost,
    payers: Payers,
    cards: Sequence[str],
    using: Sequence[str],
    purpose: str = "",
) -> Iterator[Finding]:
    if absent := [payer for payer in payers if not now.alive(payer)]:
        yield impossible("ring.corruption.eliminated-player", hobbit=hobbit_name(absent[0]))
        return
    if unknown := [name for name in (*cards, *using) if name not in facts.cards]:
        yield impossible("ring.cards.feature", "unknown", card=unknown[0])
        return
    for name, copies in Counter((*cards, *using)).items():
        yield from judge_holding(facts, now, name, *payers)
        if copies > 1 and facts.cards[name].kind != "hobbit":
            yield refusal("ring.cards.feature", "twice", card=named("card", name))
    for name in using:
        if not _stands_in(facts.cards[name], purpose):
            yield refusal("ring.events.paying", "stand-in", card=named("card", name))
    if cost.card in facts.cards and cost.card not in cards:
        yield from judge_holding(facts, now, str(cost.card), *payers)
    due, who = owed(facts, now, cost, payers, using), [hobbit_name(payer) for payer in payers]
    for item in _short(now, due, payers):
        rule = "ring.gandalf.call" if purpose == "gandalf" else "ring.events.paying"
        yield refusal(rule, "short", due=amount(item, due[item]), held=held(now, payers, item), hobbits=who)
    if cards and not _cards_cover([facts.cards[name] for name in cards], cost, payers):
        yield refusal(
            "ring.events.paying", "cards", cards=[named("card", it) for it in cards], cost=describe_cost(cost)
        )


def _cards_cover(cards: list[Card], cost: Cost, payers: Payers) -> bool:
    frodo = "frodo" if "frodo" in payers else None
    shown: Counter[str] = Counter()
    for card in cards:
        if card.colour in ("white", "grey"):
            shown["wild" if is_wild(card, frodo) else card.symbol or "unnamed"] += card.count
    wilds = shown.pop("wild", 0) - cost.symbols.get("wild", 0)
    spare = wilds + shown.pop("unnamed", 0)
    lacking = sum(max(0, count - shown[symbol]) for symbol, count in cost.symbols.items() if symbol != "wild")
    enough_cards = sum(cost.colour in (None, card.colour) for card in cards) >= cost.cards
    return wilds >= 0 and spare >= lacking and spare + max(shown.values(), default=0) >= cost.matching and enough_cards


def pay(
    facts: Facts, now: Position, top: Frame, cost: Cost, payers: Payers, cards: Sequence[str], using: Sequence[str]
) -> tuple[Position, list[Frame]]:
    """The position without the stand-ins, and the frames that collect the rest."""
    due = owed(facts, now, cost, payers, using)
    now = counted(now, payers[0] if len(payers) == 1 else "one" if top.who == "one" else "group", cost)
    for name in (*using, *([cost.card] if cost.card else ())):
        now = spend(facts, now, name)
    frames = [top.next("collect", name=item, count=count, picked=tuple(payers)) for item, count in due.items()]
    return now, [*frames, *(top.next("discard", name=name) for name in cards)]
