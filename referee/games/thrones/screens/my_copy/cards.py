"""The house cards in My copy: any card opens to be entered or corrected."""

from functools import partial
from zlib import crc32

from referee.core.model import Model
from referee.core.patch import Patch, difference, plain
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import HOUSES, House
from referee.games.thrones.queries.cards import card_name, cards_of
from referee.games.thrones.screens.cards.editor import CardDraft, card_editor
from referee.games.thrones.screens.cards.faces import card_button, set_names
from referee.games.thrones.screens.widgets import house_tabs
from referee.text import say
from referee.ui.device import Slot
from referee.ui.kit import Child, Handler, Node, button, chips, h, icon, note, row, sheet
from referee.ui.screens import CopyEditor
from rulebook.thrones.cards import CardSet


class CardsFocus(Model):
    house: House = HOUSES[0]
    card_set: CardSet = "base"
    opened: str = ""


def card_copy(editor: CopyEditor[Facts]) -> Child:
    facts = editor.facts
    with_new_cards = editor.setup is not None and "new-house-cards" in editor.setup.variants
    usual: CardSet = "new" if with_new_cards else "base"
    slot = editor.device.keep(CardsFocus(card_set=usual), usual)
    box = slot.value
    decks = {house: cards_of(facts, house, box.card_set) for house in HOUSES}
    entered: dict[House, Child] = {
        house: f"{sum(facts.cards[card].known for card in deck)}/{len(deck)}" for house, deck in decks.items()
    }
    faces = [card_button(f"card:{card}", facts, card, partial(slot.update, opened=card)) for card in decks[box.house]]
    begun = [card for card in decks[box.house] if _draft(editor, card).value.differs_from(facts.cards[card])]
    unsaved = say("thrones.cards.unsaved", cards=[card_name(facts, card) for card in begun])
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
        h("p.t-news", icon("edit"), h("span", unsaved)) if begun else None,
        h("div.b-cards.b-roomy", faces),
        card_sheet(editor, box.opened, partial(slot.update, opened="")) if box.opened in facts.cards else None,
    )


def _draft(editor: CopyEditor[Facts], card: str) -> Slot[CardDraft]:
    """It outlasts its sheet, but not a change of the card itself: an editor opens on the present value."""
    mine = editor.facts.cards[card]
    return editor.device.keep(CardDraft.begin(card, mine), f"{card} {crc32(mine.model_dump_json().encode()):x}")


def card_sheet(editor: CopyEditor[Facts], card: str, put_back: Handler) -> Node:
    mine, printed, slot = editor.facts.cards[card], editor.printed.cards[card], _draft(editor, card)
    changed, ready = slot.value.differs_from(mine), slot.value.card.known

    def close(patch: Patch | None = None) -> None:
        if patch:
            editor.amend(patch)
        slot.clear()
        put_back()

    forget = partial(close, {"cards": {card: difference(plain(mine), plain(printed))}})
    save, doubted = partial(close, slot.value.patch()), ready and not mine.confirmed
    buttons = row(
        button("card:forget", say("thrones.cards.forget"), forget, look="danger")
        if mine != printed and not changed
        else None,
        button("card:discard", say("thrones.cards.discard"), close) if changed else None,
        button("card:agree", say("thrones.cards.agree"), save, symbol="check") if doubted and not changed else None,
        button("card:save", say("thrones.cards.save"), (save if changed else close) if ready else None, look="primary"),
        look="fill.b-footer",
    )
    return sheet("card", card_name(editor.facts, card), put_back, card_editor(slot), buttons, look="wide")
