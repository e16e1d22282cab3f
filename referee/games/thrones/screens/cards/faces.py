"""The face of a house card, and its back."""

from referee.core.things import Thing
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import card_name
from referee.games.thrones.queries.cards import describe, is_bought
from referee.text import Text, say
from referee.ui.kit import Child, Handler, Node, Words, glyph, h, unconfirmed
from referee.ui.kit.things import WRITE_DOWN, thing_tap
from rulebook.thrones.cards import CardSet, HouseCard

MOST_ICONS_DRAWN = 3


def card_button(tap: str, facts: Facts, card: str, on: Handler | None, *, chosen: bool | None = None) -> Node:
    printed = facts.cards[card]
    pressed = None if chosen is None else str(chosen).lower()
    shape = f"button.b-card.t-{printed.house}"
    return h(shape, _face(card, printed), tap=tap, on=on, disabled=on is None, aria_pressed=pressed)


def blank_card(facts: Facts, card: str) -> Node:
    """A tap on it opens the editor."""
    printed, address = facts.cards[card], Thing("thrones", "card", card).address
    return h(f"button.b-card.t-{printed.house}", _face(card, printed), tap=WRITE_DOWN + address)


def card_face(card: str, printed: HouseCard, *, opens: bool = True) -> Node:
    """To be read in full, and not chosen. A tap `opens` its card."""
    tap = thing_tap("thrones", "card", card) if opens else ""
    return h(f"div.b-card.b-whole.t-{printed.house}", _face(card, printed), tap=tap)


def card_back(house: str, label: Words, *, tap: str = "", on: Handler | None = None, chosen: bool = False) -> Node:
    crest = glyph(f"thrones/house-{house}")
    if on is None:
        return h(f"div.b-back.t-{house}", crest, tap="rule:thrones.house-cards.play", role="img", aria_label=label)
    return h(f"button.b-back.t-{house}", crest, tap=tap, on=on, aria_label=label, aria_pressed=str(chosen).lower())


def seal(card: HouseCard) -> Node:
    """A card's strength."""
    shown = "X" if is_bought(card) else "?" if card.strength is None else card.strength
    return h(f"b.b-seal.t-{card.house}", shown, role="img", aria_label=say("thrones.cards.strength-of", strength=shown))


def icons(card: HouseCard) -> Child:
    return (
        _icons("thrones/sword", card.swords, say("thrones.cards.swords", count=card.swords)),
        _icons(
            "thrones/fortification-icon",
            card.fortifications,
            say("thrones.cards.fortifications", count=card.fortifications),
        ),
    )


def _icons(symbol: str, number: int, label: Text) -> Node | None:
    if not number:
        return None
    drawn: Child = (glyph(symbol), f"×{number}") if number > MOST_ICONS_DRAWN else [glyph(symbol)] * number
    return h("span.b-icons", drawn, role="img", aria_label=label)


def _face(card: str, printed: HouseCard) -> Child:
    doubt = unconfirmed() if printed.known and not printed.confirmed else None
    abilities = [(describe(ability), " ") for ability in printed.abilities]
    text = abilities or (None if printed.known else say("thrones.cards.blank"))
    return (
        h("span.b-title", seal(printed), h("span.b-name", card_name(card, printed)), doubt),
        h("span.b-text", icons(printed), text),
        None if abilities else glyph(f"thrones/house-{printed.house}", size="b-watermark"),
    )


def set_names() -> dict[CardSet, Child]:
    return {"base": say("thrones.cards.set.base"), "new": say("thrones.cards.set.new")}
