"""An event or a card as the editor holds it: a condition, a cost, what happens, and a penalty."""

from typing import Literal

from pydantic import Field

from referee.core.model import Count, Model
from referee.ring.names import Line
from referee.ring.wording import CONDITIONS
from rulebook.ring.components import Board, Cost, Effect, Effects, Who

Part = Literal["condition", "cost", "then", "otherwise"]
UNKNOWN = ("ask", "read")


class Writing(Model):
    kind: str = ""
    name: str = ""
    part: Part = "then"
    target: Who = "self"
    payer: Who = "group"
    condition: dict[Line, Count] = Field(default_factory=dict)  # how far each marker must have come
    cost: Cost = Cost()
    then: Effects = ()
    otherwise: Effects = ()

    def effects(self, board: Board | None) -> Effects:
        """The penalty is for a condition that is not met, and for a cost that is not paid."""
        effects = self.then
        if self.cost != Cost() or (self.otherwise and not self.condition):
            cost = None if self.cost == Cost() else self.cost
            effects = (Effect(step="demand", who=self.payer, cost=cost, then=effects, otherwise=self.otherwise),)
        for line, steps in reversed(self.condition.items()):
            check = Effect(step="if-complete", name=line, then=effects, otherwise=self.otherwise)
            is_last = board is not None and steps >= _last_space(board, line)
            effects = (check if is_last else check.model_copy(update={"step": "if-reached", "count": steps}),)
        return effects

    def without_part(self) -> "Writing":
        return self.but(**{self.part: getattr(Writing(), self.part)})


def reopened(kind: str, name: str, effects: Effects, board: Board | None) -> Writing:
    """What is known so far, to be changed. Effects of a shape that the editor cannot write start blank."""
    blank = writing = Writing(kind=kind, name=name)
    rest = effects
    while board and len(rest) == 1 and (check := rest[0]).step in CONDITIONS and check.name in board.lines:
        steps = check.count if check.step == "if-reached" else _last_space(board, check.name)
        writing, rest = writing.but(condition=writing.condition | {check.name: steps}), check.then
        writing = writing.but(otherwise=check.otherwise)
    if len(rest) == 1 and (demand := rest[0]).step == "demand":
        writing = writing.but(payer=demand.who, cost=demand.cost or Cost(), otherwise=demand.otherwise)
        rest = demand.then
    if writing.but(then=rest).effects(board) != effects or any(it.then or it.options for it in rest):
        return blank
    cost = Cost() if writing.cost.as_shown else writing.cost
    return writing.but(cost=cost, then=_known(rest), otherwise=_known(writing.otherwise))


def _last_space(board: Board, line: str) -> int:
    return next((len(spaces) - 1 for name, spaces in board.lines.items() if name == line), 0)


def _known(effects: Effects) -> Effects:
    return tuple(effect for effect in effects if effect.step not in UNKNOWN)
