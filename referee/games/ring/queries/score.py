"""What a game's score is made of, for the score calculator."""

from dataclasses import dataclass

from referee.games.ring.model.position import Facts, Position
from referee.games.ring.steps.journey import route
from referee.games.ring.variants.friends_and_foes.foes import trophies


@dataclass(frozen=True)
class Standing:
    board: str  # the one in play; at a stop, the one on which `reached` is printed
    reached: int
    shields: int
    foes: int


def standing(facts: Facts, now: Position) -> Standing:
    reached = now.progress(facts)
    passed = [place for place in route(facts, now) if place in facts.boards and reached in main_numbers(facts, place)]
    board = now.place if now.board(facts) else next(iter(passed), next(iter(facts.boards)))
    return Standing(board, reached, sum(hobbit.shields for hobbit in now.hobbits.values()), trophies(now))


def main_numbers(facts: Facts, place: str) -> list[int]:
    """Those that a game can end on there."""
    board = facts.boards.get(place)
    return sorted({space.number for space in board.lines[board.main]}) if board else [0]
