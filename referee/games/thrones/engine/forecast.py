"""One pair of cards, fought to the end by the battle's own steps. Each side makes the best of its abilities."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import inf

from referee.games.thrones.engine.registry import BATTLE_STEPS
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import ROLES, Forces
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.model.units import size
from referee.games.thrones.rules.battle_arithmetic.outlook import Cell, shortfall
from referee.games.thrones.rules.battle_arithmetic.result import Result, result
from referee.games.thrones.steps.battle.abilities import may_skip, next_ability, resolve
from referee.games.thrones.steps.battle.clean_up import EndStep
from referee.games.thrones.steps.battle.decision import BladeStep, blade_bearer
from referee.games.thrones.steps.battle.effects import Choice
from referee.games.thrones.steps.battle.field import forces_of, go_on, standing, with_fighter


@dataclass(frozen=True, slots=True)
class Revealed:
    """The battle after the abilities of the reveal. `forces` and `result` count the blade, if a side may use it."""

    position: Position
    forces: Forces
    result: Result

    @property
    def attackers_lead(self) -> float:
        if self.result.by == "last-unit":
            return inf if self.result.winner == "attacker" else -inf
        return self.result.lead("attacker")


def fight_out(facts: Facts, position: Position, attackers_card: str, defenders_card: str) -> Cell:
    position = with_fighter(with_fighter(position, "attacker", card=attackers_card), "defender", card=defenders_card)
    revealed = _best_reveal(facts, go_on(position, "battle-reveal"), {})
    position = revealed.position
    while position.task.step != EndStep.name:
        # The first offer uses the blade or the ability. Every legal casualty and retreat costs the same number.
        step = BATTLE_STEPS[position.task.step]
        position = step.run(facts, position) or next(iter(step.offers(facts, position))).apply(facts, position)
    verdict, fighters = position.verdict, battle_of(position).fighters
    assert verdict is not None  # the result has been passed
    return Cell(
        winner=verdict.winner,
        totals={role: verdict.tallies[role].total for role in ROLES},
        losses={role: size(verdict.lost.get(role, {})) for role in ROLES},
        blade=next((role for role in ROLES if fighters[role].blade), None),
        short={role: shortfall(revealed.forces, revealed.result, role) for role in ROLES},
    )


def _best_reveal(facts: Facts, position: Position, seen: dict[Hashable, Revealed]) -> Revealed:
    while position.task.step != BladeStep.name and (after := BATTLE_STEPS[position.task.step].run(facts, position)):
        position = after
    key = _what_counts(position)
    if key in seen:
        return seen[key]
    if position.task.step == BladeStep.name:
        forces, bearer = forces_of(facts, position), blade_bearer(position)
        forces = forces.change(bearer, blade=True) if bearer else forces
        return seen.setdefault(key, Revealed(position, forces, result(forces)))
    act = next_ability(facts, position)
    choices: list[Choice | None] = [*act.choices(), *([None] if may_skip(act) else [])]
    if act.ability.does == "spend-power":
        choices = [max(act.choices(), key=lambda choice: choice.power)]
    ways = [_best_reveal(facts, resolve(act, choice), seen) for choice in choices]
    best = max if act.role == "attacker" else min
    return seen.setdefault(key, best(ways, key=lambda way: way.attackers_lead))


def _what_counts(position: Position) -> Hashable:
    """Choices that agree in this lead to the same result, such as which far-off order is removed."""
    battle = battle_of(position)
    sides = [
        (*standing(position, role).items(), fighter.spent, position.houses[fighter.house].power)
        for role, fighter in battle.fighters.items()
    ]
    orders = len(position.orders), battle.area in position.orders, *battle.support
    return len(battle.abilities), blade_bearer(position), orders, *sides
