"""The two sides of a battle and their ground, apart from any board: all that its arithmetic needs."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from referee.games.thrones.model.units import Units
from referee.text import Text, say
from rulebook.thrones.cards import HouseCard

Role = Literal["attacker", "defender"]
ROLES: tuple[Role, Role] = ("attacker", "defender")


def other(role: Role) -> Role:
    return "defender" if role == "attacker" else "attacker"


def card_name(card_id: str, card: HouseCard) -> Text:
    return say("thrones.battle.own-words", words=card.name) if card.name else say(f"thrones.card.{card_id}")


@dataclass(frozen=True, slots=True)
class Support:
    units: Units
    routed: Units = field(default_factory=dict)
    bonus: int = 0
    area: Text | None = None


@dataclass(frozen=True, slots=True)
class Played:
    card: HouseCard
    name: Text
    spent: int = 0  # power, for a card of variable strength
    by_hand: int = 0  # what an ability adds that the table works out itself


@dataclass(frozen=True, slots=True)
class Side:
    units: Units = field(default_factory=dict)
    routed: Units = field(default_factory=dict)
    slain: Units = field(default_factory=dict)  # by a card's ability; no longer among `units`
    order: int = 0
    support: tuple[Support, ...] = ()
    played: Played | None = None
    blade: bool = False
    fiefdoms: int = 0  # places on the tracks: 1 is the best, 0 is not known
    throne: int = 0
    spare_knights: int = 1

    @property
    def wiped_out(self) -> bool:
        return bool(self.slain) and not self.units and not self.routed


@dataclass(frozen=True, slots=True)
class Forces:
    attacker: Side
    defender: Side
    castle: bool = False  # a city or a stronghold
    fortified: bool = False
    neutral: int = 0  # the strength of a neutral force, in place of a defender
    rains: bool = False  # Rains of Autumn

    def side(self, role: Role) -> Side:
        return self.attacker if role == "attacker" else self.defender

    def change(self, role: Role, **changes: Any) -> Self:
        side = replace(self.side(role), **changes)
        return replace(self, attacker=side) if role == "attacker" else replace(self, defender=side)


Ground = Literal["strength", "fiefdoms", "last-unit", "neutral", "tie"]
