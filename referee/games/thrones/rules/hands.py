"""A house's hand is its cards of the set in play, less its discards, which everyone can see."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, refusal
from referee.games.thrones.model import forces
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, house_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.hooks import variants_of
from referee.text import Text, say
from rulebook.thrones.cards import CardSet


def card_set(facts: Facts, position: Position) -> CardSet:
    return next((variant.card_set for variant in variants_of(facts, position.setup) if variant.card_set), "base")


def cards_offered(facts: Facts, position: Position) -> int:
    """How many cards a house puts forward in a battle. Its hand is never smaller."""
    return max((variant.cards_offered for variant in variants_of(facts, position.setup)), default=1)


def deck(facts: Facts, position: Position, house: House) -> list[str]:
    in_play = card_set(facts, position)
    return [key for key, card in facts.cards.items() if card.house == house and card.set == in_play]


def hand(facts: Facts, position: Position, house: House) -> list[str]:
    discards = position.houses[house].discards
    return [card for card in deck(facts, position, house) if card not in discards]


def card_name(facts: Facts, card: str) -> Text:
    if card in facts.cards:
        return forces.card_name(card, facts.cards[card])
    return say("thrones.battle.own-words", words=card)


def lay_down(facts: Facts, position: Position, house: House, card: str) -> Position:
    """A card goes to the discards, and nothing comes back yet."""
    if card not in hand(facts, position, house):
        return position
    return position.with_house(house, discards=(*position.houses[house].discards, card))


def refresh(facts: Facts, position: Position, house: House) -> Position:
    """The discards return to a hand that is too small to fight with."""
    discards = position.houses[house].discards
    if not discards or len(hand(facts, position, house)) >= cards_offered(facts, position):
        return position
    stays = not position.options.seventh_card_returns and len(discards) > 1
    return position.with_house(house, discards=discards[-1:] if stays else ())


def discard(facts: Facts, position: Position, house: House, card: str) -> Position:
    return refresh(facts, lay_down(facts, position, house, card), house)


def recover(position: Position, house: House, card: str) -> Position:
    return position.with_house(house, discards=tuple(one for one in position.houses[house].discards if one != card))


def check_in_hand(facts: Facts, position: Position, house: House, card: str) -> Iterator[Finding]:
    names = {"house": house_name(house), "card": card_name(facts, card)}
    if card not in facts.cards:
        yield impossible("thrones.house-cards.play", "no-such-card", **names)
    elif facts.cards[card].house != house:
        yield refusal("thrones.house-cards.play", "not-own", **names)
    elif facts.cards[card].set != card_set(facts, position):
        yield refusal("thrones.house-cards.new-set", "other-set", **names)
    elif card in position.houses[house].discards:
        yield refusal("thrones.house-cards.discard", "discarded", **names)
