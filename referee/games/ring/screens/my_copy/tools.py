"""Beside the outline of an event or a card: what can be added to the chosen branch, or set on the chosen effect."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import get_args

from referee.games.ring.model.effects import CONDITIONS, UNKNOWN
from referee.games.ring.model.ids import Line, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.wording import describe
from referee.games.ring.queries.board import board_lines
from referee.games.ring.queries.my_copy import board_effects, settings_of, whole_palette, with_effect
from referee.games.ring.screens.board.lines import activity_lines
from referee.games.ring.screens.my_copy.outline import NEW_OPTIONS, Writing
from referee.games.ring.screens.widgets import tray
from referee.text import Text, say
from referee.ui.kit import Child, Children, Handler, Node, button, chips, grid, h, note, row, stepper
from rulebook.ring.components import TOKENS, Cost, Effect, Symbol


@dataclass(frozen=True)
class EffectsDraft:
    facts: Facts
    place: str  # the board of an event; none for a card
    writing: Writing
    write: Callable[[Writing], None]

    def change(self, **changes: object) -> None:
        self.write(self.writing.changed(self.writing.at, **changes))

    def add(self, effect: Effect) -> None:
        self.write(self.writing.added(effect))


def tools(draft: EffectsDraft) -> Children:
    effect = draft.writing.chosen
    return _settings(draft, effect) if effect else _palette(draft)


def _palette(draft: EffectsDraft) -> Children:
    writing, palette = draft.writing, whole_palette()

    def add(effect: str) -> None:
        draft.write(writing.with_branch(writing.at, with_effect(writing.branch, effect, writing.target)))

    forks = [
        button(f"add:{name}", named("ui.copy.add", name), partial(draft.add, it)) for name, it in _forks(draft).items()
    ]
    yield tray("forks", forks)
    targets = {who: named("ui", f"effect-{who}") for who in palette.targets}
    label = say("ring.ui.copy.target")
    yield chips("target", label, targets, [writing.target], lambda who: draft.write(writing.but(target=who)))
    buttons = [_tile(name, named("palette", name), sign, partial(add, name)) for name, sign in palette.effects.items()]
    for effect, sign in board_effects(draft.facts, draft.place, writing.target):
        words = h("span.ring-detail", describe(draft.facts, [effect.model_copy(update={"who": "self", "then": ()})]))
        look = "tile" if effect.step == "take" else "tile.long"
        buttons.append(_tile(f"{effect.step}:{effect.name}", words, sign, partial(draft.add, effect), look))
    yield tray("signs", buttons)


def _tile(name: str, label: Child, sign: str, on: Handler, look: str = "tile") -> Node:
    return button(f"effect:{name}", label, on, symbol=f"ring/{sign}", look=look, repeat=":" not in name)


def _forks(draft: EffectsDraft) -> dict[str, Effect]:
    forks = {
        "cost": Effect(step="demand", who="group"),
        "choice": Effect(step="choose", options=dict.fromkeys(NEW_OPTIONS[:2], ())),
    }
    if board := draft.facts.boards.get(draft.place):
        forks["condition"] = Effect(step="if-complete", name=board.main)
    return forks | {"unknown": Effect(step="read")}


def _settings(draft: EffectsDraft, effect: Effect) -> Children:
    settings = settings_of(draft.facts, effect)
    if settings.whom:
        whom = {who: named("who", who) for who in settings.whom}
        yield chips("who", say("ring.ui.copy.who"), whom, [effect.who], lambda who: draft.change(who=who))
    if settings.count:
        yield stepper("count", say("ring.ui.copy.count"), effect.count, lambda it: draft.change(count=it), low=1)
    if settings.cost:
        yield from _cost(draft, effect.cost or Cost())
    if effect.step in CONDITIONS and draft.place:
        yield from _condition(draft, effect)
    if effect.step in UNKNOWN:
        yield note(say("ring.ui.copy.unknown.hint"))
    if effect.step == "choose" and (free := [name for name in NEW_OPTIONS if name not in effect.options]):
        more = partial(draft.change, options=effect.options | {free[0]: ()})
        yield row(button("add:option", say("ring.ui.copy.add.option"), more, symbol="plus"))
    before, after = draft.writing.neighbours()
    if before or after:
        yield row(
            button(
                "move:up",
                say("ring.ui.copy.earlier"),
                (lambda: draft.write(draft.writing.moved(-1))) if before else None,
            ),
            button(
                "move:down", say("ring.ui.copy.later"), (lambda: draft.write(draft.writing.moved(1))) if after else None
            ),
            look="fill",
        )
    yield note(say("ring.ui.copy.branch.hint"))


def _condition(draft: EffectsDraft, effect: Effect) -> Children:
    ends = {line: len(spaces) - 1 for line, spaces in draft.facts.boards[draft.place].lines.items()}

    def require(line: Line, steps: int) -> None:
        complete = steps == ends[line]
        draft.change(step="if-complete" if complete else "if-reached", name=line, count=1 if complete else steps)

    markers = {
        line: effect.count if effect.step == "if-reached" else end for line, end in ends.items() if line == effect.name
    }
    lines = board_lines(draft.facts, Position(players=(), hobbits={}, place=draft.place, markers=markers))
    yield note(say("ring.ui.copy.condition.hint"))
    yield [activity_lines([line], require, markers=line.line == effect.name, tap="condition") for line in lines]


def _cost(draft: EffectsDraft, cost: Cost) -> Children:
    def change(field: str, value: object) -> None:
        draft.write(draft.writing.with_cost(cost.model_copy(update={field: value})))

    def count(field: str, kind: str, value: int) -> None:
        change(field, {name: it for name, it in (getattr(cost, field) | {kind: value}).items() if it})

    def of_kind(field: str, kind: str, label: Text, sign: str = "") -> Node:
        value = getattr(cost, field).get(kind, 0)
        return stepper(f"cost:{kind}", label, value, partial(count, field, kind), symbol=f"ring/{sign or kind}")

    def plain(field: str, label: Text, sign: str) -> Node:
        return stepper(f"cost:{field}", label, getattr(cost, field), partial(change, field), symbol=f"ring/{sign}")

    steppers = (
        [of_kind("symbols", it, named("symbol", it)) for it in get_args(Symbol)],
        plain("cards", say("ring.ui.match.cards"), "one-card"),
        plain("matching", say("ring.ui.copy.matching"), "feature-card"),
        plain("shields", say("ring.ui.holding.shield"), "shield"),
        [of_kind("tokens", it, named("ui.holding", it)) for it in TOKENS],
        of_kind("tokens", "any", say("ring.ui.copy.any-token"), "life-token"),
    )
    yield h("div.ring-costs", grid(steppers, width=300))
