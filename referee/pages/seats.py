"""Giving a player's phone its seat."""

from functools import partial

from referee.core.model import Model
from referee.journal.access import give_seat, given_seats
from referee.journal.appeals import switch_own_moves
from referee.pages.frame import Content
from referee.pages.invitation import invitation
from referee.pages.settings import sleep_warning
from referee.text import say
from referee.ui.kit import Child, Node, button, grid, panel, paragraph, row, sheet, toggle
from referee.ui.seat_view import AnySeatView


class Handover(Model):
    """A code is shown once. Showing a seat again makes a new one, so nobody can look in unnoticed."""

    seat: str = ""
    code: str = ""


def page(view: AnySeatView) -> Content:
    store, handover = view.device.journal.store, view.device.keep(Handover(), view.open_game.id)
    names, given = view.game.seats(view.setup), given_seats(store, view.open_game.id)

    def give(seat: str) -> None:
        handover.set(Handover(seat=seat, code=give_seat(store, view.open_game.id, seat)))

    def card(seat: str) -> Node:
        hint = say("ui.seats.again" if seat in given else "ui.seats.give")
        ask = partial(handover.update, seat=seat) if seat in given else partial(give, seat)
        symbol = "check" if seat in given else "phone"
        return button(
            f"seat:{seat}",
            (names[seat], view.player(seat)),
            ask,
            symbol=symbol,
            hint=hint,
            look="card",
            chosen=seat in given,
        )

    over, (seat, code) = None, (handover.value.seat, handover.value.code)
    if seat in names:
        if code:
            done = button("seat:done", say("ui.done"), handover.clear, look="primary")
            shown: Child = (paragraph(say("ui.seats.scan")), invitation(view.device, seat=code), done)
        else:
            again = button("seat:again", say("ui.seats.new-code"), partial(give, seat), look="danger")
            shown = (
                paragraph(say("ui.seats.replace")),
                row(button("seat:keep", say("ui.cancel"), handover.clear), again, look="fill"),
            )
        over = sheet("seat", view.seat_and_player(seat), handover.clear, shown)
    body = (
        paragraph(say("ui.seats.hint")),
        None if view.device.host.keyed else panel(None, paragraph(say("ui.needs-lan")), look="warning"),
        grid([card(seat) for seat in names], width=260),
        _own_moves(view),
        sleep_warning(),
    )
    return Content(say("ui.seats"), body, over=over)


def _own_moves(view: AnySeatView) -> Node:
    switch, on = partial(switch_own_moves, view.device.journal, view.open_game.id), view.open_game.notes.own_moves
    return toggle("own-moves", say("seat.own-moves"), on, switch, hint=say("seat.own-moves.hint"))
