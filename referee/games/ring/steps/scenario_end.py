"""The end of a scenario, and Mount Doom."""

from referee.games.ring.model.ids import HobbitName
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.rules import scoring
from referee.games.ring.rules.hooks import Rules, Step
from referee.games.ring.rules.scoring import BEARER_DRAWS, FATTY_DRAWS


def is_finished(facts: Facts, now: Position) -> bool:
    board = now.board(facts)
    return board is not None and (not now.to_go(facts, board.main) or now.events >= len(board.events))


def close_scenario(rules: Rules, now: Position, ending: Frame | None = None) -> Position:
    """The rest of the turn falls away. What has already begun, such as a roll, is finished first."""
    if not now.in_turn or now.awaits("scenario-end"):
        return now
    stack = (*(each for each in now.stack if not _lapses(rules, each)), ending or frame("scenario-end"))
    return now.but(stack=stack, cut_short=tuple(each for each in now.stack if _lapses(rules, each)))


def _lapses(rules: Rules, waiting: Frame) -> bool:
    demanded_by_tile = waiting.step == "demand" and waiting.source.startswith("tile.")
    return demanded_by_tile or (waiting.step in rules.steps and rules.steps[waiting.step].lapses)


def end_early(rules: Rules, now: Position, top: Frame) -> Position:
    return close_scenario(rules, now, top.next("scenario-end", then=top.then, hobbit=None))


def scenario_end(rules: Rules, now: Position, top: Frame) -> Position:
    if now.place == rules.facts.route[-1]:
        reached = not now.to_go(rules.facts, rules.facts.boards[now.place].main)
        return now.push(frame("mount-doom") if reached else frame("end", name="last-event"))
    return now.push(
        *rules.joining(now, "scenario-end", top),
        frame("life-tokens", rule="ring.scenario-end.life-tokens"),
        frame("new-bearer"),
        frame("clean-up"),
        *(top.of(top.then) or [frame("depart")]),
    )


def missing(now: Position, hobbit: HobbitName) -> int:
    state = now.hobbits[hobbit]
    return scoring.missing_tokens(hobbit, state.hearts, state.suns, state.rings)


def steps_due(now: Position, top: Frame) -> dict[HobbitName, int]:
    """`picked` are the hobbits whom a card spares, and `name` the one who was lent a token."""
    return {it: max(0, missing(now, it) - (it == top.name)) for it in now.living() if it not in top.picked}


def life_tokens(rules: Rules, now: Position, top: Frame) -> Position:
    for hobbit, steps in steps_due(now, top).items():
        now = now.with_hobbit(hobbit, space=scoring.corrupted(now.hobbits[hobbit].space, steps))
    return now.push(top.next("corrupt", count=0, hobbit=now.living()[0]))  # all move at once; now see who met Sauron


def spare(rules: Rules, now: Position, top: Frame) -> Position:
    return now.amend("life-tokens", lambda due: [due.but(picked=(*due.picked, now.whom(top)))])


def lend_token(rules: Rules, now: Position, top: Frame) -> Position:
    return now.amend("life-tokens", lambda due: [due.but(name=now.whom(top))])


def new_bearer(rules: Rules, now: Position, top: Frame) -> Position:
    rings = {hobbit: now.hobbits[hobbit].rings for hobbit in now.living()}
    bearer = scoring.next_bearer(rings, now.bearer, now.options.bearer_keeps_ties) or now.active
    fatty = [frame("draw", hobbit="fatty", count=FATTY_DRAWS)] if now.alive("fatty") else []
    return now.but(bearer=bearer, active=bearer).push(frame("draw", hobbit=bearer, count=BEARER_DRAWS), *fatty)


def clean_up(rules: Rules, now: Position, top: Frame) -> Position:
    return now.but(hobbits={name: state.but(hearts=0, suns=0, rings=0) for name, state in now.hobbits.items()})


def mount_doom(rules: Rules, now: Position, top: Frame) -> Position:
    now = now.but(bearer=None, last_bearer=now.bearer or now.last_bearer)
    return now.push(*rules.joining(now, "mount-doom", top), frame("attempt"))


def attempt(rules: Rules, now: Position, top: Frame) -> Position:
    hobbit = now.living()[0]
    roll = frame("roll", hobbit=hobbit, source="source.mount-doom", rule="ring.mount-doom.attempt")
    return now.but(active=hobbit).push(roll, roll.next("attempted"))


def attempted(rules: Rules, now: Position, top: Frame) -> Position:
    if now.alive(top.hobbit):
        return now.push(top.next("big-shield", source="source.ring-destroyed"), top.next("end", name="ring-destroyed"))
    return now.push(frame("attempt"))


def leave_scenario(rules: Rules, now: Position, top: Frame) -> Position:
    """The table says that the scenario is over, wherever our markers stand."""
    return now.push(frame("scenario-end"))


STEPS = (
    Step("end-early", end_early),
    Step("scenario-end", scenario_end),
    Step("life-tokens", life_tokens, guarded=True, window=True),
    Step("spare", spare),
    Step("lend-token", lend_token),
    Step("new-bearer", new_bearer),
    Step("clean-up", clean_up),
    Step("mount-doom", mount_doom),
    Step("attempt", attempt),
    Step("attempted", attempted),
    Step("leave-scenario", leave_scenario),
)
