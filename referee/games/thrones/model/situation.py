"""A battle as it is typed into the calculator."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from referee.core.model import Count, Model, Modifier, Name
from referee.games.thrones.model.forces import Forces, Played, Role, Side, Support, card_name
from referee.games.thrones.model.units import Units
from referee.text import say
from rulebook.schema import Named
from rulebook.thrones.cards import Ability, HouseCard, house_cards

MARCH_MODIFIERS = (-1, 0, 1)
DEFENCE_BONUSES = (0, 1, 2)
SUPPORT_BONUSES = (0, 1)
PRINTED = ("strength", "swords", "fortifications", "abilities")


def _a_card(card_id: str) -> str:
    if card_id not in house_cards():
        raise ValueError("expected a house card, such as robb-stark")
    return card_id


CardId = Annotated[str, Named("thrones.card"), AfterValidator(_a_card)]


class Card(Model):
    """A card by its values, by its name, or by its name with some values changed."""

    name: CardId | None = None
    strength: Count | None = None
    swords: Count | None = None
    fortifications: Count | None = None
    abilities: tuple[Ability, ...] | None = None
    spent: Count = 0  # power, for a card of variable strength
    by_hand: Modifier = 0
    called: Name = ""  # what its owner has named it

    @classmethod
    def copied(cls, card_id: str, card: HouseCard) -> Self:
        """A card as one copy of the game has it."""
        return cls(name=card_id, called=card.name, **{key: getattr(card, key) for key in PRINTED})

    @property
    def blank(self) -> bool:
        return not any(self.__dict__.values())

    def played(self) -> Played:
        card = house_cards()[self.name] if self.name else HouseCard(house="", set="new", strength=0)
        card = card.model_copy(update={key: value for key in PRINTED if (value := getattr(self, key)) is not None})
        card = card.model_copy(update={"name": self.called}) if self.called else card
        name = card_name(self.name or "", card) if self.name or self.called else say("term.thrones.house-cards.play")
        return Played(card, name, self.spent, self.by_hand)


class Area(Model):
    castle: Literal["none", "city", "stronghold"] | None = None
    fortification: bool = False
    sea: bool = False


class Supporter(Model):
    units: Units = Field(default_factory=dict)
    routed: Units = Field(default_factory=dict)
    order: Modifier = 0
    source: Literal["land", "sea", "port"] | None = Field(default=None, alias="from")

    @property
    def place(self) -> str:
        """Where it is not said, ships are at sea and other units on land."""
        return self.source or ("sea" if "ship" in self.units or "ship" in self.routed else "land")


class Army(Model):
    units: Units = Field(default_factory=dict)
    routed: Units = Field(default_factory=dict)
    order: Modifier = 0
    support: tuple[Supporter, ...] = ()
    card: Card | CardId | None = None
    blade: bool = False
    fiefdoms: Count | None = None
    throne: Count | None = None

    @model_validator(mode="after")
    def _card_has_a_strength(self) -> Self:
        card = self.chosen.played().card if self.chosen else None
        if card and not card.known and not any(ability.does == "spend-power" for ability in card.abilities):
            raise ValueError("the values of this card are not known: give its strength, swords and fortifications")
        return self

    @property
    def chosen(self) -> Card | None:
        return Card(name=self.card) if isinstance(self.card, str) else self.card

    def side(self) -> Side:
        return Side(
            units=self.units,
            routed=self.routed,
            order=self.order,
            support=tuple(Support(support.units, support.routed, support.order) for support in self.support),
            played=self.chosen.played() if self.chosen else None,
            blade=self.blade,
            fiefdoms=self.fiefdoms or 0,
            throne=self.throne or 0,
        )


class Situation(Model):
    area: Area = Field(default_factory=Area)
    attacker: Army = Field(default_factory=Army)
    defender: Army = Field(default_factory=Army)
    neutral: Count | None = None
    rains_of_autumn: bool = False

    def army(self, role: Role) -> Army:
        return self.attacker if role == "attacker" else self.defender

    def forces(self) -> Forces:
        return Forces(
            self.attacker.side(),
            self.defender.side(),
            castle=self.area.castle in ("city", "stronghold"),
            fortified=self.area.fortification,
            neutral=self.neutral or 0,
            rains=self.rains_of_autumn,
        )
