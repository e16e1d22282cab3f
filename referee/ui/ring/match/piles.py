"""The tiles, the cards that exist only once, and the foes."""

from functools import partial

from referee.core.model import Model
from referee.core.text import Text, say
from referee.ring import bag
from referee.ring.hands import LAID_OUT, holder, in_game
from referee.ring.names import named
from referee.ring.position import Foes, Holder
from referee.ui.kit import Children, Node, button, chips, grid, heading, note, panel, row, stepper, toggle
from referee.ui.ring.match.place import Editor
from referee.ui.ring.play.choices import tray


class Brush(Model):
    """Where a tapped card or foe goes."""

    card: Holder | None = None
    foe: Holder | None = None


def tiles(editor: Editor) -> Children:
    facts, now = editor.desk.facts, editor.position

    def draw(tile: str, count: int) -> None:
        editor.set(now.but(tiles={name: drawn for name, drawn in (now.tiles | {tile: count}).items() if drawn}))

    steppers = [
        stepper(
            f"tile:{name}",
            named("tile", name),
            now.tiles.get(name, 0),
            partial(draw, name),
            symbol=f"ring/{tile.glyph}",
        )
        for name, tile in bag.in_play(facts, now).items()
    ]
    rejected = toggle(
        "rejected", say("ring.ui.match.rejected"), now.rejected, lambda it: editor.set(now.but(rejected=it))
    )
    yield panel(
        say("ring.ui.match.tiles-out"),
        grid(steppers, width=300),
        rejected if now.has_box("dark-tiles") else None,
        row(
            button("tiles:back", say("ring.ui.match.tiles-back"), partial(editor.set, now.but(tiles={})), symbol="undo")
        ),
        look="ring-spaced",
    )


def cards(editor: Editor) -> Children:
    facts, now, brush = editor.desk.facts, editor.position, editor.desk.device.keep(Brush())
    places: dict[Holder, Text] = {"gone": _holder("gone"), "someone": _holder("someone")}
    places |= {hobbit: _holder(hobbit) for hobbit in now.players}
    to = brush.value.card if brush.value.card and brush.value.card in places else "gone"
    yield panel(
        None,
        chips("brush", say("ring.ui.match.card-goes"), places, [to], lambda it: brush.update(card=it)),
        note(say("ring.ui.match.card-again")),
    )
    piles: dict[str, list[Node]] = {}
    for name, card in facts.cards.items():
        if card.kind != "hobbit" and in_game(now, card):
            piles.setdefault(card.place or card.kind, []).append(_card(editor, name, to))
    for pile, buttons in piles.items():
        yield heading(named("place" if pile in facts.route else "ui.kind", pile))
        yield tray("pile", buttons)


def _holder(held_by: str | None) -> Text:
    return (
        named("ui.holder", held_by or "unclaimed") if held_by in (None, "gone", "someone") else named("hobbit", held_by)
    )


def _card(editor: Editor, name: str, to: Holder) -> Node:
    facts, now = editor.desk.facts, editor.position
    laid_out, held_by = facts.cards[name].kind in LAID_OUT, holder(facts, now, name)
    put_back = now.cards.get(name) == to or (laid_out and to != "gone")
    after = {card: it for card, it in now.cards.items() if card != name} if put_back else now.cards | {name: to}
    where = say("ring.ui.holder.unused") if laid_out and held_by != "gone" else _holder(held_by)
    move = partial(editor.set, now.but(cards=after))
    return button(f"card:{name}", named("card", name), move, hint=where, chosen=now.cards.get(name) == to, repeat=True)


def foes(editor: Editor) -> Children:
    facts, now, brush = editor.desk.facts, editor.position, editor.desk.device.keep(Brush())
    places: dict[Holder, Text] = {"someone": say("ring.ui.match.into-line")}
    places |= {hobbit: say("ring.ui.match.defeated-by", hobbit=named("hobbit", hobbit)) for hobbit in now.players}
    to = brush.value.foe if brush.value.foe and brush.value.foe in places else "someone"
    line = (
        say("ring.list", items=[named("foe", foe) for foe in now.foes.line]) if now.foes.line else say("ring.ui.none")
    )
    yield panel(
        None,
        chips("brush", say("ring.ui.match.foe-goes"), places, [to], lambda it: brush.update(foe=it)),
        note(say("ring.ui.match.foe-again")),
        say("ring.ui.match.line", foes=line),
    )
    names = sorted(facts.foes, key=lambda foe: editor.desk.device.words(named("foe", foe)))
    yield tray("pile", [_foe(editor, foe, to) for foe in names])
    if now.options.black_gate:
        label = say("ring.ui.match.gate-opened")
        yield toggle(
            "gate", label, now.foes.gate_opened, lambda it: editor.set(now.but(foes=now.foes.but(gate_opened=it)))
        )


def _foe(editor: Editor, foe: str, to: Holder) -> Node:
    now = editor.position
    there = foe in now.foes.line if to == "someone" else now.foes.defeated.get(foe) == to
    line = tuple(other for other in now.foes.line if other != foe)
    after = now.foes.but(line=line, defeated={other: it for other, it in now.foes.defeated.items() if other != foe})
    if not there:
        after = after.but(line=(foe, *line)) if to == "someone" else after.but(defeated={**after.defeated, foe: to})
    move = partial(editor.set, now.but(foes=after))
    return button(f"foe:{foe}", named("foe", foe), move, hint=_whereabouts(now.foes, foe), chosen=there, repeat=True)


def _whereabouts(all_foes: Foes, foe: str) -> Text:
    if foe in all_foes.line:
        return say("ring.ui.match.in-line", count=all_foes.line.index(foe) + 1)
    if foe in all_foes.defeated:
        return say("ring.ui.match.defeated-by", hobbit=named("hobbit", all_foes.defeated[foe]))
    return say("ring.ui.match.in-deck")
