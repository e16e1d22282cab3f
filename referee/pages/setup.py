"""Setting up a new game."""

from functools import partial

from referee.core.model import Model, Name
from referee.games import load_game, screens_of
from referee.pages.frame import Content
from referee.pages.my_copy import copy_editor
from referee.pages.settings import sleep_warning
from referee.pages.titles import chosen_title
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import button, findings, h, text_field
from referee.ui.seat_view import AnySeatView


class NewGame(Model):
    name: Name = ""


def page(device: Device, _view: AnySeatView | None) -> Content:
    game = load_game(chosen_title(device, None))
    editor = copy_editor(device, game)
    form, setup = screens_of(game.id).setup(editor)
    found = list(game.judge_setup(editor.facts, setup))
    new = device.keep(NewGame())

    def start(page: str) -> None:
        device.go(page, game=device.journal.start(game.id, setup, new.value.name.strip(), tap_id=device.tap_id))
        new.clear()

    legal = not any(finding.level == "refusal" for finding in found)
    footer = (
        h("div.grows", findings(found)),
        button("start:join", say("ui.join"), partial(start, "match") if legal else None),
        button("start", say("ui.start"), partial(start, "") if legal else None, symbol="check", look="primary"),
    )
    name = text_field("name", say("ui.name.optional"), new.value.name, lambda typed: new.update(name=typed))
    return Content(say(f"game.{game.id}"), (form, name, sleep_warning()), footer=footer)
