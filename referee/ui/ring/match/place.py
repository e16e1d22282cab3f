"""Where the fellowship is, at which step, and how far the markers have gone."""

from typing import TypeAlias

from referee.core.text import say
from referee.ring import jumps, queries
from referee.ring.names import HobbitName, Line, named
from referee.ring.position import Facts, Position
from referee.ring.setup import Setup
from referee.ui.kit import Children, chips, note, panel, toggle
from referee.ui.ring.board.lines import activity_lines
from referee.ui.screens import BoardEditor

Editor: TypeAlias = BoardEditor[Setup, Facts, Position]


def place_and_board(editor: Editor) -> Children:
    facts, now = editor.desk.facts, editor.position
    places = {place: named("place", place) for place in queries.route(facts, now)}
    steps, step = jumps.steps_at(facts, now.place), open_step(facts, now)
    hobbits = {hobbit: named("hobbit", hobbit) for hobbit in now.living(now.players[0])}

    def travel(place: str) -> None:
        if place != now.place:
            editor.set(jumps.jump(facts, now, place, next(iter(jumps.steps_at(facts, place)))))

    def hand_turn(hobbit: HobbitName) -> None:
        editor.set(jumps.with_active(now, hobbit))

    yield panel(
        None,
        chips("place", say("ring.ui.match.where"), places, [now.place], travel),
        chips(
            "step",
            say("ring.ui.match.step"),
            steps,
            [step],
            lambda to: editor.set(jumps.jump(facts, now, now.place, to)),
        ),
        chips("active", say("ring.ui.active"), hobbits, [now.active], hand_turn) if now.board(facts) else None,
    )
    if now.board(facts):
        yield panel(None, _board(editor))


def open_step(facts: Facts, now: Position) -> str:
    """The named step that the position is at, or nothing if it is in the middle of something."""
    top = now.top
    step = top.source.removeprefix("event.") if now.board(facts) is None else top.step
    tile = "tile" if top.name else "next-tile"
    step = {"minor-activation": "turn", "tile": tile, "leave-scenario": "scenario-end"}.get(step, step)
    return step if step in jumps.steps_at(facts, now.place) and not now.ending else ""


def _board(editor: Editor) -> Children:
    facts, now = editor.desk.facts, editor.position
    events = queries.board_events(facts, now)

    def move(line: Line, steps: int) -> None:
        editor.set(now.but(markers=now.markers | {line: steps}))

    yield note(say("ring.ui.match.markers"))
    yield activity_lines(queries.board_lines(facts, now), move)
    past = {0: say("ring.ui.none")} | {
        number: say("ring.ui.numbered", count=number, name=event.name) for number, event in enumerate(events, 1)
    }
    yield chips("events", say("ring.ui.match.events"), past, [now.events], lambda it: editor.set(now.but(events=it)))
    yield toggle(
        "ring-used", say("ring.ui.match.ring-used"), now.ring_used, lambda it: editor.set(now.but(ring_used=it))
    )
