"""The calculator commands: the same functions that the screens and the trackers call."""

from collections.abc import Callable

from referee.core.game import Report
from referee.files.reading import read_model
from referee.games import calculators_of


def calculator(game: str, name: str) -> Callable[[bytes], Report]:
    found = calculators_of(game)[name]
    return lambda data: found.run(read_model(found.situation, data))
