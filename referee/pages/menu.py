"""The menu: the pages that this device may open, in groups."""

from functools import partial

from referee.core.model import Model
from referee.games import screens_of
from referee.pages.countdown import starter
from referee.text import Text, say
from referee.ui.device import Device
from referee.ui.kit import Node, button, h, icon_button, row, sheet
from referee.ui.seat_view import AnySeatView

Way = tuple[object, str, str, Text]  # whether it is shown, its page, its symbol and its name


class Menu(Model):
    opened: bool = False


def menu_button(device: Device) -> Node:
    return icon_button("menu", "menu", say("ui.menu"), partial(device.keep_on_page(Menu()).update, opened=True))


def menu_sheet(device: Device, view: AnySeatView | None) -> Node | None:
    menu = device.keep_on_page(Menu())
    if not menu.value.opened:
        return None

    def leave(page: str) -> None:
        menu.clear()
        if page == "home":
            device.go(game="")
        else:
            device.go(page)

    def buttons(ways: list[Way], look: str = "") -> list[Node]:
        return [
            button(f"menu:{page}", label, partial(leave, page), symbol=symbol, look=look)
            for shown, page, symbol, label in ways
            if shown
        ]

    groups = [
        h("div.chips", h("span.caption", title), h("div.menu", tiles), role="group", aria_label=title)
        for title, ways in _groups(device, view)
        if (tiles := buttons(ways, "tile"))
    ]
    others: list[Way] = [
        (not view, "past", "chart", say("ui.past")),
        (True, "settings", "settings", say("ui.settings")),
        (view and not view.seat, "home", "home", say("ui.home")),
    ]
    countdown = starter(view, menu.clear) if view else None
    return sheet("menu", say("ui.menu"), menu.clear, groups, countdown, row(buttons(others), look="fill.menu-end"))


def _groups(device: Device, view: AnySeatView | None) -> list[tuple[Text, list[Way]]]:
    screens = screens_of(view.game.id) if view else None
    tablet = not (view and view.seat)
    game: list[Way] = [
        (view and tablet, "match", "edit", say("ui.match")),
        (view, "log", "list", say("ui.log")),
        (screens and screens.sketching, "sketch", "map", say("ui.what-if")),
        (view and tablet, "files", "download", say("ui.files")),
    ]
    aids: list[Way] = [
        (True, "calculators", "calculator", say("ui.calculators")),
        (True, "aid", "aid", say("ui.aid")),
        (not screens or screens.teaching, "learn", "learn", say("evening.learn")),
        (tablet, "my-copy", "box", say("ui.my-copy")),
    ]
    table: list[Way] = [
        (tablet and screens and screens.teaching, "lay-out", "check", say("evening.lay-out")),
        (view and tablet and device.host.phones, "seats", "phone", say("ui.seats")),
        (view and tablet and device.host.phones, "big-screen", "screen", say("big.title")),
        (view and not view.status.outcome and screens and screens.packing, "pack", "archive", say("evening.pack")),
    ]
    return [(say("ui.menu.game"), game), (say("ui.menu.help"), aids), (say("ui.menu.table"), table)]
