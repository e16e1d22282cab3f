"""What a raid can take, and why not the rest."""

from referee.core.findings import Finding
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import Token
from referee.games.thrones.model.orders import is_unknown, order_at, tokens_of
from referee.games.thrones.model.position import Position
from referee.games.thrones.queries.turns import objections
from referee.games.thrones.rules.orders import remove_orders
from referee.games.thrones.steps.raid import RAIDABLE, Raid, namings, prey, spoils


def why_not_raid(facts: Facts, position: Position, origin: str, target: str) -> list[Finding]:
    """Empty if the target can be raided. An unknown order there is taken to be one that can."""
    if is_unknown(position, target) and spoils(facts, position, target):
        position = remove_orders(position, target)  # a one-time order lies there, whatever the other one is
    orders = next(iter(namings(facts, position, target, RAIDABLE)), {})
    return objections(facts, position, Raid(origin=origin, targets=[target], orders=orders))


def raid_targets(facts: Facts, position: Position, origin: str) -> list[str]:
    return [area for area in prey(facts, position, origin) if not why_not_raid(facts, position, origin, area)]


def raid_reach(facts: Facts, position: Position, origin: str, *, starred: bool) -> int:
    """How many orders the raid may take. `starred` counts only while its own order is unknown."""
    order = order_at(facts, position, origin) or facts.orders["raid-star" if starred else "raid"]
    return max(1, order.targets)


def has_spoils(facts: Facts, position: Position, target: str) -> bool:
    """Whether an order that a raid removes is known to lie there."""
    return bool(spoils(facts, position, target))


def target_tokens(facts: Facts, position: Position, target: str) -> list[Token]:
    """What a target's unknown order may be named as. Beside a one-time order that the raid takes, any may lie."""
    return list(facts.orders) if has_spoils(facts, position, target) else tokens_of(facts, *RAIDABLE)
