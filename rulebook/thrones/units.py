"""The kinds of unit, as set-ups and house cards name them."""

from typing import Literal

UnitKind = Literal["footman", "knight", "siege_engine", "ship"]
