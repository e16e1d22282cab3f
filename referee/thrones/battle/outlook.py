"""The outlook of a battle in a tracked game. It reads nothing that is secret."""

from dataclasses import replace

from referee.core.text import say
from referee.thrones.battle.decision import blade_bearer
from referee.thrones.battle.field import battle_of, combat_of
from referee.thrones.battle.hands import hand
from referee.thrones.battle.support import DeclareSupport, defence_tokens, expected_support, supporters, supposing
from referee.thrones.combat.outlook import Outlook, outlook
from referee.thrones.combat.sides import ROLES
from referee.thrones.ids import Facts, area_name, area_names
from referee.thrones.position import Position
from referee.thrones.stock import unused


def battle_outlook(facts: Facts, position: Position, support: DeclareSupport | None = None) -> Outlook | None:
    """None where no cards are still to be played, or the table has switched the outlook off.

    For a march that has not been made yet, pass the position that `as_if_marched` gives.
    Until support is declared it counts `support`, or failing that each side's own known Support orders.
    """
    step = position.task.step
    if not position.options.outlook or step not in ("battle-support", "battle-cards"):
        return None
    battle, notes = battle_of(position), []
    if battle.defender is None:
        return None
    if step == "battle-support":
        position = supposing(facts, position, support or expected_support(facts, position))
        if silent := [one.area for one in supporters(facts, position) if one.area not in battle_of(position).support]:
            notes.append(say("thrones.outlook.uncounted", areas=area_names(silent)))
        if defence_tokens(facts, position):
            notes.append(say("thrones.outlook.unknown-order", area=area_name(battle.area)))
    combat = combat_of(facts, position)
    for role in ROLES:
        knights = unused(position, battle.house(role)).get("knight", 0)
        combat = combat.change(role, blade=blade_bearer(position) == role, spare_knights=knights)
    hands = {role: {card: facts.cards[card] for card in hand(facts, position, battle.house(role))} for role in ROLES}
    view = outlook(combat, hands, {role: position.houses[battle.house(role)].power for role in ROLES})
    return replace(view, notes=(*notes, *view.notes))
