"""Which of the games a page is about."""

from functools import partial

from referee.games import GAMES
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Node, button, row
from referee.ui.seat_view import AnySeatView


def chosen_title(device: Device, view: AnySeatView | None) -> str:
    if view:
        return view.game.id
    return title if (title := device.route.get("title", "")) in GAMES else GAMES[0]


def title_tabs(device: Device, view: AnySeatView | None) -> Node | None:
    if view:
        return None
    chosen = chosen_title(device, view)
    tabs = [
        button(f"title:{title}", say(f"game.{title}"), partial(device.turn_to, title=title), chosen=title == chosen)
        for title in GAMES
    ]
    return row(tabs, look="tabs")
