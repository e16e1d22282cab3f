"""Choosing the house cards: in the open on the tablet, or face down from a phone or the tablet, in any mix."""

from collections.abc import Collection
from functools import partial
from random import SystemRandom

from pydantic import Field

from referee.core.model import Model
from referee.core.text import say
from referee.thrones.battle.cards import PickCard, ShowCards, picked
from referee.thrones.battle.decision import blade_bearer
from referee.thrones.battle.field import battle_of, with_fighter
from referee.thrones.battle.hands import cards_offered, deck, hand
from referee.thrones.combat.sides import ROLES, Role, other
from referee.thrones.ids import CardId, House, house_name
from referee.thrones.position import Position
from referee.ui.device import Slot
from referee.ui.kit import Child, Children, Node, badge, button, fold, h, note, row
from referee.ui.thrones.battle.score import score, totals
from referee.ui.thrones.cards.faces import card_back, card_button
from referee.ui.thrones.outlook import on_request
from referee.ui.thrones.parts import actions, toggled
from referee.ui.thrones.scene import Scene, ThronesDesk
from referee.ui.thrones.secrecy import handed_in


class Choosing(Model):
    cards: dict[Role, tuple[CardId, ...]] = Field(default_factory=dict)  # a side that is listed has its hand open
    draw: dict[Role, int] = Field(default_factory=dict)
    blade: bool = False


def on_the_tablet(desk: ThronesDesk) -> Scene:
    facts, position = desk.facts, desk.position
    battle, slot = battle_of(position), desk.draft(Choosing())
    choosing = slot.value
    open_cards = {role: cards[0] for role, cards in choosing.cards.items() if len(cards) == 1}
    ready = [role for role in ROLES if role in open_cards or _ready_face_down(desk, choosing, role)]
    entry = ShowCards.model_validate({**open_cards, "draw": choosing.draw, "blade": choosing.blade})
    sums = totals(facts, _preview(desk, open_cards, choosing.blade))
    sides = [h("div.column", sums[role], _side(desk, slot, role)) for role in ROLES]
    ask_outlook, outlook = on_request(desk, desk.position)
    face_down = [
        _lay_down(desk, battle.house(role), cards)
        for role, cards in choosing.cards.items()
        if len(cards) == cards_offered(position) and (len(ready) < len(ROLES) or len(cards) > 1)
    ]
    show = partial(desk.enter, entry) if len(ready) == len(ROLES) else None
    return Scene(
        ask=(h("div.b-stage.b-hands", sides), _hints(desk, open_cards)),
        layout="wide",
        dock=actions(ask_outlook, face_down[:1], button("show-cards", say("thrones.fight.show"), show, look="primary")),
        over=outlook,
    )


def on_a_phone(desk: ThronesDesk, role: Role) -> Scene:
    """The card stays hidden once it is in, since the phone may lie on the table."""
    facts, position = desk.facts, desk.position
    battle, wanted = battle_of(position), cards_offered(position)
    house, slot = battle.house(role), desk.draft(Choosing())
    laid = picked(position, house) or ()
    ask_outlook, outlook = on_request(desk, desk.position)
    opponent = row(_state(position, battle.house(other(role))))
    if laid and not slot.value.cards:
        again = partial(slot.update, cards={role: laid})
        change = button("change", say("thrones.ui.change"), again, symbol="edit")
        return Scene((score(facts, position), handed_in(), opponent), actions(ask_outlook, change), over=outlook)
    chosen = slot.value.cards.get(role, ())
    ask = (
        score(facts, _preview(desk, {role: chosen[0]} if len(chosen) == 1 else {}, blade=False)),
        opponent,
        _hand(desk, slot, role, chosen),
        note(say("thrones.fight.blank-cards")) if _has_blanks(desk, house) else None,
    )
    lay = _lay_down(desk, house, chosen if len(chosen) == wanted else ())
    question = say("thrones.fight.your-card", count=wanted, house=house_name(battle.house(other(role))))
    return Scene(ask=ask, dock=actions(ask_outlook, lay), question=question, over=outlook, layout="wide")


def watching(desk: ThronesDesk) -> Scene:
    """For the phone of a house that is not fighting."""
    battle = battle_of(desk.position)
    ask_outlook, outlook = on_request(desk, desk.position)
    states = row(_state(desk.position, battle.house(role)) for role in ROLES)
    return Scene(ask=(score(desk.facts, desk.position), states, row(ask_outlook)), over=outlook)


def _ready_face_down(desk: ThronesDesk, choosing: Choosing, role: Role) -> bool:
    position, house = desk.position, battle_of(desk.position).house(role)
    if choosing.cards.get(role):
        return False
    if picked(position, house) is None:
        return len(hand(desk.facts, position, house)) <= 1
    return cards_offered(position) == 1 or role in choosing.draw


