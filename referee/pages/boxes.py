"""Which boxes a page is about: those of the game in play, or else those that the device has picked."""

from collections.abc import Collection

from referee.core.model import Model
from referee.pages.titles import chosen_title, title_tabs
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Child, chips
from referee.ui.seat_view import AnySeatView
from rulebook.rules import book
from rulebook.schema import Language


class Boxes(Model):
    chosen: frozenset[str] = frozenset()


def box_names(title: str, language: Language) -> dict[str, str]:
    return {box: name[language] for box, name in book(title).boxes.items() if box != "base"}


def chosen_boxes(device: Device, view: AnySeatView | None) -> Collection[str]:
    return view.game.boxes(view.setup) if view else device.keep(Boxes(), chosen_title(device, view)).value.chosen


def box_picker(device: Device, view: AnySeatView | None) -> Child:
    if view:
        return None
    title = chosen_title(device, view)
    picked, names = device.keep(Boxes(), title), box_names(title, device.language)
    chosen = picked.value.chosen
    boxes = chips("box", say("ui.aid.boxes"), names, chosen, lambda box: picked.update(chosen=chosen ^ {box}))
    return title_tabs(device, view), boxes
