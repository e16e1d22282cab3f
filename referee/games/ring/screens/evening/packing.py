"""Packing up: the hobbits' hands, the discard pile and Sauron's cards, none of which the referee sees in play."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated

from pydantic import Field

from referee.core.inventory import Item, Part, item
from referee.core.model import MAX_COUNT, Count, Model, Name
from referee.games.ring.model.ids import CardId, hobbit_name, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.setup import Setup
from referee.games.ring.queries.packing import MOST_SYMBOLS, hobbit_cards, inventory, named_cards
from referee.games.ring.screens.evening.teaching import scenario, table_of
from referee.games.ring.screens.widgets import RingView, toggled, without
from referee.text import Text, say
from referee.ui.evening import Holder, Packing
from referee.ui.kit import (
    Child,
    Children,
    Handler,
    Node,
    button,
    chips,
    glyph,
    grid,
    h,
    heading,
    icon_button,
    note,
    paragraph,
    row,
    text_field,
)
from rulebook.schema import Language

DISCARDS, SAURON = "discards", "sauron"
LONGEST_NOTE = 200


class Hand(Model):
    hobbit_cards: dict[CardId, Count] = Field(default_factory=dict)
    named_cards: tuple[CardId, ...] = ()
    sauron_cards: tuple[tuple[Name, ...], ...] = ()  # each as its symbols
    nazgul: Annotated[str, Field(max_length=LONGEST_NOTE)] = ""  # we do not know their names


Keep = Callable[[Hand], object]


def _parts(facts: Facts, now: Position, _story: Sequence[Text]) -> list[Part]:
    return inventory(facts, now)


def _picture(facts: Facts, now: Position, _language: Language) -> Child:
    return table_of(board) if (board := scenario(facts, now)) else None


def _holders(_facts: Facts, now: Position) -> list[Holder]:
    hand = say("ring.pack.hand")
    return [
        *(Holder(hobbit, hobbit_name(hobbit), hand, "ring/hobbit") for hobbit in now.living(now.players[0])),
        *([Holder(SAURON, say("ring.sauron"), hand, "ring/sauron-card")] if now.has_box("sauron") else []),
        Holder(DISCARDS, say("ring.pack.discards"), say("ring.pack.discards.what"), "ring/two-cards", secret=False),
    ]


def _form(view: RingView, holder: str, hand: Hand, keep: Keep) -> Children:
    if holder == SAURON:
        yield note(say("ring.pack.sauron-holds", count=view.position.dark_lord.hand))
        yield from _saurons_form(view.facts, hand, keep)
        return

    def count(card: str, copies: int) -> None:
        cards = hand.hobbit_cards | {card: min(copies, MAX_COUNT)}
        keep(hand.but(hobbit_cards={name: number for name, number in cards.items() if number}))

    def pile(card: str) -> Node:
        copies, label = hand.hobbit_cards.get(card, 0), say("ring.pack.take-out", card=named("card", card))
        add = partial(count, card, copies + 1)
        face = _card(view.facts, card, copies, add)
        fewer = icon_button(
            f"fewer:{card}", "minus", label, partial(count, card, copies - 1) if copies else None, repeat=True
        )
        return h("div.ring-pile", face, fewer)

    yield heading(say("ring.pack.hobbit-cards"))
    yield h("div.ring-piles", map(pile, hobbit_cards(view.facts)))
    possible = [] if holder == DISCARDS else named_cards(view.facts, view.position, holder)
    if names := {card: named("card", card) for card in (*possible, *hand.named_cards)}:
        yield chips(
            "named",
            say("ring.pack.named-cards"),
            names,
            hand.named_cards,
            lambda card: keep(hand.but(named_cards=toggled(hand.named_cards, card))),
        )
    yield _total(hand)


def _saurons_form(facts: Facts, hand: Hand, keep: Keep) -> Children:
    """Symbols go on the last card, until it is full or the next one is begun."""
    cards = hand.sauron_cards
    *done, last = (*cards, ()) if not cards or len(cards[-1]) >= MOST_SYMBOLS else cards

    def lay(*changed: tuple[str, ...]) -> None:
        keep(hand.but(sauron_cards=changed))

    signs = [
        button(
            f"sign:{name}",
            named("sign", name),
            partial(lay, *done, (*last, name)),
            symbol=f"ring/{sign.glyph}",
            look="tile",
        )
        for name, sign in facts.sauron_symbols.items()
    ]
    yield heading(say("ring.pack.symbols", number=len(done) + 1))
    yield grid(signs, width=84)
    yield row(
        button("sauron:next", say("ring.pack.another"), partial(lay, *cards, ()) if last else None, symbol="plus")
    )
    for place, card in enumerate(cards):
        label, clear = say("ring.pack.clear", number=place + 1), partial(lay, *without(cards, place))
        yield row(_sauron_card(facts, place, card), icon_button(f"clear:{place}", "bin", label, clear))
    yield text_field(
        "nazgul", say("ring.pack.nazgul"), hand.nazgul, lambda typed: keep(hand.but(nazgul=typed)), limit=LONGEST_NOTE
    )


def _shown(view: RingView, _holder: str, hand: Hand) -> Children:
    facts = view.facts
    kinds = [card for card in hobbit_cards(facts) if card in hand.hobbit_cards]
    yield h("div.ring-piles", [_card(facts, card, hand.hobbit_cards[card]) for card in kinds])
    if hand.named_cards:
        yield paragraph(h("b", say("ring.list", items=[named("card", card) for card in hand.named_cards])))
    yield (row(_sauron_card(facts, place, card)) for place, card in enumerate(filter(None, hand.sauron_cards)))
    yield _total(hand)
    if hand.nazgul:
        yield h("div", heading(say("ring.sheet.nazgul")), paragraph(hand.nazgul))


def _discards(facts: Facts, pile: Hand) -> list[Item]:
    counts = pile.hobbit_cards
    return [item(named("card", card), counts[card]) for card in hobbit_cards(facts) if card in counts]


def _card(facts: Facts, name: str, copies: int, add: Handler | None = None) -> Node:
    card = facts.cards[name]
    face = glyph(f"ring/{card.symbol}"), h("small", named("card", name)), h("b", copies or None)
    if add is None:
        return h("div.ring-copies", face, data_colour=card.colour)
    return h("button.ring-copies", face, tap=f"card:{name}", on=add, data_repeat=True, data_colour=card.colour)


def _sauron_card(facts: Facts, place: int, signs: Sequence[str]) -> Node:
    known = [sign for sign in signs if sign in facts.sauron_symbols]
    faces = [
        h("span.badge", glyph(f"ring/{facts.sauron_symbols[it].glyph}", size="small"), named("sign", it))
        for it in known
    ]
    return h("div.row.grows", h("b", say("ring.pack.sauron-card", number=place + 1)), faces)


def _total(hand: Hand) -> Node:
    count = sum(hand.hobbit_cards.values()) + len(hand.named_cards) + sum(map(bool, hand.sauron_cards))
    return h("p.note", say("ring.pack.count", count=count), role="status")


PACKING: Packing[Setup, Facts, Position, Hand] = Packing(
    _parts, _picture, _holders, Hand(), _form, _shown, items=_discards
)
