"""What Match the board has open. A screen of the game can send the table to one area."""

from typing import Literal

from referee.core.model import Model
from referee.games.thrones.model.ids import AreaId, House
from referee.games.thrones.queries.pointing import Piece

Tool = Literal["edit", "piece", "move", "remove"]


class MatchFocus(Model):
    tab: str = "area"
    area: AreaId | None = None  # whose form is open
    house: House | None = None  # the last one used, which an empty area starts with
    tool: Tool = "edit"
    piece: Piece = "footman"
    lifted: AreaId | None = None  # the army that the next tap moves

    @property
    def in_hand(self) -> Tool:
        return "edit" if self.area or self.tab != "area" else self.tool
