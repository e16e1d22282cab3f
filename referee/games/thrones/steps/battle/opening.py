"""How marching units enter areas, and so open a battle."""

from collections.abc import Mapping

from referee.games.thrones.model.battle import Battle, Fighter
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, Token
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Units
from referee.games.thrones.rules.holdings import arrive
from referee.games.thrones.rules.movement import is_hostile
from referee.games.thrones.steps.battle.field import task, with_battle
from referee.games.thrones.steps.battle.support import SupportStep


def begin_battle(
    facts: Facts, position: Position, house: House, origin: str, target: str, units: Units, order: Token
) -> Position:
    """The marching units have left the board."""
    defender = position.occupier(target)
    battle = Battle(
        area=target,
        origin=origin,
        order=order,
        units=units,
        attacker=Fighter(house=house),
        defender=Fighter(house=defender) if defender and defender != house else None,
    )
    return position.but(battle=battle, verdict=None).push(task(SupportStep.name))


def enter_areas(
    facts: Facts, position: Position, house: House, origin: str, to: Mapping[str, Units], order: Token
) -> Position:
    """The peaceful moves come first. Where the table allows several battles, they are fought one after another."""
    attacks = {area: units for area, units in to.items() if is_hostile(position, house, area)}
    for area, units in to.items():
        if area not in attacks:
            position = arrive(position, house, area, units)
    if not attacks:
        return position
    first = next(iter(attacks))
    position = begin_battle(facts, position, house, origin, first, attacks.pop(first), order)
    return with_battle(position, later=attacks) if attacks else position
