"""The games that the referee knows. Each part of one is loaded when it is first needed."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from referee.core.game import AnyGame, Calculator
from referee.core.guide import Guide

if TYPE_CHECKING:  # an engine loads without the screens and the journal
    from referee.ui.screens import CalculatorScreen, Screens

GAMES = ("thrones", "ring")


def load_game(game: str) -> AnyGame:
    engine: AnyGame = _part(game, ".game").GAME
    return engine


def commands_of(game: str) -> Mapping[str, str]:
    return dict(_part(game, "").COMMANDS)


def calculators_of(game: str) -> Mapping[str, Calculator]:
    return dict(_part(game, ".calculators").CALCULATORS)


@cache
def guide_of(game: str) -> Guide[Any, Any] | None:
    """A game that offers lookup none has only its rules searched."""
    try:
        guide: Guide[Any, Any] = _part(game, ".queries.guide").GUIDE
    except ModuleNotFoundError as error:
        if error.name not in (f"{__name__}.{game}.queries", f"{__name__}.{game}.queries.guide"):
            raise
        return None
    return guide


def screens_of(game: str) -> "Screens[Any, Any, Any]":
    screens: Screens[Any, Any, Any] = _part(game, ".screens").SCREENS
    return screens


def calculator_screens_of(game: str) -> "Mapping[str, CalculatorScreen]":
    return dict(_part(game, ".screens.calculators").CALCULATOR_SCREENS)


def _part(game: str, module: str) -> Any:
    if game not in GAMES:
        raise KeyError(game)
    return import_module(f"{__name__}.{game}{module}")
