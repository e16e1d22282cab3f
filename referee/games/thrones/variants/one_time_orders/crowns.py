"""Tables collect their power all at once. These are the cases in which a one-time order makes the turn order matter."""

from collections.abc import Iterator, Mapping, Sequence

from referee.core.findings import Finding, refusal, reminder
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, area_name, house_name, house_names
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Recruit
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.rules.turns import known, possible


def _before(position: Position, house: House) -> tuple[House, ...]:
    return position.turn_order[: position.turn_order.index(house)]


def _yet_to_collect(facts: Facts, position: Position, house: House) -> list[str]:
    """The house's areas that have a Consolidate Power order, or could have."""
    sure = [area for area in known(facts, position, "consolidate") if position.occupier(area) == house]
    return [*sure, *possible(facts, position, "consolidate", house)]


def note_collected(before: Position, after: Position) -> Position:
    """The open step keeps what each house has collected, so that the Power of Highgarden can still take its turn."""
    earlier = after.task.collected
    gains = {house: state.power - before.houses[house].power for house, state in after.houses.items()}
    collected = earlier | {house: earlier.get(house, 0) + gain for house, gain in gains.items() if gain}
    return after.then(after.task.but(collected=collected))


def check_claims(facts: Facts, position: Position, house: House, take: Mapping[House, int]) -> Iterator[Finding]:
    """Power that a later house has collected already was not there at the claimant's turn."""
    collected = position.task.collected
    # With a normal order to carry out first, the claimant could have kept its one-time order for a later turn.
    could_wait = house in collected or _yet_to_collect(facts, position, house)
    for victim, power in take.items():
        in_time = max(0, position.houses[victim].power - collected.get(victim, 0))
        if victim not in _before(position, house) and in_time < power <= position.houses[victim].power:
            level = reminder if could_wait else refusal
            yield level("thrones.one-time.power-of-highgarden", "later", house=house_name(victim), count=in_time)


def check_haste(
    facts: Facts, position: Position, house: House, victims: Sequence[House], strength: int
) -> Iterator[Finding]:
    """A poor neighbour that collects first will have more to take."""
    poor = [
        victim for victim in _before(position, house) if victim in victims and position.houses[victim].power < strength
    ]
    if first := [victim for victim in poor if _yet_to_collect(facts, position, victim)]:
        yield reminder("thrones.one-time.power-of-highgarden", "earlier", houses=house_names(first))


def check_blockade(facts: Facts, position: Position, house: House, recruits: Sequence[Recruit]) -> Iterator[Finding]:
    """A port whose turn comes first has earned its power before a new ship can blockade it."""
    board = board_of(facts, position)
    seas = {new.place for new in recruits if new.place in board.seas and new.place not in position.areas}
    for first in _before(position, house):
        for port in _yet_to_collect(facts, position, first):
            if board.areas[port].kind == "port" and seas.intersection(board.neighbours[port]):
                level = reminder if position.orders[port] == "unknown" else refusal
                yield level("thrones.round.turn-order", "port", first=house_name(first), port=area_name(port))


def check_trade(facts: Facts, position: Position, areas: Sequence[str]) -> Iterator[Finding]:
    """An earlier house's Recruit order could put a ship into the empty sea off a port that is about to collect."""
    board = board_of(facts, position)
    castles = [area for area, order in position.one_time.items() if order == "recruit" and area in board.castles]
    for port in (area for area in areas if board.areas[area].kind == "port"):
        (sea,) = board.neighbours[port]
        for castle in castles if sea not in position.areas else ():
            first = position.areas[castle].house
            if sea in board.neighbours[castle] and first in _before(position, position.areas[port].house):
                yield reminder("thrones.round.turn-order", "blockade", first=house_name(first), port=area_name(port))
