"""What a table chooses before a game."""

from typing import Annotated, Literal

from pydantic import Field

from referee.core.model import Model
from referee.games.thrones.model.ids import AreaId, House, VariantId
from rulebook.schema import Named


class Options(Model):
    """Where the rules are unknown or leave room. The defaults start a game."""

    castles_to_win: Annotated[int, Field(ge=1, le=99, strict=True)] | None = None  # None: by the number of players
    final_tie: Literal["iron-throne", "shared"] = "iron-throne"  # what decides after supply and power
    absent_houses_stand: bool | None = None  # their start units are neutral forces. None: by the number of players
    closed_areas: tuple[AreaId, ...] = ()
    seventh_card_returns: bool = True
    knight_may_step_down: bool = False  # to a footman, paying 1 point to the wildlings
    bans_bind_one_time_orders: bool = True
    iron_fleet_reaches_sea: bool = False  # from land
    outlook: bool = True  # whether players may ask for the outlook of a battle


class Setup(Model):
    players: tuple[House, ...] = Field(min_length=1, max_length=12)
    variants: tuple[Annotated[VariantId, Named("thrones.variant")], ...] = ()
    options: Options = Options()
