"""Beside the outline of an event or a card: what can be added to the chosen branch, or set on the chosen effect."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import get_args

from referee.games.ring import queries
from referee.games.ring.model.entries import AddEffect
from referee.games.ring.model.ids import BOXES, Line, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.wording import CONDITIONS, describe, every_effect
from referee.games.ring.rules.hooks import STEPS
from referee.games.ring.screens.board.lines import activity_lines
from referee.games.ring.screens.my_copy.outline import NEW_OPTIONS, UNKNOWN, Writing
from referee.games.ring.screens.play.choices import tray
from referee.games.ring.steps import palette
from referee.text import Text, say
from referee.ui.kit import Child, Children, Handler, Node, button, chips, grid, h, note, row, stepper
from rulebook.ring.components import TOKENS, Cost, Effect, Symbol, Who

HOBBITS: tuple[Who, ...] = ("self", "active", "bearer", "one", "each", "others")
OWN_STEPS = ("end", "end-early", "spells")  # only the board that has them can use them


@dataclass(frozen=True)
class OrdersDraft:
    facts: Facts
    place: str  # the board of an event; none for a card
    writing: Writing
    write: Callable[[Writing], None]

    def change(self, **changes: object) -> None:
        self.write(self.writing.changed(self.writing.at, **changes))

    def add(self, effect: Effect) -> None:
        self.write(self.writing.added(effect))


def tools(pen: OrdersDraft) -> Children:
    effect = pen.writing.chosen
    return _settings(pen, effect) if effect else _palette(pen)


def _palette(pen: OrdersDraft) -> Children:
    writing = pen.writing

    def add(effect: str) -> None:
        entry = AddEffect(effect=effect, who=writing.target if effect in palette.FOR_A_HOBBIT else "self")
        pen.write(writing.with_branch(writing.at, palette.gathered(writing.branch, entry)))

    forks = [
        button(f"add:{name}", named("ui.copy.add", name), partial(pen.add, it)) for name, it in _forks(pen).items()
    ]
    yield tray("forks", forks)
    targets = {who: named("ui", f"effect-{who}") for who in palette.TARGETS}
    label = say("ring.ui.copy.target")
    yield chips("target", label, targets, [writing.target], lambda who: pen.write(writing.but(target=who)))
    effects = palette.palette(Position(players=(), hobbits={}, boxes=BOXES))
    buttons = [_tile(name, named("palette", name), sign, partial(add, name)) for name, sign in effects.items()]
    for effect, sign in _of_its_board(pen):
        words = h("span.ring-detail", describe(pen.facts, [effect.model_copy(update={"who": "self", "then": ()})]))
        look = "tile" if effect.step == "take" else "tile.long"
        buttons.append(_tile(f"{effect.step}:{effect.name}", words, sign, partial(pen.add, effect), look))
    yield tray("signs", buttons)


def _tile(name: str, label: Child, sign: str, on: Handler, look: str = "tile") -> Node:
    return button(f"effect:{name}", label, on, symbol=f"ring/{sign}", look=look, repeat=":" not in name)


def _forks(pen: OrdersDraft) -> dict[str, Effect]:
    forks = {
        "cost": Effect(step="demand", who="group"),
        "choice": Effect(step="choose", options=dict.fromkeys(NEW_OPTIONS[:2], ())),
    }
    if board := pen.facts.boards.get(pen.place):
        forks["condition"] = Effect(step="if-complete", name=board.main)
    return forks | {"unknown": Effect(step="read")}


def _of_its_board(pen: OrdersDraft) -> list[tuple[Effect, str]]:
    """What only an event does, each with its glyph."""
    if (board := pen.facts.boards.get(pen.place)) is None:
        return []
    cards = [name for name, card in pen.facts.cards.items() if card.place == pen.place]
    printed = {it.step: it for event in board.events for it in every_effect(pen.facts.events[event])}
    return [
        *((Effect(step="take", who=pen.writing.target, name=card), "feature-card") for card in cards),
        *((Effect(step="sauron-per-space", name=line), "eye") for line in board.lines_in_order),
        *((printed[step], "sundial") for step in OWN_STEPS if step in printed),
    ]


def _settings(pen: OrdersDraft, effect: Effect) -> Children:
    if effect.step in STEPS and STEPS[effect.step].personal:
        among = (*(["group"] if effect.step == "demand" else []), *HOBBITS, effect.who)
        whom = {who: named("who", who) for who in among}
        yield chips("who", say("ring.ui.copy.who"), whom, [effect.who], lambda who: pen.change(who=who))
    if palette.glyph_of(effect) and effect.step not in ("event", "charge"):
        yield stepper("count", say("ring.ui.copy.count"), effect.count, lambda it: pen.change(count=it), low=1)
    if effect.step in ("demand", "charge", "spells"):
        yield from _cost(pen, effect.cost or Cost())
    if effect.step in CONDITIONS and pen.place:
        yield from _condition(pen, effect)
    if effect.step in UNKNOWN:
        yield note(say("ring.ui.copy.unknown.hint"))
    if effect.step == "choose" and (free := [name for name in NEW_OPTIONS if name not in effect.options]):
        more = partial(pen.change, options=effect.options | {free[0]: ()})
        yield row(button("add:option", say("ring.ui.copy.add.option"), more, symbol="plus"))
    before, after = pen.writing.neighbours()
    if before or after:
        yield row(
            button(
                "move:up", say("ring.ui.copy.earlier"), (lambda: pen.write(pen.writing.moved(-1))) if before else None
            ),
            button(
                "move:down", say("ring.ui.copy.later"), (lambda: pen.write(pen.writing.moved(1))) if after else None
            ),
            look="fill",
        )
    yield note(say("ring.ui.copy.branch.hint"))


def _condition(pen: OrdersDraft, effect: Effect) -> Children:
    ends = {line: len(spaces) - 1 for line, spaces in pen.facts.boards[pen.place].lines.items()}

    def require(line: Line, steps: int) -> None:
        complete = steps == ends[line]
        pen.change(step="if-complete" if complete else "if-reached", name=line, count=1 if complete else steps)

    markers = {
        line: effect.count if effect.step == "if-reached" else end for line, end in ends.items() if line == effect.name
    }
    lines = queries.board_lines(pen.facts, Position(players=(), hobbits={}, place=pen.place, markers=markers))
    yield note(say("ring.ui.copy.condition.hint"))
    yield [activity_lines([line], require, markers=line.line == effect.name, tap="condition") for line in lines]


def _cost(pen: OrdersDraft, cost: Cost) -> Children:
    def change(field: str, value: object) -> None:
        pen.write(pen.writing.with_cost(cost.model_copy(update={field: value})))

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
