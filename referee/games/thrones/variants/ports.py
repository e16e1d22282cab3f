"""Variant 5: ports. A port is an area whose only neighbour is its sea, which settles most of its rules."""

from collections.abc import Iterator, Mapping
from typing import Literal

from referee.core.findings import Finding, question, refusal, reminder
from referee.core.model import Count
from referee.core.tally import Tally, Term, term
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, area_name, house_name
from referee.games.thrones.model.position import Position, Task
from referee.games.thrones.rules.board import board_of, controller
from referee.games.thrones.rules.holdings import arrive, leave
from referee.games.thrones.rules.hooks import Move, Step, Variant
from referee.games.thrones.rules.movement import check_changes
from referee.games.thrones.rules.stock import unused
from referee.text import Text, say
from rulebook.schema import CONFIRMED
from rulebook.thrones.components import Area, Map, Port

CAPACITY = 3
PORT_RULES = {"raid": "thrones.port.raid", "support": "thrones.port.support", "muster": "thrones.port.muster"}


def ports(facts: Facts, position: Position) -> Mapping[str, Port]:
    return facts.boards[board_of(facts, position).id].ports


def owner(facts: Facts, position: Position, port: str) -> House | None:
    return controller(facts, position, ports(facts, position)[port].land)


def blockaded(facts: Facts, position: Position, port: str) -> bool:
    """Enemy ships lie in the port's sea."""
    return position.occupier(ports(facts, position)[port].sea) not in (None, position.occupier(port))


def _emptied(position: Position, port: str) -> Position:
    holding = position.areas[port]
    return leave(position, port, holding.units, holding.routed)


def _prize(position: Position) -> tuple[House, str]:
    """The conqueror and the port, which the task keeps."""
    return position.task.house or position.turn_order[0], position.task.area or ""


class CapturePort(Move):
    """The ships in the port are destroyed, and the conqueror puts `ships` of its own in their place."""

    do: Literal["capture-port"] = "capture-port"
    ships: Count = 0
    steps = ("port-capture",)
    needs_step = True

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        house, port = _prize(position)
        there = position.areas[port].size if port in position.areas else 0
        if self.ships > there:
            yield refusal("thrones.port.capture", "too-many", port=area_name(port), count=there)
        if self.ships > (spare := unused(facts, position, house).get("ship", 0)):
            yield refusal("thrones.port.capture", "no-ships", house=house_name(house), count=spare)
        yield from check_changes(facts, position, house, {port: self.ships}, "thrones.port.capture")

    def apply(self, facts: Facts, position: Position) -> Position:
        house, port = _prize(position)
        position = _emptied(position, port) if port in position.areas else position
        return arrive(position, house, port, {"ship": self.ships} if self.ships else {}).pop()

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        house, port = _prize(before)
        return say("thrones.story.capture-port", house=house_name(house), port=area_name(port), count=self.ships)


def most_ships(facts: Facts, position: Position) -> int:
    """How many ships the conqueror can take over."""
    return max(
        ships for ships in range(CAPACITY + 1) if not ships or not any(CapturePort(ships=ships).judge(facts, position))
    )


class PortCapture(Step):
    name = "port-capture"
    keeps = ("house", "area")

    def run(self, facts: Facts, position: Position) -> Position | None:
        house, port = _prize(position)
        moot = port not in ports(facts, position) or owner(facts, position, port) != house
        if moot or position.occupier(port) in (None, house):
            return position.pop()
        return None if most_ships(facts, position) else CapturePort().apply(facts, position)

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        house, port = _prize(before)
        if before.occupier(port) != after.occupier(port):
            yield reminder("thrones.port.capture", "destroyed", house=house_name(house), port=area_name(port))

    def question(self, facts: Facts, position: Position) -> Text:
        house, port = _prize(position)
        return say("thrones.ask.port-capture", house=house_name(house), port=area_name(port))

    def awaited(self, facts: Facts, position: Position) -> list[House]:
        return [_prize(position)[0]]

    def offers(self, facts: Facts, position: Position) -> list[Move]:
        return [CapturePort(ships=ships) for ships in range(most_ships(facts, position) + 1)]