def _preview(desk: ThronesDesk, cards: dict[Role, str], blade: bool) -> Position:
    position = desk.position
    for role, card in cards.items():
        if card in desk.facts.cards and desk.facts.cards[card].known:
            position = with_fighter(position, role, card=card)
    bearer = blade_bearer(position)
    return with_fighter(position, bearer, blade=True) if blade and bearer else position


def _side(desk: ThronesDesk, slot: Slot[Choosing], role: Role) -> Child:
    choosing, position = slot.value, desk.position
    house = battle_of(position).house(role)
    blade = None
    if blade_bearer(position) == role:
        use = partial(slot.update, blade=not choosing.blade)
        label = say("thrones.fight.blade.with")
        blade = button("with-blade", label, use, symbol="thrones/blade", chosen=choosing.blade, look="b-blade")
    if picked(position, house) is None or role in choosing.cards:
        return _hand(desk, slot, role, choosing.cards.get(role, ()), blade)
    return h("div.column.b-face-down", _backs(desk, slot, role), blade)


def _hand(desk: ThronesDesk, slot: Slot[Choosing], role: Role, chosen: tuple[str, ...], more: Child = None) -> Node:
    """The discards can be tapped too, since a table may have played one by mistake."""
    facts, position = desk.facts, desk.position
    house, wanted = battle_of(position).house(role), cards_offered(position)
    held = hand(facts, position, house)

    def choose(card: str) -> None:
        cards = {side: kept for side, kept in slot.value.cards.items() if side != role}
        if (now := toggled(chosen, card)[-wanted:]) or desk.seat:
            cards[role] = now
        slot.update(cards=cards)

    def faces(cards: list[str]) -> list[Node]:
        return [
            card_button(f"card:{card}", facts, card, partial(choose, card), chosen=card in chosen) for card in cards
        ]

    gone = [card for card in deck(facts, position, house) if card not in held]
    discards = fold(say("thrones.fight.discards", count=len(gone)), h("div.b-cards", faces(gone))) if gone else None
    return h("div.column", h("div.b-cards", faces(held), more), discards)


def _backs(desk: ThronesDesk, slot: Slot[Choosing], role: Role) -> Children:
    choosing, battle, wanted = slot.value, battle_of(desk.position), cards_offered(desk.position)
    house = battle.house(role)
    if wanted == 1:
        yield row(card_back(house, say("thrones.fight.face-down")))
    else:
        yield row(
            card_back(
                house,
                say("thrones.fight.draw.place", place=place, house=house_name(house)),
                tap=f"draw:{role}:{place}",
                on=partial(slot.update, draw=choosing.draw | {role: place}),
                chosen=choosing.draw.get(role) == place,
            )
            for place in range(1, wanted + 1)
        )
        yield h("b", say("thrones.fight.draw", house=house_name(battle.house(other(role)))))
    again = partial(slot.update, cards=choosing.cards | {role: ()})
    yield button(f"choose-again:{role}", say("thrones.fight.choose-again"), again, look="quiet", symbol="edit")


def _lay_down(desk: ThronesDesk, house: House, cards: tuple[str, ...]) -> Node:
    def lay() -> None:
        # Shuffled, so that the order in which they were tapped tells the opponent nothing.
        desk.enter(PickCard(house=house, cards=tuple(SystemRandom().sample(cards, len(cards)))))

    count = cards_offered(desk.position)
    if desk.seat:
        label = say("thrones.fight.lay", count=count)
        return button("lay-face-down", label, lay if cards else None, symbol="lock", look="primary")
    return button("lay-face-down", say("thrones.fight.lay.for", house=house_name(house)), lay, symbol="lock")


def _state(position: Position, house: House) -> Node:
    if picked(position, house) is None:
        return badge(say("thrones.fight.choosing", house=house_name(house)), symbol="question", look="gold")
    return badge(say("thrones.fight.chosen", house=house_name(house)), symbol="lock", look="good")


def _hints(desk: ThronesDesk, open_cards: Collection[Role]) -> Children:
    battle = battle_of(desk.position)
    houses = [battle.house(role) for role in ROLES]
    if any(picked(desk.position, house) is not None for house in houses):
        yield row(_state(desk.position, battle.house(role)) for role in ROLES if role not in open_cards)
    if cards_offered(desk.position) > 1 and desk.status.awaited:
        yield note(say("thrones.fight.three-cards"))
    if any(_has_blanks(desk, house) for house in houses):
        yield note(say("thrones.fight.blank-cards"))


def _has_blanks(desk: ThronesDesk, house: House) -> bool:
    return not all(desk.facts.cards[card].known for card in hand(desk.facts, desk.position, house))
