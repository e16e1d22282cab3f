"""Finished games, with their scores by boxes and difficulty."""

from collections import defaultdict
from functools import partial

from pydantic import ValidationError

from referee.core.game import Outcome
from referee.games import GAMES, load_game, screens_of
from referee.journal.game_list import Listing, list_games
from referee.pages.frame import Content
from referee.pages.names import when
from referee.text import say
from referee.ui.device import Device
from referee.ui.kit import Child, Node, button, grid, h, note, panel, paragraph
from referee.ui.seat_view import AnySeatView
from rulebook.rules import book


def page(device: Device, _view: AnySeatView | None) -> Content:
    alike: dict[str, list[tuple[Listing, Outcome]]] = defaultdict(list)
    for game in list_games(device.journal.store):
        if game.title in GAMES and game.status and game.status.outcome:
            alike[_conditions(device, game)].append((game, game.status.outcome))
    groups = [_group(device, conditions, games) for conditions, games in sorted(alike.items())]
    return Content(say("ui.past"), grid(groups, width=340) if groups else paragraph(say("ui.past.none")))


def _conditions(device: Device, listing: Listing) -> str:
    game, names = load_game(listing.title), book(listing.title)
    try:
        setup = game.setup_type.model_validate(listing.setup)
    except ValidationError:
        return names.title[device.language]
    boxes = [name[device.language] for box, name in names.boxes.items() if box in (game.boxes(setup) or ["base"])]
    difficulty = screens_of(game.id).difficulty
    return " · ".join(
        [device.words(say(f"game.{game.id}")), *boxes, *([device.words(difficulty(setup))] if difficulty else [])]
    )


def _group(device: Device, conditions: str, games: list[tuple[Listing, Outcome]]) -> Node:
    scores = [outcome.score.total for _, outcome in games if outcome.score]
    summary = (
        say("ui.past.scores", count=len(scores), best=max(scores), mean=round(sum(scores) / len(scores)))
        if scores[1:]
        else None
    )
    ranked = sorted(games, key=lambda game: -game[1].score.total if game[1].score else 0)
    return panel(conditions, note(summary), [_game(device, *game) for game in ranked])


def _game(device: Device, game: Listing, outcome: Outcome) -> Node:
    played = when(device, game.played) if game.played else None
    label: Child = (h("span.total.score", outcome.score.total) if outcome.score else None, game.name or played)
    hint = (outcome.text, (h("br"), played) if game.name else None)
    return button(f"game:{game.id}", label, partial(device.go, "log", game=game.id), hint=hint, look="card")
