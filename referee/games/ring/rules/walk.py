"""Runs the stack, one frame at a time, for as long as nothing needs asking."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from referee.games.ring.model.position import Frame, Position, frame
from referee.games.ring.rules.hooks import Rules

LONGEST_WALK = 1000  # only effects that a table's own copy has made circular get this far


def one_step(rules: Rules, now: Position) -> Position | None:
    """The position after the top frame, or None if the table must be asked or the game is over."""
    if now.ending:
        return None
    after = _resolve(rules, now.pop(), now.top) if now.stack else now.push(frame("turn"))
    return None if after is None else watched(rules, after)


def watched(rules: Rules, now: Position) -> Position:
    """What follows from where things stand, whatever put them there: the Rider's meeting, the military victory."""
    for box in rules.boxes(now):
        if box.watch and not now.ending:
            now = box.watch(rules.facts, now)
    return now


def walk(rules: Rules, now: Position) -> Iterator[Position]:
    """Every position from this one to the next question."""
    for _ in range(LONGEST_WALK):
        yield now
        if (after := one_step(rules, now)) is None:
            return
        now = after
    yield now.but(stack=(frame("read"),))


def to_question(rules: Rules, now: Position) -> Position:
    *_, last = walk(rules, now)
    return last


def casualties(now: Position) -> tuple[int, bool]:
    return sum(hobbit.eliminated for hobbit in now.hobbits.values()), now.ending is not None


def trail(rules: Rules, now: Position) -> list[Position]:
    """The moments that a card can still reach: since `earlier` or the last elimination, and up to the next."""
    return _trail(_Asked((id(rules.facts), id(now)), rules, now))


@dataclass(frozen=True)
class _Asked:
    """Compares by identity. Every card on offer asks for the same trail, and positions cannot be hashed."""

    identity: tuple[int, int]
    rules: Rules = field(compare=False)
    now: Position = field(compare=False)


@lru_cache(maxsize=8)
def _trail(asked: _Asked) -> list[Position]:
    rules, now = asked.rules, asked.now
    moments = list(walk(rules, now.earlier or now))
    if not any(moment.stack == now.stack for moment in reversed(moments)):
        moments = list(walk(rules, now))  # going back would drop a card that is still asking its questions
    return [moment for moment in moments if casualties(moment) == casualties(now)]


def back_to(rules: Rules, now: Position, *steps: str) -> Position | None:
    """The latest moment at which one of these steps was about to happen."""
    return next((moment for moment in reversed(trail(rules, now)) if is_at(rules, moment, *steps)), None)


def is_at(rules: Rules, now: Position, *steps: str) -> bool:
    top = now.top
    stands_for = (
        rules.steps[top.step].stands_for if top.step in rules.steps and now.options.cards_stop_activations else ""
    )
    return (top.step in steps or stands_for in steps) and top.name != "ignored"


def _resolve(rules: Rules, now: Position, top: Frame) -> Position | None:
    if (step := rules.steps.get(top.step)) is None:
        return now.push(top.next("read"))
    if top.who != "self" and not (step.shared and top.who in ("one", "group")):
        return now.push(*_for_whom(now, top))
    if step.personal and top.who == "self" and not now.alive(now.whom(top)):
        return now
    if any(top.step in box.questions and not now.has_box(box.id) for box in rules.all_boxes):
        return now
    for box in rules.boxes(now):
        if top.step in box.replaces:
            return now.push(top.but(step=box.replaces[top.step]))
    if step.run and (after := step.run(rules, now, top)) is not None:
        return after
    if step.menu and len(options := step.menu(rules, now, top).options) <= 1:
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
