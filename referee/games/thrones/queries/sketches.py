"""Making a sketch: blank, as a copy of a game, with other variants, and into a game.

A sketch always stands at the marches of some round, so that an army's order may be unknown, known or used.
"""

from referee.games.thrones.engine.corrections import tidy
from referee.games.thrones.engine.jumps import jump
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import TRACKS, House
from referee.games.thrones.model.limits import MAX_SUPPLY
from referee.games.thrones.model.position import Position, Task, manned_by
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.model.sketch import Sketch
from referee.games.thrones.queries.pointing import with_supply_by_barrels
from referee.games.thrones.queries.setup import usual_setup
from referee.games.thrones.rules.board import board_for
from referee.games.thrones.rules.hands import deck, refresh
from referee.games.thrones.rules.orders import hide_orders, name_orders
from referee.games.thrones.rules.start_position import start_position
from referee.games.thrones.steps.consolidate import clear_round

USUAL_PLAYERS = 5
MARCHES = (Task(step="marches"),)


def blank(facts: Facts, setup: Setup | None = None) -> Sketch:
    """A few pieces say nothing of a house's barrels, so supply is supposed to be the highest."""
    position = start_position(facts, setup or usual_setup(facts, USUAL_PLAYERS))
    houses = {house: state.but(supply=MAX_SUPPLY) for house, state in position.houses.items()}
    bare = position.but(areas={}, houses=houses, stack=MARCHES)
    return Sketch(position=bare, open_supply=tuple(houses), open_tracks=TRACKS)


def copy_of(facts: Facts, view: Position) -> Sketch:
    """A seat's own orders lie open. A battle is called off, and its attackers have their March order back."""
    position, battle = jump(facts, view, "marches"), view.battle
    for house, secret in view.secrets.items():
        if secret.orders:
            position = name_orders(position, {area: secret.orders.get(area, "none") for area in manned_by(view, house)})
        position = position.but(one_time=position.one_time | (secret.one_time or {}))
    if battle and position.occupier(battle.origin) == battle.attacker.house:
        position = position.but(orders={battle.origin: battle.order} | position.orders)
    return settled(facts, Sketch(position=position))


def settled(facts: Facts, sketch: Sketch) -> Sketch:
    """After any change. A house that has discarded its last card takes them all back."""
    position = tidy(sketch.position.but(stack=MARCHES, verdict=None))
    for house in position.houses:
        position = refresh(facts, position, house)
    return sketch.but(position=position)


def with_setup(facts: Facts, sketch: Sketch, setup: Setup) -> Sketch:
    """It keeps whatever has a place in a game of these houses and variants."""
    old, fresh, board = sketch.position, blank(facts, setup).position, board_for(facts, setup)
    areas = {area: held for area, held in old.areas.items() if area in board.areas and held.house in fresh.houses}
    printed = blank(facts, old.setup).position.neutral
    changed = {area: old.neutral.get(area, 0) for area in {**printed, **old.neutral}}
    forces = fresh.neutral | {area: force for area, force in changed.items() if force != printed.get(area)}
    position = fresh.but(
        round=old.round,
        wildlings=old.wildlings,
        drawn=old.drawn,
        blade_used=old.blade_used,
        tracks={
            track: houses if track in sketch.open_tracks else _among(houses, old.tracks[track])
            for track, houses in fresh.tracks.items()
        },
        borrowed={track: house for track, house in old.borrowed.items() if house in fresh.houses},
        areas=areas,
        neutral={area: force for area, force in forces.items() if force and area in board.areas and area not in areas},
        orders=old.orders,
    )
    if "one-time-orders" in setup.variants:
        position = position.but(one_time=old.one_time, deceived=old.deceived if old.deceived in fresh.houses else None)
    for house in fresh.houses.keys() & old.houses.keys():
        discards = tuple(card for card in old.houses[house].discards if card in deck(facts, position, house))
        position = position.but(houses=position.houses | {house: old.houses[house].but(discards=discards)})
    unstated = tuple(house for house in fresh.houses if house in sketch.open_supply or house not in old.houses)
    return settled(facts, sketch.but(position=position, open_supply=unstated))


def in_a_new_round(position: Position) -> Position:
    return hide_orders(clear_round(position))


def follows_orders(position: Position) -> bool:
    return any(state.placed for state in position.houses.values())


def after_a_march(before: Position, after: Position) -> Position:
    """For a table that enters no orders, the one that was supposed is not counted as used."""
    if follows_orders(before):
        return after
    return hide_orders(after).but(houses={house: state.but(placed=()) for house, state in after.houses.items()})


def as_game(facts: Facts, sketch: Sketch) -> tuple[Setup, Position]:
    """It begins with the planning, unless a round is under way. Unstated supply is that of the barrels."""
    position = with_supply_by_barrels(facts, sketch.position, *sketch.open_supply)
    under_way = follows_orders(position) or position.one_time or any(held.routed for held in position.areas.values())
    return position.setup, position if under_way else jump(facts, position, "planning").but(drawn=position.drawn)


def _among(houses: tuple[House, ...], order: tuple[House, ...]) -> tuple[House, ...]:
    return tuple(house for house in dict.fromkeys((*order, *houses)) if house in houses)
