"""A battle that is being fought, and how the last one ended."""

from functools import reduce

from pydantic import Field

from referee.core.model import Count, Model, Modifier
from referee.core.tally import Tally
from referee.games.thrones.model.forces import Ground, Role
from referee.games.thrones.model.ids import AreaId, CardId, House, Token
from referee.games.thrones.model.units import Units, plus
from rulebook.thrones.cards import Ability


class Fighter(Model):
    house: House
    card: CardId | None = None
    spent: Count = 0  # power, on a card of variable strength
    by_hand: Modifier = 0
    blade: bool = False
    slain: Units = Field(default_factory=dict)  # by the opposing card


class Pending(Model):
    role: Role
    ability: Ability


class Battle(Model):
    """The attacking units are here, off the board, until the battle ends. The defenders stay in their area."""

    area: AreaId
    origin: AreaId
    order: Token
    units: Units = Field(default_factory=dict)
    attacker: Fighter
    defender: Fighter | None = None  # None for a neutral force
    support: dict[AreaId, Role] = Field(default_factory=dict)
    abilities: tuple[Pending, ...] = Field(default=(), max_length=50)  # still to be carried out, the next first
    winner: Role | None = None
    casualties: Count = 0  # that the loser still owes
    marches_again: bool = False
    later: dict[AreaId, Units] = Field(default_factory=dict)  # further attacks of a march that the table let pass

    @property
    def fighters(self) -> dict[Role, Fighter]:
        return {"attacker": self.attacker, "defender": self.defender} if self.defender else {"attacker": self.attacker}

    @property
    def attacks(self) -> dict[str, Units]:
        """The attacking units, by the area that they attack."""
        return {self.area: self.units, **self.later}

    def house(self, role: Role) -> House:
        return self.fighters[role].house

    def role_of(self, house: str | None) -> Role | None:
        return next((role for role, fighter in self.fighters.items() if fighter.house == house), None)

    def units_of(self, house: House) -> Units:
        return reduce(plus, self.attacks.values()) if house == self.attacker.house else {}

    def with_fighter(self, role: Role, **changes: object) -> "Battle":
        return self.but(**{role: self.fighters[role].but(**changes)})


class Flight(Model):
    """A defender's retreat that nobody was asked about."""

    origin: AreaId  # of the attack
    survivors: Units
    saved: Units = Field(default_factory=dict)  # those of them that arrived


class Verdict(Model):
    """A battle's result, kept from the moment that it is known until the first entry after the battle."""

    area: AreaId
    houses: dict[Role, House]  # a neutral force has none
    tallies: dict[Role, Tally]
    winner: Role
    by: Ground
    cards: dict[Role, CardId] = Field(default_factory=dict)
    lost: dict[Role, Units] = Field(default_factory=dict)
    unsupplied: Units = Field(default_factory=dict)  # those of the loser's losses that its retreat had no supply for
    retreat: AreaId | None = None
    flight: Flight | None = None