class Ports(Variant):
    steps = (PortCapture(),)
    moves = (CapturePort,)

    def extra_areas(self, printed: Map) -> dict[str, Area]:
        return {
            name: Area(kind="port", neighbours=(port.sea,), evidence=port.evidence)
            for name, port in printed.ports.items()
        }

    def why_apart(self, facts: Facts, position: Position, one: str, other: str, rule: str) -> Finding | None:
        board, known = board_of(facts, position), ports(facts, position)
        name, beyond = (one, other) if one in known else (other, one)
        if name not in known:
            return None
        port = known[name]
        values = {"port": area_name(name), "sea": area_name(port.sea)}
        if port.evidence not in CONFIRMED and beyond in board.seas and beyond in board.neighbours[port.land]:
            fix = {"boards": {board.id: {"ports": {name: {"sea": beyond, "evidence": "printed"}}}}}
            return question("thrones.port.location", fix=fix, other=area_name(beyond), **values)
        return refusal(PORT_RULES.get(rule.split(".")[1], "thrones.port.entry"), "apart", **values)

    def check_entering(self, facts: Facts, position: Position, house: House, area: str, size: int) -> Iterator[Finding]:
        if port := ports(facts, position).get(area):
            if owner(facts, position, area) != house:
                yield refusal(
                    "thrones.port.entry", house=house_name(house), port=area_name(area), land=area_name(port.land)
                )
            if size > CAPACITY:
                yield refusal("thrones.port.capacity", port=area_name(area), ships=size, most=CAPACITY)

    def check(self, facts: Facts, position: Position, move: Move) -> Iterator[Finding]:
        """Warns a house that is about to lose ships with the last unit on their port's land."""
        departures = move.departures()
        for name, port in ports(facts, position).items() if departures else ():
            house, units = position.occupier(name), departures.get(port.land)
            if house and units and owner(facts, leave(position, port.land, units), name) != house:
                yield reminder("thrones.port.owner", "leaving", port=area_name(name), land=area_name(port.land))

    def berths(self, facts: Facts, position: Position, castle: str) -> list[str]:
        return [name for name, port in ports(facts, position).items() if port.land == castle]

    def consolidation(self, facts: Facts, position: Position, area: str) -> Tally | None:
        if area not in ports(facts, position):
            return None
        if blockaded(facts, position, area):
            return Tally(terms=[term(0, "thrones.port.consolidate", "blockaded", port=area_name(area))])
        return Tally(terms=[term(1, "thrones.port.consolidate", port=area_name(area))])

    def income(self, facts: Facts, position: Position, house: House) -> Iterator[Term]:
        for port in ports(facts, position):
            if position.occupier(port) == house and not blockaded(facts, position, port):
                yield term(1, "thrones.port.trade", port=area_name(port))

    def applied(self, facts: Facts, before: Position, move: Move, after: Position) -> Position:
        """An army that leaves for a battle gives up its port at once, and does not get it back by losing."""
        for port in ports(facts, after) if after.battle and not before.battle else ():
            if after.occupier(port) and not owner(facts, after, port):
                after = _emptied(after, port)
        return after

    def interrupt(self, facts: Facts, position: Position) -> Position | None:
        """Only the owner may keep ships in a port: a new owner decides on them, and with no owner they are lost."""
        if position.task.step == "port-capture":
            return None
        for name, port in ports(facts, position).items():
            if (house := position.occupier(name)) and (holder := controller(facts, position, port.land)) != house:
                return (
                    position.push(Task(step="port-capture", house=holder, area=name))
                    if holder
                    else _emptied(position, name)
                )
        return None

    def explain(self, facts: Facts, before: Position, move: Move, after: Position) -> Iterator[Finding]:
        """A house that leaves the land itself has had its reminder from `check`."""
        for name, port in ports(facts, after).items():
            emptied = before.occupier(name) and not after.occupier(name)
            if emptied and not owner(facts, after, name) and port.land not in move.departures():
                yield reminder("thrones.port.owner", "lost", port=area_name(name), land=area_name(port.land))

    def audit(self, facts: Facts, position: Position) -> Iterator[Finding]:
        for port in ports(facts, position):
            if port in position.areas and (ships := position.areas[port].size) > CAPACITY:
                yield refusal("thrones.port.capacity", port=area_name(port), ships=ships, most=CAPACITY)
