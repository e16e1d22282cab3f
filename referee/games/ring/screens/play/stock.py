"""What is left and what is used up: the events, the tiles, the cards and the foes."""

from functools import partial

from referee.games.ring.model.entries import Differs
from referee.games.ring.model.ids import HOBBITS, named
from referee.games.ring.queries.board import board_events
from referee.games.ring.queries.play import any_time_choices
from referee.games.ring.queries.stock import TileView, cards_by_holder, tiles_in_play
from referee.games.ring.queries.things.common import linked
from referee.games.ring.screens.board.events import event_list
from referee.games.ring.screens.play.choices import worded
from referee.games.ring.screens.widgets import RingView, tray
from referee.text import Text, say
from referee.ui.kit import Children, Node, button, glyph, h, heading, note, paragraph, row, rule_link, unconfirmed
from referee.ui.kit.things import thing_link, thing_tap


def events(view: RingView) -> Children:
    facts, now = view.facts, view.position
    views = board_events(facts, now)
    if not facts.place(now.place).confirmed:
        yield note(unconfirmed(), " ", say("ring.ui.unconfirmed-board"))
        if view.seat is None:
            differs = [worded(view, it) for it in any_time_choices(facts, now) if isinstance(it.entry, Differs)]
            correct = partial(view.device.go, "my-copy", tab=now.place)
            yield row(differs, button("go:my-copy", say("ring.ui.correct-board"), correct, symbol="edit"))
    yield event_list(views)
    yield row(rule_link(views[0].rule, say("ring.ui.events.rule")))


def stock(view: RingView) -> Children:
    facts, now = view.facts, view.position
    if now.board(facts):
        yield heading(say("ring.ui.stock.tiles"))
        yield tray("stock", [_tile(tile) for tile in tiles_in_play(facts, now)])
    cards = cards_by_holder(facts, now)
    gandalf = [name for name in cards.get("someone", []) if facts.cards[name].kind == "gandalf"]
    yield from _names(say("ring.ui.stock.gone"), "card", cards.get("gone", []))
    yield from _names(say("ring.ui.stock.gandalf"), "card", gandalf)
    for hobbit in HOBBITS:
        if own := cards.get(hobbit):
            yield from _names(say("ring.ui.stock.held", hobbit=named("hobbit", hobbit)), "card", own)
    if now.has_box("friends-and-foes"):
        yield from _names(say("ring.ui.stock.foes", count=len(now.foes.defeated)), "foe", list(now.foes.defeated))
    if now.has_box("sauron"):
        lord = now.dark_lord
        yield heading(say("ring.sauron"))
        yield paragraph(say("ring.ui.saurons-cards", hand=lord.hand, nazgul=lord.nazgul))


def _tile(tile: TileView) -> Node:
    left, drawn = tile.left, tile.drawn
    count = say("ring.ui.stock.drawn", count=drawn) if left is None else say("ring.ui.stock.left", count=left)
    sign = glyph(f"ring/{tile.glyph}")
    return h(
        "div.ring-stock",
        sign,
        h("b", count),
        h("small", named("tile", tile.id)),
        tap=thing_tap("ring", "tile", tile.id),
    )


def _names(title: Text, kind: str, names: list[str]) -> Children:
    listed = row(thing_link(*one) for one in linked(kind, names)) if names else paragraph(say("ring.ui.none"))
    yield h("div.chips.ring-names", heading(title), listed)
