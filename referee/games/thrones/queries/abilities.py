"""The ability that is being carried out."""

from referee.games.thrones.model.forces import other
from referee.games.thrones.model.ids import TRACKS
from referee.games.thrones.rules.battle_arithmetic.abilities import rule_of as rule_of
from referee.games.thrones.rules.hands import deck
from referee.games.thrones.steps.battle.abilities import choice_in_words as choice_in_words
from referee.games.thrones.steps.battle.abilities import may_skip as may_skip
from referee.games.thrones.steps.battle.abilities import next_ability as next_ability
from referee.games.thrones.steps.battle.effects import Act as Act
from referee.games.thrones.steps.battle.effects import Choice
from referee.games.thrones.steps.battle.field import standing


def barred_choices(act: Act) -> list[Choice]:
    """What a table might try with this effect, though it is not allowed. Areas are left out: there are too many."""
    legal = act.choices()
    return [choice for choice in _conceivable(act) if choice not in legal]


def _conceivable(act: Act) -> list[Choice]:
    match act.ability.does:
        case "destroy-unit":
            return [Choice(unit=kind) for kind in standing(act.position, other(act.role))]
        case "take-token":
            return [Choice(track=track) for track in TRACKS]
        case "recover-card" | "discard-card":
            house = act.house if act.ability.does == "recover-card" else act.opponent
            return [Choice(card=card) for card in deck(act.facts, act.position, house)]
    return []
