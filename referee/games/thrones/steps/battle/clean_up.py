"""The end of a battle: the cards are discarded, and victorious attackers move in."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.rules.hands import discard
from referee.games.thrones.rules.holdings import arrive
from referee.games.thrones.rules.hooks import Step
from referee.games.thrones.steps.battle.opening import enter_areas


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
