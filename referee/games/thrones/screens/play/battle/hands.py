"""Choosing the house cards: in the open on the tablet, or face down from a phone or the tablet, in any mix."""

from collections.abc import Collection
from functools import partial
from random import SystemRandom

from referee.core.model import Model
from referee.core.things import Thing
from referee.games.thrones.entries import PickCard, ShowCards
from referee.games.thrones.model.forces import ROLES, Role, other
from referee.games.thrones.model.ids import CardId, House, house_name
from referee.games.thrones.model.position import Position, battle_of, picked
from referee.games.thrones.queries.battle import with_cards
from referee.games.thrones.queries.cards import card_name, cards_offered, deck, hand, has_no_choice
from referee.games.thrones.screens.cards.faces import card_back, card_button
from referee.games.thrones.screens.play.battle.outlook import on_request
from referee.games.thrones.screens.play.battle.score import score, totals
from referee.games.thrones.screens.play.secrecy import (
    SecretDraft,
    arrivals,
    handed_in,
    mind_unsent,
    put_away,
    tapped_for,
)
from referee.games.thrones.screens.scene import Scene, ThronesView
from referee.games.thrones.screens.widgets import actions, meant_for, toggled
from referee.text import say
from referee.ui.device import Slot
from referee.ui.kit import Child, Children, Node, badge, button, findings, fold, h, icon, note, row
from referee.ui.kit.things import WRITE_DOWN

BLADE = "thrones.blade.use"


class PickDraft(SecretDraft):
    cards: tuple[CardId, ...] | None = None  # with none chosen yet, a side that lies face down has its hand open
    draw: int = 0  # which of its face-down cards the opponent has drawn

    @property
    def made(self) -> bool:
        return bool(self.cards)


class BladeDraft(Model):
    blade: bool = False


def pick_of(view: ThronesView, role: Role) -> Slot[PickDraft]:
    return tapped_for(view, battle_of(view.position).house(role), "pick-card", PickDraft())


def on_the_tablet(view: ThronesView) -> Scene:
    facts, position = view.facts, view.position
    battle, slots = battle_of(position), {role: pick_of(view, role) for role in ROLES}
    chosen = {role: slot.value.cards for role, slot in slots.items() if slot.value.cards}
    open_cards = {role: cards[0] for role, cards in chosen.items() if len(cards) == 1}
    ready = [role for role in ROLES if role in open_cards or _ready_face_down(view, role)]
    draw = {role: slot.value.draw for role, slot in slots.items() if slot.value.draw and role not in chosen}
    blade = view.draft(BladeDraft()).value.blade and battle.role_of(position.holder("fiefdoms")) is not None
    entry = ShowCards.model_validate({**open_cards, "draw": draw, "blade": blade})
    sums = totals(facts, with_cards(facts, position, open_cards, blade=blade))
    sides = [h("div.column", sums[role], _side(view, role)) for role in ROLES]
    ask_outlook, outlook = on_request(view, view.position)
    face_down = [
        _lay_down(view, role, cards)
        for role, cards in chosen.items()
        if len(cards) == cards_offered(facts, position) and (len(ready) < len(ROLES) or len(cards) > 1)
    ]
    show = partial(view.enter, entry) if len(ready) == len(ROLES) else None
    return Scene(
        ask=(
            arrivals(view, {battle.house(role): slot for role, slot in slots.items()}),
            findings(one for one in view.judge(entry) if one.rule == BLADE) if blade else None,
            h("div.b-stage.b-hands", sides),
            _hints(view, open_cards),
        ),
        layout="wide",
        dock=actions(ask_outlook, face_down[:1], button("show-cards", say("thrones.fight.show"), show, look="primary")),
        over=outlook,
    )


def on_a_phone(view: ThronesView, role: Role) -> Scene:
    """The card stays hidden once it is in, since the phone may lie on the table."""
    facts, position = view.facts, view.position
    battle, wanted = battle_of(position), cards_offered(facts, position)
    house, slot = battle.house(role), pick_of(view, role)
    laid, chosen = picked(position, house) or (), slot.value.cards or ()
    changed = bool(chosen) and set(chosen) != set(laid)
    warning = mind_unsent(view, unsent=changed, is_change=bool(laid))
    ask_outlook, outlook = on_request(view, view.position)
    opponent = row(_state(position, battle.house(other(role))))
    if laid and slot.value.cards is None:
        change = button("change", say("thrones.ui.change"), partial(slot.update, cards=laid), symbol="edit")
        return Scene((score(facts, position), handed_in(), opponent), actions(ask_outlook, change), over=outlook)
    ask = (
        score(facts, with_cards(facts, position, {role: chosen[0]} if len(chosen) == 1 else {}, blade=False)),
        opponent,
        hand_of(view, role),
        note(say("thrones.fight.blank-cards")) if _has_blanks(view, house) else None,
        row(_write_down(view, card) for card in chosen if not facts.cards[card].known),
    )
    lay = _lay_down(view, role, chosen if len(chosen) == wanted else ())
    dock = warning, actions(ask_outlook, put_away(slot.clear, changed=changed) if laid else None, lay)
    question = say("thrones.fight.your-card", count=wanted, house=house_name(battle.house(other(role))))
    return Scene(ask=ask, dock=dock, question=question, over=outlook, layout="wide")


