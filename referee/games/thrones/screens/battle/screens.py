"""Which screen each step of a battle has, on the tablet and on a phone."""

from collections.abc import Callable, Mapping

from referee.games.thrones.screens.battle import abilities, hands, losses, support
from referee.games.thrones.screens.battle.score import cards_played, score, verdict
from referee.games.thrones.screens.scene import Scene, ThronesDesk
from referee.games.thrones.steps.battle.field import battle_of
from referee.text import say
from referee.ui.kit import note

__all__ = ["battle_scene", "verdict"]

TABLET: Mapping[str, Callable[[ThronesDesk], Scene]] = {
    "battle-support": support.support,
    "battle-cards": hands.on_the_tablet,
    "battle-reveal": abilities.new_card,
    "battle-ability": abilities.ability,
    "battle-blade": abilities.blade,
    "battle-casualties": losses.casualties,
    "battle-retreat": losses.retreat,
}


def battle_scene(desk: ThronesDesk) -> Scene:
    battle, step = battle_of(desk.position), desk.position.task.step
    if desk.seat is None:
        return TABLET[step](desk)
    if step == "battle-cards":
        role = battle.role_of(desk.seat)
        return hands.on_a_phone(desk, role) if role else hands.watching(desk)
    standing = verdict(desk) if battle.winner else score(desk.facts, desk.position)
    return Scene(ask=(standing, cards_played(desk), note(say("thrones.ui.on-the-tablet"))))
