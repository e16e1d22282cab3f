"""Who played. The group is whoever its games name, so there is no second list to keep."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from referee.journal.game_list import list_games, shown_name
from referee.journal.notes import GameNotes, game_notes, note_game
from referee.journal.rows import UNREADABLE
from referee.journal.store import Store

MAX_PLAYER_NAME = 24
GAMES_RECALLED = 40
UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\ufeff\u202a-\u202e\u2066-\u2069]")  # some would turn other text round


@dataclass(frozen=True)
class Group:
    names: tuple[str, ...]  # whoever played last comes first
    last_time: Mapping[str, str]  # by seat, in the last game of this title


def tidied(name: str) -> str:
    words = UNSEEN.sub("", " ".join(unicodedata.normalize("NFC", name).split()))
    return shown_name(words[:MAX_PLAYER_NAME])


def person(name: str) -> str:
    """The same for “anna” and “Anna ”."""
    return tidied(name).casefold()


def seated(players: Mapping[str, str], seats: Mapping[str, object]) -> dict[str, str]:
    """Those that there are, in the order of the seats."""
    return {seat: name for seat in seats if (name := tidied(players.get(seat, "")))}


def the_group(store: Store, title: str) -> Group:
    with store.transaction() as db:
        games = db.execute(
            "SELECT title, notes FROM games WHERE notes LIKE '%\"players\"%' ORDER BY played DESC LIMIT ?",
            (GAMES_RECALLED,),
        ).fetchall()
    names: dict[str, str] = {}
    last_time: Mapping[str, str] = {}
    for game in games:
        with suppress(*UNREADABLE):
            notes = GameNotes.model_validate_json(game["notes"])
            players = {} if notes.deleted else seated(notes.players, notes.players)
            for name in players.values():
                names.setdefault(person(name), name)
            last_time = last_time or (players if game["title"] == title else {})
    return Group(tuple(names.values()), last_time)


def name_players(store: Store, game_id: str, names: Mapping[str, str]) -> None:
    """An empty name frees its seat."""
    with store.transaction(write=True):
        players = game_notes(store, game_id).players | dict(names)
        note_game(store, game_id, players=seated(players, players))


def rename_person(store: Store, old: str, new: str) -> None:
    """In every game. Two spellings of one name become one person."""
    with store.transaction(write=True):
        for game in list_games(store, with_deleted=True):
            if seats := [seat for seat, name in game.notes.players.items() if person(name) == person(old)]:
                name_players(store, game.id, dict.fromkeys(seats, new))
