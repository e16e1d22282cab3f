"""Random players with a taste for battle and for the rarer entries, so that few games cover much."""

from referee.games.thrones.engine import flow
from referee.games.thrones.game import Thrones
from referee.games.thrones.rules.movement import is_hostile
from referee.games.thrones.steps.march import March

USUAL = 4
WEIGHTS = {
    "forgo": 0.2,
    "no-more-marches": 1,
    "no-more-mustering": 0.5,
    "reveal-orders": 12,
    "plan": 0.5,
    "plan-one-time": 1.5,
    "bid": 1,
    "fortify": 0.5,
    "recruit": 20,
    "forced-march": 20,
    "iron-fleet": 40,
    "young-wolf": 20,
    "scorpion-sting": 40,
    "lion-deceit": 40,
}


def weight(position, move):
    if isinstance(move, March):
        house = position.areas[move.origin].house
        if any(is_hostile(position, house, area) for area in move.to):
            return 12
        return 2 if any(area not in position.areas for area in move.to) else 0.2
    if move.do == "muster" and not move.recruits:
        return 0.2
    if move.do == "redraw" and move.card == "winter-is-coming":
        return 1
    if move.do == "westeros" and "mustering" in move.cards:
        return 12
    return WEIGHTS.get(move.do, USUAL)


class Hasty(Thrones):
    """Offers one legal entry, drawn by weight, without judging all the others."""

    def __init__(self, rng):
        self.rng = rng

    def offers(self, facts, position):
        moves = list(flow.candidates(facts, position))
        moves.sort(key=lambda move: self.rng.expovariate(weight(position, move)))
        return next(([move] for move in moves if flow.passes(facts, position, move)), [])
