"""The Sauron box's cards, as the table has read them."""

from functools import partial

from referee.core.model import Model
from referee.games.ring.model.ids import named
from referee.games.ring.model.wording import describe, signs
from referee.games.ring.queries.my_copy import blank_cards, is_full_sauron_card
from referee.games.ring.screens.my_copy.effects import Drafts, Editor, slot_row
from referee.games.ring.screens.widgets import tray
from referee.text import say
from referee.ui.kit import Children, Node, button, fold, glyph, h, icon_button, note, panel, row


class NewCard(Model):
    symbols: tuple[str, ...] = ()


def cards(editor: Editor) -> Children:
    facts = editor.facts
    known = [_sauron_card(editor, name, symbols) for name, symbols in facts.sauron_cards.items() if symbols]
    adding = fold(
        say("ring.ui.copy.add-card"), _new_card(editor), opened=bool(editor.device.keep(NewCard()).value.symbols)
    )
    yield panel(say("ring.ui.copy.sauron-cards"), h("div.column", known or note(say("ring.ui.none"))), adding)
    kinds: dict[str, list[Node]] = {}
    for name in blank_cards(facts):
        card = facts.cards[name]
        text = describe(facts, card.effects) if name in facts.remembered else say("ring.ui.copy.unread")
        kinds.setdefault(card.kind, []).append(slot_row(editor, "card", name, text))
    begun = {facts.cards[name].kind for name in editor.device.keep(Drafts()).value.writings if name in facts.cards}
    folds = [fold(named("ui.kind", kind), rows, opened=kind in begun) for kind, rows in kinds.items()]
    yield panel(say("ring.ui.copy.other-cards"), folds)


def _sauron_card(editor: Editor, name: str, symbols: tuple[str, ...]) -> Node:
    forget = partial(editor.amend, {"sauron_cards": {name: None}})
    return row(
        [glyph(f"ring/{editor.facts.sauron_symbols[symbol].glyph}") for symbol in symbols],
        h("span.grows", say("ring.list", items=signs(symbols))),
        icon_button(f"sauron-card:forget:{name}", "close", say("ring.ui.copy.forget"), forget),
    )


def _new_card(editor: Editor) -> Children:
    slot, faces = editor.device.keep(NewCard()), editor.facts.sauron_symbols
    symbols = tuple(symbol for symbol in slot.value.symbols if symbol in faces)

    def save() -> None:
        editor.amend({"sauron_cards": {"+".join(symbols): list(symbols)}})
        slot.clear()

    full = is_full_sauron_card(symbols)
    buttons = [
        button(
            f"sign:{name}",
            named("sign", name),
            None if full else partial(slot.update, symbols=(*symbols, name)),
            symbol=f"ring/{face.glyph}",
            look="tile",
            repeat=True,
        )
        for name, face in faces.items()
    ]
    yield tray("signs", buttons)
    yield row(
        h("span.grows", say("ring.explain.so-far", effects=signs(symbols)) if symbols else None),
        button("sauron-card:clear", say("ring.ui.start-again"), slot.clear if symbols else None),
        button("sauron-card:save", say("ring.ui.copy.remember"), save if symbols else None, look="primary"),
    )
