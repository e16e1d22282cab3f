"""The rules for new units, whether a Mustering card or a Recruit order brings them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from referee.core.findings import Finding, impossible, question, refusal
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, area_name, house_name, name_of
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.units import Recruit, counted, in_words, minus, plus, tidy
from referee.games.thrones.rules.board import board_of, controller, icon_fix, no_border
from referee.games.thrones.rules.holdings import arrive, put
from referee.games.thrones.rules.hooks import Variant, having
from referee.games.thrones.rules.movement import check_changes, is_hostile
from referee.games.thrones.rules.stock import in_play, pieces
from referee.text import Text, say
from rulebook.thrones.components import Castle

POINTS: dict[Castle, int] = {"none": 0, "city": 1, "stronghold": 2}
MOST_RECRUITS = 60


def areas_of(recruits: Sequence[Recruit]) -> list[str]:
    return [area for recruit in recruits for area in (recruit.at, recruit.place)]


def recruits_in_words(recruits: Sequence[Recruit]) -> Text:
    if not any(recruit.upgrade for recruit in recruits):
        return in_words(tidy(Counter(recruit.unit for recruit in recruits)))
    groups = [
        say("thrones.story.upgraded", units=counted(kind, number), count=number) if upgrade else counted(kind, number)
        for (upgrade, kind), number in sorted(Counter((one.upgrade, one.unit) for one in recruits).items())
    ]
    return say("thrones.units.list", units=groups)


def points_spent(facts: Facts, position: Position, recruits: Sequence[Recruit]) -> dict[str, int]:
    kinds, spent = pieces(facts, position.setup), dict[str, int]()
    for recruit in recruits:
        cost = kinds[recruit.unit].cost - recruit.upgrade if recruit.unit in kinds else 0
        spent[recruit.at] = spent.get(recruit.at, 0) + cost
    return spent


def points_left(facts: Facts, position: Position, castle: str, chosen: Sequence[Recruit] = ()) -> int:
    """Below 0 where the recruits cost more than the castle has."""
    return POINTS[board_of(facts, position).areas[castle].castle] - points_spent(facts, position, chosen).get(castle, 0)


def berths(facts: Facts, position: Position, castle: str) -> list[str]:
    board = board_of(facts, position)
    variants = having(facts, position.setup, Variant.berths)
    seas = [area for area in board.neighbours[castle] if area in board.seas]
    return seas + [area for variant in variants for area in variant.berths(facts, position, castle)]


def check_recruits(facts: Facts, position: Position, house: House, recruits: Sequence[Recruit]) -> Iterator[Finding]:
    for recruit in dict.fromkeys(recruits):
        yield from _check_recruit(facts, position, house, recruit)
    for area, spent in points_spent(facts, position, recruits).items():
        yield from _check_points(facts, position, house, area, spent)
    yield from _check_footmen(position, house, recruits)
    yield from _check_stock(facts, position, house, recruits)
    newcomers = Counter(recruit.place for recruit in recruits if not recruit.upgrade)
    yield from check_changes(facts, position, house, newcomers, "thrones.muster.supply")


def _check_recruit(facts: Facts, position: Position, house: House, recruit: Recruit) -> Iterator[Finding]:
    kinds, place = pieces(facts, position.setup), area_name(recruit.place)
    if recruit.unit not in kinds:
        yield refusal("thrones.muster.costs", "not-in-game", units=counted(recruit.unit, 1))
    elif recruit.upgrade and kinds[recruit.unit].cost <= kinds["footman"].cost:
        yield impossible("thrones.muster.upgrade", "kind", units=counted(recruit.unit, 1))
        return
    if is_hostile(position, house, recruit.place):
        rule = "thrones.muster.ships" if recruit.unit == "ship" else "thrones.muster.placement"
        yield refusal(rule, "enemy", area=place)
    if recruit.unit != "ship":
        if recruit.place != recruit.at:
            yield refusal("thrones.muster.placement", "elsewhere", area=area_name(recruit.at))
    elif recruit.place in board_of(facts, position).lands:
        yield refusal("thrones.muster.ships", "ashore", area=place)
    elif recruit.place not in berths(facts, position, recruit.at):
        yield no_border(facts, position, recruit.at, recruit.place, "thrones.muster.ships")


def _check_points(facts: Facts, position: Position, house: House, area: str, spent: int) -> Iterator[Finding]:
    board = board_of(facts, position)
    printed = board.areas[area]
    if controller(facts, position, area) != house:
        yield refusal("thrones.muster.points", "control", house=house_name(house), area=area_name(area))
    if spent <= POINTS[printed.castle]:
        return
    values = {"area": area_name(area), "castle": name_of("castle", printed.castle)}
    enough = next((castle for castle, points in POINTS.items() if points >= spent), None)
    if enough and "castle" in printed.unconfirmed:
        fix = icon_fix(facts, board.id, area, castle=enough)
        yield question("thrones.muster.points", "unconfirmed", fix=fix, needed=name_of("castle", enough), **values)
    else:
        yield refusal("thrones.muster.points", "spent", count=POINTS[printed.castle], spent=spent, **values)


def _check_footmen(position: Position, house: House, recruits: Sequence[Recruit]) -> Iterator[Finding]:
    for area, upgrades in Counter(recruit.place for recruit in recruits if recruit.upgrade).items():
        there = position.areas[area].everyone.get("footman", 0) if position.occupier(area) == house else 0
        there += sum(new.unit == "footman" and new.place == area and not new.upgrade for new in recruits)
        if upgrades > there:
            yield impossible("thrones.muster.upgrade", "no-footman", area=area_name(area), count=there)


def _check_stock(facts: Facts, position: Position, house: House, recruits: Sequence[Recruit]) -> Iterator[Finding]:
    """An upgraded footman goes back to the stock, and can be mustered again at once."""
    gained = Counter(recruit.unit for recruit in recruits)
    gained["footman"] -= sum(recruit.upgrade for recruit in recruits)
    used = in_play(position, house)
    for kind, piece in pieces(facts, position.setup).items():
        if gained[kind] > 0 and used.get(kind, 0) + gained[kind] > piece.count:
            finding = refusal("thrones.setup.piece-limit", house=house_name(house), units=counted(kind, piece.count))
            yield finding.but(rule=piece.rule)


def check_rivals(
    facts: Facts, position: Position, recruits: Sequence[Recruit], earlier: Iterable[str]
) -> Iterator[Finding]:
    """Houses muster side by side, unless an `earlier` castle that has yet to muster could take the same empty sea."""
    board = board_of(facts, position)
    seas = [new.place for new in recruits if new.place in board.seas and new.place not in position.areas]
    for castle in earlier if seas else ():
        for sea in seas:
            if sea in board.neighbours[castle]:
                first = name_of("house", controller(facts, position, castle))
                yield refusal("thrones.round.turn-order", "muster", first=first, area=area_name(sea))
                return


def enlist(position: Position, house: House, recruits: Sequence[Recruit]) -> Position:
    for recruit in recruits:
        if not recruit.upgrade:
            position = arrive(position, house, recruit.place, {recruit.unit: 1})
    for recruit in recruits:
        if recruit.upgrade:
            holding = position.areas[recruit.place]
            field = "units" if "footman" in holding.units else "routed"
            upgraded = plus(minus(getattr(holding, field), {"footman": 1}), {recruit.unit: 1})
            position = put(position, recruit.place, holding.but(**{field: upgraded}))
    return position


def next_recruits(
    facts: Facts, position: Position, house: House, castle: str, chosen: Sequence[Recruit] = ()
) -> Iterator[Recruit]:
    """What the castle can still muster, after the recruits that the house has chosen here and elsewhere."""
    for recruit in conceivable(facts, position, castle, points_left(facts, position, castle, chosen)):
        if not any(check_recruits(facts, position, house, [*chosen, recruit])):
            yield recruit


def conceivable(facts: Facts, position: Position, castle: str, points: int) -> Iterator[Recruit]:
    for kind, piece in pieces(facts, position.setup).items():
        if piece.cost <= points and kind == "ship":
            yield from (Recruit(at=castle, unit=kind, to=berth) for berth in berths(facts, position, castle))
        elif piece.cost <= points:
            yield Recruit(at=castle, unit=kind)
        if 0 < piece.cost - 1 <= points:
            yield Recruit(at=castle, unit=kind, upgrade=True)
