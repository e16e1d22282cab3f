"""A battle from end to end: how a march opens it, its steps in order, and the clean-up."""

from collections.abc import Iterator, Mapping, Sequence

from referee.core.findings import Finding, impossible
from referee.games.thrones.model.battle import Battle, Fighter
from referee.games.thrones.model.ids import Facts, House, Token
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Units
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.rules.hands import discard
from referee.games.thrones.rules.holdings import arrive
from referee.games.thrones.rules.movement import is_hostile
from referee.games.thrones.rules.step import Move, Step
from referee.games.thrones.steps.battle.abilities import AbilityStep, SkipAbility, UseAbility
from referee.games.thrones.steps.battle.cards import CardsStep, PickCard, ReadCards, RevealStep, ShowCards
from referee.games.thrones.steps.battle.casualties import CasualtiesStep, TakeCasualties
from referee.games.thrones.steps.battle.decision import BladeStep, ResultStep, UseBlade
from referee.games.thrones.steps.battle.field import battle_of, task, with_battle
from referee.games.thrones.steps.battle.late_retreat import RetreatInstead
from referee.games.thrones.steps.battle.retreat import Retreat, RetreatStep
from referee.games.thrones.steps.battle.support import DeclareSupport, SupportStep


class EndStep(Step):
    name = "battle-end"

    def run(self, facts: Facts, position: Position) -> Position:
        battle = battle_of(position)
        for fighter in battle.fighters.values():
            position = discard(facts, position, fighter.house, fighter.card or "")
        if battle.winner == "attacker" and battle.units:
            position = arrive(position, battle.attacker.house, battle.area, battle.units)
            if battle.marches_again:
                position = position.but(orders=position.orders | {battle.area: battle.order})
        position = position.but(battle=None).pop()
        if not battle.later:
            return position
        verdict = position.verdict  # the story of this entry has yet to be told
        position = enter_areas(facts, position, battle.attacker.house, battle.origin, battle.later, battle.order)
        return position.but(verdict=verdict)


STEPS: Sequence[Step] = (
    SupportStep(),
    CardsStep(),
    RevealStep(),
    AbilityStep(),  # comes again after the result
    BladeStep(),
    ResultStep(),
    CasualtiesStep(),
    RetreatStep(),
    EndStep(),
)
MOVES: Sequence[type[Move]] = (
    DeclareSupport,
    PickCard,
    ShowCards,
    ReadCards,
    UseAbility,
    SkipAbility,
    UseBlade,
    TakeCasualties,
    Retreat,
    RetreatInstead,
)
STEP_NAMES = frozenset(step.name for step in STEPS)
WITH_A_NEUTRAL_FORCE = (SupportStep.name, ResultStep.name, EndStep.name)
AFTER_THE_RESULT = (CasualtiesStep.name, RetreatStep.name, EndStep.name)


def begin_battle(
    facts: Facts, position: Position, house: House, origin: str, target: str, units: Units, order: Token
) -> Position:
    """The marching units have left the board."""
    defender = position.occupier(target)
    battle = Battle(
        area=target,
        origin=origin,
        order=order,
        units=units,
        attacker=Fighter(house=house),
        defender=Fighter(house=defender) if defender and defender != house else None,
    )
    return position.but(battle=battle, verdict=None).push(task(SupportStep.name))


def enter_areas(
    facts: Facts, position: Position, house: House, origin: str, to: Mapping[str, Units], order: Token
) -> Position:
    """The peaceful moves come first. Where the table allows several battles, they are fought one after another."""
    attacks = {area: units for area, units in to.items() if is_hostile(position, house, area)}
    for area, units in to.items():
        if area not in attacks:
            position = arrive(position, house, area, units)
    if not attacks:
        return position
    first = next(iter(attacks))
    position = begin_battle(facts, position, house, origin, first, attacks.pop(first), order)
    return with_battle(position, later=attacks) if attacks else position


def call_off(position: Position) -> Position:
    """For a correction: the position without its battle, and with the attackers back where they came from."""
    if (battle := position.battle) and position.occupier(battle.origin) in (None, battle.attacker.house):
        position = arrive(position, battle.attacker.house, battle.origin, battle.units_of(battle.attacker.house))
    stack = tuple(one for one in position.stack if one.step not in STEP_NAMES)
    return position.but(battle=None, verdict=None, secrets={}, stack=stack) if battle else position


def audit_battle(facts: Facts, position: Position) -> Iterator[Finding]:
    battle, verdict = position.battle, position.verdict
    steps = [one.step for one in position.stack if one.step in STEP_NAMES]
    if verdict and (verdict.winner not in verdict.houses or len(verdict.tallies) < 2):
        yield impossible("thrones.combat.steps", "misfit")
    if battle is None:
        if steps:
            yield impossible("thrones.combat.steps", "no-battle")
    elif steps != [position.task.step] or len(position.stack) < 2:
        yield impossible("thrones.combat.steps", "unfinished")
    elif not _fits_the_game(facts, position, battle) or not _fits_its_step(battle, position.task.step):
        yield impossible("thrones.combat.steps", "misfit")


def _fits_the_game(facts: Facts, position: Position, battle: Battle) -> bool:
    areas, fighters = board_of(facts, position).areas, battle.fighters.values()
    secrets = [card for secret in position.secrets.values() for card in secret.cards or ()]
    return (
        all(area in areas for area in (battle.origin, *battle.attacks, *battle.support))
        and all(fighter.house in position.houses for fighter in fighters)
        and len({fighter.house for fighter in fighters}) == len(fighters)
        and all(card is None or card in facts.cards for card in (*(fighter.card for fighter in fighters), *secrets))
    )


def _fits_its_step(battle: Battle, step: str) -> bool:
    if battle.defender is None and (step not in WITH_A_NEUTRAL_FORCE or battle.winner == "defender"):
        return False
    return step == AbilityStep.name or (battle.winner is not None) == (step in AFTER_THE_RESULT)
