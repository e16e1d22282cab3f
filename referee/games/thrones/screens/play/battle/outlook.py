"""The outlook of a battle in the game, before a march or once it is made. It is worked out only on request."""

from collections.abc import Sequence
from functools import partial

from referee.core.model import Model
from referee.games.thrones.entries import March
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import ROLES
from referee.games.thrones.model.ids import Token, area_name, order_name
from referee.games.thrones.model.limits import CARDS_DRAWN_FROM
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.queries.battle import defence_tokens, supporters, supposing
from referee.games.thrones.queries.cards import cards_offered
from referee.games.thrones.queries.marches import best_march, march_tokens
from referee.games.thrones.queries.outlook import against_neutral_force, battle_outlook, marched
from referee.games.thrones.screens.outlook import OutlookDraft, outlook_button, outlook_view
from referee.games.thrones.screens.play.battle.score import score
from referee.games.thrones.screens.play.battle.support_form import SupportDraft, support_form
from referee.games.thrones.screens.scene import ThronesView
from referee.games.thrones.screens.widgets import actions, token_button
from referee.text import say
from referee.ui.device import Slot
from referee.ui.kit import Child, Node, fold, h, note, sheet


class SupposedMarchDraft(Model):
    march: Token | None = None


def march_outlook(view: ThronesView, march: March) -> tuple[Child, Child]:
    """Before a march into one battle. Against a neutral force there are no cards, so the totals are all there is."""
    facts, origin, slot = view.facts, march.origin, view.draft(SupposedMarchDraft(), march.origin)
    unnamed = march_tokens(facts, view.position, origin)
    order = slot.value.march if slot.value.march in unnamed else best_march(facts, view.position, origin)
    joined = marched(facts, view.position, march.but(order=order))
    battle = battle_of(joined)
    if battle.defender is None:
        return _against_a_neutral_force(facts, joined, order), None
    tokens = [
        token_button(f"suppose:{token}", facts, token, partial(slot.update, march=token), chosen=token == order)
        for token in unnamed
    ]
    return on_request(view, joined, view.draft(SupportDraft.expected(facts, joined), f"{origin}>{battle.area}"), tokens)


def _against_a_neutral_force(facts: Facts, position: Position, supposed: Token | None) -> Child:
    notes = [say("thrones.odds.with-march", order=order_name(supposed))] if supposed else []
    position, left_out = against_neutral_force(facts, position)
    return score(facts, position), [note(line) for line in (*notes, *left_out)]


def on_request(
    view: ThronesView, position: Position, call: Slot[SupportDraft] | None = None, marches: Sequence[Node] = ()
) -> tuple[Child, Child]:
    """The button that asks for a battle's outlook, and its sheet while that is open. `call` is the support supposed."""
    facts, battle = view.facts, battle_of(position)
    if not position.options.outlook or battle.defender is None:
        return None, None
    slot = view.draft(OutlookDraft(role=battle.role_of(view.seat) or "attacker"))
    ask = outlook_button(slot)
    support = call.value.entry(battle.area) if call else None
    if not slot.value.opened or (outlook := battle_outlook(facts, position, support)) is None:
        return ask, None
    houses = {role: battle.house(role) for role in ROLES}
    body = (
        score(facts, supposing(facts, position, support) if support else position),
        _suppose(facts, position, call, marches) if call else None,
        outlook_view(slot, outlook, houses, three_cards=cards_offered(facts, position) == CARDS_DRAWN_FROM),
    )
    return ask, sheet("outlook", say("thrones.odds.for", area=area_name(battle.area)), slot.clear, body, look="wide")


def _suppose(facts: Facts, position: Position, call: Slot[SupportDraft], marches: Sequence[Node]) -> Node | None:
    """Its title says what the grid takes for granted. `marches` are the tokens that the attacker's order may be."""
    able = supporters(facts, position)
    if not able and not marches and not defence_tokens(facts, position):
        return None
    supposed = (say("thrones.odds.with-march", order=order_name(battle_of(position).order)), " ") if marches else None
    title = h("span", supposed, say("thrones.odds.suppose"))
    return fold(title, actions(marches) if marches else None, support_form(facts, position, call, able))
