"""What Match the board has open. A screen of the game can send the table to one area."""

from referee.core.model import Model
from referee.games.thrones.model.ids import AreaId, House


class MatchFocus(Model):
    tab: str = "area"
    area: AreaId | None = None
    house: House | None = None  # the last one used, which an empty area starts with
