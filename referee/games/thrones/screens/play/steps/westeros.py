"""The Westeros cards that the table has turned up."""

from collections.abc import Callable, Mapping
from functools import partial, reduce

from pydantic import Field

from referee.core.model import Model
from referee.core.patch import Patch, combine
from referee.games.thrones.entries import DrawWesteros, Redraw
from referee.games.thrones.model.ids import DECKS, Deck, Westeros, name_of
from referee.games.thrones.queries.my_copy import wildling_icon_fix
from referee.games.thrones.queries.westeros import foretold_cards, has_icon
from referee.games.thrones.screens.scene import Scene, ThronesView
from referee.games.thrones.screens.westeros_cards import deck_column, other_cards, what_they_do
from referee.games.thrones.screens.widgets import actions
from referee.text import say
from referee.ui.device import Slot
from referee.ui.kit import Node, button, fold, h, row, toggle


class WesterosDraft(Model):
    cards: dict[Deck, Westeros] = Field(default_factory=dict)
    icons: dict[Deck, bool] = Field(default_factory=dict)  # as the table has read them


def westeros(view: ThronesView) -> Scene:
    slot = view.draft(WesterosDraft())
    ahead = foretold_cards(view.facts, view.position)
    cards = ahead or slot.value.cards
    entry = DrawWesteros(cards=() if ahead else [cards[deck] for deck in DECKS if deck in cards])
    return _scene(view, slot, () if ahead else DECKS, cards, entry if len(cards) == len(DECKS) else None)


def winter(view: ThronesView) -> Scene:
    slot, deck = view.draft(WesterosDraft()), view.position.task.deck or DECKS[0]
    card = slot.value.cards.get(deck)
    return _scene(view, slot, (deck,), slot.value.cards, Redraw(card=card) if card else None)


def _scene(
    view: ThronesView,
    slot: Slot[WesterosDraft],
    decks: tuple[Deck, ...],
    cards: Mapping[Deck, Westeros],
    entry: DrawWesteros | Redraw | None,
) -> Scene:
    facts, read = view.facts, slot.value.icons

    def turn(deck: Deck, card: Westeros) -> None:
        icons = {other: icon for other, icon in read.items() if other != deck}
        slot.update(cards=slot.value.cards | {deck: card}, icons=icons)

    def set_icon(deck: Deck, icon: bool) -> None:
        slot.update(icons=read | {deck: icon})

    unread = [deck for deck, card in cards.items() if has_icon(facts, deck, card) is None]
    fixes = (wildling_icon_fix(deck, cards[deck], icon=icon) for deck, icon in read.items() if deck in cards)
    ready = entry and all(deck in read for deck in unread)
    on = partial(view.enter, entry.but(facts=reduce(combine, fixes, Patch()))) if entry and ready else None
    known = [
        toggle(
            f"icon:{deck}",
            say("thrones.ui.westeros.has-icon", card=name_of("westeros", card)),
            read.get(deck, bool(has_icon(facts, deck, card))),
            partial(set_icon, deck),
        )
        for deck, card in cards.items()
        if deck not in unread
    ]
    return Scene(
        ask=(
            h("div.t-decks", [deck_column(facts, deck, cards.get(deck), partial(turn, deck)) for deck in decks]),
            what_they_do(cards[deck] for deck in DECKS if deck in cards),
            fold(say("thrones.ui.westeros.icons-differ"), known) if known else None,
            h("div", [other_cards(facts, decks, turn)] if decks else None),
        ),
        dock=(
            [_ask_icon(deck, cards[deck], read.get(deck), partial(set_icon, deck)) for deck in unread],
            actions(button("resolve", say("thrones.ui.westeros.resolve"), on, symbol="check", look="primary")),
        ),
        layout="tall",
    )


def _ask_icon(deck: Deck, card: Westeros, answer: bool | None, on: Callable[[bool], object]) -> Node:
    return row(
        h("p.grows", say("thrones.ui.westeros.icon", card=name_of("westeros", card))),
        button(f"icon:{deck}:yes", say("thrones.ui.yes"), partial(on, True), chosen=answer is True),
        button(f"icon:{deck}:no", say("thrones.ui.no"), partial(on, False), chosen=answer is False),
        look="t-icon-question",
    )
