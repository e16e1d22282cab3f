"""How the finished games ended, whether they were tracked to the end or only had their result entered."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from pydantic import ValidationError

from referee.core.game import AnyGame
from referee.games import GAMES, load_game, screens_of
from referee.journal.game_list import Listing
from referee.journal.notes import Result, TimePlayed
from referee.journal.players import seated
from referee.pages.names import local
from referee.text import Text, say
from referee.ui.device import Device
from referee.ui.screens import Side
from rulebook.rules import book


@dataclass(frozen=True)
class Finished:
    listing: Listing
    setup: Any
    day: date
    ending: Text
    winners: tuple[str, ...]  # seats
    score: int | None
    time_played: TimePlayed | None
    is_tracked: bool  # to its end
    is_twin: bool = False  # of another game here, with the same start and the same end

    @property
    def game(self) -> AnyGame:
        return load_game(self.listing.title)

    @property
    def counts(self) -> bool:
        return not (self.listing.notes.left_out or self.is_twin)

    @property
    def players(self) -> dict[str, str]:
        return seated(self.listing.notes.players, self.game.seats(self.setup))


def finished_games(listings: list[Listing]) -> list[Finished]:
    """The latest first."""
    games, seen = [], set()
    for game in (game for listing in listings if listing.title in GAMES for game in _finished(listing)):
        story = (game.listing.title, game.listing.started, game.ending.model_dump_json())
        games.append(replace(game, is_twin=story in seen))
        seen |= {story} if game.counts else set()
    return sorted(games, key=lambda game: game.day, reverse=True)


def _finished(listing: Listing) -> Iterator[Finished]:
    if not (listing.status and listing.played and listing.is_over):
        return
    game = load_game(listing.title)
    try:
        setup = game.setup_type.model_validate(listing.setup)
    except ValidationError:
        return
    if outcome := listing.status.outcome:
        day, score = local(listing.played).date(), outcome.score.total if outcome.score else None
        yield Finished(listing, setup, day, outcome.text, outcome.winners, score, listing.time_played, True)
    elif result := listing.notes.result:
        ending = in_words(game, setup, result)
        yield Finished(listing, setup, result.day, ending, result.winners, result.score, result.time_played, False)


def sides_of(game: AnyGame, setup: Any) -> Mapping[str, Side]:
    sides = screens_of(game.id).sides
    return sides(setup) if sides else {seat: Side(name, (seat,)) for seat, name in game.seats(setup).items()}


def in_words(game: AnyGame, setup: Any, result: Result) -> Text:
    names = tuple(side.name for side in sides_of(game, setup).values() if side.is_among(result.winners))
    won = say("ui.result.won", count=len(names), sides=names)
    return won if result.score is None else say("ui.result.scored", won=won, count=result.score)


def conditions(device: Device, game: AnyGame, setup: Any) -> str:
    """The boxes and the difficulty, within which scores can be compared."""
    boxes = [
        name[device.language] for box, name in book(game.id).boxes.items() if box in (game.boxes(setup) or ["base"])
    ]
    difficulty = screens_of(game.id).difficulty
    return " · ".join([*boxes, *([device.words(difficulty(setup))] if difficulty else [])])


def duration(time: TimePlayed) -> Text:
    hours, minutes = divmod(time.minutes, 60)
    words = say("ui.time.hours", hours=hours, minutes=minutes) if hours else say("ui.time.minutes", minutes=minutes)
    return words if time.whole else say("ui.time.at-least", time=words)
