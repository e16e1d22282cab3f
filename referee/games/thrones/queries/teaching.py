"""Setting up and learning: the figures that the texts name, and a battle to learn from."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from referee.core.inventory import Part
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import VARIANTS, House, house_names, name_of
from referee.games.thrones.model.limits import CARDS_DRAWN_FROM, LAST_ROUND, POWER_TOKENS, QUEUE_ROW
from referee.games.thrones.model.position import Holding, Position
from referee.games.thrones.model.setup import Options, Setup
from referee.games.thrones.model.situation import Army, Situation, Supporter
from referee.games.thrones.model.units import Units, in_words
from referee.games.thrones.queries.orders import own_one_time_orders
from referee.games.thrones.queries.setup import STARTS, setup_for, usual_setup
from referee.games.thrones.report.inventory import inventory
from referee.games.thrones.rules.battle_arithmetic.strength import SIEGE_STRENGTH
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.rules.hands import deck
from referee.games.thrones.rules.start_position import start_of, start_position
from referee.games.thrones.rules.stock import pieces
from referee.games.thrones.rules.victory import castles_to_win
from referee.games.thrones.variants import fortifications, ports
from rulebook.schema import CONFIRMED, Evidence

ORIGIN, BATTLEFIELD, SUPPORT = "lannisport", "riverrun", "stoney-sept"
CARDS = ("tywin-lannister", "aeron-damphair")


@dataclass(frozen=True)
class Example:
    position: Position
    situation: Situation


def figures(facts: Facts, start: Position) -> dict[str, Any]:
    setup, house = start.setup, start.turn_order[0]
    return {
        "houses": house_names(setup.players),
        "castles": castles_to_win(facts, start),
        "rounds": LAST_ROUND,
        "units": in_words({kind: piece.count for kind, piece in pieces(facts, setup).items()}),
        "orders": sum(order.count for order in facts.orders.values()),
        "cards": len(deck(facts, start, house)),
        "tokens": POWER_TOKENS,
        "power": start_of(facts, setup).power,
        "one_time": sum(own_one_time_orders(facts, house).values()),
        "fortifications": fortifications.PIECES,
        "siege": SIEGE_STRENGTH,
        "berths": ports.CAPACITY,
        "row": QUEUE_ROW,
        "offered": CARDS_DRAWN_FROM,
        "round": start.round,
        "wildlings": start.wildlings,
        "attacker_card": name_of("card", CARDS[0]),
        "defender_card": name_of("card", CARDS[1]),
    }


def start_parts(facts: Facts, start: Position) -> list[Part]:
    """Each with the evidence for its values, unless the table has confirmed them."""
    doubts, board = start_of(facts, start.setup).unconfirmed, board_of(facts, start)
    unsure = (port.evidence for port in facts.boards[board.id].ports.values() if port.evidence not in CONFIRMED)
    evidence: dict[str, Evidence | None] = {
        "house": doubts.get("units"),
        "tracks": doubts.get("tracks"),
        "neutral": doubts.get("neutral"),
        "ports": next(unsure, None),
    }
    return [replace(part, evidence=evidence.get(part.kind)) for part in inventory(facts, start)]


def setup_with(facts: Facts, boxes: Collection[str]) -> Setup:
    players = max(STARTS) if "martell" in boxes else min(STARTS) if "three-players" in boxes else 5
    return setup_for(facts, facts.starts[STARTS[players]].houses, [one for one in VARIANTS if one in boxes], Options())


def example_battle(facts: Facts) -> Example:
    """With cards of the base set as they are printed, whatever this table plays with."""
    forces: dict[str, tuple[House, Units]] = {
        ORIGIN: ("lannister", {"footman": 1, "knight": 1}),
        SUPPORT: ("lannister", {"footman": 1}),
        BATTLEFIELD: ("greyjoy", {"footman": 1, "knight": 1}),
    }
    areas = {area: Holding(house=house, units=units) for area, (house, units) in forces.items()}
    orders = {ORIGIN: "march", SUPPORT: "support", BATTLEFIELD: "defence"}
    helper = Supporter(units=areas[SUPPORT].units)
    attacker = Army(units=areas[ORIGIN].units, order=facts.orders["march"].bonus, support=(helper,), card=CARDS[0])
    defender = Army(units=areas[BATTLEFIELD].units, order=facts.orders["defence"].bonus, card=CARDS[1])
    position = start_position(facts, usual_setup(facts, 5)).but(areas=areas, orders=orders)
    return Example(position, Situation(attacker=attacker, defender=defender))
