"""Writing down what an event or a card does: effects from the palette, perhaps behind a cost."""

from functools import partial
from typing import Literal, TypeAlias, get_args

from referee.core.model import Model
from referee.core.text import Text, say
from referee.ring.entries import AddEffect
from referee.ring.names import BOXES, named
from referee.ring.position import Facts, Position
from referee.ring.steps import palette
from referee.ring.wording import describe
from referee.ui.device import Slot
from referee.ui.kit import Children, Node, button, chips, grid, h, icon_button, note, row, sheet, stepper
from referee.ui.ring.play.choices import tray
from referee.ui.screens import CopyEditor
from rulebook.ring.components import TOKENS, Cost, Effect, Effects, Symbol, Who

Editor: TypeAlias = CopyEditor[Facts]
Part = Literal["then", "cost", "otherwise"]
PAYERS: tuple[Who, ...] = ("group", "one", "each", "active", "bearer")


class Writing(Model):
    kind: str = ""
    name: str = ""
    part: Part = "then"
    target: Who = "self"
    payer: Who = "group"
    cost: Cost = Cost()
    then: Effects = ()
    otherwise: Effects = ()

    @property
    def effects(self) -> Effects:
        if self.cost == Cost() and not self.otherwise:
            return self.then
        cost = None if self.cost == Cost() else self.cost
        return (Effect(step="demand", who=self.payer, cost=cost, then=self.then, otherwise=self.otherwise),)


def slot_row(editor: Editor, kind: str, name: str, text: Text) -> Node:
    write = partial(editor.device.keep(Writing()).set, Writing(kind=kind, name=name))
    forget = partial(editor.amend, {"remembered": {name: None}})
    return row(
        h("div.grows", h("b", named(kind, name)), h("p.note.ring-detail", text)),
        icon_button(f"forget:{name}", "undo", say("ring.ui.copy.forget"), forget)
        if name in editor.facts.remembered
        else None,
        icon_button(f"write:{name}", "edit", say("ring.ui.copy.write", name=named(kind, name)), write),
    )


def effects_sheet(editor: Editor) -> Node | None:
    slot = editor.device.keep(Writing())
    writing = slot.value
    if not writing.name:
        return None

    def save(effects: Effects) -> None:
        editor.amend(palette.remembering(writing.name, effects))
        slot.clear()

    parts = {part: named("ui.copy.part", part) for part in get_args(Part)}
    return sheet(
        "write",
        named(writing.kind, writing.name),
        slot.clear,
        h("p.ring-context.ring-detail", describe(editor.facts, writing.effects), aria_live="polite"),
        chips("part", say("ring.ui.copy.part"), parts, [writing.part], lambda part: slot.update(part=part)),
        _cost(slot) if writing.part == "cost" else _palette(slot),
        row(
            button(
                "write:clear",
                say("ring.ui.start-again"),
                partial(slot.set, Writing(kind=writing.kind, name=writing.name)),
            ),
            button("write:ask", say("ring.ui.copy.ask-each-time"), partial(save, (Effect(step="read"),))),
            button("write:save", say("ring.ui.copy.remember"), partial(save, writing.effects), look="primary"),
            look="fill",
        ),
        look="wide",
    )


def _palette(slot: Slot[Writing]) -> Children:
    writing = slot.value

    def add(effect: str) -> None:
        entry = AddEffect(effect=effect, who=writing.target if effect in palette.FOR_A_HOBBIT else "self")
        slot.update(**{writing.part: palette.gathered(getattr(writing, writing.part), entry)})

    targets = {who: named("ui", f"effect-{who}") for who in palette.TARGETS}
    yield chips("target", say("ring.ui.copy.target"), targets, [writing.target], lambda who: slot.update(target=who))
    effects = palette.palette(Position(players=(), hobbits={}, boxes=BOXES))
    buttons = [
        button(
            f"effect:{name}",
            named("palette", name),
            partial(add, name),
            symbol=f"ring/{sign}",
            look="tile",
            repeat=True,
        )
        for name, sign in effects.items()
    ]
    yield tray("signs", buttons)


def _cost(slot: Slot[Writing]) -> Children:
    cost = slot.value.cost

    def change(field: str, value: object) -> None:
        slot.update(cost=cost.model_copy(update={field: value}))

    def count(field: str, kind: str, value: int) -> None:
        change(field, {name: it for name, it in (getattr(cost, field) | {kind: value}).items() if it})

    payers = {who: named("ui.copy.payer", who) for who in PAYERS}
    yield chips("payer", say("ring.ui.copy.payer"), payers, [slot.value.payer], lambda who: slot.update(payer=who))
    symbols = [
        stepper(
            f"cost:{it}",
            named("symbol", it),
            cost.symbols.get(it, 0),
            partial(count, "symbols", it),
            symbol=f"ring/{it}",
        )
        for it in get_args(Symbol)
    ]
    tokens = [
        stepper(
            f"cost:{it}",
            named("ui.holding", it),
            cost.tokens.get(it, 0),
            partial(count, "tokens", it),
            symbol=f"ring/{it}",
        )
        for it in TOKENS
    ]
    cards = stepper(
        "cost:cards", say("ring.ui.match.cards"), cost.cards, partial(change, "cards"), symbol="ring/one-card"
    )
    shields = stepper(
        "cost:shields", say("ring.ui.holding.shield"), cost.shields, partial(change, "shields"), symbol="ring/shield"
    )
    yield h("div.ring-spaced", grid(symbols, cards, tokens, shields, width=260))
    yield note(say("ring.ui.copy.cost.hint"))
