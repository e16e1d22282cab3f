"""The houses' own orders that cost house cards: Highgarden's, the Scorpion's and R'hllor's."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import Field

from referee.core.findings import Finding, question, refusal
from referee.core.model import Count
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import AreaId, CardId, House, area_name, house_name, order_name
from referee.games.thrones.model.orders import kind_at
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.hands import card_name, cards_offered, check_in_hand, discard, hand
from referee.games.thrones.rules.hooks import Move
from referee.games.thrones.rules.orders import remove_orders
from referee.games.thrones.rules.stock import gain_power, spend_power
from referee.games.thrones.steps.raid import check_named, namings
from referee.games.thrones.variants.one_time_orders.carrying import InPlace, check_around, houses_around
from referee.games.thrones.variants.one_time_orders.crowns import check_claims, check_haste
from referee.text import Text, say
from rulebook.thrones.cards import MELISANDRE
from rulebook.thrones.components import OrderKind

BURNABLE: tuple[OrderKind, ...] = ("defence", "support")


class PowerOfHighgarden(InPlace):
    do: Literal["power-of-highgarden"] = "power-of-highgarden"
    card: CardId
    take: dict[House, Count] = Field(default_factory=dict)
    steps = ("consolidate",)

    @classmethod
    def samples(cls, facts: Facts, position: Position, area: str) -> Iterator[Move]:
        for card in hand(facts, position, position.areas[area].house):
            yield cls(area=area, card=card)
            for victim in houses_around(facts, position, area):
                if power := min(facts.cards[card].strength or 0, position.houses[victim].power):
                    yield cls(area=area, card=card, take={victim: power})

    def houses_named(self) -> Sequence[House]:
        return list(self.take)

    def check(self, facts: Facts, position: Position, house: House) -> Iterator[Finding]:
        rule = "thrones.one-time.power-of-highgarden"
        yield from check_in_hand(facts, position, house, self.card)
        for victim, power in self.take.items():
            if power:
                yield from check_around(facts, position, self.area, victim, rule)
            if power > (there := position.houses[victim].power):
                yield refusal("thrones.one-time.power-of-highgarden", "poor", house=house_name(victim), count=there)
        yield from check_claims(facts, position, house, self.take)
        if self.card in facts.cards:
            yield from self._check_strength(facts)
            if sum(self.take.values()) < (strength := facts.cards[self.card].strength or 0):
                yield from check_haste(facts, position, house, houses_around(facts, position, self.area), strength)

    def _check_strength(self, facts: Facts) -> Iterator[Finding]:
        card, name, taken = facts.cards[self.card], card_name(facts, self.card), sum(self.take.values())
        if taken <= (card.strength or 0):
            return
        if card.strength is None:
            yield refusal("thrones.one-time.power-of-highgarden", "unread", card=name)
        elif card.confirmed:
            yield refusal("thrones.one-time.power-of-highgarden", card=name, strength=card.strength, taken=taken)
        else:
            fix = {"cards": {self.card: {"strength": taken}}}
            values = {"card": name, "strength": card.strength, "taken": taken}
            yield question("thrones.one-time.power-of-highgarden", "unconfirmed", fix=fix, **values)

    def carry_out(self, facts: Facts, position: Position, house: House) -> Position:
        position = discard(facts, self.use_order(facts, position), house, self.card)
        for victim, power in self.take.items():
            taken = min(power, position.houses[victim].power)
            position = gain_power(spend_power(position, victim, taken), house, taken)
        return position

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        card = card_name(facts, self.card)
        taken = sum(min(power, before.houses[victim].power) for victim, power in self.take.items())
        return say("thrones.story.power-of-highgarden", card=card, count=taken, **self.who(before))


def _can_spare(facts: Facts, position: Position, house: House) -> bool:
    """The sting leaves a house the cards that it needs for a battle."""
    return len(hand(facts, position, house)) > cards_offered(facts, position)


def stingable(facts: Facts, position: Position, area: str) -> dict[House, list[str]]:
    """The cards that the Scorpion's Sting can pick, for each house that has any."""
    victims = [house for house in houses_around(facts, position, area) if _can_spare(facts, position, house)]
    return {house: [card for card in hand(facts, position, house) if card not in MELISANDRE] for house in victims}


class ScorpionSting(InPlace):
    do: Literal["scorpion-sting"] = "scorpion-sting"
    cards: dict[House, CardId] = Field(default_factory=dict)
    steps = ("raids",)

    @classmethod
    def samples(cls, facts: Facts, position: Position, area: str) -> Iterator[Move]:
        for pick in (0, -1):
            yield cls(
                area=area, cards={house: cards[pick] for house, cards in stingable(facts, position, area).items()}
            )

    def houses_named(self) -> Sequence[House]:
        return list(self.cards)

    def check(self, facts: Facts, position: Position, house: House) -> Iterator[Finding]:
        for victim, card in self.cards.items():
            yield from check_around(facts, position, self.area, victim, "thrones.one-time.scorpion-sting")
            yield from check_in_hand(facts, position, victim, card)
            if card in MELISANDRE:
                yield refusal("thrones.one-time.scorpion-sting", "melisandre")
            if not _can_spare(facts, position, victim):
                held = hand(facts, position, victim)
                yield refusal("thrones.one-time.scorpion-sting", "last", house=house_name(victim), count=len(held))

    def carry_out(self, facts: Facts, position: Position, house: House) -> Position:
        for victim, card in self.cards.items():
            position = discard(facts, position, victim, card)
        return self.use_order(facts, position)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        cards = [card_name(facts, card) for card in self.cards.values()]
        return say("thrones.story.scorpion-sting", count=len(cards), cards=cards, **self.who(before))


def _melisandre(facts: Facts, position: Position, house: House) -> str | None:
    return next((card for card in hand(facts, position, house) if card in MELISANDRE), None)


class WillOfRhllor(InPlace):
    do: Literal["will-of-rhllor"] = "will-of-rhllor"
    target: AreaId
    steps = ("raids",)

    @classmethod
    def samples(cls, facts: Facts, position: Position, area: str) -> Iterator[Move]:
        for target in position.orders:
            if position.occupier(target) != position.occupier(area):
                for orders in namings(facts, position, target, BURNABLE)[:1]:
                    yield cls(area=area, target=target, orders=orders)

    def aims(self) -> Sequence[str]:
        return [self.target]

    def check(self, facts: Facts, position: Position, house: House) -> Iterator[Finding]:
        if not _melisandre(facts, position, house):
            yield refusal("thrones.one-time.will-of-rhllor", "no-melisandre", house=house_name(house))
        yield from check_named(position, self.target)
        lying = position.orders.get(self.target, "none")
        if lying != "unknown" and kind_at(facts, position, self.target) not in BURNABLE:
            yield refusal("thrones.one-time.will-of-rhllor", area=area_name(self.target), order=order_name(lying))

    def carry_out(self, facts: Facts, position: Position, house: House) -> Position:
        if card := _melisandre(facts, position, house):
            position = discard(facts, position, house, card)
        return remove_orders(self.use_order(facts, position), self.target)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.will-of-rhllor", target=area_name(self.target), **self.who(before))
