"""The battle as the board shows it: the bridge from a position to the arithmetic."""

from collections.abc import Iterable
from functools import cache
from typing import ClassVar

from referee.core.tally import Tally
from referee.games.thrones.model.battle import Fighter
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import ROLES, Forces, Played, Role, Side, Support, other
from referee.games.thrones.model.ids import House, area_name
from referee.games.thrones.model.orders import order_at
from referee.games.thrones.model.position import Position, Task, battle_of
from referee.games.thrones.model.units import Units, minus, plus
from referee.games.thrones.rules.battle_arithmetic.strength import strength
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.rules.hands import card_name
from referee.games.thrones.rules.holdings import leave, put
from referee.games.thrones.rules.hooks import Move, Step


class BattleMove(Move):
    needs_step: ClassVar[bool] = True


class LosersStep(Step):
    def awaited(self, facts: Facts, position: Position) -> Iterable[House]:
        return (battle_of(position).house(loser_of(position)),)


def loser_of(position: Position) -> Role:
    winner = battle_of(position).winner
    assert winner is not None  # nor a step after the result without a winner
    return other(winner)


@cache
def task(step: str) -> Task:
    return Task(step=step)


def go_on(position: Position, step: str, **changes: object) -> Position:
    """Move the battle on to its next step."""
    return with_battle(position, **changes).then(task(step))


def with_battle(position: Position, **changes: object) -> Position:
    return position.but(battle=battle_of(position).but(**changes)) if changes else position


def with_fighter(position: Position, role: Role, **changes: object) -> Position:
    return position.but(battle=battle_of(position).with_fighter(role, **changes))


def standing(position: Position, role: Role) -> Units:
    """A side's units in the battle that are not routed."""
    battle = battle_of(position)
    if role == "attacker":
        return battle.units
    return position.areas[battle.area].units if _defended(position) else {}


def routed(position: Position, role: Role) -> Units:
    return position.areas[battle_of(position).area].routed if role == "defender" and _defended(position) else {}


def with_standing(position: Position, role: Role, units: Units) -> Position:
    battle = battle_of(position)
    if role == "attacker":
        return with_battle(position, units=units)
    return put(position, battle.area, position.areas[battle.area].but(units=units))


def withdraw(position: Position, role: Role, units: Units, lying: Units | None = None) -> Position:
    """Take units out of the battle, and with `lying` some that are routed."""
    battle = battle_of(position)
    if role == "attacker":
        return with_battle(position, units=minus(battle.units, units))
    return leave(position, battle.area, units, lying) if _defended(position) else position


def note_loss(position: Position, role: Role, units: Units) -> Position:
    verdict = position.verdict
    if verdict is None or not units or not battle_of(position).winner:
        return position
    return position.but(verdict=verdict.but(lost=verdict.lost | {role: plus(verdict.lost.get(role, {}), units)}))


def forces_of(facts: Facts, position: Position) -> Forces:
    battle = battle_of(position)
    holding = position.areas.get(battle.area)
    return Forces(
        attacker=_side(facts, position, "attacker", battle.attacker),
        defender=_side(facts, position, "defender", battle.defender) if battle.defender else Side(),
        castle=board_of(facts, position).areas[battle.area].castle != "none",
        fortified=bool(holding and holding.fortification),
        neutral=0 if battle.defender else position.neutral.get(battle.area, 0),
        rains="rains-of-autumn" in position.drawn,
    )


def tallies(facts: Facts, position: Position) -> dict[Role, Tally]:
    """Both totals as they stand; once the battle is decided, as they stood then."""
    if position.verdict and (position.battle is None or position.battle.winner):
        return position.verdict.tallies
    forces = forces_of(facts, position)
    return {role: strength(forces, role) for role in ROLES}


def _defended(position: Position) -> bool:
    battle = battle_of(position)
    return battle.defender is not None and position.occupier(battle.area) == battle.defender.house


def _side(facts: Facts, position: Position, role: Role, fighter: Fighter) -> Side:
    battle, card = battle_of(position), fighter.card
    return Side(
        units=standing(position, role),
        routed=routed(position, role),
        slain=fighter.slain,
        order=facts.orders[battle.order].bonus
        if role == "attacker"
        else _bonus(facts, position, battle.area, "defence"),
        support=tuple(
            Support(holding.units, holding.routed, _bonus(facts, position, area, "support"), area_name(area))
            for area, backed in battle.support.items()
            if backed == role and (holding := position.areas.get(area))
        ),
        played=Played(facts.cards[card], card_name(facts, card), fighter.spent, fighter.by_hand) if card else None,
        blade=fighter.blade,
        fiefdoms=position.tracks["fiefdoms"].index(fighter.house) + 1,
        throne=position.turn_order.index(fighter.house) + 1,
    )


def _bonus(facts: Facts, position: Position, area: str, kind: str) -> int:
    order = order_at(facts, position, area)
    return order.bonus if order and order.kind == kind else 0
