"""Isengard's Battle of the Spells: the players roll in turn until somebody rolls the blank face."""

from referee.games.ring.model.position import Frame, Position
from referee.games.ring.rules.hooks import Rules, Step
from rulebook.ring.components import Effect


def spells(rules: Rules, now: Position, top: Frame) -> Position:
    """The real die is rolled even with a Sauron player, since only a face can end it."""
    hobbit = now.living(top.hobbit)[0]
    return now.push(top.next("die", hobbit=hobbit, then=(Effect(step="spell-rolled", cost=top.cost),)))


def spell_rolled(rules: Rules, now: Position, top: Frame) -> Position:
    if top.name == "blank":
        return now
    parry = top.next("demand", cost=top.cost, otherwise=(Effect(step="result", name=top.name),))
    return now.push(
        *([parry] if top.name else []), top.next("spells", cost=top.cost, hobbit=now.left_of(now.whom(top)))
    )


STEPS = (
    Step("spells", spells),
    Step("spell-rolled", spell_rolled),
)
