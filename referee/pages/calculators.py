"""The calculators, which need no game set up."""

from functools import partial

from referee.games import GAMES, calculator_screens_of
from referee.pages.frame import Content
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import button, h
from referee.ui.seat_view import AnySeatView


def page(device: Device, view: AnySeatView | None) -> Content:
    titles = [view.game.id] if view else GAMES
    screens = {name: screen for title in titles for name, screen in calculator_screens_of(title).items()}
    chosen = name if (name := device.route.get("tab", "")) in screens else next(iter(screens))
    tabs = [
        button(
            f"tab:{name}", screen.title, partial(device.turn_to, tab=name), symbol=screen.symbol, chosen=name == chosen
        )
        for name, screen in screens.items()
    ]
    screen = screens[chosen]
    body = screen.in_a_game(view) if view and screen.in_a_game else screen.draw(device)
    return Content(say("ui.calculators"), (h("div.row.tabs", tabs), h("div.column", body)))
