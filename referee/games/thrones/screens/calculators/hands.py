"""The house cards in the battle calculator: choosing one by name, and the outlook of whole hands."""

from functools import partial

from referee.games.thrones.model.forces import ROLES, Role
from referee.games.thrones.model.situation import Card
from referee.games.thrones.rules.battle_arithmetic.outlook import outlook
from referee.games.thrones.rules.hands import card_name
from referee.games.thrones.screens.calculators.battle_form import Bench
from referee.games.thrones.screens.cards.faces import card_button
from referee.games.thrones.screens.my_copy.cards import cards_of, set_names
from referee.games.thrones.screens.outlook import Looking, outlook_view
from referee.games.thrones.screens.widgets import house_tabs, toggled
from referee.text import say
from referee.ui.device import Slot
from referee.ui.kit import Children, Node, button, chips, fold, h, heading, note, row, sheet, stepper, toggle
from rulebook.thrones.cards import HouseCard


def card_picker(bench: Bench, role: Role) -> Node:
    facts, deck = bench.facts, _deck(bench, role)

    def play(card: str) -> None:
        bench.arm(role, card=Card.copied(card, facts.cards[card]))
        bench.side_with(role, bench.house(role))
        bench.slot.update(naming=None)

    def readable(card: HouseCard) -> bool:
        return card.known or any(ability.does == "spend-power" for ability in card.abilities)

    faces = [
        card_button(f"card:{key}", facts, key, partial(play, key) if readable(card) else None)
        for key, card in deck.items()
    ]
    return sheet(
        "cards",
        say(f"thrones.calc.card.{role}"),
        partial(bench.slot.update, naming=None),
        h("div.b-sets", _houses(bench, role), _sets(bench)),
        h("div.b-cards.b-roomy", faces),
        None if all(map(readable, deck.values())) else note(say("thrones.calc.blank-cards")),
        look="wide",
    )


def outlook_sheet(bench: Bench, looking: Slot[Looking]) -> Node:
    hands = {role: _hand(bench, role) for role in ROLES}
    view = outlook(bench.situation.forces(), hands, {role: bench.power(role) for role in ROLES})
    houses = {role: bench.house(role) for role in ROLES}
    three = looking.value.three_cards
    choices = (
        h("div.t-halves", [h("div.column", _holding(bench, role)) for role in ROLES]),
        _sets(bench),
        toggle("three-cards", say("thrones.calc.three-cards"), three, lambda on: looking.update(three_cards=on)),
    )
    return sheet(
        "outlook",
        say("thrones.odds.title"),
        partial(looking.update, opened=False),
        h("div.t-halves", [h("div.chips", _title(role), _houses(bench, role)) for role in ROLES]),
        fold(say("thrones.calc.hands"), choices),
        outlook_view(looking, view, houses, three_cards=three),
        look="wide",
    )


def _title(role: Role) -> Node:
    return heading(say(f"thrones.battle.title.{role}"))


def _holding(bench: Bench, role: Role) -> Children:
    setting, hand = bench.slot.value, _hand(bench, role)
    yield row(
        button(
            f"holds:{card}",
            card_name(bench.facts, card),
            partial(bench.slot.update, discards=toggled(setting.discards, card)) if list(hand) != [card] else None,
            chosen=card in hand,
            look="chip.b-effect",
        )
        for card in _deck(bench, role)
    )
    if any(ability.does == "spend-power" for card in hand.values() for ability in card.abilities):
        yield stepper(
            f"{role}:power",
            say("thrones.fight.power"),
            bench.power(role),
            lambda power: bench.slot.update(power=setting.power | {role: power}),
        )


def _houses(bench: Bench, role: Role) -> Node:
    return house_tabs(f"{role}:house", bench.houses, [bench.house(role)], partial(bench.side_with, role))


def _sets(bench: Bench) -> Node | None:
    if bench.game:
        return None
    chosen = [bench.slot.value.card_set]
    return chips("set", say("thrones.cards.set"), set_names(), chosen, lambda one: bench.slot.update(card_set=one))


def _deck(bench: Bench, role: Role) -> dict[str, HouseCard]:
    cards = cards_of(bench.facts, bench.house(role), bench.card_set)
    return {card: bench.facts.cards[card] for card in cards}


def _hand(bench: Bench, role: Role) -> dict[str, HouseCard]:
    deck = _deck(bench, role)
    return {key: card for key, card in deck.items() if not bench.is_discarded(key)} or deck
