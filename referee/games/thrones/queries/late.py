"""What may have been forgotten in an area, and where in the log it belongs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, NamedTuple

from referee.core.entries import Correct, Entry
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House
from referee.games.thrones.model.orders import kind_at
from referee.games.thrones.model.position import ACTION_STEPS, Position
from referee.games.thrones.rules.board import controller
from referee.games.thrones.rules.hooks import Move
from referee.games.thrones.rules.mustering import next_recruits
from referee.games.thrones.rules.orders import could_be, unnamed
from referee.games.thrones.rules.turns import STEP_OF, NoMore, Turn, in_line
from referee.games.thrones.steps.consolidate import Consolidate
from referee.games.thrones.steps.march import March
from referee.games.thrones.steps.muster import Muster, NoMoreMustering, castles_of
from referee.games.thrones.steps.raid import Raid, prey
from rulebook.thrones.components import OrderKind


class Earlier(NamedTuple):
    id: int
    entry: Entry
    before: Position


@dataclass(frozen=True)
class Late:
    kind: OrderKind | Literal["muster"]
    house: House
    do: Literal["insert", "change"]
    lines: tuple[int, ...]  # the likeliest first


def late_entries(facts: Facts, position: Position, log: Iterable[tuple[int, Entry, Position]], area: str) -> list[Late]:
    """This round's muster, and the action phase under way or else the last. `log` runs from the head backwards."""
    acted = position.round - (position.phase in ("westeros", "planning"))
    lines = list(takewhile(lambda line: acted <= line.before.round <= position.round, map(Earlier._make, log)))[::-1]
    mustering = [line for line in lines if line.before.round == position.round and line.before.task.step == "muster"]
    acting = [line for line in lines if line.before.round == acted and line.before.phase in ACTION_STEPS]
    latest = acting[-1].before if acting and position.phase not in ACTION_STEPS else position
    found = [
        *_muster(facts, position, mustering, area),
        *_turn(facts, acting, area, "raid"),
        *_turn(facts, acting, area, "march"),
        *_consolidation(facts, acting, area),
    ]
    return [
        late for late in found if late.kind == "muster" or _is_left(facts, latest, acting, area, late.house, late.kind)
    ]


def _muster(facts: Facts, position: Position, lines: Sequence[Earlier], area: str) -> Iterator[Late]:
    """A house that has mustered adds to its old line. One that has not goes before the houses after it."""
    house = controller(facts, lines[0].before, area) if lines else None
    if house is None or area not in castles_of(facts, lines[0].before, house):
        return
    if position.task.step == "muster" and house in position.task.houses:
        return
    for line, entry, before in reversed(lines):
        if isinstance(entry, Muster) and entry.house == house:
            if any(next_recruits(facts, before, house, area, entry.recruits)):
                yield Late("muster", house, "change", (line,))
            return
    if places := [line.id for line in lines if house in line.before.task.houses and _passes_over(line, house)]:
        yield Late("muster", house, "insert", tuple(places))


def _turn(facts: Facts, lines: Sequence[Earlier], area: str, kind: OrderKind) -> Iterator[Late]:
    """A house with an order cannot pass, so it acted the first time that the log passes over it."""
    places = [
        (line.id, house)
        for line in lines
        if line.before.task.step == STEP_OF[kind]
        and (house := line.before.occupier(area))
        and (kind_at(facts, line.before, area) == kind or could_be(facts, line.before, area, kind))
        and (kind != "raid" or prey(facts, line.before, area))
        and _passes_over(line, house)
    ]
    if places:
        yield Late(kind, places[0][1], "insert", tuple(line for line, _ in places))


def _consolidation(facts: Facts, lines: Sequence[Earlier], area: str) -> Iterator[Late]:
    for line, entry, before in lines:
        house = before.occupier(area)
        closes = isinstance(entry, Consolidate) and not entry.more and entry.house in (None, house)
        if house and closes and could_be(facts, before, area, "consolidate"):
            yield Late("consolidate", house, "change", (line,))
            return


def _passes_over(line: Earlier, house: House) -> bool:
    """Whether the line ends the step, or is the move of a house that comes after this one."""
    entry, order = line.entry, in_line(line.before)
    if isinstance(entry, Turn | Muster):
        actor = entry.house if isinstance(entry, Muster) else line.before.occupier(entry.site)
        return actor in order[order.index(house) + 1 :]
    return isinstance(entry, NoMore | NoMoreMustering) or (isinstance(entry, Correct) and "stack" in entry.position)


def _is_left(
    facts: Facts, latest: Position, lines: Sequence[Earlier], area: str, house: House, kind: OrderKind
) -> bool:
    """Whether the area's order is still unaccounted for, and the house has such a token that it could be."""
    for _, entry, before in lines:
        if isinstance(entry, Raid | March) and entry.origin == area:
            return False
        if isinstance(entry, Consolidate) and area in entry.areas:
            return False
        if isinstance(entry, Move):
            token = {**entry.orders_assumed(facts, before), **entry.orders_named(facts, before)}.get(area, "none")
            if token != "none" and facts.orders[token].kind != kind:
                return False
    return any(kind_at(facts, line.before, area) == kind for line in lines) or any(unnamed(facts, latest, house, kind))
