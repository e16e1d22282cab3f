"""Setting up a new game."""

from functools import partial

from referee.core.model import Model, Name
from referee.games import load_game, screens_of
from referee.journal.game_list import list_games
from referee.journal.notes import GameNotes
from referee.pages.frame import Content
from referee.pages.my_copy import copy_editor
from referee.pages.players import draft_names, forget_draft_names, new_players_panel
from referee.pages.settings import sleep_warning
from referee.pages.titles import chosen_title
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import button, findings, h, text_field, toggle
from referee.ui.seat_view import AnySeatView


class NewGame(Model):
    name: Name = ""
    first_game: bool | None = None  # until the table says, whether it has a game of this title yet


def page(device: Device, _view: AnySeatView | None) -> Content:
    game = load_game(chosen_title(device, None))
    editor = copy_editor(device, game)
    form, setup = screens_of(game.id).setup(editor)
    found = list(game.judge_setup(editor.facts, setup))
    new, seats = device.keep(NewGame()), game.seats(setup)

    guided, first = bool(screens_of(game.id).teaching), new.value.first_game
    if first is None:
        first = guided and all(listed.title != game.id for listed in list_games(device.journal.store))

    def start(page: str) -> None:
        name, notes = new.value.name.strip(), GameNotes(players=draft_names(device, game.id, seats), first_game=first)
        device.go(page, game=device.journal.start(game.id, setup, name, tap_id=device.tap_id, notes=notes))
        new.clear()
        forget_draft_names(device, game.id)

    legal = not any(finding.level == "refusal" for finding in found)
    footer = (
        h("div.grows", findings(found)),
        button("start:join", say("ui.join"), partial(start, "match") if legal else None),
        button("start", say("ui.start"), partial(start, "") if legal else None, symbol="check", look="primary"),
    )
    name = text_field("name", say("ui.name.optional"), new.value.name, lambda typed: new.update(name=typed))
    explain = toggle("first-game", say("evening.first-game"), first, lambda on: new.update(first_game=on))
    body = (form, new_players_panel(device, game.id, seats), explain if guided else None, name, sleep_warning())
    return Content(say(f"game.{game.id}"), body, footer=footer)
