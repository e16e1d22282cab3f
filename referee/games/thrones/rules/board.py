"""Borders, ship transport and control, on a board that is indexed once for each set of facts."""

from collections.abc import Sequence

from referee.core.findings import Finding, question, refusal
from referee.core.patch import Patch
from referee.core.tally import Tally, term
from referee.games.thrones.model.board import Board
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, area_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.rules.hooks import Variant, having, variants_of
from rulebook.thrones.components import BoardId

BOARDS_KEPT = 64


# Facts cannot be hashed, so they are known by identity, and kept alive beside their board.
_boards: dict[tuple[int, tuple[str, ...]], tuple[Facts, Board]] = {}


def board_of(facts: Facts, position: Position) -> Board:
    known = _boards.get((id(facts), position.setup.variants))
    return known[1] if known else board_for(facts, position.setup)


def board_for(facts: Facts, setup: Setup) -> Board:
    key = id(facts), setup.variants
    known = _boards.get(key)
    if known is None:
        if len(_boards) >= BOARDS_KEPT:
            _boards.clear()
        known = _boards[key] = facts, _index(facts, setup)
    return known[1]


def _index(facts: Facts, setup: Setup) -> Board:
    board_id: BoardId = next((variant.board for variant in variants_of(facts, setup) if variant.board), "base")
    printed = facts.boards[board_id]
    areas = dict(printed.areas)
    for variant in variants_of(facts, setup):
        areas |= variant.extra_areas(printed)
    neighbours: dict[str, set[str]] = {name: set() for name in areas}
    for name, area in areas.items():
        for other in set(area.neighbours) - {name}:
            neighbours[name].add(other)
            neighbours[other].add(name)
    return Board(
        id=board_id,
        areas=areas,
        neighbours={name: tuple(sorted(others)) for name, others in neighbours.items()},
        seas=frozenset(name for name, area in areas.items() if area.kind == "sea"),
        lands=frozenset(name for name, area in areas.items() if area.kind == "land"),
        castles=tuple(name for name, area in areas.items() if area.castle != "none"),
        homes={name: area.home for name, area in areas.items() if area.home},
    )


def controller(facts: Facts, position: Position, area: str) -> House | None:
    """Units or a power token give control; an empty home area stays with its house."""
    if holding := position.areas.get(area):
        return holding.house
    home = board_of(facts, position).homes.get(area)
    return home if home in position.houses else None


def controlled(facts: Facts, position: Position, house: House) -> list[str]:
    homes = board_of(facts, position).homes
    held = [area for area, holding in position.areas.items() if holding.house == house]
    return held + [area for area, home in homes.items() if home == house and area not in position.areas]


def castles_held(facts: Facts, position: Position) -> dict[House, int]:
    board, areas = board_of(facts, position), position.areas
    holders = [areas[area].house if area in areas else board.homes.get(area) for area in board.castles]
    return {house: holders.count(house) for house in position.houses}


def fleet_from(board: Board, position: Position, house: House, shore: str) -> list[str]:
    """The seas in an unbroken chain of the house's ships that starts off this shore."""
    chain = [shore]
    for here in chain:
        near = board.neighbours[here]
        chain += [sea for sea in near if sea in board.seas and sea not in chain and position.occupier(sea) == house]
    return chain[1:]


def across_the_sea(facts: Facts, position: Position, house: House, origin: str) -> list[str]:
    """The land areas that a chain of the house's ships joins to this one."""
    board = board_of(facts, position)
    seas = fleet_from(board, position, house, origin) if origin in board.lands else []
    shores = dict.fromkeys(area for sea in seas for area in board.neighbours[sea] if area in board.lands)
    return [area for area in shores if area != origin]


def distance(board: Board, one: str, other: str) -> int:
    """In borders crossed."""
    ring, crossed = {one}, 0
    while other not in ring and crossed < len(board.areas):
        ring, crossed = ring.union(*(board.neighbours[area] for area in ring)), crossed + 1
    return crossed


def within_reach(facts: Facts, position: Position, house: House, origin: str) -> list[str]:
    """Where the house's units can go from an area in one move: land units overland or by ship, ships by water."""
    board = board_of(facts, position)
    ashore = origin in board.lands
    near = [area for area in board.neighbours[origin] if (area in board.lands) == ashore]
    return near + [area for area in across_the_sea(facts, position, house, origin) if area not in near]


def no_border(facts: Facts, position: Position, one: str, other: str, rule: str) -> Finding:
    """Two areas do not border: a refusal under `rule`, or a question if our map is unsure of both.

    The refusal's message is `finding.<rule>.apart`, with the values `one` and `other`.
    """
    for variant in having(facts, position.setup, Variant.why_apart):
        if reason := variant.why_apart(facts, position, one, other, rule):
            return reason
    board = board_of(facts, position)
    names = {"one": area_name(one), "other": area_name(other)}
    if one != other and board.unsure_of(one) and board.unsure_of(other):
        fix = border_fix(facts, board.id, one, other, exists=True)
        return question("thrones.march.adjacent", "unconfirmed", fix=fix, **names).but(rule=rule)
    return refusal(rule, "apart", **names)


def border_fix(facts: Facts, board: BoardId, one: str, other: str, *, exists: bool) -> Patch:
    """The patch to the facts that draws a border, or rubs it out."""
    return borders_fix(facts, board, one, [other], exists=exists)


def borders_fix(facts: Facts, board: BoardId, one: str, others: Sequence[str], *, exists: bool) -> Patch:
    def amended(area: str, *neighbours: str) -> Patch:
        rest = set(facts.boards[board].areas[area].neighbours).difference(neighbours)
        return {"neighbours": sorted(rest.union(neighbours) if exists else rest)}

    areas = {one: amended(one, *others)} | {other: amended(other, one) for other in others}
    return {"boards": {board: {"areas": areas}}}


def icon_fix(facts: Facts, board: BoardId, area: str, **icons: int | str) -> Patch:
    """The patch to the facts that sets an area's `castle`, `barrels` or `crowns`, as read by the table."""
    unconfirmed = [field for field in facts.boards[board].areas[area].unconfirmed if field not in icons]
    return {"boards": {board: {"areas": {area: {**icons, "unconfirmed": unconfirmed}}}}}


def barrels(facts: Facts, position: Position, house: House) -> Tally:
    areas = board_of(facts, position).areas
    held = [area for area in controlled(facts, position, house) if areas[area].barrels]
    return Tally(terms=[term(areas[area].barrels, "thrones.supply.level", area=area_name(area)) for area in held])
