"""Variant 6: one-time orders. Each takes its turn among the normal orders with the same symbol."""

from collections.abc import Iterator

from referee.core.findings import Finding
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, area_name, name_of
from referee.games.thrones.model.mappings import dropping
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.hooks import Move, Variant
from referee.games.thrones.rules.turns import STEP_OF, Turn
from referee.games.thrones.steps.consolidate import Consolidate
from referee.games.thrones.steps.planning import RevealOrders
from referee.games.thrones.steps.raid import RAIDABLE
from referee.games.thrones.variants.one_time_orders import crowns, placing
from referee.games.thrones.variants.one_time_orders.card_orders import PowerOfHighgarden, ScorpionSting, WillOfRhllor
from referee.games.thrones.variants.one_time_orders.carrying import Forgo, OneTimeMove
from referee.games.thrones.variants.one_time_orders.common import ForcedMarch, RecruitOrder, SupplyTrain
from referee.games.thrones.variants.one_time_orders.raid_orders import (
    IronFleet,
    LionDeceit,
    YoungWolf,
    check_deceived,
    deceived,
)
from referee.text import Text, say
from rulebook.thrones.components import OrderKind

MOVE_OF: dict[str, type[OneTimeMove]] = {
    "recruit": RecruitOrder,
    "supply-train": SupplyTrain,
    "forced-march": ForcedMarch,
    "iron-fleet": IronFleet,
    "young-wolf": YoungWolf,
    "power-of-highgarden": PowerOfHighgarden,
    "scorpion-sting": ScorpionSting,
    "lion-deceit": LionDeceit,
    "will-of-rhllor": WillOfRhllor,
}


class OneTimeOrders(Variant):
    moves = (placing.PlanOneTime, Forgo, *MOVE_OF.values())

    def check(self, facts: Facts, position: Position, move: Move) -> Iterator[Finding]:
        if isinstance(move, RevealOrders):
            yield from placing.check_reveal(facts, position, move)
        elif isinstance(move, Turn) and position.deceived:
            yield from check_deceived(facts, position, move)
        elif isinstance(move, Consolidate):
            yield from crowns.check_trade(facts, position, move.collected(facts, position))

    def applied(self, facts: Facts, before: Position, move: Move, after: Position) -> Position:
        if isinstance(move, Consolidate) and move.in_step(before) and "power-of-highgarden" in before.one_time.values():
            return crowns.note_collected(before, after)
        return placing.reveal(before, move, after) if isinstance(move, RevealOrders) else after

    def waiting(self, facts: Facts, position: Position, kind: OrderKind) -> list[str]:
        return [area for area, order in position.one_time.items() if facts.one_time_orders[order].symbol == kind]

    def raidable(self, facts: Facts, position: Position, area: str) -> OrderKind | None:
        symbol = facts.one_time_orders[position.one_time[area]].symbol if area in position.one_time else None
        return symbol if symbol in RAIDABLE else None

    def raided(self, facts: Facts, position: Position, area: str) -> Position:
        return (
            position.but(one_time=dropping(position.one_time, area))
            if self.raidable(facts, position, area)
            else position
        )

    def check_support(self, position: Position, supporter: House, defender: House) -> Iterator[Finding]:
        return deceived(position, supporter, defender, "support")

    def offers(self, facts: Facts, position: Position) -> Iterator[Move]:
        if position.task.step == "planning":
            yield from placing.offers(facts, position)
        for area, order in position.one_time.items():
            if STEP_OF.get(facts.one_time_orders[order].symbol) == position.task.step:
                yield from MOVE_OF[order].samples(facts, position, area)
                yield Forgo(area=area)

    def audit(self, facts: Facts, position: Position) -> Iterator[Finding]:
        return placing.audit(facts, position)

    def checklist(self, facts: Facts, before: Position, after: Position) -> Iterator[Text]:
        for area, order in before.one_time.items():
            if after.one_time.get(area) != order and after.phase != "planning":
                yield say("thrones.do.box-one-time", order=name_of("one-time", order), area=area_name(area))
        for area, order in after.one_time.items():
            if before.one_time.get(area) != order and before.phase != "planning":
                yield say("thrones.do.place-order", order=name_of("one-time", order), area=area_name(area))
