"""The house cards in My copy: any card opens to be entered or corrected."""

from functools import partial

from referee.core.model import Model
from referee.core.patch import difference, plain
from referee.core.text import say
from referee.thrones.battle.hands import card_name
from referee.thrones.ids import HOUSES, Facts, House
from referee.ui.kit import Child, Handler, Node, button, chips, h, note, row, sheet
from referee.ui.screens import CopyEditor
from referee.ui.thrones.cards.editor import Copying, card_editor
from referee.ui.thrones.cards.faces import card_button
from referee.ui.thrones.parts import house_tabs
from rulebook.thrones.cards import CardSet


class Box(Model):
    house: House = HOUSES[0]
    card_set: CardSet = "base"
    opened: str = ""


def cards_of(facts: Facts, house: str, card_set: CardSet) -> list[str]:
    return [key for key, card in facts.cards.items() if card.house == house and card.set == card_set]


def set_names() -> dict[CardSet, Child]:
    return {"base": say("thrones.cards.set.base"), "new": say("thrones.cards.set.new")}


def card_copy(editor: CopyEditor[Facts]) -> Child:
    facts = editor.facts
    with_new_cards = editor.setup is not None and "new-house-cards" in editor.setup.variants
    slot = editor.device.keep(Box(card_set="new" if with_new_cards else "base"))
    box = slot.value
    decks = {house: cards_of(facts, house, box.card_set) for house in HOUSES}
    entered: dict[House, Child] = {
        house: f"{sum(facts.cards[card].known for card in deck)}/{len(deck)}" for house, deck in decks.items()
    }
    faces = [card_button(f"card:{card}", facts, card, partial(slot.update, opened=card)) for card in decks[box.house]]
    return h(
        "div.column",
        chips("set", say("thrones.cards.set"), set_names(), [box.card_set], lambda one: slot.update(card_set=one)),
        house_tabs(
            "cards-of",
            HOUSES,
            [box.house],
            lambda house: slot.update(house=house),
            entered if box.card_set == "new" else None,
        ),
        note(say(f"thrones.cards.box.{box.card_set}")),
        h("div.b-cards.b-roomy", faces),
        _opened(editor, box.opened, partial(slot.update, opened="")) if box.opened in facts.cards else None,
    )


def _opened(editor: CopyEditor[Facts], card: str, put_back: Handler) -> Node:
    mine, printed = editor.facts.cards[card], editor.printed.cards[card]
    slot = editor.device.keep(Copying.begin(card, mine), card)

    def close() -> None:
        slot.clear()
        put_back()

    def save() -> None:
        editor.amend(slot.value.patch())
        close()

    def forget() -> None:
        editor.amend({"cards": {card: difference(plain(mine), plain(printed))}})
        close()

    buttons = row(
        button("card:forget", say("thrones.cards.forget"), forget, look="danger") if mine != printed else None,
        button("card:save", say("thrones.cards.save"), save if slot.value.card.known else None, look="primary"),
        look="fill.b-footer",
    )
    return sheet("card", card_name(editor.facts, card), close, card_editor(slot), buttons, look="wide")
