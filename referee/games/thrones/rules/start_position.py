"""The start position, from the printed values for the number of players."""

from typing import Any

from referee.core.patch import Patch
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import TRACKS, House
from referee.games.thrones.model.mappings import dropping
from referee.games.thrones.model.position import Holding, HouseState, Position, Task
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.rules.board import barrels
from referee.games.thrones.rules.hooks import Variant, having, variants_of
from referee.games.thrones.rules.stock import PIECES
from referee.games.thrones.rules.supply import level_of
from rulebook.thrones.components import Start, StartId

BY_PLAYERS: dict[int, StartId] = {3: "three", 4: "four", 5: "five"}


def start_id(facts: Facts, setup: Setup) -> StartId:
    for variant in variants_of(facts, setup):
        if variant.start:
            return variant.start
    return BY_PLAYERS.get(len(setup.players), "five")


def start_of(facts: Facts, setup: Setup) -> Start:
    """The set-up values for this table: units, tracks, stars, neutral forces and the number that wins."""
    start = facts.starts[start_id(facts, setup)]
    for variant in having(facts, setup, Variant.amend_start):
        start = variant.amend_start(facts, start)
    return start


def start_fix(facts: Facts, setup: Setup, **values: Any) -> Patch:
    """The patch to the facts that sets values of `Start` as the table has read them, and so confirms them."""
    for variant in variants_of(facts, setup):
        if "stars" in values and (fix := variant.stars_fix(values["stars"])):
            return fix | start_fix(facts, setup, **dropping(values, "stars"))
    return {"starts": {start_id(facts, setup): {**values, "unconfirmed": dict.fromkeys(values)}}} if values else {}


def neutral_fix(facts: Facts, setup: Setup, area: str, strength: int) -> Patch:
    """The patch for a weaker neutral force. It stays unconfirmed: a march shows only that it is no stronger."""
    at_start = area in _neutral_forces(start_of(facts, setup), setup)
    return {"starts": {start_id(facts, setup): {"neutral": {area: strength}}}} if at_start else {}


def with_forces_read(facts: Facts, position: Position, patch: Patch) -> Position:
    """A neutral force that still stands takes the strength that the patch has just given it in the facts."""
    read = ((patch.get("starts") or {}).get(start_id(facts, position.setup)) or {}).get("neutral") or {}
    forces = start_of(facts, position.setup).neutral
    amended = {area: forces[area] for area in read if area in position.neutral and forces.get(area)}
    return position.but(neutral=position.neutral | amended) if amended else position


def start_position(facts: Facts, setup: Setup) -> Position:
    start = start_of(facts, setup)
    position = Position(
        setup=setup,
        tracks={track: _without_gaps(start.tracks[track], setup) for track in TRACKS},
        houses={house: HouseState(power=start.power) for house in setup.players},
        areas={
            area: Holding(house=house, units=units)
            for house in setup.players
            for area, units in start.units.get(house, {}).items()
            if any(units.values())
        },
        stack=(Task(step="planning"),),
    )
    forces = _neutral_forces(start, setup)
    position = position.but(neutral={area: force for area, force in forces.items() if area not in position.areas})
    for house in setup.players:
        position = position.with_house(house, supply=level_of(barrels(facts, position, house).total))
    return position


def _without_gaps(track: tuple[House, ...], setup: Setup) -> tuple[House, ...]:
    return tuple(house for house in dict.fromkeys((*track, *setup.players)) if house in setup.players)


def absent_houses_stand(start: Start, setup: Setup) -> bool:
    chosen = setup.options.absent_houses_stand
    return start.absent_houses_stand if chosen is None else chosen


def _neutral_forces(start: Start, setup: Setup) -> dict[str, int]:
    stand = absent_houses_stand(start, setup)
    absent = [units for house, units in start.units.items() if stand and house not in setup.players]
    # For each unit of the base game, its cost is also its strength.
    forces = {
        area: sum(PIECES[kind].cost * number for kind, number in units.items() if kind in PIECES)
        for areas in absent
        for area, units in areas.items()
    }
    closed = setup.options.closed_areas
    return {area: force for area, force in (forces | start.neutral).items() if force and area not in closed}
