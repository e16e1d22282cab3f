"""The map, and who holds what."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.model.units import LAND_KINDS
from referee.games.thrones.rules.board import board_for as board_for
from referee.games.thrones.rules.board import board_of as board_of
from referee.games.thrones.rules.board import controller as controller
from referee.games.thrones.rules.stock import pieces
from rulebook.thrones.units import UnitKind


def unit_kinds(facts: Facts, setup: Setup, area: str) -> list[UnitKind]:
    """The kinds of unit in this game that can stand in the area."""
    ashore = area in board_for(facts, setup).lands
    return [kind for kind in pieces(facts, setup) if (kind in LAND_KINDS) == ashore]
