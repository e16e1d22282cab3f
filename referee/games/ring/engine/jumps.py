"""For "match the board": the position at any named step of any place."""

from itertools import dropwhile, takewhile

from referee.games.ring.model.ids import HobbitName
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.rules.hooks import Rules
from referee.games.ring.steps.journey import event_frame, fresh, route
from referee.games.ring.steps.turn import rest_of_turn, tile_frame

SCENARIO_STEPS = ("turn", "tile", "next-tile", "event", "action", "scenario-end")
TURN_STEPS = ("minor-activation", "tile", "action")


def steps_at(facts: Facts, place: str) -> tuple[str, ...]:
    if stop := facts.stops.get(place):
        return stop.events
    return (*SCENARIO_STEPS[:-1], "mount-doom") if place == facts.route[-1] else SCENARIO_STEPS


def jump(rules: Rules, now: Position, place: str, step: str) -> Position:
    """The position just before that step. Saving it as a correction runs on to the first question."""
    if place not in route(rules.facts, now) or step not in steps_at(rules.facts, place):
        raise ValueError(f"there is no step {step!r} at {place!r} in this game")
    if place != now.place:
        cards, reached = _cards_on_reaching(rules.facts, now, place), _reached(rules.facts, now, place)
        now = fresh(rules, now, place).but(cards=cards, reached=reached)
    now = now.but(ending=None, played=(), bearer=now.bearer or now.last_bearer or now.active)
    if step == "mount-doom":
        board = rules.facts.boards[place]
        now = now.but(markers=now.markers | {board.main: len(board.lines[board.main]) - 1})
    return now.but(stack=tuple(_stack(rules.facts, now, step)))


def first_steps(facts: Facts, now: Position) -> tuple[Frame, ...]:
    return tuple(_stack(facts, now, next(iter(steps_at(facts, now.place)), "")))


def with_active(now: Position, hobbit: HobbitName) -> Position:
    """It is another hobbit's turn, at the same step."""
    stack = tuple(each.but(hobbit=hobbit) if each.step in TURN_STEPS else each for each in now.stack)
    return now.but(active=hobbit, stack=stack)


def _stack(facts: Facts, now: Position, step: str) -> list[Frame]:
    if stop := facts.stops.get(now.place):
        events = dropwhile(lambda event: event != step, stop.events)
        return [*(event_frame(now.place, event) for event in events), frame("depart")]
    return {
        "turn": [frame("turn")],
        "tile": [tile_frame(now, "first"), *rest_of_turn(now)],
        "next-tile": [tile_frame(now), *rest_of_turn(now)],
        "event": [frame("event"), tile_frame(now), *rest_of_turn(now)],
        "action": rest_of_turn(now),
        "scenario-end": [frame("leave-scenario")],
        "mount-doom": [frame("mount-doom")],
    }[step]


def _cards_on_reaching(facts: Facts, now: Position, place: str) -> dict[str, str]:
    """Any card of a place that was jumped over may be in a hand; those of the places ahead are laid out again."""
    places = route(facts, now)
    ahead, passed = places[places.index(place) :], places[: places.index(place)]
    jumped = passed[passed.index(now.place) :] if now.place in passed else []
    perhaps = {name: "someone" for name, card in facts.cards.items() if card.place in jumped}
    known = {name: held for name, held in now.cards.items() if name in facts.cards}
    return perhaps | {name: held for name, held in known.items() if facts.cards[name].place not in ahead}


def numbers_before(facts: Facts, now: Position, place: str) -> list[int]:
    """Those on the main line of the last board on the way there. A loss at a stop scores the one that was reached."""
    boards = [facts.boards[it] for it in takewhile(lambda it: it != place, route(facts, now)) if it in facts.boards]
    return sorted({space.number for board in boards[-1:] for space in board.lines[board.main]})


def _reached(facts: Facts, now: Position, place: str) -> int:
    numbers = numbers_before(facts, now, place)
    return now.progress(facts) if now.progress(facts) in numbers[1:] else max(numbers, default=0)
