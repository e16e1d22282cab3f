"""The table on a television: the corruption line, the hobbits, the board and the foes."""

from referee.games.ring.model.ids import HOBBITS
from referee.games.ring.queries.board import board_events
from referee.games.ring.queries.play import warnings
from referee.games.ring.screens.board.stops import last_view
from referee.games.ring.screens.board.table import whole_table
from referee.games.ring.screens.widgets import RingView, pawn
from referee.text import say
from referee.ui.kit import Children, h
from referee.ui.screens import BigScreen


def big_screen(view: RingView) -> BigScreen:
    seats, names = view.game.seating.awaited(view.facts, view.position), view.game.seats(view.setup)
    awaited = [
        pawn(seat, view.player(seat)) if seat in HOBBITS else h("span.badge", name, view.player(seat))
        for seat, name in names.items()
        if seat in seats
    ]
    board = whole_table(view.facts, view.position, lambda: None, None, view.players)
    details = last_view(view.position) if view.position.ending else _ahead(view)
    return BigScreen(board, awaited or h("span.badge", say("ring.ui.big.group")), details)


def _ahead(view: RingView) -> Children:
    facts, now = view.facts, view.position
    if now.in_turn:
        yield [h("p.ring-threat", threat.text) for threat in warnings(facts, now)]
    coming = next((event for event in board_events(facts, now) if not event.done), None)
    if coming and now.on_board:
        yield h("p.ring-context", h("b", say("ring.ui.next-event", event=coming.name)), coming.text)
