"""Games to resume, new games, and news of the storage."""

from functools import partial

from referee.games import GAMES
from referee.journal.game_list import Listing, archive, list_games
from referee.pages.everything import everything_button
from referee.pages.frame import Content
from referee.pages.keeping import keeping_news
from referee.pages.mishaps import news
from referee.pages.names import game_name, on_day, when
from referee.pages.restoring import restore_field
from referee.pages.sketch import sketched_titles
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import (
    Child,
    Children,
    Node,
    badge,
    button,
    fold,
    grid,
    h,
    heading,
    note,
    panel,
    paragraph,
    row,
)
from rulebook.rules import book


def page(device: Device) -> Content:
    every = list_games(device.journal.store, with_deleted=True)
    games, deleted = ([game for game in every if game.notes.deleted == flag] for flag in (False, True))
    shown = [game for game in games if not game.archived]
    running = [game for game in shown if game.status and not game.is_over]
    archived = [game for game in games if game.archived]
    body = (
        news(device),
        keeping_news(device),
        [_unreadable(device, game) for game in shown if not game.status],
        [heading(say("ui.resume")), game_cards(device, running)] if running else None,
        heading(say("ui.new-game")),
        grid([_new_game(device, title) for title in GAMES], width=300),
        heading(say("ui.no-game-needed")),
        h("div.home-tools", _tools(device)),
        fold(say("ui.archived", count=len(archived)), game_cards(device, archived)) if archived else None,
        fold(say("ui.deleted.games", count=len(deleted)), game_cards(device, deleted)) if deleted else None,
        row(everything_button(device) if every else None, restore_field(device), backups_button(device)),
        note(say("ui.unofficial")),
    )
    return Content("Table Referee", body)


def game_cards(device: Device, games: list[Listing]) -> Node:
    return grid([_game_card(device, game) for game in games], width=300)


def _emblem(title: str) -> str:
    return f"{title}/{book(title).emblem}" if title in GAMES else "box"


def _game_card(device: Device, game: Listing) -> Node:
    hint: Child = None
    if game.status and game.played:
        now = game.status.outcome.text if game.status.outcome else game.status.question
        hint = (h("b", game.status.chapter), " · ", when(device, game.played), h("span.one-line", now))
        if game.notes.packed and not game.notes.packed.resumed and not game.is_over:
            hint = (hint, badge(say("evening.packed.mark"), symbol="box", look="gold"))
        if game.notes.result and not game.status.outcome:
            hint = (h("b", say("ui.result")), " · ", on_day(device, game.notes.result.day))
    resume = partial(device.go, game=game.id)
    symbol = _emblem(game.title)
    return button(f"game:{game.id}", game_name(game.title, game.name), resume, symbol=symbol, hint=hint, look="card")


def _new_game(device: Device, title: str) -> Node:
    start = partial(device.go, "new", title=title)
    hint = say(f"game.{title}.boxes")
    return button(
        f"new:{title}", say(f"game.{title}"), start, symbol=_emblem(title), hint=hint, look=f"card.cover.{title}"
    )


def _tools(device: Device) -> Children:
    for title in sketched_titles():
        ask, hint = partial(device.go, "sketch", title=title), say(f"game.{title}.sketch")
        yield button(f"home:sketch:{title}", say("ui.sketch"), ask, symbol="map", hint=hint, look="tile")
    yield button("home:learn", say("evening.learn"), partial(device.go, "learn"), symbol="learn", look="tile")
    tools = {"rules": "book", "calculators": "calculator", "aid": "aid", "my-copy": "box", "past": "chart"}
    for name, symbol in tools.items():
        yield button(f"home:{name}", say(f"ui.{name}"), partial(device.go, name), symbol=symbol, look="tile")


def backups_button(device: Device, tap: str = "go:backups") -> Node:
    return button(tap, say("ui.backups"), partial(device.go, "backups", game=""), symbol="undo")


def _unreadable(device: Device, game: Listing) -> Node:
    put_away = partial(archive, device.journal.store, game.id, True)
    ways = row(
        backups_button(device, f"backups:{game.id}"),
        button(f"put-away:{game.id}", say("ui.archive"), put_away, symbol="archive"),
    )
    return panel(game_name(game.title, game.name), paragraph(say("ui.damage.game")), ways, look="warning")
