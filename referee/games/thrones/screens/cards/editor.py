"""Copying a card into the referee: its numbers, its name, and its ability put together from known effects."""

from collections.abc import Callable
from functools import partial
from typing import Self, get_args

from referee.core.model import Model
from referee.core.patch import Patch
from referee.games.thrones.model.forces import card_name
from referee.games.thrones.model.ids import name_of
from referee.games.thrones.model.units import KINDS
from referee.games.thrones.queries.cards import describe, fields_read, fresh_abilities, is_bought
from referee.games.thrones.queries.my_copy import card_patch
from referee.games.thrones.screens.cards.faces import card_face
from referee.games.thrones.screens.cards.numbers import number_row
from referee.games.thrones.screens.widgets import toggled
from referee.text import say
from referee.ui.device import Slot
from referee.ui.kit import (
    Child,
    Children,
    Node,
    button,
    chips,
    grid,
    h,
    icon_button,
    note,
    row,
    stepper,
    text_field,
    toggle,
    unconfirmed,
)
from rulebook.thrones.cards import Ability, Condition, HouseCard, Moment

MOST_ABILITIES = 4
ORDER_KINDS = ("march", "defence", "support", "raid", "consolidate")
REACHES = ("opponent", "adjacent", "anywhere")


class CardDraft(Model):
    card_id: str
    typed: HouseCard
    adding: bool = False  # the effects are laid out to choose from

    @classmethod
    def begin(cls, card_id: str, card: HouseCard) -> Self:
        return cls(card_id=card_id, typed=card)

    @property
    def card(self) -> HouseCard:
        """As it would be saved. A card whose strength is bought with power has no number to ask for."""
        typed = self.typed
        bought = typed.strength is None and is_bought(typed)
        strength = 0 if bought else typed.strength
        return typed.model_copy(update={"strength": strength, "name": typed.name.strip(), "evidence": "printed"})

    def differs_from(self, card: HouseCard) -> bool:
        def values(one: HouseCard) -> object:
            abilities = [ability.model_copy(update={"orders": sorted(ability.orders)}) for ability in one.abilities]
            return one.strength, one.swords, one.fortifications, one.name.strip(), abilities

        return values(self.typed) != values(card)

    def patch(self) -> Patch:
        card = self.card
        return card_patch(self.card_id, card.strength or 0, card.swords, card.fortifications, card.name, card.abilities)


def card_editor(slot: Slot[CardDraft]) -> Node:
    """The card is ready to be saved once it is `known`."""
    draft = slot.value
    card = draft.card

    def setter(field: str) -> Callable[[object], None]:
        return lambda value: slot.update(typed=slot.value.typed.model_copy(update={field: value}))

    numbers = (
        number_row("strength", say("thrones.cards.strength"), card.strength, setter("strength"), 5),
        number_row("swords", say("thrones.cards.swords.label"), card.swords, setter("swords"), 3),
        number_row(
            "fortifications",
            say("thrones.cards.fortifications.label"),
            card.fortifications,
            setter("fortifications"),
            3,
        ),
    )
    name = text_field("card-name", say("thrones.cards.name"), draft.typed.name, setter("name"))
    top = h(
        "div.b-copying", h("div.column", card_face(draft.card_id, card, opens=False), name), h("div.column", numbers)
    )
    return h("div.column", _hearsay(slot), top, _abilities(slot))


def _hearsay(slot: Slot[CardDraft]) -> Node | None:
    """It is taken only on a tap, and stays marked until the table has saved its own card."""
    typed, heard = slot.value.typed, slot.value.typed.hearsay
    if heard is None or typed.confirmed:
        return None
    name, abilities = card_name(slot.value.card_id, typed), [describe(ability) for ability in heard.abilities]
    claim = say("thrones.outlook.hearsay", card=name, strength=heard.strength, abilities=abilities)
    taken = typed.model_copy(update={"strength": heard.strength, "abilities": heard.abilities})
    take = None if taken == typed else partial(slot.update, typed=taken)
    words = h("div", claim, unconfirmed(), note(say("thrones.cards.hearsay.check")))
    return h("div.t-news.b-hearsay", words, button("hearsay", say("thrones.cards.hearsay.use"), take))


def _abilities(slot: Slot[CardDraft]) -> Children:
    card = slot.value.card

    def replace(place: int, *new: Ability) -> None:
        abilities = (*card.abilities[:place], *new, *card.abilities[place + 1 :])
        slot.update(typed=slot.value.typed.model_copy(update={"abilities": abilities}), adding=False)

    for place, ability in enumerate(card.abilities):
        remove = icon_button(f"ability:{place}:remove", "close", say("thrones.cards.remove"), partial(replace, place))
        fields = _fields(f"ability:{place}", ability, partial(replace, place))
        yield h("div.b-ability.column", row(h("b.grows", describe(ability)), remove), fields)
    if len(card.abilities) < MOST_ABILITIES:
        adding = slot.value.adding
        add = partial(slot.update, adding=not adding)
        yield row(button("add-ability", say("thrones.cards.add-ability"), add, symbol="plus", chosen=adding))
        if adding:
            yield _effects(partial(replace, len(card.abilities)))


def _effects(add: Callable[[Ability], object]) -> Node:
    buttons = [
        button(f"effect:{fresh.does}", name_of("effect", fresh.does), partial(add, fresh), look="b-effect")
        for fresh in fresh_abilities()
    ]
    return grid(buttons, width=150)


def _fields(tap: str, ability: Ability, on: Callable[[Ability], object]) -> Children:
    """Only what this effect reads."""
    asked = fields_read(ability)

    def setter(field: str) -> Callable[[object], object]:
        return lambda value: on(ability.model_copy(update={field: None if value == "any" else value}))

    def choice(field: str, options: dict[str, Child]) -> Node:
        label = say(f"thrones.cards.field.{field}")
        return chips(f"{tap}:{field}", label, options, [getattr(ability, field) or "any"], setter(field))

    if "amount" in asked:
        label = say("thrones.cards.field.price" if ability.does == "discard-card" else "thrones.cards.field.amount")
        yield stepper(f"{tap}:amount", label, ability.amount, setter("amount"))
    if "unit" in asked:
        yield choice("unit", {"any": say("thrones.cards.any-unit")} | {kind: name_of("unit", kind) for kind in KINDS})
    if "orders" in asked:
        kinds = {kind: name_of("order-kind", kind) for kind in ORDER_KINDS}
        label, choose = say("thrones.cards.field.orders"), setter("orders")
        yield chips(f"{tap}:orders", label, kinds, ability.orders, lambda kind: choose(toggled(ability.orders, kind)))
    if "reach" in asked:
        yield choice("reach", {reach: name_of("reach", reach) for reach in REACHES})
    if "when" in asked:
        yield choice("when", {moment: name_of("moment", moment) for moment in get_args(Moment)})
    conditions: dict[str, Child] = {condition: name_of("condition", condition) for condition in get_args(Condition)}
    yield choice("only", {"any": say("thrones.cards.always")} | conditions)
    if "optional" in asked:
        yield toggle(f"{tap}:optional", say("thrones.cards.field.optional"), ability.optional, setter("optional"))
