"""The house cards in the battle calculator: choosing one by name, and the outlook of whole hands."""

from functools import partial

from referee.games.thrones.model.forces import ROLES, Role
from referee.games.thrones.model.situation import Card
from referee.games.thrones.queries.cards import card_name, cards_of, is_bought
from referee.games.thrones.queries.outlook import outlook
from referee.games.thrones.screens.calculators.battle_form import BattleForm
from referee.games.thrones.screens.cards.faces import blank_card, card_button, set_names
from referee.games.thrones.screens.outlook import OutlookDraft, outlook_view
from referee.games.thrones.screens.widgets import house_tabs, toggled
from referee.text import say
from referee.ui.device import Slot
from referee.ui.kit import Children, Node, button, chips, fold, h, heading, note, row, sheet, stepper, toggle
from rulebook.thrones.cards import HouseCard


def card_picker(form: BattleForm, role: Role) -> Node:
    facts, deck = form.facts, _deck(form, role)

    def play(card: str) -> None:
        form.arm(role, card=Card.copied(card, facts.cards[card]))
        form.side_with(role, form.house(role))
        form.slot.update(naming=None)

    def readable(card: HouseCard) -> bool:
        return card.known or is_bought(card)

    faces = [
        card_button(f"card:{key}", facts, key, partial(play, key)) if readable(card) else blank_card(facts, key)
        for key, card in deck.items()
    ]
    return sheet(
        "cards",
        say(f"thrones.calc.card.{role}"),
        partial(form.slot.update, naming=None),
        h("div.b-sets", _houses(form, role), _sets(form)),
        h("div.b-cards.b-roomy", faces),
        None if all(map(readable, deck.values())) else note(say("thrones.calc.blank-cards")),
        look="wide",
    )


def outlook_sheet(form: BattleForm, looking: Slot[OutlookDraft]) -> Node:
    hands = {role: _hand(form, role) for role in ROLES}
    view = outlook(form.situation.forces(), hands, {role: form.power(role) for role in ROLES})
    houses = {role: form.house(role) for role in ROLES}
    three = looking.value.three_cards
    choices = (
        h("div.t-halves", [h("div.column", _holding(form, role)) for role in ROLES]),
        _sets(form),
        toggle("three-cards", say("thrones.calc.three-cards"), three, lambda on: looking.update(three_cards=on)),
    )
    return sheet(
        "outlook",
        say("thrones.odds.title"),
        partial(looking.update, opened=False),
        h("div.t-halves", [h("div.chips", _title(role), _houses(form, role)) for role in ROLES]),
        fold(say("thrones.calc.hands"), choices),
        outlook_view(looking, view, houses, three_cards=three),
        look="wide",
    )


def _title(role: Role) -> Node:
    return heading(say(f"thrones.battle.title.{role}"))


def _holding(form: BattleForm, role: Role) -> Children:
    setting, hand = form.slot.value, _hand(form, role)
    yield row(
        button(
            f"holds:{card}",
            card_name(form.facts, card),
            partial(form.slot.update, discards=toggled(setting.discards, card)) if list(hand) != [card] else None,
            chosen=card in hand,
            look="chip.b-effect",
        )
        for card in _deck(form, role)
    )
    if any(map(is_bought, hand.values())):
        yield stepper(
            f"{role}:power",
            say("thrones.fight.power"),
            form.power(role),
            lambda power: form.slot.update(power=setting.power | {role: power}),
        )


def _houses(form: BattleForm, role: Role) -> Node:
    return house_tabs(f"{role}:house", form.houses, [form.house(role)], partial(form.side_with, role))


def _sets(form: BattleForm) -> Node | None:
    if form.game:
        return None
    chosen = [form.slot.value.card_set]
    return chips("set", say("thrones.cards.set"), set_names(), chosen, lambda one: form.slot.update(card_set=one))


def _deck(form: BattleForm, role: Role) -> dict[str, HouseCard]:
    cards = cards_of(form.facts, form.house(role), form.card_set)
    return {card: form.facts.cards[card] for card in cards}


def _hand(form: BattleForm, role: Role) -> dict[str, HouseCard]:
    deck = _deck(form, role)
    return {key: card for key, card in deck.items() if not form.is_discarded(key)} or deck
