"""Ask the board, on the home screen; and in a game, What if."""

from functools import partial

from referee.games import GAMES, load_game, screens_of
from referee.pages.frame import Content
from referee.text import catalog, say
from referee.ui.device import Device
from referee.ui.kit import Node, button, h, icon, note
from referee.ui.seat_view import AnySeatView
from referee.ui.sketching import AnySketch, HomeSketch, WhatIf


def sketched_titles() -> list[str]:
    """Known by a message, so that the home screen loads no game's screens."""
    return [title for title in GAMES if f"game.{title}.sketch" in catalog("en")]


def open_sketch(device: Device, view: AnySeatView | None, title: str) -> AnySketch | None:
    """The sketch that another page, such as lookup, should ask about. It has `facts`, `position` and `sketch`.

    In a game that is What if, if the device has come from there. Outside one it is the home screen's, unless blank.
    """
    if view:
        return _sketch(device, view, title) if "sketch" in device.route else None
    found = _sketch(device, None, title)
    return found if found and found.sketch != found.untouched else None


def page(device: Device, view: AnySeatView | None) -> Content:
    wished = [title for title in GAMES if title == device.route.get("title")]
    title = view.game.id if view else next(iter((*wished, *sketched_titles(), *GAMES)))
    found, name = _sketch(device, view, title), say("ui.what-if" if view else "ui.sketch")
    if found is None:
        return Content(name, note(say("ui.sketch.none")))
    return Content(name, found.sketching.draw(found), banner=_news(found))


def _sketch(device: Device, view: AnySeatView | None, title: str) -> AnySketch | None:
    sketching = screens_of(title).sketching
    if sketching is None:
        return None
    return WhatIf(view, sketching) if view else HomeSketch(device, load_game(title), sketching)


def _news(found: AnySketch) -> Node | None:
    if isinstance(found, HomeSketch) and found.damaged:
        return h("div.notice.trouble", icon("reminder"), h("span", say("ui.sketch.damaged")), role="status")
    if isinstance(found, WhatIf) and found.is_behind:
        again = button("sketch:again", say("ui.what-if.again"), partial(found.keep, found.untouched))
        return h("div.notice.behind", icon("reminder"), h("span", say("ui.what-if.behind")), again, role="status")
    return None
