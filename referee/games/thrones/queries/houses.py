"""How each house stands, and how the game ended."""

from dataclasses import dataclass

from referee.core.findings import Finding
from referee.core.tally import Tally
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Units
from referee.games.thrones.rules.board import barrels, board_of, castles_held, controller
from referee.games.thrones.rules.orders import stars as stars
from referee.games.thrones.rules.remarks import unconfirmed_icons
from referee.games.thrones.rules.stock import unused
from referee.games.thrones.rules.supply import armies, limits
from referee.games.thrones.rules.victory import TIE_BREAKS, castles_to_win, decider, grounds, standings
from referee.games.thrones.steps.westeros import income
from rulebook.schema import Evidence


@dataclass(frozen=True)
class Overview:
    armies: list[int]  # their sizes, largest first
    limits: tuple[int, ...]  # the sizes that its supply allows
    stock: Units  # not on the board
    barrels: Tally
    income: Tally  # from a Game of Thrones card


@dataclass(frozen=True)
class Ending:
    rule: str
    evidence: Evidence  # of the part of the rule that decided
    counted: tuple[str, ...]  # what the figures stand for, in the order in which they break a tie
    deciding: str | None  # the one of them that parts the first house from the second
    figures: dict[House, tuple[int, ...]]  # from the first house to the last
    doubts: list[Finding]  # about unconfirmed castles


def castle_race(facts: Facts, position: Position) -> tuple[dict[House, int], int]:
    """Each house's cities and strongholds, and the number that wins."""
    return castles_held(facts, position), castles_to_win(facts, position)


def overview(facts: Facts, position: Position, house: House) -> Overview:
    return Overview(
        armies=armies(position.sizes(house).values()),
        limits=limits(position.houses[house].supply),
        stock=unused(facts, position, house),
        barrels=barrels(facts, position, house),
        income=income(facts, position, house),
    )


def ending(facts: Facts, position: Position) -> Ending:
    rule, evidence = grounds(facts, position)
    by_throne = rule == "thrones.victory.tie" and position.options.final_tie == "iron-throne"
    held = [area for area in board_of(facts, position).castles if controller(facts, position, area)]
    return Ending(
        rule=rule,
        evidence=evidence,
        counted=TIE_BREAKS if by_throne else TIE_BREAKS[:-1],
        deciding=decider(facts, position),
        figures=standings(facts, position),
        doubts=list(unconfirmed_icons(facts, position, "castle", held, rule)),
    )
