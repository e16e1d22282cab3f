"""The rule behind the open question."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.queries.abilities import next_ability, rule_of
from referee.games.thrones.queries.cards import cards_offered

RULES = {
    "westeros": "thrones.westeros.phase",
    "winter": "thrones.westeros.winter-is-coming",
    "fill-queue": "thrones.westeros-queue.rows",
    "reconcile": "thrones.supply.reconcile",
    "muster": "thrones.muster.points",
    "auction": "thrones.bidding.tracks",
    "tie": "thrones.bidding.ties",
    "wildlings": "thrones.wildlings.attack",
    "wildling-reward": "thrones.wildlings.reward",
    "wildling-losses": "thrones.wildlings.penalty",
    "planning": "thrones.orders.placement",
    "raven": "thrones.raven.swap",
    "raids": "thrones.raid.targets",
    "marches": "thrones.march.move",
    "consolidate": "thrones.consolidate.power",
    "port-capture": "thrones.port.capture",
    "battle-support": "thrones.support.declare",
    "battle-cards": "thrones.house-cards.play",
    "battle-reveal": "thrones.house-cards.new-set",
    "battle-ability": "thrones.house-cards.timing",
    "battle-blade": "thrones.blade.use",
    "battle-casualties": "thrones.casualties.swords",
    "battle-retreat": "thrones.retreat.defender",
}


def open_rule(facts: Facts, position: Position) -> str:
    """Empty at a step that asks nothing."""
    step = position.task.step
    if step == "battle-cards" and cards_offered(facts, position) > 1:
        return "thrones.random-cards.draw"
    if step == "battle-retreat" and battle_of(position).winner == "defender":
        return "thrones.retreat.attacker"
    if step == "battle-ability":
        act = next_ability(facts, position)
        if card := facts.cards.get(battle_of(position).fighters[act.role].card or ""):
            return rule_of(card, act.ability)
    return RULES.get(step, "")
