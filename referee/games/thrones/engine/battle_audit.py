"""Whether a corrected battle can still be fought."""

from collections.abc import Iterator

from referee.core.findings import Finding, impossible
from referee.games.thrones.engine.registry import BATTLE_STEPS
from referee.games.thrones.model.battle import Battle
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.steps.battle.abilities import AbilityStep
from referee.games.thrones.steps.battle.casualties import CasualtiesStep
from referee.games.thrones.steps.battle.clean_up import EndStep
from referee.games.thrones.steps.battle.decision import ResultStep
from referee.games.thrones.steps.battle.retreat import RetreatStep
from referee.games.thrones.steps.battle.support import SupportStep

WITH_A_NEUTRAL_FORCE = (SupportStep.name, ResultStep.name, EndStep.name)
AFTER_THE_RESULT = (CasualtiesStep.name, RetreatStep.name, EndStep.name)


def audit_battle(facts: Facts, position: Position) -> Iterator[Finding]:
    battle, verdict = position.battle, position.verdict
    steps = [one.step for one in position.stack if one.step in BATTLE_STEPS]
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
