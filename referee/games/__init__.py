"""The games that the referee knows. An engine is imported when it is first needed, to keep the start quick."""

from importlib import import_module

from referee.core.game import AnyGame

GAMES = ("thrones", "ring")


def load_game(game: str) -> AnyGame:
    if game not in GAMES:
        raise KeyError(game)
    engine: AnyGame = import_module(f"referee.games.{game}.game").GAME
    return engine
