"""The tiles still to be drawn. The base game's mix is known; of the other boxes, perhaps only the total."""

from referee.core.model import MAX_COUNT
from referee.games.ring.model.position import Facts, Position
from rulebook.ring.components import Tile


def in_play(facts: Facts, now: Position) -> dict[str, Tile]:
    return {name: tile for name, tile in facts.tiles.items() if belongs(facts, now, tile)}


def belongs(facts: Facts, now: Position, tile: Tile) -> bool:
    return bool(known(now, tile) or _unlisted(facts, now, tile))


def left(facts: Facts, now: Position, tile: str) -> int | None:
    """How many are in the bag; None where the mix is unknown."""
    if _unlisted(facts, now, facts.tiles[tile]):
        return None
    return max(0, known(now, facts.tiles[tile]) - now.tiles.get(tile, 0))


def may_hold(facts: Facts, now: Position, tile: str) -> bool:
    if now.tiles.get(tile, 0) < known(now, facts.tiles[tile]):
        return True
    return any(_drawn_unlisted(facts, now, box) < count for box, count in _unlisted(facts, now, facts.tiles[tile]))


def without(now: Position, tile: str) -> Position:
    return now.but(tiles=now.tiles | {tile: min(now.tiles.get(tile, 0) + 1, MAX_COUNT)})


def known(now: Position, tile: Tile) -> int:
    return sum(count for box, count in tile.copies.items() if now.has_box(box))


def _unlisted(facts: Facts, now: Position, tile: Tile) -> list[tuple[str, int]]:
    """The boxes that may hold more of this tile, each with the number of its tiles that nobody has listed."""
    boxes = [box for box in tile.perhaps_in if now.has_box(box) and box not in tile.copies]
    listed = {box: sum(other.copies.get(box, 0) for other in facts.tiles.values()) for box in boxes}
    return [(box, count) for box in boxes if (count := facts.tiles_in_box.get(box, 0) - listed[box]) > 0]


def _drawn_unlisted(facts: Facts, now: Position, box: str) -> int:
    drawn = [(facts.tiles[name], count) for name, count in now.tiles.items() if name in facts.tiles]
    return sum(max(0, count - known(now, tile)) for tile, count in drawn if box in tile.perhaps_in)
