"""Packing up: what the referee knows of the table, and which cards could be in a hand."""

from referee.games.ring.model.position import Facts, Position
from referee.games.ring.report.inventory import inventory as inventory
from referee.games.ring.rules.hands import held_cards
from referee.games.ring.variants.sauron.activations import MOST_SYMBOLS as MOST_SYMBOLS


def hobbit_cards(facts: Facts) -> list[str]:
    """Each kind that the deck holds."""
    cards = {name: card for name, card in facts.cards.items() if card.kind == "hobbit" and card.symbol}
    return sorted(cards, key=lambda name: (cards[name].colour != "white", cards[name].symbol))


def named_cards(facts: Facts, now: Position, hobbit: str) -> list[str]:
    """Those that the hobbit may be holding."""
    return list(held_cards(facts, now, hobbit))
