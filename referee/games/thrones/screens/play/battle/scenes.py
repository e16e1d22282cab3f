"""Which screen each step of a battle has, on the tablet and on a phone."""

from collections.abc import Callable, Mapping

from referee.games.thrones.model.position import battle_of
from referee.games.thrones.screens.play.battle import abilities, hands, losses, support
from referee.games.thrones.screens.play.battle.score import cards_played, score, verdict
from referee.games.thrones.screens.play.seat import awaited, not_asked
from referee.games.thrones.screens.scene import Scene, ThronesView

TABLET: Mapping[str, Callable[[ThronesView], Scene]] = {
    "battle-support": support.support,
    "battle-cards": hands.on_the_tablet,
    "battle-reveal": abilities.new_card,
    "battle-ability": abilities.ability,
    "battle-blade": abilities.blade,
    "battle-casualties": losses.casualties,
    "battle-retreat": losses.retreat,
}


def battle_scene(view: ThronesView) -> Scene:
    battle, step = battle_of(view.position), view.position.task.step
    if view.seat and step == "battle-cards":
        role = battle.role_of(view.seat)
        return hands.on_a_phone(view, role) if role else hands.watching(view)
    if view.seat is None or view.is_awaited:
        return TABLET[step](view)
    standing = verdict(view) if battle.winner else score(view.facts, view.position)
    return Scene(ask=(awaited(view), standing, cards_played(view), not_asked(view)))
