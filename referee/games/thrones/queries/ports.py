"""The ships in a captured port."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position
from referee.games.thrones.variants.ports import most_ships


def capture_choices(facts: Facts, position: Position) -> dict[int, bool]:
    """Each number of the port's ships, from all to none, with whether the conqueror may take over so many."""
    there, most = position.areas[position.task.area or ""].size, most_ships(facts, position)
    return {ships: ships <= most for ships in range(there, -1, -1)}
