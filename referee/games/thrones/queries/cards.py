"""House cards: who holds which, and what one can say."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.battle_arithmetic.abilities import FIELDS
from referee.games.thrones.rules.battle_arithmetic.abilities import describe as describe
from referee.games.thrones.rules.hands import card_name as card_name
from referee.games.thrones.rules.hands import card_set as card_set
from referee.games.thrones.rules.hands import cards_offered as cards_offered
from referee.games.thrones.rules.hands import deck as deck
from referee.games.thrones.rules.hands import hand as hand
from rulebook.thrones.cards import Ability, CardSet, HouseCard


def cards_of(facts: Facts, house: str, card_set: CardSet) -> list[str]:
    return [key for key, card in facts.cards.items() if card.house == house and card.set == card_set]


def is_bought(card: HouseCard) -> bool:
    """Whether its strength is the power that its house spends."""
    return any(ability.does == "spend-power" for ability in card.abilities)


def has_no_choice(facts: Facts, position: Position, house: House) -> bool:
    """A last card is played without being picked."""
    return len(hand(facts, position, house)) <= 1


def fresh_abilities() -> list[Ability]:
    """One for each effect, to be filled in."""
    return [
        Ability(does=effect, amount=int("amount" in fields and effect != "discard-card"))
        for effect, fields in FIELDS.items()
    ]


def fields_read(ability: Ability) -> tuple[str, ...]:
    """The fields that bear on its effect, beside `only`."""
    return FIELDS[ability.does]
