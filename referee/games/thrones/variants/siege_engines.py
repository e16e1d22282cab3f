"""Variant 4: siege engines. Their strength and their fate in a lost battle are in `battle_arithmetic`."""

from collections.abc import Mapping
from typing import ClassVar

from referee.games.thrones.model.units import Piece
from referee.games.thrones.rules.hooks import Variant
from rulebook.thrones.units import UnitKind


class SiegeEngines(Variant):
    pieces: ClassVar[Mapping[UnitKind, Piece]] = {"siege_engine": Piece(3, 2, "thrones.siege-engine.unit")}
