"""For "match the board": where a game can be put, and where it would go on from there."""

from referee.games.ring.engine import corrections, flow, jumps
from referee.games.ring.engine.registry import rules_for
from referee.games.ring.model.ids import named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.report.rewording import reworded
from referee.games.ring.steps.journey import route
from referee.text import Text


def named_steps(facts: Facts, place: str) -> dict[str, Text]:
    """Those from which a game can go on at that place."""
    return {step: named("event" if place in facts.stops else "step", step) for step in jumps.steps_at(facts, place)}


def position_at(facts: Facts, now: Position, place: str, step: str | None = None) -> Position:
    """Just before that step, or else before the place's first."""
    return jumps.jump(rules_for(facts), now, place, step or jumps.steps_at(facts, place)[0])


def nearest_step(facts: Facts, now: Position) -> str | None:
    """The named step that the open question belongs to."""
    top = now.top
    step = top.source.removeprefix("event.") if now.board(facts) is None else top.step
    tile = "tile" if top.name else "next-tile"
    step = {"minor-activation": "turn", "tile": tile, "leave-scenario": "scenario-end"}.get(step, step)
    return step if step in jumps.steps_at(facts, now.place) and now.place in route(facts, now) else None


def exact_step(facts: Facts, now: Position) -> str | None:
    """The game is at a named step only if going on from there would lose nothing."""
    if now.ending or now.played or (step := nearest_step(facts, now)) is None:
        return None
    again, _ = going_on(facts, now, position_at(facts, now, now.place, step))
    return step if again.stack == now.stack else None


def bearer_begins(saved: Position, place: str) -> bool:
    """The bearer begins at each place, so he is active until play has begun there."""
    begun = saved.tiles or saved.events or any(saved.markers.values()) or saved.active != saved.bearer
    return not (begun and place == saved.place)


def reachable_numbers(facts: Facts, now: Position) -> list[int]:
    """At a stop, the numbers on the main line at which the last scenario may have ended."""
    return jumps.numbers_before(facts, now, now.place)


def going_on(facts: Facts, before: Position, corrected: Position) -> tuple[Position, Text]:
    """Where saving a correction would lead, and what would be asked there."""
    rules = rules_for(facts)
    after = corrections.settle(rules, corrections.reconsider(rules, before, corrected))
    return after, reworded(rules, after, flow.open_title(rules, after)[0])
