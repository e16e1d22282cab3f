"""What has been entered into the battle calculator."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from referee.core.model import Count, Model
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import Role
from referee.games.thrones.model.ids import HOUSES, CardId, House
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.situation import Army, Card, Situation
from referee.games.thrones.queries.cards import card_set
from referee.ui.device import Slot
from rulebook.thrones.cards import CardSet


class BattleDraft(Model):
    situation: Situation = Field(default_factory=Situation)
    naming: Role | None = None  # whose card is being chosen by name
    card_set: CardSet = "base"
    force: Count = 1  # of the neutral force, while that is switched off
    houses: dict[Role, House] = Field(default_factory=dict)
    discards: tuple[CardId, ...] = ()  # these two are for the outlook; in a game, where it is to differ from that
    power: dict[Role, Count] = Field(default_factory=dict)


@dataclass(frozen=True)
class BattleForm:
    slot: Slot[BattleDraft]
    facts: Facts
    game: Position | None = None  # its houses, its set of cards and its discards

    @property
    def houses(self) -> Sequence[House]:
        return self.game.turn_order if self.game else HOUSES

    @property
    def card_set(self) -> CardSet:
        return card_set(self.facts, self.game) if self.game else self.slot.value.card_set

    def is_discarded(self, card: str) -> bool:
        in_the_game = self.game is not None and any(card in house.discards for house in self.game.houses.values())
        return in_the_game != (card in self.slot.value.discards)

    def power(self, role: Role) -> int:
        return self.slot.value.power.get(role, self.game.houses[self.house(role)].power if self.game else 0)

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
        card = self.card(role).but(**changes)
        self.arm(role, card=None if card.blank and card.strength is None else card)

    def house(self, role: Role) -> House:
        """Those of the game's battle, or any two different houses, until the players say which."""
        named, battle = self.slot.value.houses, self.game.battle if self.game else None
        fighting = {side: fighter.house for side, fighter in battle.fighters.items()} if battle else {}
        named = {side: house for side, house in fighting.items() if house not in named.values()} | named
        free = [house for house in self.houses if house not in named.values()] or list(self.houses)
        return named.get(role) or free[(role == "defender" and not named) % len(free)]

    def side_with(self, role: Role, house: House) -> None:
        others = {side: other for side, other in self.slot.value.houses.items() if other != house}
        self.slot.update(houses=others | {role: house})
