"""Bids of power, for a track or against the wildlings, and the throne's word on ties."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Literal

from pydantic import Field

from referee.core.findings import Finding, refusal, reminder
from referee.core.model import Count
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, Track, house_name, house_names, name_of
from referee.games.thrones.model.mappings import dropping
from referee.games.thrones.model.position import Position, Task
from referee.games.thrones.rules.hooks import Move, Step
from referee.games.thrones.rules.stock import spend_power
from referee.text import Text, say

BIDDING = ("auction", "wildlings")
Bids = Mapping[House, int]


def _by_bid(position: Position, bids: Bids) -> list[list[House]]:
    """The houses in groups of equal bids, highest first."""
    ranked = sorted(position.turn_order, key=lambda house: -bids.get(house, 0))
    return [list(group) for _, group in groupby(ranked, key=lambda house: bids.get(house, 0))]


def watch_holds(position: Position, bids: Bids) -> bool:
    return sum(bids.values()) >= position.wildlings


def ties_of(position: Position, track: Track | None, bids: Bids) -> list[list[House]]:
    """The groups of equal bids on which the throne must rule. With no track, the bids are against the wildlings."""
    groups = _by_bid(position, bids)
    if track is None and watch_holds(position, bids):
        groups = groups[:1] if any(position.houses[house].discards for house in groups[0]) else []
    elif track is None:
        groups = groups[-1:]
    return [group for group in groups if len(group) > 1]


def _undecided(position: Position, track: Track | None, bids: Bids, ties: Sequence[House]) -> list[list[House]]:
    """On a track, a tie is decided when all but one are named. Against the wildlings, naming one is enough."""

    def decided(group: list[House]) -> bool:
        return len(set(group).intersection(ties)) >= (len(group) - 1 if track else 1)

    return [group for group in ties_of(position, track, bids) if not decided(group)]


def _resolve(position: Position, track: Track | None, bids: Bids, ties: Sequence[House]) -> Position:
    """Closes the open step. Within a tie, the houses that the throne named come first."""
    groups = [
        [house for house in dict.fromkeys((*ties, *group)) if house in group] for group in _by_bid(position, bids)
    ]
    if track:
        places = tuple(house for group in groups for house in group)
        return position.but(tracks=position.tracks | {track: places}, borrowed=dropping(position.borrowed, track)).pop()
    if watch_holds(position, bids):
        sequel = Task(step="wildling-reward", house=groups[0][0])
    else:
        sequel = Task(step="wildling-losses", house=groups[-1][0], houses=position.turn_order)
    return position.but(wildlings=0).then(sequel)


def _check_bid(position: Position, house: House, bid: int) -> Iterator[Finding]:
    if bid > (power := position.houses[house].power):
        yield refusal("thrones.bidding.bid", house=house_name(house), count=power, bid=bid)


def _track(position: Position) -> Track | None:
    return None if position.task.step == "wildlings" else position.task.track


class SecretBid(Move):
    do: Literal["bid"] = "bid"
    house: House
    power: Count = 0
    steps = BIDDING
    needs_step = True

    def houses_named(self) -> Sequence[House]:
        return [self.house]

    def secret_of(self) -> House:
        return self.house

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        return _check_bid(position, self.house, self.power)

    def apply(self, facts: Facts, position: Position) -> Position:
        return position.with_secret(self.house, bid=self.power)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.bid", house=house_name(self.house))


class ShowBids(Move):
    """Opens every hand. A house that is not listed bids what it submitted in secret, or else nothing."""

    do: Literal["bids"] = "bids"
    bids: dict[House, Count] = Field(default_factory=dict)
    ties: tuple[House, ...] = Field(default=(), max_length=12)
    steps = BIDDING

    def houses_named(self) -> Sequence[House]:
        return [*self.bids, *self.ties]

    def shown(self, position: Position) -> dict[House, int]:
        secrets = position.secrets if self.in_step(position) else {}
        secret = {house: choice.bid for house, choice in secrets.items() if choice.bid}
        return dict.fromkeys(position.turn_order, 0) | secret | self.bids

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        for house, bid in self.bids.items():
            yield from _check_bid(position, house, bid)

    def apply(self, facts: Facts, position: Position) -> Position:
        bids = self.shown(position)
        for house, bid in bids.items():
            position = spend_power(position, house, bid)
        if not self.in_step(position):
            return position
        position, track = position.without_secrets("bid"), _track(position)
        if _undecided(position, track, bids, self.ties):
            return position.then(Task(step="tie", track=track, bids=bids))
        return _resolve(position, track, bids, self.ties)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        bids = self.shown(before)
        each = [say("thrones.story.one-bid", house=house_name(house), bid=bid) for house, bid in bids.items()]
        if before.task.step == "auction":
            return say("thrones.story.auction", track=name_of("track", before.task.track), bids=each)
        if before.task.step != "wildlings":
            return say("thrones.story.bids", bids=each)
        key = "thrones.story.watch-wins" if watch_holds(before, bids) else "thrones.story.wildlings-win"
        return say(key, total=sum(bids.values()), strength=before.wildlings, bids=each)


class BreakTie(Move):
    do: Literal["break-tie"] = "break-tie"
    ties: tuple[House, ...] = Field(max_length=12)
    steps = ("tie",)
    needs_step = True

    def houses_named(self) -> Sequence[House]:
        return self.ties

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        for group in _undecided(position, position.task.track, position.task.bids, self.ties):
            yield refusal("thrones.bidding.ties", holder=_throne(position), houses=house_names(group))

    def apply(self, facts: Facts, position: Position) -> Position:
        return _resolve(position, position.task.track, position.task.bids, self.ties)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        if track := before.task.track:
            places = house_names(after.tracks[track])
            return say("thrones.story.tie", holder=_throne(before), track=name_of("track", track), houses=places)
        chosen = _resolve(before, None, before.task.bids, self.ties).task.house
        return say("thrones.story.wildling-tie", holder=_throne(before), house=name_of("house", chosen))


def _throne(position: Position) -> Text:
    """A track is rewritten only once its ties are settled, so the old holder rules on the auction for the throne."""
    return house_name(position.holder("iron-throne"))


class Bidding(Step):
    def run(self, facts: Facts, position: Position) -> Position | None:
        penniless = not any(state.power for state in position.houses.values())
        return ShowBids().apply(facts, position) if penniless else None

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        yield reminder("thrones.bidding.bid", "penniless")

    def awaited(self, facts: Facts, position: Position) -> list[House]:
        done = [house for house, secret in position.secrets.items() if secret.bid is not None]
        return [house for house in position.turn_order if position.houses[house].power and house not in done]

    def offers(self, facts: Facts, position: Position) -> Iterator[Move]:
        awaited = self.awaited(facts, position)
        power = {house: position.houses[house].power for house in awaited}
        for shift in range(len(awaited) + 1):
            yield ShowBids(
                bids={house: min(power[house], (seat * shift + shift) % 4) for seat, house in enumerate(awaited)}
            )
        for house in awaited[:1]:
            yield from (SecretBid(house=house, power=bid) for bid in sorted({0, power[house] // 2, power[house]}))


class Auction(Bidding):
    name = "auction"
    keeps = ("track",)

    def question(self, facts: Facts, position: Position) -> Text:
        return say("thrones.ask.auction", track=name_of("track", position.task.track))


class WildlingAttack(Bidding):
    name = "wildlings"

    def question(self, facts: Facts, position: Position) -> Text:
        return say("thrones.ask.wildlings", strength=position.wildlings)


class Tie(Step):
    """The task keeps the bids, and the track unless they were against the wildlings."""

    name = "tie"

    def run(self, facts: Facts, position: Position) -> Position | None:
        task = position.task
        return None if ties_of(position, task.track, task.bids) else _resolve(position, task.track, task.bids, ())

    def question(self, facts: Facts, position: Position) -> Text:
        task, holder = position.task, _throne(position)
        if task.track:
            return say("thrones.ask.tie", holder=holder, track=name_of("track", task.track))
        key = "thrones.ask.tie.highest" if watch_holds(position, task.bids) else "thrones.ask.tie.lowest"
        return say(key, holder=holder)

    def awaited(self, facts: Facts, position: Position) -> list[House]:
        return [position.holder("iron-throne")]

    def offers(self, facts: Facts, position: Position) -> Iterator[Move]:
        tied = [house for group in ties_of(position, position.task.track, position.task.bids) for house in group]
        for first in range(len(tied)):
            yield BreakTie(ties=tied[first:] + tied[:first] if position.task.track else [tied[first]])
