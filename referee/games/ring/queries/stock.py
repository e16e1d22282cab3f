"""What is left and what is used up: the tiles, and the cards that exist only once."""

from dataclasses import dataclass

from referee.games.ring.model.position import Facts, Position
from referee.games.ring.rules import bag
from referee.games.ring.rules.hands import LAID_OUT, holder, in_game


@dataclass(frozen=True)
class TileView:
    id: str
    glyph: str
    drawn: int
    left: int | None  # None where the mix is unknown
    known: int  # copies; an unknown mix may hold more


@dataclass(frozen=True)
class CardView:
    id: str
    pile: str  # the place where it is won, or else its kind
    unheld: bool  # it is never in a hobbit's hand, only used or unused
    ahead: bool  # its place is still to come


def tiles_in_play(facts: Facts, now: Position) -> list[TileView]:
    return [
        TileView(name, tile.glyph, now.tiles.get(name, 0), bag.left(facts, now, name), bag.known(now, tile))
        for name, tile in bag.in_play(facts, now).items()
    ]


def cards_in_game(facts: Facts, now: Position) -> list[CardView]:
    ahead = facts.route[facts.route.index(now.place) + 1 :]
    return [
        CardView(name, card.place or card.kind, card.kind in (*LAID_OUT, "nazgul"), card.place in ahead)
        for name, card in facts.cards.items()
        if card.kind != "hobbit" and in_game(now, card)
    ]


def cards_by_holder(facts: Facts, now: Position) -> dict[str | None, list[str]]:
    """Under a hobbit, `someone`, `gone`, or None for those not in play yet."""
    cards: dict[str | None, list[str]] = {}
    for name, card in facts.cards.items():
        if card.kind != "hobbit":
            cards.setdefault(holder(facts, now, name), []).append(name)
    return cards
