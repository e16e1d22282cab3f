"""The Westeros queue: the nine open cards, and entering the ones that are laid out."""

from collections.abc import Callable, Mapping
from functools import partial

from pydantic import Field

from referee.core.model import Model
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import DECKS, Deck, Westeros, name_of
from referee.games.thrones.screens.play.steps.westeros import card_face, deck_column, other_cards
from referee.games.thrones.screens.scene import Scene, ThronesView
from referee.games.thrones.screens.widgets import actions
from referee.games.thrones.variants.westeros_queue import FillQueue, gaps
from referee.text import say
from referee.ui.kit import Child, Node, button, fold, h, heading

Rows = Mapping[Deck, tuple[Westeros, ...]]


class Dealt(Model):
    cards: dict[Deck, tuple[Westeros, ...]] = Field(default_factory=dict)


def open_rows(view: ThronesView) -> Node | None:
    """A line for each round to come."""
    position = view.position
    if not any(position.queue.values()) or position.task.step == "fill-queue":
        return None
    first = position.round + (position.phase != "westeros")
    lines = [
        h(
            "div.t-ahead",
            h("b", say("thrones.ui.queue.round", round=first + place)),
            [
                h("span.t-slot", card_face(view.facts, deck, row[place]) if place < len(row) else None)
                for deck in DECKS
                for row in [position.queue.get(deck, ())]
            ],
        )
        for place in range(max(map(len, position.queue.values())))
    ]
    return fold(say("thrones.ui.queue.title"), lines, opened=True)


def fill_queue(view: ThronesView) -> Scene:
    slot, lacking = view.draft(Dealt()), gaps(view.position)
    dealt = {deck: cards[: lacking[deck]] for deck, cards in slot.value.cards.items() if deck in lacking}

    def set_row(deck: Deck, cards: tuple[Westeros, ...]) -> None:
        slot.update(cards=dealt | {deck: cards})

    complete = all(len(dealt.get(deck, ())) == gap for deck, gap in lacking.items())
    enter = partial(view.enter, FillQueue(cards=dealt)) if complete else None
    lay = button("lay-out", say("thrones.ui.queue.lay-out"), enter, symbol="check", look="primary")
    return Scene(open_cards(view.facts, lacking, dealt, set_row), actions(lay), layout="tall")


def open_cards(
    facts: Facts, lacking: Mapping[Deck, int], rows: Rows, set_row: Callable[[Deck, tuple[Westeros, ...]], object]
) -> Child:
    """Dealing so many cards into each row. A tap on a dealt card takes it back; one too many replaces the last."""

    def deal(deck: Deck, card: Westeros) -> None:
        set_row(deck, (*rows.get(deck, ())[: lacking[deck] - 1], card))

    def dealt(deck: Deck) -> Node:
        row = rows.get(deck, ())
        cards = [
            button(
                f"dealt:{deck}:{place}",
                card_face(facts, deck, card),
                partial(set_row, deck, row[:place] + row[place + 1 :]),
                chosen=True,
            )
            for place, card in enumerate(row)
        ]
        free = [h("span.t-slot", f"{place + 1}.") for place in range(len(row), lacking[deck])]
        title = heading(say("thrones.ui.westeros.deck", deck=name_of("deck", deck)))
        return h("div.t-deck.t-dealt", title, cards, free)

    if max(lacking.values()) == 1:
        columns = [
            deck_column(facts, deck, next(iter(rows.get(deck, ())), None), partial(deal, deck)) for deck in lacking
        ]
        return h("div.t-decks", columns), other_cards(facts, tuple(lacking), deal)
    deck = next((deck for deck, gap in lacking.items() if len(rows.get(deck, ())) < gap), None)
    return (
        h("div.t-decks", map(dealt, lacking)),
        h("div.t-pile", deck_column(facts, deck, None, partial(deal, deck)) if deck else None),
        other_cards(facts, (deck,), deal) if deck else None,
    )
