"""The blade, and the result."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Literal

from referee.core.findings import Finding, impossible, refusal, reminder
from referee.games.thrones.model.battle import Pending, Verdict
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import ROLES, Role, other
from referee.games.thrones.model.ids import House, house_name
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.rules.battle_arithmetic.abilities import due
from referee.games.thrones.rules.battle_arithmetic.result import result
from referee.games.thrones.rules.battle_arithmetic.strength import blade_blocked
from referee.games.thrones.rules.hooks import Step
from referee.games.thrones.steps.battle.field import BattleMove, forces_of, go_on, with_fighter
from referee.games.thrones.steps.battle.wording import with_result
from referee.text import Text, say
from rulebook.thrones.cards import Moment


class UseBlade(BattleMove):
    do: Literal["blade"] = "blade"
    steps: ClassVar[tuple[str, ...]] = ("battle-blade",)
    use: bool = True
    amends_verdict = True

    def in_step(self, position: Position) -> bool:
        """Nobody is asked about a blade that changes nothing, so a holder who spent it says so after the result."""
        return super().in_step(position) or _spent_in_vain(position)

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        if self.use and position.task.step == BladeStep.name:
            yield from check_blade(position)
        elif self.use and position.blade_used:
            yield refusal("thrones.blade.use", "spent", house=house_name(position.holder("fiefdoms")))
        elif self.use:
            yield reminder("thrones.blade.use", "in-vain")

    def apply(self, facts: Facts, position: Position) -> Position:
        if position.task.step != BladeStep.name:
            return position.but(blade_used=position.blade_used or self.use)
        return go_on(wield_blade(position) if self.use else position, "battle-result")

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        key = "story.thrones.blade.used" if self.use else "story.thrones.blade.kept"
        line = say(key, house=house_name(before.holder("fiefdoms")))
        return with_result(facts, before, after, line) if before.battle else line


class BladeStep(Step):
    """The blade does nothing but turn a result, so its holder is asked only when it would."""

    name = "battle-blade"

    def run(self, facts: Facts, position: Position) -> Position | None:
        if role := blade_bearer(position):
            forces = forces_of(facts, position)
            if result(forces).winner != role and result(forces.change(role, blade=True)).winner == role:
                return None
        return go_on(position, "battle-result")

    def question(self, facts: Facts, position: Position) -> Text:
        return say("question.thrones.battle.blade", house=house_name(position.holder("fiefdoms")))

    def awaited(self, facts: Facts, position: Position) -> Iterable[House]:
        return (position.holder("fiefdoms"),)

    def offers(self, facts: Facts, position: Position) -> Iterator[UseBlade]:
        yield from (UseBlade(), UseBlade(use=False))


class ResultStep(Step):
    name = "battle-result"

    def run(self, facts: Facts, position: Position) -> Position:
        battle, forces = battle_of(position), forces_of(facts, position)
        outcome = result(forces)
        # A march on a neutral force that got this far was strong enough, or the table said that it was.
        winner: Role = outcome.winner if battle.defender and outcome.winner else "attacker"
        verdict = Verdict.model_construct(
            area=battle.area,
            houses={role: fighter.house for role, fighter in battle.fighters.items()},
            tallies={"attacker": outcome.attacker, "defender": outcome.defender},
            winner=winner,
            by=outcome.by if battle.defender else "neutral",
            cards={role: fighter.card for role, fighter in battle.fighters.items() if fighter.card},
            lost={role: fighter.slain for role, fighter in battle.fighters.items() if fighter.slain},
        )
        wielded = any(forces.side(role).blade and not blade_blocked(forces, role) for role in ROLES)
        position = position.but(verdict=verdict, blade_used=position.blade_used or wielded)
        if battle.defender is None:
            return go_on(position, "battle-end", winner=winner)
        moments: dict[Role, Moment] = {winner: "win", other(winner): "loss"}
        queue = tuple(
            Pending(role=role, ability=one) for role, when in moments.items() for one in due(forces, role, when)
        )
        return go_on(position, "battle-ability", winner=winner, casualties=outcome.casualties, abilities=queue)

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        for fighter in battle_of(before).fighters.values():
            if fighter.blade and not after.blade_used:
                yield reminder("thrones.blade.use", "barred", house=house_name(fighter.house))


def blade_bearer(position: Position) -> Role | None:
    """The side that is free to use the blade."""
    return None if position.blade_used else battle_of(position).role_of(position.holder("fiefdoms"))


def check_blade(position: Position) -> Iterator[Finding]:
    holder = position.holder("fiefdoms")
    if battle_of(position).role_of(holder) is None:
        yield impossible("thrones.blade.use", "not-fighting", house=house_name(holder))
    elif position.blade_used:
        yield refusal("thrones.blade.use", "spent", house=house_name(holder))


def _spent_in_vain(position: Position) -> bool:
    """Whether the holder fought this round's last battle, and one more point would have left the result as it is."""
    verdict, holder = position.verdict, position.holder("fiefdoms")
    round_over = position.phase not in ("marches", "consolidate")
    if not verdict or verdict.by == "neutral" or holder not in verdict.houses.values() or round_over:
        return False
    winner, fiefdoms = verdict.houses[verdict.winner], position.tracks["fiefdoms"]
    short = verdict.tallies[verdict.winner].total - verdict.tallies[other(verdict.winner)].total
    wins_ties = fiefdoms.index(holder) < fiefdoms.index(winner)
    return holder == winner or verdict.by == "last-unit" or short > wins_ties


def wield_blade(position: Position) -> Position:
    """It counts as used with the result, unless the opposing card has barred it."""
    role = battle_of(position).role_of(position.holder("fiefdoms"))
    return with_fighter(position, role, blade=True) if role else position
