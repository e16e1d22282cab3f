"""The Westeros queue: the nine open cards, and entering the ones that are laid out."""

from functools import partial

from pydantic import Field

from referee.core.model import Model
from referee.games.thrones.entries import FillQueue
from referee.games.thrones.model.ids import DECKS, Deck, Westeros
from referee.games.thrones.queries.westeros import gaps, next_westeros_round
from referee.games.thrones.screens.scene import Scene, ThronesView
from referee.games.thrones.screens.westeros_cards import open_cards, westeros_face, what_they_do
from referee.games.thrones.screens.widgets import actions
from referee.text import say
from referee.ui.kit import Node, button, fold, h
from referee.ui.kit.things import thing_tap


class QueueDraft(Model):
    cards: dict[Deck, tuple[Westeros, ...]] = Field(default_factory=dict)


def open_rows(view: ThronesView) -> Node | None:
    """A line for each round to come."""
    position = view.position
    if not any(position.queue.values()) or position.task.step == "fill-queue":
        return None
    first = next_westeros_round(position)
    lines = [
        h(
            "div.t-ahead",
            h("b", say("thrones.ui.queue.round", round=first + place)),
            [
                _open_card(view, deck, row[place]) if place < len(row) else h("span.t-slot")
                for deck in DECKS
                for row in [position.queue.get(deck, ())]
            ],
        )
        for place in range(max(map(len, position.queue.values())))
    ]
    return fold(say("thrones.ui.queue.title"), lines, opened=True)


def _open_card(view: ThronesView, deck: Deck, card: Westeros) -> Node:
    return h("span.t-slot", westeros_face(view.facts, deck, card), tap=thing_tap("thrones", "westeros", card))


def fill_queue(view: ThronesView) -> Scene:
    slot, lacking = view.draft(QueueDraft()), gaps(view.position)
    dealt = {deck: cards[: lacking[deck]] for deck, cards in slot.value.cards.items() if deck in lacking}

    def set_row(deck: Deck, cards: tuple[Westeros, ...]) -> None:
        slot.update(cards=dealt | {deck: cards})

    complete = all(len(dealt.get(deck, ())) == gap for deck, gap in lacking.items())
    enter = partial(view.enter, FillQueue(cards=dealt)) if complete else None
    lay = button("lay-out", say("thrones.ui.queue.lay-out"), enter, symbol="check", look="primary")
    does = what_they_do(card for deck in lacking for card in dealt.get(deck, ()))
    return Scene((open_cards(view.facts, lacking, dealt, set_row), does), actions(lay), layout="tall")
