"""Runs the stack, one frame at a time, for as long as nothing needs asking."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Generic, TypeVar

from referee.games.ring.model.ids import hobbit_name
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.model.questions import Menu, Option
from referee.games.ring.model.wording import describe
from referee.games.ring.rules.hooks import BOXES, STEPS, boxes, menu
from referee.text import say

T = TypeVar("T")
LONGEST_WALK = 1000  # only effects that a table's own copy has made circular get this far


def one_step(facts: Facts, now: Position) -> Position | None:
    """The position after the top frame, or None if the table must be asked or the game is over."""
    if now.ending:
        return None
    after = _resolve(facts, now.pop(), now.top) if now.stack else now.push(frame("turn"))
    return None if after is None else watched(facts, after)


def watched(facts: Facts, now: Position) -> Position:
    """What follows from where things stand, whatever put them there: the Rider's meeting, the military victory."""
    for box in boxes(now):
        if box.watch and not now.ending:
            now = box.watch(facts, now)
    return now


def walk(facts: Facts, now: Position) -> Iterator[Position]:
    """Every position from this one to the next question."""
    for _ in range(LONGEST_WALK):
        yield now
        if (after := one_step(facts, now)) is None:
            return
        now = after
    yield now.but(stack=(frame("read"),))


def to_question(facts: Facts, now: Position) -> Position:
    *_, last = walk(facts, now)
    return last


def casualties(now: Position) -> tuple[int, bool]:
    return sum(hobbit.eliminated for hobbit in now.hobbits.values()), now.ending is not None


def trail(facts: Facts, now: Position) -> list[Position]:
    """The moments that a card can still reach: since `earlier` or the last elimination, and up to the next."""
    return _trail(_Same(facts), _Same(now))


class _Same(Generic[T]):
    """Compares by identity. Every card on offer asks for the same trail, and positions cannot be hashed."""

    def __init__(self, value: T) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


@lru_cache(maxsize=8)
def _trail(facts: _Same[Facts], same: _Same[Position]) -> list[Position]:
    now = same.value
    moments = list(walk(facts.value, now.earlier or now))
    if not any(moment.stack == now.stack for moment in reversed(moments)):
        moments = list(walk(facts.value, now))  # going back would drop a card that is still asking its questions
    return [moment for moment in moments if casualties(moment) == casualties(now)]


def back_to(facts: Facts, now: Position, *steps: str) -> Position | None:
    """The latest moment at which one of these steps was about to happen."""
    return next((moment for moment in reversed(trail(facts, now)) if is_at(moment, *steps)), None)


def is_at(now: Position, *steps: str) -> bool:
    top = now.top
    stands_for = STEPS[top.step].stands_for if top.step in STEPS and now.options.cards_stop_activations else ""
    return (top.step in steps or stands_for in steps) and top.name != "ignored"


def _resolve(facts: Facts, now: Position, top: Frame) -> Position | None:
    if (step := STEPS.get(top.step)) is None:
        return now.push(top.next("read"))
    if top.who != "self" and not (step.shared and top.who in ("one", "group")):
        return now.push(*_for_whom(now, top))
    if step.personal and top.who == "self" and not now.alive(now.whom(top)):
        return now
    if any(top.step in box.questions and not now.has_box(box.id) for box in BOXES.values()):
        return now
    for box in boxes(now):
        if top.step in box.replaces:
            return now.push(top.but(step=box.replaces[top.step]))
    if step.run and (after := step.run(facts, now, top)) is not None:
        return after
    if step.menu and len(options := step.menu(facts, now, top).options) <= 1:
        return now.push(*(frame for option in options.values() for frame in option.frames))
    return None


def _for_whom(now: Position, top: Frame) -> list[Frame]:
    if top.who == "one":
        return [top.next("whom", then=(top.effect(),), hobbit=None)]
    hobbits = {
        "each": now.living(),
        "others": [hobbit for hobbit in now.living() if hobbit != now.active],
        "bearer": [now.bearer or now.active],
    }.get(top.who, [now.active])
    role = top.who if top.who in ("active", "bearer") else ""
    return [top.but(who="self", hobbit=hobbit, role=role) for hobbit in hobbits]


@menu("whom")
def whom(facts: Facts, now: Position, top: Frame) -> Menu:
    options: dict[str, Option] = {
        hobbit: Option(hobbit_name(hobbit), top.but(hobbit=hobbit).of(top.then), "hobbit") for hobbit in now.living()
    }
    return Menu(say("ring.ask.whom"), options, describe(facts, top.then))
