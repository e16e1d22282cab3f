"""Everything on the table, and what is still to be resolved."""

from pydantic import Field

from referee.core.model import Count, Model, Name
from referee.games.thrones.model.battle import Battle, Verdict
from referee.games.thrones.model.ids import AreaId, CardId, Deck, House, OneTime, Token, TokenOrUnknown, Track, Westeros
from referee.games.thrones.model.setup import Options, Setup
from referee.games.thrones.model.units import Units, plus, size

ACTION_STEPS = ("raven", "raids", "marches", "consolidate")


class Holding(Model):
    """What one house has in an area."""

    house: House
    units: Units = Field(default_factory=dict)
    routed: Units = Field(default_factory=dict)  # beside `units`, not among them
    token: bool = False  # a power token marks control
    fortification: bool = False

    @property
    def manned(self) -> bool:
        return bool(self.units or self.routed)

    @property
    def everyone(self) -> Units:
        return plus(self.units, self.routed)

    @property
    def size(self) -> int:
        return size(self.units) + size(self.routed) if self.routed else size(self.units)


class HouseState(Model):
    power: Count = 0  # available
    supply: Count = 0
    discards: tuple[CardId, ...] = ()
    placed: tuple[Token, ...] = ()  # this round's order tokens as far as they are known, on the board or not
    assumed: dict[AreaId, Token] = Field(default_factory=dict)  # those of them whose star nobody has stated
    spent: tuple[OneTime, ...] = ()  # one-time orders, from the moment that they are revealed


class Secret(Model):
    """A house's choices that wait for the reveal. None means that nothing of that kind has been submitted."""

    orders: dict[AreaId, Token] | None = None
    one_time: dict[AreaId, OneTime] | None = None
    one_time_area: AreaId | None = None  # no secret: everyone sees where the token lies, face down
    bid: Count | None = None
    cards: tuple[CardId, ...] | None = None

    def face_down(self) -> "Secret":
        """What the other seats see: that there is a choice, and no face."""
        return Secret(
            orders=None if self.orders is None else {},
            one_time=None if self.one_time is None else {},
            one_time_area=self.one_time_area,
            bid=None if self.bid is None else 0,
            cards=None if self.cards is None else (),
        )


class Task(Model):
    """One step on the stack. Each step says what it keeps in the other fields."""

    step: Name
    house: House | None = None
    houses: tuple[House, ...] = ()
    area: AreaId | None = None
    track: Track | None = None
    deck: Deck | None = None
    card: Westeros | None = None
    bids: dict[House, Count] = Field(default_factory=dict)  # once they are revealed
    collected: dict[House, Count] = Field(default_factory=dict)  # power, while the Power of Highgarden waits


class Position(Model):
    setup: Setup
    round: Count = 1
    wildlings: Count = 0
    tracks: dict[Track, tuple[House, ...]]
    houses: dict[House, HouseState]
    areas: dict[AreaId, Holding] = Field(default_factory=dict)
    neutral: dict[AreaId, Count] = Field(default_factory=dict)
    orders: dict[AreaId, TokenOrUnknown] = Field(default_factory=dict)  # an area that is not listed has none
    one_time: dict[AreaId, OneTime] = Field(default_factory=dict)
    drawn: tuple[Westeros, ...] = ()  # this round's cards, which bring its bans
    queue: dict[Deck, tuple[Westeros, ...]] = Field(default_factory=dict)  # the open rows, next round's card first
    borrowed: dict[Track, House] = Field(default_factory=dict)  # a throne, blade or raven taken by a house card
    blade_used: bool = False
    deceived: House | None = None  # bound by the Lion's Deceit
    battle: Battle | None = None
    verdict: Verdict | None = None
    secrets: dict[House, Secret] = Field(default_factory=dict)
    stack: tuple[Task, ...]  # the last is the open step

    @property
    def task(self) -> Task:
        return self.stack[-1]

    @property
    def phase(self) -> str:
        """The step of the round, whatever battle or card is being resolved on top of it."""
        return self.stack[0].step

    @property
    def options(self) -> Options:
        return self.setup.options

    @property
    def turn_order(self) -> tuple[House, ...]:
        return self.tracks["iron-throne"]

    def holder(self, track: Track) -> House:
        """Who has the track's throne, blade or raven."""
        return self.borrowed.get(track) or self.tracks[track][0]

    def occupier(self, area: str) -> House | None:
        """The house with units in the area."""
        holding = self.areas.get(area)
        return holding.house if holding and (holding.units or holding.routed) else None

    def sizes(self, house: House) -> dict[str, int]:
        """How many units the house has in each area that it holds."""
        return {area: holding.size for area, holding in self.areas.items() if holding.house == house}

    def with_house(self, house: House, **changes: object) -> "Position":
        return self.but(houses=self.houses | {house: self.houses[house].but(**changes)})

    def with_secret(self, house: House, **choices: object) -> "Position":
        return self.but(secrets=self.secrets | {house: self.secrets.get(house, Secret()).but(**choices)})

    def without_secrets(self, *kinds: str) -> "Position":
        """After a reveal: the choices of these kinds are no longer secret."""
        if not self.secrets:
            return self
        left = {house: secret.but(**dict.fromkeys(kinds)) for house, secret in self.secrets.items()}
        return self.but(secrets={house: secret for house, secret in left.items() if secret != Secret()})

    def push(self, *tasks: Task) -> "Position":
        """Open these steps, to be resolved in the order given."""
        return self.but(stack=(*self.stack, *reversed(tasks)))

    def pop(self) -> "Position":
        return self.but(stack=self.stack[:-1])

    def then(self, *tasks: Task) -> "Position":
        """Close the open step, and go on to these."""
        return self.but(stack=(*self.stack[:-1], *reversed(tasks)))


def manned_by(position: Position, house: House) -> list[str]:
    return [area for area, holding in position.areas.items() if holding.house == house and holding.manned]


def battle_of(position: Position) -> Battle:
    assert position.battle is not None  # the audit lets no battle step stand without one
    return position.battle


def picked(position: Position, house: House) -> tuple[str, ...] | None:
    """A house's secret choice. In another seat's view it is empty; None means that there is none yet."""
    secret = position.secrets.get(house)
    return secret.cards if secret else None