def _write_down(view: ThronesView, card: str) -> Node:
    words = h("span.label", say("thrones.fight.enter-now", card=card_name(view.facts, card)))
    return h("button.button", icon("edit"), words, tap=WRITE_DOWN + Thing("thrones", "card", card).address)


def watching(view: ThronesView) -> Scene:
    """For the phone of a house that is not fighting."""
    battle = battle_of(view.position)
    ask_outlook, outlook = on_request(view, view.position)
    states = row(_state(view.position, battle.house(role)) for role in ROLES)
    return Scene(ask=(score(view.facts, view.position), states, row(ask_outlook)), over=outlook)


def _ready_face_down(view: ThronesView, role: Role) -> bool:
    position, house, pick = view.position, battle_of(view.position).house(role), pick_of(view, role).value
    if pick.cards:
        return False
    if picked(position, house) is None:
        return has_no_choice(view.facts, position, house)
    return cards_offered(view.facts, position) == 1 or bool(pick.draw)


def _side(view: ThronesView, role: Role) -> Child:
    position, slot, blade_slot = view.position, pick_of(view, role), view.draft(BladeDraft())
    house, blade = battle_of(position).house(role), None
    if position.holder("fiefdoms") == house:
        use, look = partial(blade_slot.update, blade=not blade_slot.value.blade), "faint" if position.blade_used else ""
        label = say("thrones.fight.blade.with")
        blade = button(
            "with-blade", label, use, symbol="thrones/blade", chosen=blade_slot.value.blade, look=f"b-blade.{look}"
        )
    if picked(position, house) is None:
        return hand_of(view, role, blade)
    if slot.value.cards is None:
        return h("div.column.b-face-down", _backs(view, role), blade)
    keep = partial(slot.update, cards=None)
    return hand_of(view, role, blade), row(button(f"put-away:{role}", say("thrones.fight.keep-face-down"), keep))


def hand_of(view: ThronesView, role: Role, more: Child = None) -> Node:
    """The discards can be tapped too, since a table may have played one by mistake."""
    facts, position, slot = view.facts, view.position, pick_of(view, role)
    house, wanted = battle_of(position).house(role), cards_offered(facts, position)
    held, chosen = hand(facts, position, house), slot.value.cards or ()

    def choose(card: str) -> None:
        slot.update(cards=toggled(chosen, card)[-wanted:])

    def faces(cards: list[str]) -> list[Node]:
        return [
            card_button(f"card:{card}", facts, card, partial(choose, card), chosen=card in chosen) for card in cards
        ]

    gone = [card for card in deck(facts, position, house) if card not in held]
    discards = fold(say("thrones.fight.discards", count=len(gone)), h("div.b-cards", faces(gone))) if gone else None
    return h("div.column", h("div.b-cards", faces(held), more), discards)


def _backs(view: ThronesView, role: Role) -> Children:
    slot, battle, wanted = pick_of(view, role), battle_of(view.position), cards_offered(view.facts, view.position)
    house = battle.house(role)
    if wanted == 1:
        yield row(card_back(house, say("thrones.fight.face-down")))
    else:
        yield row(
            card_back(
                house,
                say("thrones.fight.draw.place", place=place, house=house_name(house)),
                tap=f"draw:{role}:{place}",
                on=partial(slot.update, draw=place),
                chosen=slot.value.draw == place,
            )
            for place in range(1, wanted + 1)
        )
        yield h("b", say("thrones.fight.draw", house=house_name(battle.house(other(role)))))
    again = partial(slot.update, cards=(), overtaken=False)
    yield button(f"choose-again:{role}", say("thrones.fight.choose-again"), again, look="quiet", symbol="edit")


def _lay_down(view: ThronesView, role: Role, cards: tuple[str, ...]) -> Node:
    house = battle_of(view.position).house(role)

    def lay(meant: str = house) -> None:
        # Shuffled, so that the order in which they were tapped tells the opponent nothing.
        shuffled = tuple(SystemRandom().sample(cards, len(cards)))
        if meant == house:
            view.enter(PickCard(house=house, cards=shuffled), using=None if view.seat else [pick_of(view, role)])

    count = cards_offered(view.facts, view.position)
    if view.seat:
        label = say("thrones.fight.lay", count=count)
        return button("lay-face-down", label, lay if cards else None, symbol="lock", look="primary")
    label = say("thrones.fight.lay.for", house=house_name(house))
    return meant_for(house, button("lay-face-down", label, lay, symbol="lock"))


def _state(position: Position, house: House) -> Node:
    if picked(position, house) is None:
        return badge(say("thrones.fight.choosing", house=house_name(house)), symbol="question", look="gold")
    return badge(say("thrones.fight.chosen", house=house_name(house)), symbol="lock", look="good")


def _hints(view: ThronesView, open_cards: Collection[Role]) -> Children:
    battle = battle_of(view.position)
    houses = [battle.house(role) for role in ROLES]
    if any(picked(view.position, house) is not None for house in houses):
        yield row(_state(view.position, battle.house(role)) for role in ROLES if role not in open_cards)
    if cards_offered(view.facts, view.position) > 1 and view.status.awaited:
        yield note(say("thrones.fight.three-cards"))
    if any(_has_blanks(view, house) for house in houses):
        yield note(say("thrones.fight.blank-cards"))


def _has_blanks(view: ThronesView, house: House) -> bool:
    return not all(view.facts.cards[card].known for card in hand(view.facts, view.position, house))
