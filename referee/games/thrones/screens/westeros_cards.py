"""Westeros cards to be tapped, in play and in Match the board."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import Deck, Westeros, name_of
from referee.games.thrones.queries.westeros import LASTING_CARDS, has_icon
from referee.text import Text, say
from referee.ui.kit import Child, Node, button, fold, glyph, h, heading, icon
from referee.ui.kit.things import thing_tap


def westeros_face(facts: Facts, deck: Deck, card: Westeros) -> Child:
    sign = glyph("thrones/wildling", say("thrones.ui.westeros.wildling-icon"), "t-bare.t-corner")
    return name_of("westeros", card), sign if has_icon(facts, deck, card) else None


def what_they_do(cards: Iterable[Westeros]) -> Node:
    """A line for each, which opens its card."""
    lines = [
        h(
            "button.term",
            h("span", h("b", name_of("westeros", card)), " · ", _does(card)),
            icon("book"),
            tap=thing_tap("thrones", "westeros", card),
        )
        for card in dict.fromkeys(cards)
    ]
    return h("div.t-does", lines)


def _does(card: Westeros) -> Text:
    if card in LASTING_CARDS:
        return say("thrones.ui.westeros.does.lasting", effect=say(f"thrones.ui.in-force.{card}"))
    return say(f"thrones.ui.westeros.does.{card}")


def deck_column(facts: Facts, deck: Deck, chosen: Westeros | None, on: Callable[[Westeros], object]) -> Node:
    cards = dict.fromkeys((*facts.decks[deck], *([chosen] if chosen else ())))
    buttons = [
        button(f"card:{deck}:{card}", westeros_face(facts, deck, card), partial(on, card), chosen=card == chosen)
        for card in cards
    ]
    title = say("thrones.ui.westeros.deck", deck=name_of("deck", deck))
    return h("div.t-deck", heading(title), buttons, role="group", aria_label=title)


def other_cards(facts: Facts, decks: tuple[Deck, ...], on: Callable[[Deck, Westeros], object]) -> Node:
    """Nobody has seen the decks whole, so a table may turn up a card that we do not expect."""
    every = dict.fromkeys(card for cards in facts.decks.values() for card in cards)
    columns = [
        h(
            "div.t-deck",
            heading(say("thrones.ui.westeros.deck", deck=name_of("deck", deck))),
            [
                button(f"other:{deck}:{card}", name_of("westeros", card), partial(on, deck, card), look="faint")
                for card in every
                if card not in facts.decks[deck]
            ],
        )
        for deck in decks
    ]
    return fold(say("thrones.ui.westeros.other-card"), h("div.t-decks", columns))


def open_cards(
    facts: Facts,
    lacking: Mapping[Deck, int],
    rows: Mapping[Deck, tuple[Westeros, ...]],
    set_row: Callable[[Deck, tuple[Westeros, ...]], object],
) -> Child:
    """Dealing so many cards into each row. A tap on a dealt card takes it back; one too many replaces the last."""

    def deal(deck: Deck, card: Westeros) -> None:
        set_row(deck, (*rows.get(deck, ())[: lacking[deck] - 1], card))

    def dealt(deck: Deck) -> Node:
        row = rows.get(deck, ())
        cards = [
            button(
                f"dealt:{deck}:{place}",
                westeros_face(facts, deck, card),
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
