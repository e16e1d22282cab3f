"""Packing up: what the referee knows of the table, and what it would have to be told."""

from typing import Literal

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House
from referee.games.thrones.model.orders import is_assumed, is_unknown
from referee.games.thrones.model.position import ACTION_STEPS, Position, Secret, manned_by
from referee.games.thrones.queries.cards import has_no_choice
from referee.games.thrones.report.inventory import inventory as inventory

SecretKind = Literal["orders", "bid", "cards"]
SECRET_STEPS: dict[str, SecretKind] = {
    "planning": "orders",
    "auction": "bid",
    "wildlings": "bid",
    "battle-cards": "cards",
}


def secret_kind(position: Position) -> SecretKind | None:
    return SECRET_STEPS.get(position.task.step)


def still_choosing(facts: Facts, position: Position) -> list[House]:
    """The houses that may have a secret choice on the table which they have not handed in."""
    kind, battle = secret_kind(position), position.battle
    if kind is None:
        return []
    if kind == "cards":
        fighters = battle.fighters.values() if battle else ()
        able = [one.house for one in fighters if not one.card and not has_no_choice(facts, position, one.house)]
    elif kind == "bid":
        able = [house for house in position.turn_order if position.houses[house].power]
    else:
        able = [house for house in position.turn_order if manned_by(position, house)]
    return [house for house in able if getattr(position.secrets.get(house, Secret()), kind) is None]


def orders_in_doubt(position: Position) -> list[str]:
    """The areas whose order lies face up, though nobody has said what it is, or whether it has a star."""
    areas = [area for house in position.turn_order for area in manned_by(position, house)]
    doubtful = [area for area in areas if is_unknown(position, area) or is_assumed(position, area)]
    return doubtful if position.phase in ACTION_STEPS else []
