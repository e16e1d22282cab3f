"""The highest bidder against beaten wildlings, whom the task keeps, takes a house card back."""

from collections.abc import Iterator
from typing import Literal

from referee.core.findings import Finding, refusal, reminder
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import CardId, House, house_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.hands import card_name, recover
from referee.games.thrones.rules.hooks import Move, Step
from referee.text import Text, say


def highest_bidder(position: Position) -> House:
    return position.task.house or position.turn_order[0]


class TakeBack(Move):
    do: Literal["take-back"] = "take-back"
    card: CardId | None = None  # None declines
    steps = ("wildling-reward",)
    needs_step = True

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        if self.card and self.card not in position.houses[highest_bidder(position)].discards:
            card = card_name(facts, self.card)
            yield refusal("thrones.wildlings.reward", house=house_name(highest_bidder(position)), card=card)

    def apply(self, facts: Facts, position: Position) -> Position:
        return (recover(position, highest_bidder(position), self.card) if self.card else position).pop()

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        house = house_name(highest_bidder(before))
        if not self.card:
            return say("thrones.story.take-nothing", house=house)
        return say("thrones.story.take-back", house=house, card=card_name(facts, self.card))


class Reward(Step):
    name = "wildling-reward"
    keeps = ("house",)

    def run(self, facts: Facts, position: Position) -> Position | None:
        discards = position.houses[highest_bidder(position)].discards
        return None if len(discards) > 1 else TakeBack(card=next(iter(discards), None)).apply(facts, position)

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        house = highest_bidder(before)
        for card in before.houses[house].discards:
            yield reminder(
                "thrones.wildlings.reward", "only-card", house=house_name(house), card=card_name(facts, card)
            )

    def question(self, facts: Facts, position: Position) -> Text:
        return say("thrones.ask.wildling-reward", house=house_name(highest_bidder(position)))

    def awaited(self, facts: Facts, position: Position) -> list[House]:
        return [highest_bidder(position)]

    def offers(self, facts: Facts, position: Position) -> list[Move]:
        return [TakeBack(card=card) for card in (*position.houses[highest_bidder(position)].discards, None)]
