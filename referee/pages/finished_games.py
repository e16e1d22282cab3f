"""Past games: the time played, who wins, the scores by boxes and difficulty, and each game."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

from referee.core.model import Model, Name
from referee.games import GAMES
from referee.journal.game_list import list_games
from referee.journal.notes import TimePlayed
from referee.journal.players import MAX_PLAYER_NAME, person, rename_person, tidied
from referee.pages.frame import Content
from referee.pages.names import on_day
from referee.pages.results import Finished, conditions, duration, finished_games, sides_of
from referee.pages.results_file import results_file
from referee.text import Text, catalog, say
from referee.text.grammar import listed
from referee.ui.device import Device
from referee.ui.kit import (
    Child,
    Children,
    Node,
    badge,
    button,
    grid,
    h,
    heading,
    note,
    panel,
    paragraph,
    row,
    sheet,
    table,
    text_field,
)
from referee.ui.seat_view import AnySeatView

LATEST = 12


class Browsing(Model):
    all_games: bool = False
    conditions: str = ""  # only these games, by score
    renaming: Name = ""
    to: Name = ""


def page(device: Device, _view: AnySeatView | None) -> Content:
    every = finished_games(list_games(device.journal.store))
    title = device.route.get("title", "")
    title = title if title in GAMES else every[0].listing.title if every else GAMES[0]
    games = [game for game in every if game.listing.title == title]
    counted = [game for game in games if game.counts]
    tabs = [
        button(f"title:{one}", say(f"game.{one}"), partial(device.go, "past", title=one), chosen=one == title)
        for one in GAMES
    ]
    enter = partial(device.go, "result", game="", title=title)
    export = partial(_export, device, every)
    body = (
        row(row(tabs, look="tabs"), button("past:enter", say("ui.result.enter"), enter, symbol="plus"), look="spread"),
        _totals(counted) if counted else None,
        h("div.halves", _by_person(device, counted), _by_side(title, counted)),
        _scores(device, counted),
        _games(device, games) if games else panel(None, paragraph(say("ui.past.none")), note(say("ui.past.none.hint"))),
        row(button("past:export", say("ui.past.export"), export, symbol="download")) if every else None,
    )
    return Content(say("ui.past"), body, over=_renaming_sheet(device))


def _export(device: Device, games: list[Finished]) -> None:
    device.save_file("table-referee-results.csv", results_file(device, games))


def _mean(numbers: list[int]) -> int:
    """A half goes up, as on paper. `round` would make 70 of 70.5."""
    return (2 * sum(numbers) + len(numbers)) // (2 * len(numbers))


def _totals(games: list[Finished]) -> Node:
    times = [game.time_played for game in games if game.time_played]
    whole = [time.minutes for time in times if time.whole]
    total = TimePlayed.model_construct(minutes=sum(time.minutes for time in times), whole=len(whole) == len(games))
    figures: list[tuple[Child, Text]] = [(len(games), say("ui.past.games", count=len(games)))]
    figures += [(duration(total), say("ui.past.time"))] if times else []
    figures += [(duration(TimePlayed(minutes=_mean(whole))), say("ui.past.mean"))] if whole[1:] else []
    untimed = len(games) - len(whole)
    return panel(
        None,
        h("div.figures", [h("p", h("b", figure), h("span.note", words)) for figure, words in figures]),
        note(say("ui.past.untimed", count=untimed)) if untimed else None,
    )


def _by_person(device: Device, games: list[Finished]) -> Node | None:
    wins: dict[str, list[bool]] = defaultdict(list)
    spelled: dict[str, str] = {}
    for game in games:
        winners = {person(name) for seat, name in game.players.items() if seat in game.winners}
        for who, name in {person(name): name for name in game.players.values()}.items():
            wins[who].append(who in winners)
            spelled.setdefault(who, name)

    def named(name: str) -> Node:
        rename = partial(device.keep_on_page(Browsing()).update, renaming=name, to=name)
        return button(f"person:{name}", h("bdi", name), rename, look="quiet")

    lines = [(named(spelled[who]), won) for who, won in sorted(wins.items())]
    return _wins(say("ui.past.player"), lines) if lines else None


def _by_side(title: str, games: list[Finished]) -> Node | None:
    wins: dict[str, tuple[Child, list[bool]]] = {}
    for game in games:
        for key, side in sides_of(game.game, game.setup).items():
            wins.setdefault(key, (side.name, []))[1].append(side.is_among(game.winners))
    own_word = f"game.{title}.side"
    return _wins(say(own_word if own_word in catalog("en") else "ui.past.side"), wins.values()) if wins else None


def _wins(who: Text, lines: Iterable[tuple[Child, list[bool]]]) -> Node:
    ranked = sorted(lines, key=lambda line: (-sum(line[1]), len(line[1])))
    cells: list[list[Child]] = [
        [name, len(won), sum(won), say("ui.per-cent", share=_mean([100 * one for one in won]))] for name, won in ranked
    ]
    head = [who, say("ui.past.played"), say("ui.past.wins"), say("ui.past.share")]
    return panel(None, table([*head], cells), look="standings")


def _scores(device: Device, games: list[Finished]) -> Node | None:
    browsing, alike = device.keep_on_page(Browsing()), defaultdict(list)
    for game in games:
        if game.score is not None:
            alike[conditions(device, game.game, game.setup)].append(game.score)

    def line(place: int, words: str, scores: list[int]) -> list[Child]:
        chosen = browsing.value.conditions == words
        choose = partial(browsing.update, conditions="" if chosen else words)
        name = button(f"scores:{place}", words, choose, look="quiet", chosen=chosen)
        return [name, len(scores), max(scores), _mean(scores)]

    head = [say("ui.past.conditions"), say("ui.past.played"), say("ui.past.best"), say("ui.past.average")]
    lines = [line(place, *group) for place, group in enumerate(sorted(alike.items()))]
    return panel(None, table([*head], lines), look="standings") if lines else None


def _games(device: Device, games: list[Finished]) -> Children:
    browsing = device.keep_on_page(Browsing())
    if only := browsing.value.conditions:
        games = [game for game in games if conditions(device, game.game, game.setup) == only]
        games.sort(key=lambda game: -(game.score or 0))
    shown = games if browsing.value.all_games else games[:LATEST]
    yield heading(say("ui.past.by-score", conditions=only) if only else say("ui.past.latest"))
    yield grid([_card(device, game) for game in shown], width=320)
    if games != shown:
        yield row(button("past:all", say("ui.past.all", count=len(games)), partial(browsing.update, all_games=True)))


def _card(device: Device, game: Finished) -> Node:
    listing, day = game.listing, on_day(device, game.day)
    winners = tuple(name for seat, name in game.players.items() if seat in game.winners)
    about = [
        *([day] if listing.name else []),
        *([device.words(duration(game.time_played))] if game.time_played else []),
    ]
    why_not = say("ui.past.twin") if game.is_twin else say("ui.past.left-out")
    hint = (
        h("span.own-line", game.ending),
        h("b.own-line", listed(winners, device.language)) if winners else None,
        h("span.own-line.note", " · ".join(about)),
        None if game.counts else badge(why_not),
    )
    label = (None if game.score is None else h("span.total.score", game.score), listing.name or day)
    open_it = partial(device.go, "log" if game.is_tracked else "", game=listing.id)
    return button(f"game:{listing.id}", label, open_it, hint=hint, look="card.past")


def _renaming_sheet(device: Device) -> Node | None:
    browsing = device.keep_on_page(Browsing())
    if not (old := browsing.value.renaming):
        return None
    new, close = tidied(browsing.value.to), partial(browsing.update, renaming="")

    def rename() -> None:
        rename_person(device.journal.store, old, new)
        close()

    field = text_field(
        "rename:to",
        say("ui.players.name"),
        browsing.value.to,
        lambda typed: browsing.update(to=typed),
        limit=MAX_PLAYER_NAME,
    )
    ways = (
        button("rename:cancel", say("ui.cancel"), close),
        button("rename:save", say("ui.players.rename"), rename if new not in ("", old) else None, look="primary"),
    )
    return sheet("rename", old, close, field, note(say("ui.players.rename.hint")), row(ways, look="fill"))
