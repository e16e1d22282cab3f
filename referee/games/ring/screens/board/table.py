"""The whole table, put together."""

from collections.abc import Mapping

from referee.games.ring.model.position import Facts, Position
from referee.games.ring.queries.board import board_events, board_lines, foe_line
from referee.games.ring.screens.board.corruption import Rider, corruption_line
from referee.games.ring.screens.board.events import event_track
from referee.games.ring.screens.board.foes import Fighting, foe_row
from referee.games.ring.screens.board.hobbits import fellowship
from referee.games.ring.screens.board.journey import journey
from referee.games.ring.screens.board.lines import activity_lines
from referee.games.ring.screens.board.stops import stop
from referee.text import say
from referee.ui.kit import Handler, Node, glyph, h

ROW_OF_FOES = 4


def whole_table(
    facts: Facts, now: Position, show_events: Handler, fight: Fighting | None, players: Mapping[str, str]
) -> Node:
    return h(
        "div.ring-table",
        journey(facts, now),
        master_board(now),
        fellowship(now, players),
        _place(facts, now, show_events),
        foe_row(foe_line(facts, now), fight) if now.has_box("friends-and-foes") else None,
        data_crowded=sum(map(now.has_box, ("friends-and-foes", "sauron"))) or None,
        data_besieged=len(now.foes.line) > ROW_OF_FOES,
    )


def master_board(now: Position) -> Node:
    spaces: dict[str, int] = {hobbit: now.hobbits[hobbit].space for hobbit in now.living(now.players[0])}
    if not now.has_box("sauron"):
        return corruption_line(spaces, now.sauron, now.bearer)
    lord = now.dark_lord
    hand = h(
        "div.ring-hand",
        h("span", glyph("ring/sauron-card"), lord.hand, tap="rule:ring.sauron.cards"),
        h("span", glyph("ring/nazgul-card"), lord.nazgul, tap="rule:ring.sauron.nazgul-cards"),
        role="img",
        aria_label=say("ring.ui.saurons-cards", hand=lord.hand, nazgul=lord.nazgul),
    )
    return h(
        "div.ring-master", corruption_line(spaces, now.sauron, now.bearer, Rider(lord.rider, lord.returning)), hand
    )


def _place(facts: Facts, now: Position, show_events: Handler) -> Node:
    events = board_events(facts, now)
    if (board := now.board(facts)) is None:
        return stop(now.place, events)
    lines = activity_lines(board_lines(facts, now))
    track = event_track(events, show_events, confirmed=board.confirmed, under_way=now.on_board and not now.ending)
    return h("section.ring-place", lines, track, data_place=now.place)
