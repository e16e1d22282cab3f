"""What carrying out any one-time order involves."""

from collections.abc import Iterator
from typing import Literal, cast

from referee.core.findings import Finding, impossible, refusal
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import AreaId, House, OneTime, area_name, house_name, name_of
from referee.games.thrones.model.mappings import dropping
from referee.games.thrones.model.position import Position, manned_by
from referee.games.thrones.rules.board import board_of, distance, no_border
from referee.games.thrones.rules.hooks import Move
from referee.games.thrones.rules.turns import STEP_OF, Turn
from referee.games.thrones.variants.one_time_orders.placing import spend
from referee.text import Text, say
from rulebook.thrones.components import OrderKind


class OneTimeMove(Turn):
    """Its `do` is the order's id."""

    @classmethod
    def samples(cls, facts: Facts, position: Position, area: str) -> Iterator[Move]:
        """Some ways to carry out the order in the area."""
        raise NotImplementedError

    @property
    def one_time(self) -> OneTime:
        return cast(OneTime, self.do)

    def kind(self, facts: Facts, position: Position) -> OrderKind:
        return facts.one_time_orders[self.one_time].symbol

    def check_order(self, facts: Facts, position: Position) -> Iterator[Finding]:
        if position.one_time.get(self.site) != self.one_time:
            yield refusal(
                "thrones.one-time.placement", "absent", order=name_of("one-time", self.do), area=area_name(self.site)
            )

    def check_turn(self, facts: Facts, position: Position, house: House) -> Iterator[Finding]:
        """Tables consolidate all at once, so the orders with a crown need not wait for their turn: see `crowns`."""
        if position.task.step != "consolidate":
            yield from super().check_turn(facts, position, house)

    def use_order(self, facts: Facts, position: Position) -> Position:
        """One that the table forgot to enter at the reveal is spent now."""
        if position.one_time.get(self.site) == self.one_time:
            return position.but(one_time=dropping(position.one_time, self.site))
        return spend(position, position.areas[self.site].house, self.one_time)

    def who(self, position: Position) -> dict[str, Text]:
        """The values that every line of the story has."""
        return {"house": house_name(position.areas[self.site].house), "area": area_name(self.site)}


class InPlace(OneTimeMove):
    area: AreaId

    @property
    def site(self) -> str:
        return self.area


class Forgo(InPlace):
    """The house takes its turn with the one-time order in the area, to no effect."""

    do: Literal["forgo"] = "forgo"
    steps = tuple(STEP_OF.values())

    def kind(self, facts: Facts, position: Position) -> OrderKind:
        return facts.one_time_orders[position.one_time[self.area]].symbol

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        order = position.one_time.get(self.area)
        if order is None:
            yield impossible("thrones.one-time.placement", "none", area=area_name(self.area))
            return
        if order == "power-of-highgarden":
            yield refusal("thrones.one-time.power-of-highgarden", "must")
        if STEP_OF.get(kind := self.kind(facts, position)) == position.task.step:
            yield from self.check_turn(facts, position, position.areas[self.area].house)
        elif self.in_step(position):
            yield refusal(
                "thrones.one-time.symbol", "timing", order=name_of("one-time", order), kind=name_of("order-kind", kind)
            )

    def carry_out(self, facts: Facts, position: Position, house: House) -> Position:
        return position.but(one_time=dropping(position.one_time, self.area))

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.forgo", order=name_of("one-time", before.one_time[self.area]), **self.who(before))


def houses_around(facts: Facts, position: Position, area: str) -> list[House]:
    """The other houses with units next to the area, on land or at sea."""
    near = set(map(position.occupier, board_of(facts, position).neighbours[area]))
    return [house for house in position.turn_order if house in near and house != position.occupier(area)]


def check_around(facts: Facts, position: Position, area: str, house: House, rule: str) -> Iterator[Finding]:
    if house in houses_around(facts, position, area):
        return
    board = board_of(facts, position)
    doubtful = [other for other in manned_by(position, house) if board.unsure_of(other) and board.unsure_of(area)]
    if doubtful and house != position.occupier(area):
        yield no_border(facts, position, area, min(doubtful, key=lambda other: distance(board, area, other)), rule)
    else:
        yield refusal("thrones.one-time.symbol", "not-around", house=house_name(house), area=area_name(area)).but(
            rule=rule
        )
