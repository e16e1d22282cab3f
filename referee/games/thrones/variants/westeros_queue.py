"""Variant 7: three cards of each Westeros deck lie open, and the first of each row is the next to be resolved."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import Annotated, Literal

from pydantic import Field

from referee.core.findings import Finding, refusal
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import DECKS, Deck, Westeros, name_of
from referee.games.thrones.model.limits import LAST_ROUND, QUEUE_ROW
from referee.games.thrones.model.position import Position, Task
from referee.games.thrones.rules.hooks import Move, Step, Variant
from referee.games.thrones.steps.westeros import DrawWesteros, check_deck
from referee.text import Text, say


def gaps(position: Position) -> dict[Deck, int]:
    """How many cards each row lacks. Nobody is asked for a card that would come up after the last round."""
    phases_left = LAST_ROUND - position.round + (position.phase == "westeros")
    wanted = min(QUEUE_ROW, max(phases_left, position.phase == "westeros"))
    return {deck: gap for deck in DECKS if (gap := wanted - len(position.queue.get(deck, ()))) > 0}


class FillQueue(Move):
    do: Literal["fill-queue"] = "fill-queue"
    cards: dict[Deck, Annotated[tuple[Westeros, ...], Field(max_length=QUEUE_ROW)]]
    steps = ("fill-queue",)

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        for deck, cards in self.cards.items():
            for card in dict.fromkeys(cards):
                yield from check_deck(facts, deck, card)
            if (room := max(0, QUEUE_ROW - len(position.queue.get(deck, ())))) < len(cards):
                yield refusal("thrones.westeros-queue.rows", "full", deck=name_of("deck", deck), count=room)

    def apply(self, facts: Facts, position: Position) -> Position:
        rows = {deck: (*position.queue.get(deck, ()), *cards) for deck, cards in self.cards.items()}
        return position.but(queue=position.queue | rows)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        cards = [name_of("westeros", card) for cards in self.cards.values() for card in cards]
        return say("thrones.story.fill-queue", count=len(cards), cards=cards)


class Filling(Step):
    name = "fill-queue"

    def run(self, facts: Facts, position: Position) -> Position | None:
        return None if gaps(position) else position.pop()

    def question(self, facts: Facts, position: Position) -> Text:
        return say("thrones.ask.fill-queue", count=sum(gaps(position).values()))

    def offers(self, facts: Facts, position: Position) -> Iterator[Move]:
        for first in range(len(facts.decks[DECKS[-1]])):
            starts = {deck: first + place * position.round for place, deck in enumerate(DECKS)}
            lacking = gaps(position).items()
            yield FillQueue(
                cards={
                    deck: tuple(islice(cycle(facts.decks[deck]), starts[deck], starts[deck] + gap))
                    for deck, gap in lacking
                }
            )


class WesterosQueue(Variant):
    steps = (Filling(),)
    moves = (FillQueue,)

    def foretold(self, position: Position) -> Sequence[Westeros]:
        return [row[0] for deck in DECKS if (row := position.queue.get(deck))]

    def check(self, facts: Facts, position: Position, move: Move) -> Iterator[Finding]:
        if isinstance(move, DrawWesteros) and move.cards and move.in_step(position):
            foretold = self.foretold(position)
            if list(move.cards) != foretold:
                yield refusal("thrones.westeros-queue.rows", cards=[name_of("westeros", card) for card in foretold])

    def applied(self, facts: Facts, before: Position, move: Move, after: Position) -> Position:
        if isinstance(move, DrawWesteros) and move.in_step(before):
            return after.but(queue={deck: row[1:] for deck, row in after.queue.items()})
        return after

    def interrupt(self, facts: Facts, position: Position) -> Position | None:
        """The rows are filled once the round's cards have been resolved."""
        if position.task.step in ("westeros", "planning") and gaps(position):
            return position.push(Task(step="fill-queue"))
        return None
