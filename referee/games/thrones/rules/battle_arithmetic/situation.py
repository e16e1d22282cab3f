"""A battle as it is typed into the calculator, and what can be wrong with it."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from referee.core.findings import Finding, refusal, reminder
from referee.core.model import Count, Model, Modifier, Name
from referee.games.thrones.model.forces import ROLES, Combat, Played, Role, Side, Support, card_name
from referee.games.thrones.model.units import Units, in_words, only, plus, size, without
from referee.games.thrones.rules.supply import LARGEST_ARMY
from referee.text import Text, say
from rulebook.schema import Named
from rulebook.thrones.cards import Ability, HouseCard, house_cards

MARCH_MODIFIERS = (-1, 0, 1)
DEFENCE_BONUSES = (0, 1, 2)
SUPPORT_BONUSES = (0, 1)
PORT_CAPACITY = 3
LAST_PLACE = 6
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

    def combat(self) -> Combat:
        return Combat(
            self.attacker.side(),
            self.defender.side(),
            castle=self.area.castle in ("city", "stronghold"),
            fortified=self.area.fortification,
            neutral=self.neutral or 0,
            rains=self.rains_of_autumn,
        )


def judge(situation: Situation) -> Iterator[Finding]:
    yield from _ground(situation.area)
    for role in ROLES:
        yield from _army(situation, role)
        for supporter in situation.army(role).support:
            yield from _supporter(situation.area, supporter, _side(role))
    yield from _neutral_force(situation) if situation.neutral else _two_houses(situation.attacker, situation.defender)


def support_reaches(source: str, sea_battle: bool, supporter: Text) -> Iterator[Finding]:
    """`source` is land, sea or port."""
    if source == "land" and sea_battle:
        yield refusal("thrones.support.land-and-sea", supporter=supporter)
    if source == "port" and not sea_battle:
        yield refusal("thrones.port.support", supporter=supporter)


def neutral_force_holds(attack: int, neutral: int, why: str = "too-weak") -> Iterator[Finding]:
    if attack < neutral:
        yield refusal("thrones.neutral.attack", why, attack=attack, neutral=neutral)


def _side(role: Role) -> Text:
    return say(f"thrones.battle.{role}")


def _ground(area: Area) -> Iterator[Finding]:
    if area.sea and area.fortification:
        yield refusal("thrones.fortification.where", "sea-battle")
    if area.sea and area.castle in ("city", "stronghold"):
        yield refusal("thrones.march.terrain", "castle-at-sea")


def _army(situation: Situation, role: Role) -> Iterator[Finding]:
    army, side = situation.army(role), _side(role)
    everyone = plus(army.units, army.routed)
    yield from _terrain(everyone, situation.area.sea, side)
    if role == "attacker" and army.routed:
        yield refusal("thrones.routed.march", "attack", units=in_words(army.routed))
    if role == "attacker" and army.order not in MARCH_MODIFIERS:
        yield refusal("thrones.march.modifier", "value", value=army.order)
    if role == "defender" and army.order not in DEFENCE_BONUSES:
        yield refusal("thrones.orders.defence", "value", value=army.order)
    if (army.fiefdoms or 0) > LAST_PLACE:
        yield refusal("thrones.tracks.fiefdoms", "place", side=side, place=army.fiefdoms, last=LAST_PLACE)
    if size(everyone) > LARGEST_ARMY:
        yield reminder("thrones.supply.limits", "largest", side=side, count=size(everyone), largest=LARGEST_ARMY)
    if not everyone and not (situation.neutral and role == "defender"):
        yield reminder("thrones.combat.steps", "no-units", side=side)


def _terrain(units: Units, at_sea: bool, side: Text) -> Iterator[Finding]:
    if at_sea and (stray := without(units, "ship")):
        yield refusal("thrones.march.terrain", "at-sea", side=side, units=in_words(stray))
    if not at_sea and (stray := only(units, "ship")):
        yield refusal("thrones.march.terrain", "on-land", side=side, units=in_words(stray))


def _supporter(area: Area, supporter: Supporter, side: Text) -> Iterator[Finding]:
    everyone = plus(supporter.units, supporter.routed)
    yield from _terrain(everyone, supporter.place != "land", side)
    if everyone or supporter.source:
        yield from support_reaches(supporter.place, area.sea, in_words(everyone))
    if supporter.order not in SUPPORT_BONUSES:
        yield refusal("thrones.support.strength", "value", value=supporter.order)
    if supporter.place == "port" and size(everyone) > PORT_CAPACITY:
        yield refusal("thrones.port.capacity", "supporting", count=size(everyone), most=PORT_CAPACITY)


def _neutral_force(situation: Situation) -> Iterator[Finding]:
    attacker, defender = situation.attacker, situation.defender
    if any(army.chosen and not army.chosen.blank for army in (attacker, defender)):
        yield refusal("thrones.neutral.no-cards", "card")
    if attacker.blade or defender.blade:
        yield refusal("thrones.neutral.no-cards", "blade")
    if defender.support:
        yield refusal("thrones.neutral.no-cards", "support")
    if defender.units or defender.routed or defender.order or situation.area.fortification:
        yield refusal("thrones.neutral.forces", "alone")


def _two_houses(attacker: Army, defender: Army) -> Iterator[Finding]:
    if attacker.blade and defender.blade:
        yield refusal("thrones.blade.use", "both")
    if attacker.fiefdoms and attacker.fiefdoms == defender.fiefdoms:
        yield refusal("thrones.tracks.fiefdoms", "shared", place=attacker.fiefdoms)
    named = [house_cards()[army.chosen.name] for army in (attacker, defender) if army.chosen and army.chosen.name]
    if len(named) == len(ROLES) and named[0].house == named[1].house:
        yield refusal("thrones.house-cards.play", "one-house")
    if len({card.set for card in named}) > 1:
        yield refusal("thrones.house-cards.new-set", "mixed")
