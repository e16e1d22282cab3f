"""What makes one open question another, so that half-made input lasts exactly as long as its question."""

from referee.games.thrones.model.position import Position
from referee.ui.seat_view import Questions


def _name(position: Position) -> str:
    task, battle = position.task, position.battle
    fighters = [fighter.house for fighter in battle.fighters.values()] if battle else []
    return f"{task.step} {task.track} {task.deck} {task.area} {battle and battle.area} {fighters}"


HOUSES_PARTS = ("muster", "disband", "support", "read-cards", "consolidate", "fortify")
WITH_A_CROWN = ("recruit", "supply-train", "power-of-highgarden", "forgo")
QUESTIONS = Questions(_name, asides=(*HOUSES_PARTS, *WITH_A_CROWN, "name-orders", "blade", "retreat-instead"))
