"""Taking turns in the action phase: whose order is next, and what speaks against a move."""

from dataclasses import dataclass

from referee.core.findings import Finding
from referee.games.thrones.engine.flow import with_what_it_says
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.hooks import Variant, having
from referee.games.thrones.rules.turns import Turn, known, possible, waiting, whose_turn
from rulebook.thrones.components import OrderKind


@dataclass(frozen=True)
class Sources:
    """The areas with an order of one kind."""

    houses: list[House]  # that may be next
    known: list[str]  # whoever's turn it is
    one_time: list[str]  # likewise
    maybe: list[str]  # the unknown orders of `houses` that could be of the kind


def sources(facts: Facts, position: Position, kind: OrderKind) -> Sources:
    """Raids and marches are taken in turn, and all houses consolidate at once."""
    houses = list(position.houses if kind == "consolidate" else whose_turn(facts, position, kind))
    maybe = [area for house in houses for area in possible(facts, position, kind, house)]
    return Sources(houses, known(facts, position, kind), waiting(facts, position, kind), maybe)


def one_time_in_line(facts: Facts, position: Position, kind: OrderKind, first: House | None = None) -> list[str]:
    """The areas with a one-time order of this symbol, in turn order from the `first` house on."""
    order = position.turn_order
    start = order.index(first) if first else 0

    def turns_to_wait(area: str) -> int:
        return (order.index(position.areas[area].house) - start) % len(order)

    return sorted(waiting(facts, position, kind), key=turns_to_wait)


def objections(facts: Facts, position: Position, move: Turn) -> list[Finding]:
    """What speaks against the move itself, whoever's turn it is and whichever order lies in its area."""
    house = position.areas[move.site].house
    position = with_what_it_says(facts, position, move)
    findings = list(move.check(facts, position, house))
    for variant in having(facts, position.setup, Variant.check):
        findings += variant.check(facts, position, move)
    return [finding for finding in findings if finding.level != "reminder"]
