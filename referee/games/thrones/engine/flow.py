"""What every move goes through: the common checks, its own rules, and running on to the next question."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible, refusal
from referee.games.thrones.engine.audit import unplayable
from referee.games.thrones.engine.registry import VARIANT_OF, steps_in
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import house_name, name_of
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.rules.hooks import Move, Step, Variant, having
from referee.games.thrones.rules.naming import check_naming, with_names
from referee.games.thrones.rules.remarks import side_effects
from referee.games.thrones.rules.start_position import with_forces_read
from referee.games.thrones.rules.victory import is_over, won_outright

Trail = list[tuple[Position, Position]]  # before and after each step that ran by itself


def open_step(position: Position) -> Step:
    return steps_in(position.setup.variants)[position.stack[-1].step]


def judge(facts: Facts, position: Position, move: Move) -> list[Finding]:
    if move.facts and (broken := list(unplayable(facts, position))):
        return broken
    named = {**move.orders_assumed(facts, position), **move.orders_named(facts, position)}
    if strangers := list(_strangers(facts, position, move, *named)):
        return strangers
    in_step, findings = move.in_step(position), []
    if is_over(facts, position):
        findings.append(refusal("thrones.victory.instant", "over"))
    if not in_step:
        out_of_step = impossible if move.needs_step else refusal
        findings.append(out_of_step("thrones.round.step", step=name_of("step", position.task.step)))
    if named:
        findings += check_naming(facts, position, named)
    if _hopeless(findings):
        return findings
    position = with_what_it_says(facts, position, move)
    findings += move.judge(facts, position)
    if _hopeless(findings):
        return findings
    for variant in having(facts, position.setup, Variant.check):
        findings += variant.check(facts, position, move)
    if position.battle and not in_step and not _hopeless(findings):
        findings += unplayable(facts, move.apply(facts, position))  # it must leave the battle fit to be fought
    return findings


def _hopeless(findings: list[Finding]) -> bool:
    return bool(findings) and any(finding.final for finding in findings)


def _strangers(facts: Facts, position: Position, move: Move, *ordered: str) -> Iterator[Finding]:
    """What the move names that is no part of this game."""
    variant = VARIANT_OF.get(type(move))
    if variant and variant not in position.setup.variants:
        yield impossible("thrones.variants.combine", "absent", variant=name_of("variant", variant))
    areas = board_of(facts, position).areas
    for area in dict.fromkeys((*move.areas_named(), *ordered)):
        if area not in areas:
            yield impossible("thrones.setup.start", "no-such-area", area=area)
    for house in dict.fromkeys(move.houses_named()):
        if house not in position.houses:
            yield impossible("thrones.setup.players", "absent", house=house_name(house))


def passes(facts: Facts, position: Position, move: Move) -> bool:
    """Whether the move would be accepted with no question asked."""
    return all(finding.level == "reminder" for finding in judge(facts, position, move))


def with_what_it_says(facts: Facts, position: Position, move: Move) -> Position:
    """With what the move tells us about the board on its way: unknown orders, and a neutral force's strength."""
    position = with_names(facts, position, move.orders_named(facts, position), move.orders_assumed(facts, position))
    return with_forces_read(facts, position, move.facts) if move.facts else position


def as_if_made(facts: Facts, position: Position, move: Move) -> Position:
    """The move itself, before any step has run on from it."""
    return _make(facts, _ready_for(facts, position, move), move)


def _ready_for(facts: Facts, position: Position, move: Move) -> Position:
    if position.verdict and not position.battle and not move.amends_verdict:
        position = position.but(verdict=None)
    return with_what_it_says(facts, position, move)


def _make(facts: Facts, before: Position, move: Move) -> Position:
    after = move.apply(facts, before)
    for variant in having(facts, before.setup, Variant.applied):
        after = variant.applied(facts, before, move, after)
    return after


def apply(facts: Facts, position: Position, move: Move, trail: Trail | None = None) -> Position:
    return _run_on_from(facts, position, as_if_made(facts, position, move), trail)


def _run_on_from(facts: Facts, before: Position, made: Position, trail: Trail | None) -> Position:
    return run_on(facts, made, counted=None if before.battle else before.areas, trail=trail)


def apply_and_explain(facts: Facts, position: Position, move: Move) -> tuple[Position, list[Finding]]:
    named, trail = _ready_for(facts, position, move), Trail()
    made = _make(facts, named, move)
    after = _run_on_from(facts, position, made, trail)
    remarks = [*move.explain(facts, named, made), *explain(facts, trail), *side_effects(facts, position, after)]
    for variant in having(facts, position.setup, Variant.explain):
        remarks += variant.explain(facts, position, move, after)
    return after, remarks


def explain(facts: Facts, trail: Trail) -> list[Finding]:
    return [remark for before, after in trail for remark in open_step(before).explain(facts, before, after)]


def unasked(trail: Trail, move: Move) -> list[Position]:
    """Where the move could have been entered, had these steps asked in spite of having only one outcome."""
    return [position for position, _ in trail if move.in_step(position) and open_step(position).has_matter(position)]


def run_on(facts: Facts, position: Position, counted: object = None, trail: Trail | None = None) -> Position:
    """Resolve whatever has only one outcome, until a step asks or a house has won.

    `counted` is the `areas` whose castles were counted last: most steps leave it as it is.
    """
    steps, variants = steps_in(position.setup.variants), having(facts, position.setup, Variant.interrupt)
    while True:
        after = None
        if position.areas is not counted and won_outright(facts, position):
            return position
        if position.battle is None:
            counted = position.areas
            for variant in variants:
                after = after or variant.interrupt(facts, position)
        if after is None:
            after = steps[position.stack[-1].step].run(facts, position)
            if after is None:
                return position
            if trail is not None:
                trail.append((position, after))
        position = after


def candidates(facts: Facts, position: Position) -> Iterator[Move]:
    """What the open step and the variants put forward, not yet judged."""
    if not is_over(facts, position):
        yield from open_step(position).offers(facts, position)
        for variant in having(facts, position.setup, Variant.offers):
            yield from variant.offers(facts, position)
