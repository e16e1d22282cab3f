"""The tiles, the cards that exist only once, and the foes."""

from functools import partial
from typing import Final, Literal

from referee.core.model import Model
from referee.games.ring.model.ids import HOBBITS, named
from referee.games.ring.model.position import Foes, Holder
from referee.games.ring.queries.stock import CardView, cards_in_game, tiles_in_play
from referee.games.ring.screens.match.navigation import Editor, opening
from referee.games.ring.screens.widgets import swappable, tray
from referee.text import Text, say
from referee.ui.kit import Children, Node, button, chips, grid, h, heading, note, number_picker, panel, row, toggle

Unclaimed = Literal["unclaimed"]
UNCLAIMED: Final = "unclaimed"
UNLISTED = 2  # further keys for a tile, where the mix is unknown


class Brush(Model):
    """Where a tapped card or foe goes."""

    card: Holder | Unclaimed | None = None
    foe: Holder | None = None


def tiles(editor: Editor) -> Children:
    facts, now = editor.view.facts, editor.position

    def draw(tile: str, count: int) -> None:
        listed = opening(editor, now.place).tiles
        editor.set(
            now.but(tiles={name: it for name, it in (now.tiles | {tile: count}).items() if it or listed.get(name) == 0})
        )

    pickers = [
        number_picker(
            f"tile:{tile.id}",
            named("tile", tile.id),
            range(max(tile.drawn, tile.known) + (UNLISTED if tile.left is None else 0) + 1),
            tile.drawn,
            partial(draw, tile.id),
            symbol=f"ring/{tile.glyph}",
        )
        for tile in tiles_in_play(facts, now)
    ]
    rejected = toggle(
        "rejected", say("ring.ui.match.rejected"), now.rejected, lambda it: editor.set(now.but(rejected=it))
    )
    yield panel(
        say("ring.ui.match.tiles-out"),
        grid(pickers, width=440),
        rejected if now.has_box("dark-tiles") else None,
        row(
            button("tiles:back", say("ring.ui.match.tiles-back"), partial(editor.set, now.but(tiles={})), symbol="undo")
        ),
        look="ring-spaced",
    )


def cards(editor: Editor) -> Children:
    facts, now, brush = editor.view.facts, editor.position, editor.view.device.keep(Brush())
    holders: tuple[Holder | Unclaimed, ...] = ("gone", "someone", *now.players, UNCLAIMED)
    places = {held_by: _holder(held_by) for held_by in holders}
    was = opening(editor, now.place).cards
    to = brush.value.card if brush.value.card and brush.value.card in places else "gone"
    yield panel(
        None,
        chips("brush", say("ring.ui.match.card-goes"), places, [to], lambda it: brush.update(card=it)),
        note(say("ring.ui.match.card-again")),
    )
    piles: dict[str, list[Node]] = {}
    for card in cards_in_game(facts, now):
        piles.setdefault(card.pile, []).append(_card(editor, card, None if to == UNCLAIMED else to, was.get(card.id)))
    for pile, buttons in piles.items():
        yield heading(named("place" if pile in facts.route else "ui.kind", pile))
        yield tray("pile", buttons)


def _holder(held_by: str | None) -> Text:
    return named("hobbit", held_by) if held_by in HOBBITS else named("ui.holder", held_by or UNCLAIMED)


def _card(editor: Editor, card: CardView, to: Holder | None, was: Holder | None) -> Node:
    """A second tap takes the first one back."""
    now, name, unheld = editor.position, card.id, card.unheld
    is_now = now.cards.get(name)
    to = None if unheld and to != "gone" else to
    # A card that was used must have been in a hand, unless its place is still to come.
    unmarked: Holder | None = None if unheld or to is None or card.ahead else "someone"
    goes = to if is_now != to else was if was != to else unmarked
    after = {other: it for other, it in (now.cards | {name: goes}).items() if it}
    where = say("ring.ui.holder.unused") if unheld and is_now != "gone" else _holder(is_now)
    move = partial(editor.set, now.but(cards=after))
    chosen = is_now == to and (to == "gone" or not unheld)
    return button(f"card:{name}", named("card", name), move, hint=where, chosen=chosen, repeat=True)


def foes(editor: Editor) -> Children:
    facts, now, brush = editor.view.facts, editor.position, editor.view.device.keep(Brush())
    places: dict[Holder, Text] = {"someone": say("ring.ui.match.into-line")}
    places |= {hobbit: say("ring.ui.match.defeated-by", hobbit=named("hobbit", hobbit)) for hobbit in now.players}
    to = brush.value.foe if brush.value.foe and brush.value.foe in places else "someone"
    yield panel(
        None,
        chips("brush", say("ring.ui.match.foe-goes"), places, [to], lambda it: brush.update(foe=it)),
        note(say("ring.ui.match.foe-again")),
    )
    names = sorted(facts.foes, key=lambda foe: editor.view.device.words(named("foe", foe)))
    yield tray("pile", [_foe(editor, foe, to) for foe in names])
    # Below the foes, so that they stay under the finger while the line grows.
    if now.foes.line:
        line = swappable(
            "foe",
            now.foes.line,
            lambda foe: h("b", named("foe", foe)),
            lambda it: editor.set(now.but(foes=now.foes.but(line=it))),
        )
        yield panel(None, h("div.chips", h("span.caption", say("ring.ui.match.line-up")), line))
    if now.options.black_gate:
        label = say("ring.ui.match.gate-opened")
        yield toggle(
            "gate", label, now.foes.gate_opened, lambda it: editor.set(now.but(foes=now.foes.but(gate_opened=it)))
        )


def _foe(editor: Editor, foe: str, to: Holder) -> Node:
    """A second tap takes the first one back."""
    now, saved = editor.position, editor.view.position.foes
    is_now, was = _place_of(now.foes, foe), _place_of(saved, foe)
    goes = to if is_now != to else was if was != to else None
    line = [other for other in now.foes.line if other != foe]
    defeated = {other: it for other, it in now.foes.defeated.items() if other != foe}
    if goes == "someone":
        older = saved.line[saved.line.index(foe) :] if foe in saved.line else line
        line.insert(next((place for place, other in enumerate(line) if other in older), len(line)), foe)
    after = now.foes.but(line=tuple(line), defeated=defeated if goes in (None, "someone") else {**defeated, foe: goes})
    move = partial(editor.set, now.but(foes=after))
    hint = _whereabouts(now.foes, foe)
    return button(f"foe:{foe}", named("foe", foe), move, hint=hint, chosen=is_now == to, repeat=True)


def _place_of(all_foes: Foes, foe: str) -> Holder | None:
    return "someone" if foe in all_foes.line else all_foes.defeated.get(foe)


def _whereabouts(all_foes: Foes, foe: str) -> Text:
    if foe in all_foes.line:
        return say("ring.ui.match.in-line", count=all_foes.line.index(foe) + 1)
    if foe in all_foes.defeated:
        return say("ring.ui.match.defeated-by", hobbit=named("hobbit", all_foes.defeated[foe]))
    return say("ring.ui.match.in-deck")
