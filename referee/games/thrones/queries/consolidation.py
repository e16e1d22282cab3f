"""Consolidating power."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position
from referee.games.thrones.steps.consolidate import power_from as power_from
from referee.games.thrones.variants.fortifications import sites


def fortifiable(facts: Facts, position: Position) -> list[str] | None:
    """The areas whose order could build a fortification instead. None in a game without them."""
    return sites(facts, position) if "fortifications" in position.setup.variants else None
