"""What has been entered into the battle calculator."""

from dataclasses import dataclass
from typing import Any

from pydantic import Field

from referee.core.model import Count, Model
from referee.thrones.combat.sides import Role
from referee.thrones.combat.situation import Army, Card, Situation
from referee.thrones.ids import HOUSES, CardId, Facts, House
from referee.ui.device import Slot
from rulebook.thrones.cards import CardSet


class Setting(Model):
    situation: Situation = Field(default_factory=Situation)
    naming: Role | None = None  # whose card is being chosen by name
    card_set: CardSet = "base"
    houses: dict[Role, House] = Field(default_factory=dict)
    discards: tuple[CardId, ...] = ()  # these two are for the outlook
    power: dict[Role, Count] = Field(default_factory=dict)


@dataclass(frozen=True)
class Bench:
    slot: Slot[Setting]
    facts: Facts

    @property
    def situation(self) -> Situation:
        return self.slot.value.situation

    @property
    def fought(self) -> Situation:
        """Against a neutral force the defender's side, the card and the blade are hidden, and kept for later."""
        situation = self.situation
        if not situation.neutral:
            return situation
        return situation.but(defender=Army(), attacker=situation.attacker.but(card=None, blade=False))

    def change(self, **changes: Any) -> None:
        self.slot.update(situation=self.situation.but(**changes))

    def arm(self, role: Role, **changes: Any) -> None:
        army: Army = self.situation.army(role).but(**changes)
        self.change(**{role: army})

    def card(self, role: Role) -> Card:
        return self.situation.army(role).chosen or Card()

    def write_on_card(self, role: Role, **changes: Any) -> None:
        self.arm(role, card=self.card(role).but(**changes))

    def house(self, role: Role) -> House:
        """Two different houses until the players say which."""
        named = self.slot.value.houses
        free = [house for house in HOUSES if house not in named.values()]
        return named.get(role) or free[role == "defender" and not named]

    def side_with(self, role: Role, house: House) -> None:
        others = {side: other for side, other in self.slot.value.houses.items() if other != house}
        self.slot.update(houses=others | {role: house})
