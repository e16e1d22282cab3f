"""What a house owns: its pieces and its power tokens."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House
from referee.games.thrones.model.limits import POWER_TOKENS
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.model.units import Piece, Units, plus
from referee.games.thrones.rules.hooks import variants_of
from rulebook.thrones.units import UnitKind

PIECES: dict[UnitKind, Piece] = {"footman": Piece(10, 1), "knight": Piece(4, 2), "ship": Piece(6, 1)}


def pieces(facts: Facts, setup: Setup) -> dict[UnitKind, Piece]:
    """The kinds of unit in this game."""
    return PIECES | {kind: piece for variant in variants_of(facts, setup) for kind, piece in variant.pieces.items()}


def in_play(position: Position, house: House) -> Units:
    """The house's units on the board, those of an attack under way included."""
    counts: Units = {}
    for holding in position.areas.values():
        if holding.house == house:
            for kind, number in holding.everyone.items():
                counts[kind] = counts.get(kind, 0) + number
    return plus(counts, position.battle.units_of(house)) if position.battle else counts


def unused(facts: Facts, position: Position, house: House) -> Units:
    used = in_play(position, house)
    left = {kind: piece.count - used.get(kind, 0) for kind, piece in pieces(facts, position.setup).items()}
    return {kind: number for kind, number in left.items() if number > 0}


def power_on_board(position: Position, house: House) -> int:
    return sum([holding.house == house for holding in position.areas.values() if holding.token])


def power_in_pool(position: Position, house: House) -> int:
    return max(0, POWER_TOKENS - position.houses[house].power - power_on_board(position, house))


def gain_power(position: Position, house: House, power: int) -> Position:
    """Gains stop when the pool has none of the house's tokens."""
    if power <= 0:
        return position
    return position.with_house(house, power=position.houses[house].power + min(power, power_in_pool(position, house)))


def spend_power(position: Position, house: House, power: int) -> Position:
    if power <= 0:
        return position
    return position.with_house(house, power=max(0, position.houses[house].power - power))
