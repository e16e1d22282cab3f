"""The calculator commands: the same functions that the screens and the trackers call."""

from collections.abc import Callable
from importlib import import_module

from referee.core.game import Calculator, Report
from referee.files.reading import read_model


def calculator(game: str, name: str) -> Callable[[bytes], Report]:
    found: Calculator = import_module(f"referee.games.{game}.calculators").CALCULATORS[name]
    return lambda data: found.run(read_model(found.situation, data))
