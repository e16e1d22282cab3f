"""What is known about the cards that exist only once: where they are, and who may use them."""

from collections.abc import Iterator

from referee.core.findings import Finding, refusal
from referee.games.ring.model.ids import hobbit_name, named
from referee.games.ring.model.position import Facts, Position
from rulebook.ring.components import Card

LAID_OUT = ("gandalf", "ability", "special")  # open to their users from the start


def in_game(now: Position, card: Card) -> bool:
    if card.kind == "special":
        return now.options.special_cards
    return now.has_box(card.box) and (not card.owner or card.owner in now.players)


def holder(facts: Facts, now: Position, name: str) -> str | None:
    """A hobbit, `someone` if any of them may have or use it, `gone`, or None if it is not in play yet."""
    card = facts.cards[name]
    if card.kind == "hobbit":
        return "someone"
    if card.kind in LAID_OUT and now.cards.get(name) != "gone":
        return (card.owner or "someone") if in_game(now, card) else None
    return now.cards.get(name)


def may_use(facts: Facts, now: Position, name: str, *hobbits: str) -> bool:
    """One of these hobbits, or without any named one of the living, may have the card."""
    held_by = holder(facts, now, name) if name in facts.cards else None
    return held_by == "someone" or (now.alive(held_by) and (not hobbits or held_by in hobbits))


def held_cards(facts: Facts, now: Position, *hobbits: str) -> dict[str, Card]:
    """The feature and resource cards that these hobbits may be holding."""
    names = [name for name, held_by in now.cards.items() if held_by != "gone" and name in facts.cards]
    held = {name for name in names if facts.cards[name].kind not in LAID_OUT and may_use(facts, now, name, *hobbits)}
    return {name: card for name, card in facts.cards.items() if name in held}


def judge_holding(facts: Facts, now: Position, name: str, *hobbits: str) -> Iterator[Finding]:
    if may_use(facts, now, name, *hobbits):
        return
    held_by, card = holder(facts, now, name), named("card", name)
    rule = {"gandalf": "ring.gandalf.call", "ability": "ring.powers.once"}.get(facts.cards[name].kind)
    if held_by == "gone":
        yield refusal(rule or "ring.cards.feature", "gone", card=card)
    elif held_by is None:
        yield refusal("ring.cards.feature", "not-in-play", card=card)
    elif not now.alive(held_by):
        yield refusal("ring.corruption.eliminated-player", hobbit=hobbit_name(held_by))
    else:
        yield refusal("ring.cards.feature", "holder", card=card, hobbit=hobbit_name(held_by))


def spend(facts: Facts, now: Position, name: str) -> Position:
    return now.with_card(name, "gone") if name in facts.cards and facts.cards[name].kind != "hobbit" else now


def is_wild(card: Card, hobbit: str | None) -> bool:
    return card.symbol == "wild" or (hobbit == "frodo" and card.kind == "hobbit" and card.colour == "white")
