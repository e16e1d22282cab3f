"""Writing down what an event or a card does: effects from the palette, perhaps behind a condition or a cost."""

from functools import partial
from typing import TypeAlias, get_args

from referee.core.text import Text, say
from referee.ring import queries
from referee.ring.entries import AddEffect
from referee.ring.names import BOXES, Line, named
from referee.ring.position import Facts, Position
from referee.ring.steps import palette
from referee.ring.wording import describe
from referee.ui.device import Slot
from referee.ui.kit import Children, Node, button, chips, grid, h, icon_button, note, row, sheet, stepper
from referee.ui.ring.board.lines import activity_lines
from referee.ui.ring.my_copy.writing import Part, Writing, reopened
from referee.ui.ring.play.choices import tray
from referee.ui.screens import CopyEditor
from rulebook.ring.components import TOKENS, Effect, Effects, Symbol, Who

Editor: TypeAlias = CopyEditor[Facts]
PAYERS: tuple[Who, ...] = ("group", "one", "each", "active", "bearer")


def _place_of(facts: Facts, kind: str, name: str) -> str:
    """The board that an event belongs to; none for a card."""
    return next((place for place, board in facts.boards.items() if kind == "event" and name in board.events), "")


def slot_row(editor: Editor, kind: str, name: str, text: Text) -> Node:
    def write() -> None:
        facts = editor.facts
        known = facts.remembered.get(name, facts.events.get(name, ()))
        editor.device.keep(Writing()).set(reopened(kind, name, known, facts.boards.get(_place_of(facts, kind, name))))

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

    facts, place = editor.facts, _place_of(editor.facts, writing.kind, writing.name)
    effects = writing.effects(facts.boards.get(place))
    parts = {part: named("ui.copy.part", part) for part in get_args(Part) if place or part != "condition"}
    draw = {"condition": _condition, "cost": _cost}.get(writing.part, _palette)
    return sheet(
        "write",
        named(writing.kind, writing.name),
        slot.clear,
        h("p.ring-context.ring-detail", describe(facts, effects), aria_live="polite"),
        chips("part", say("ring.ui.copy.part"), parts, [writing.part], lambda part: slot.update(part=part)),
        draw(facts, place, slot),
        row(
            button("write:clear", say("ring.ui.copy.clear-part"), partial(slot.set, writing.without_part())),
            button("write:ask", say("ring.ui.copy.ask-each-time"), partial(save, (Effect(step="read"),))),
            button("write:save", say("ring.ui.copy.remember"), partial(save, effects), look="primary"),
            look="fill",
        ),
        look="wide",
    )


def _condition(facts: Facts, place: str, slot: Slot[Writing]) -> Children:
    condition = slot.value.condition

    def require(line: Line, steps: int) -> None:
        slot.update(condition={name: it for name, it in (condition | {line: steps}).items() if it})

    yield note(say("ring.ui.copy.condition.hint"))
    lines = queries.board_lines(facts, Position(players=(), hobbits={}, place=place, markers=condition))
    yield activity_lines(lines, require, tap="condition")


def _of_its_board(facts: Facts, place: str, writing: Writing) -> dict[str, tuple[Effect, str]]:
    """What only an event does, each with its glyph."""
    cards = [name for name, card in facts.cards.items() if place and card.place == place]
    own = [(Effect(step="take", who=writing.target, name=card), "feature-card") for card in cards]
    own += [(Effect(step="sauron-per-space", name=line), "eye") for line in writing.condition]
    printed = facts.events.get(writing.name, ())
    own += [(it, "eye") for effect in printed for it in effect.otherwise if it.step == "end"]
    return {f"{effect.step}:{effect.name}": (effect, sign) for effect, sign in own}


def _palette(facts: Facts, place: str, slot: Slot[Writing]) -> Children:
    writing = slot.value

    def append(effect: Effect) -> None:
        if effect not in (effects := getattr(writing, writing.part)):
            slot.update(**{writing.part: (*effects, effect)})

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
    for name, (effect, sign) in _of_its_board(facts, place, writing).items():
        label = h("span.ring-detail", describe(facts, [effect.model_copy(update={"who": "self"})]))
        look = "tile" if effect.step == "take" else "tile.long"
        buttons.append(button(f"effect:{name}", label, partial(append, effect), symbol=f"ring/{sign}", look=look))
    yield tray("signs", buttons)


def _cost(facts: Facts, place: str, slot: Slot[Writing]) -> Children:
    cost = slot.value.cost

    def change(field: str, value: object) -> None:
        slot.update(cost=cost.model_copy(update={field: value}))

    def count(field: str, kind: str, value: int) -> None:
        change(field, {name: it for name, it in (getattr(cost, field) | {kind: value}).items() if it})

    def counter(field: str, kind: str, label: Text) -> Node:
        value = getattr(cost, field).get(kind, 0)
        return stepper(f"cost:{kind}", label, value, partial(count, field, kind), symbol=f"ring/{kind}")

    payers = {who: named("ui.copy.payer", who) for who in PAYERS}
    yield chips("payer", say("ring.ui.copy.payer"), payers, [slot.value.payer], lambda who: slot.update(payer=who))
    symbols = [counter("symbols", it, named("symbol", it)) for it in get_args(Symbol)]
    tokens = [counter("tokens", it, named("ui.holding", it)) for it in TOKENS]
    cards = stepper(
        "cost:cards", say("ring.ui.match.cards"), cost.cards, partial(change, "cards"), symbol="ring/one-card"
    )
    shields = stepper(
        "cost:shields", say("ring.ui.holding.shield"), cost.shields, partial(change, "shields"), symbol="ring/shield"
    )
    yield h("div.ring-spaced", grid(symbols, cards, tokens, shields, width=260))
    yield note(say("ring.ui.copy.cost.hint"))
