from referee.core.game import Calculator, Report
from referee.text import say

from .game import Position


def lead(position):
    leader = max(position.spaces, key=position.spaces.get)
    return Report({"leader": leader}, (), [say(leader)])


CALCULATORS = {"lead": Calculator(Position, lead)}
