"""The Westeros cards: those in force, and those to come."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import DECKS, Deck, Westeros
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.orders import BANS
from referee.games.thrones.steps.westeros import foretold
from referee.games.thrones.steps.westeros import has_icon as has_icon
from referee.games.thrones.variants.westeros_queue import gaps as gaps

LASTING_CARDS: tuple[Westeros, ...] = (*BANS.values(), "rains-of-autumn")  # they hold for their whole round


def cards_in_force(position: Position) -> list[Westeros]:
    return [card for card in dict.fromkeys(position.drawn) if card in LASTING_CARDS]


def foretold_cards(facts: Facts, position: Position) -> dict[Deck, Westeros]:
    """This round's cards, where they lie open beforehand."""
    return dict(zip(DECKS, foretold(facts, position), strict=False))


def next_westeros_round(position: Position) -> int:
    """The round in which the first of the open cards comes up."""
    return position.round + (position.phase != "westeros")
