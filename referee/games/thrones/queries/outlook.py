"""The outlook of a battle. In a game it reads nothing that is secret."""

from collections.abc import Iterator

from referee.games.thrones.engine.flow import as_if_made
from referee.games.thrones.engine.forecast import fight_out
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import ROLES
from referee.games.thrones.model.ids import area_name, area_names, house_name
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.rules.battle_arithmetic.outlook import Cell as Cell
from referee.games.thrones.rules.battle_arithmetic.outlook import Chance as Chance
from referee.games.thrones.rules.battle_arithmetic.outlook import Outlook as Outlook
from referee.games.thrones.rules.battle_arithmetic.outlook import about_cards, known_pairs, playable
from referee.games.thrones.rules.battle_arithmetic.outlook import outlook as outlook
from referee.games.thrones.rules.hands import hand
from referee.games.thrones.rules.victory import won_outright
from referee.games.thrones.steps.battle.decision import blade_bearer
from referee.games.thrones.steps.battle.support import (
    DeclareSupport,
    answered,
    defence_tokens,
    expected_support,
    supporters,
    supposing,
    takes_neutral,
)
from referee.games.thrones.steps.march import March
from referee.text import Text, say


def battle_outlook(facts: Facts, position: Position, support: DeclareSupport | None = None) -> Outlook | None:
    """None where no cards are still to be played, or the table has switched the outlook off.

    For a march that has not been made yet, pass the position that `marched` gives.
    Until support is declared it counts `support`, or failing that each side's own known Support orders.
    """
    step = position.task.step
    if not position.options.outlook or step not in ("battle-support", "battle-cards"):
        return None
    battle, notes = battle_of(position), list[Text]()
    if battle.defender is None:
        return None
    if step == "battle-support":
        position = supposing(facts, position, support or expected_support(facts, position))
        notes += _still_open(facts, position)
    cards = playable(
        {role: {card: facts.cards[card] for card in hand(facts, position, battle.house(role))} for role in ROLES},
        {role: position.houses[battle.house(role)].power for role in ROLES},
    )
    cells = {pair: fight_out(facts, position, *pair) for pair in known_pairs(cards)}
    if blade_bearer(position):
        notes.append(say("thrones.outlook.blade"))
    return Outlook(cards, cells, (*notes, *about_cards(cards)))


def marched(facts: Facts, position: Position, march: March) -> Position:
    """With the march made and its battle joined, before anyone has been called on for support."""
    return as_if_made(facts, position, march)


def against_neutral_force(facts: Facts, position: Position) -> tuple[Position, list[Text]]:
    """As in the battle itself, support counts only if the march needs it. With notes if it is still too weak."""
    if takes_neutral(facts, position):
        return position, []
    position = supposing(facts, position, expected_support(facts, position))
    return position, [] if takes_neutral(facts, position) else list(_still_open(facts, position))


def _still_open(facts: Facts, position: Position) -> Iterator[Text]:
    """What the totals leave out before the call for support."""
    battle = battle_of(position)
    if won_outright(facts, position):
        yield say("thrones.outlook.game-over", house=house_name(battle.attacker.house))
    unheard = [one for one in supporters(facts, position) if one.house not in answered(position)]
    if silent := [one.area for one in unheard if one.area not in battle.support]:
        yield say("thrones.outlook.uncounted", areas=area_names(silent))
    if defence_tokens(facts, position):
        yield say("thrones.outlook.unknown-order", area=area_name(battle.area))
