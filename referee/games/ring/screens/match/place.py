"""Where the fellowship is, at which step, and how far the markers have gone."""

from functools import partial

from referee.games.ring.model.ids import Line, named
from referee.games.ring.queries.board import board_events, board_lines, places
from referee.games.ring.queries.match import named_steps, reachable_numbers
from referee.games.ring.screens.board.lines import activity_lines
from referee.games.ring.screens.match import navigation
from referee.games.ring.screens.match.navigation import OPEN, Editor
from referee.text import say
from referee.ui.kit import Children, Node, chips, note, panel, toggle


def place_and_board(editor: Editor) -> Children:
    facts, now = editor.view.facts, editor.position
    road = places(facts, now)
    steps = named_steps(facts, now.place)
    if now.place == editor.view.position.place and navigation.saved_step(editor) == OPEN:
        steps = {OPEN: say("ring.ui.match.open-step"), **steps}
    hobbits = {hobbit: named("hobbit", hobbit) for hobbit in now.living(now.players[0])}
    active = chips("active", say("ring.ui.active"), hobbits, [now.active], partial(navigation.hand_turn, editor))
    yield panel(
        None,
        chips("place", say("ring.ui.match.where"), road, [now.place], partial(navigation.travel, editor)),
        chips(
            "step",
            say("ring.ui.match.step"),
            steps,
            [navigation.shown_step(editor)],
            partial(navigation.go_on_from, editor),
        ),
        active if now.board(facts) else _reached(editor),
    )
    if now.board(facts):
        yield panel(None, _board(editor))


def _reached(editor: Editor) -> Node | None:
    now = editor.position
    numbers = {number: number for number in reachable_numbers(editor.view.facts, now)}
    if not numbers:
        return None
    label = say("ring.ui.match.reached")
    return chips(
        "reached",
        label,
        numbers | {now.reached: now.reached},
        [now.reached],
        lambda it: editor.set(now.but(reached=it)),
    )


def _board(editor: Editor) -> Children:
    facts, now = editor.view.facts, editor.position
    events = board_events(facts, now)

    def move(line: Line, steps: int) -> None:
        listed = navigation.opening(editor, now.place).markers
        markers = {name: it for name, it in (now.markers | {line: steps}).items() if it or name in listed}
        editor.set(now.but(markers=markers))

    yield note(say("ring.ui.match.markers"))
    yield activity_lines(board_lines(facts, now), move)
    past = {0: say("ring.ui.none")} | {
        number: say("ring.ui.numbered", count=number, name=event.name) for number, event in enumerate(events, 1)
    }
    yield chips("events", say("ring.ui.match.events"), past, [now.events], lambda it: editor.set(now.but(events=it)))
    yield toggle(
        "ring-used", say("ring.ui.match.ring-used"), now.ring_used, lambda it: editor.set(now.but(ring_used=it))
    )
