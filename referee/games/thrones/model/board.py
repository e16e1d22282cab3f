"""The board in play, indexed for the rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from referee.games.thrones.model.ids import House
from rulebook.thrones.components import Area, BoardId


@dataclass(frozen=True)
class Board:
    id: BoardId
    areas: Mapping[str, Area]
    neighbours: Mapping[str, tuple[str, ...]]
    seas: frozenset[str]
    lands: frozenset[str]
    castles: tuple[str, ...]
    homes: Mapping[str, House]

    def unsure_of(self, area: str) -> bool:
        """Whether the area's borders are unconfirmed."""
        return "neighbours" in self.areas[area].unconfirmed
