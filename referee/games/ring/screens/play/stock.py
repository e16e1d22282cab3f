"""What is left and what is used up: the events, the tiles, the cards and the foes."""

from functools import partial

from referee.games.ring import queries
from referee.games.ring.model.entries import Differs
from referee.games.ring.model.ids import HOBBITS, named
from referee.games.ring.rules import bag
from referee.games.ring.rules.hands import holder
from referee.games.ring.screens.board.events import event_list
from referee.games.ring.screens.play.choices import RingView, tray, worded
from referee.text import Text, say
from referee.ui.kit import Children, Node, button, glyph, h, heading, note, paragraph, row, rule_link, unconfirmed


def events(view: RingView) -> Children:
    facts, now = view.facts, view.position
    views = queries.board_events(facts, now)
    if not facts.place(now.place).confirmed:
        yield note(unconfirmed(), " ", say("ring.ui.unconfirmed-board"))
        if view.seat is None:
            differs = [worded(view, it) for it in queries.any_time(facts, now) if isinstance(it.entry, Differs)]
            correct = partial(view.device.go, "my-copy", tab=now.place)
            yield row(differs, button("go:my-copy", say("ring.ui.correct-board"), correct, symbol="edit"))
    yield event_list(views)
    yield row(rule_link(views[0].rule, say("ring.ui.events.rule")))


def stock(view: RingView) -> Children:
    facts, now = view.facts, view.position
    if now.board(facts):
        yield heading(say("ring.ui.stock.tiles"))
        yield tray("stock", [_tile(view, name) for name in bag.in_play(facts, now)])
    holders = {name: holder(facts, now, name) for name, card in facts.cards.items() if card.kind != "hobbit"}
    gandalf = [name for name, held in holders.items() if held == "someone" and facts.cards[name].kind == "gandalf"]
    yield from _names(say("ring.ui.stock.gone"), "card", [name for name, held in holders.items() if held == "gone"])
    yield from _names(say("ring.ui.stock.gandalf"), "card", gandalf)
    for hobbit in HOBBITS:
        if own := [name for name, held in holders.items() if held == hobbit]:
            yield from _names(say("ring.ui.stock.held", hobbit=named("hobbit", hobbit)), "card", own)
    if now.has_box("friends-and-foes"):
        yield from _names(say("ring.ui.stock.foes", count=len(now.foes.defeated)), "foe", list(now.foes.defeated))
    if now.has_box("sauron"):
        lord = now.dark_lord
        yield heading(say("ring.sauron"))
        yield paragraph(say("ring.ui.saurons-cards", hand=lord.hand, nazgul=lord.nazgul))


def _tile(view: RingView, name: str) -> Node:
    left, drawn = bag.left(view.facts, view.position, name), view.position.tiles.get(name, 0)
    count = say("ring.ui.stock.drawn", count=drawn) if left is None else say("ring.ui.stock.left", count=left)
    sign = glyph(f"ring/{view.facts.tiles[name].glyph}")
    return h("div.ring-stock", sign, h("b", count), h("small", named("tile", name)))


def _names(title: Text, kind: str, names: list[str]) -> Children:
    listed = say("ring.list", items=[named(kind, name) for name in names]) if names else say("ring.ui.none")
    yield h("div", heading(title), paragraph(listed))
