"""Questions about any position, in a game or on a sketch. The tracker's own judge answers them.

Each is asked as if it were that house's turn at that step. An order that is not known is supposed to be the one that
the question needs, and the answer's premises say so. Areas and houses must be in the position's game.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from referee.core.findings import Finding, refusal, reminder
from referee.games.thrones.engine.flow import as_if_made, judge
from referee.games.thrones.engine.jumps import call_off
from referee.games.thrones.model.battle import Battle, Fighter
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import ROLES, Role
from referee.games.thrones.model.ids import House, Token, area_name, area_names, house_name, name_of, order_name
from referee.games.thrones.model.limits import LARGEST_ARMY, MAX_SUPPLY
from referee.games.thrones.model.orders import is_unknown, tokens_of
from referee.games.thrones.model.position import ACTION_STEPS, Position, Task
from referee.games.thrones.model.units import Units, in_words, parts, size
from referee.games.thrones.queries.answers import Answer as Answer
from referee.games.thrones.queries.answers import Premise, objections_among
from referee.games.thrones.queries.answers import assumptions as assumptions
from referee.games.thrones.rules.battle_arithmetic.strength import strength
from referee.games.thrones.rules.board import board_of, controller, within_reach
from referee.games.thrones.rules.movement import beyond_supply
from referee.games.thrones.rules.mustering import check_recruits, conceivable, points_left
from referee.games.thrones.rules.naming import check_naming, with_names
from referee.games.thrones.rules.orders import hide_orders
from referee.games.thrones.rules.supply import armies, excess, limits
from referee.games.thrones.steps.battle.field import forces_of, with_battle
from referee.games.thrones.steps.battle.support import check_supporter
from referee.games.thrones.steps.march import March
from referee.games.thrones.steps.raid import RAIDABLE, Raid, check_reach, spoils
from referee.text import Text, say
from rulebook.thrones.components import OrderKind


def can_march(facts: Facts, position: Position, origin: str, target: str) -> Answer:
    """Yes if any of the army can. Its `units` are then the most that can go."""
    asked = say("thrones.asking.march", origin=area_name(origin), target=area_name(target))
    position = _open_for_orders(position)
    if (house := position.occupier(origin)) is None:
        return _no_army(asked, origin)
    if origin == target:
        return Answer(asked, (refusal("thrones.march.move", "there", area=area_name(origin)),))
    holding, march = position.areas[origin], march_between(facts, position, origin, target)
    position = _in_turn(position, "marches", house)
    found = whole = judge(facts, position, march)
    for units in _smaller(holding.units) if objections_among(whole) else ():
        fewer = judge(facts, position, march.but(to={target: units}))
        if _weight(fewer) < _weight(found):
            found, march = fewer, march.but(to={target: units})
    against, route = objections_among(found), route_between(facts, position, origin, target, house)
    caveats = [*unconfirmed_borders(facts, position, route), *(one for one in found if one.level == "reminder")]
    if found is not whole:
        only = reminder("thrones.march.move", "part", units=in_words(march.to[target]))
        caveats += [only, *(one.but(level="reminder") for one in objections_among(whole))]
    if holding.units and holding.routed:
        caveats.append(reminder("thrones.routed.march", area=area_name(origin), units=in_words(holding.routed)))
    if not against and target in position.neutral and position.occupier(target) is None:
        caveats += _needs_support(facts, as_if_made(facts, position, march), target)
    supply = [supply_premise(position, house)] if route else []
    premises = (_order(position, origin, march.order), *supply)
    grounds = (*_way(house, route), *_meeting(position, house, target)) if route else ()
    return Answer(asked, against, grounds, tuple(caveats), premises, route, {} if against else march.to[target])


def can_reach(facts: Facts, position: Position, origin: str, target: str) -> Answer:
    """As `can_march`, had the army a March order, whichever it has now."""
    position = _open_for_orders(position)
    if house := position.occupier(origin):
        position = position.but(orders=position.orders | {origin: "unknown"}).with_house(house, placed=(), assumed={})
    return can_march(facts, position, origin, target)


def can_raid(facts: Facts, position: Position, origin: str, target: str) -> Answer:
    asked = say("thrones.asking.raid", origin=area_name(origin), target=area_name(target))
    position = _open_for_orders(position)
    if (house := position.occupier(origin)) is None:
        return _no_army(asked, origin)
    own, victim = _likeliest(facts, position, origin, "raid"), position.occupier(target)
    # Beside a one-time order that the raid takes, any order may lie.
    kinds: Sequence[OrderKind] = (*RAIDABLE, "march", "defence") if spoils(facts, position, target) else RAIDABLE
    theirs = _likeliest(facts, position, target, *kinds) if target != origin else None
    raid = Raid(origin=origin, targets=[target], order=own, orders={target: theirs} if theirs else {})
    against = objections_among(judge(facts, _in_turn(position, "raids", house), raid))
    premises = [_order(position, origin, own)]
    if any(check_reach(facts, position, origin, target)):
        return Answer(asked, against, premises=tuple(premises))
    route = (origin, target)
    grounds = [reminder("thrones.raid.reach", "borders", one=area_name(origin), other=area_name(target))]
    if not against:
        grounds.append(reminder("thrones.raid.targets", "removes", area=area_name(target)))
        if not theirs and "consolidate" in spoils(facts, position, target):
            grounds.append(reminder("thrones.raid.pillage", "gains", house=house_name(house)))
    if victim:
        lying = _order(position, target, theirs)
        premises.append(
            replace(lying, text=say("thrones.asking.raidable", area=area_name(target))) if theirs else lying
        )
    return Answer(
        asked, against, tuple(grounds), tuple(unconfirmed_borders(facts, position, route)), tuple(premises), route
    )


def can_support(facts: Facts, position: Position, origin: str, target: str) -> Answer:
    """Yes if it could back either side of a battle there: of the one under way, if there is one."""
    asked = say("thrones.asking.support", origin=area_name(origin), target=area_name(target))
    if not (position.battle and position.battle.area == target):
        position = _open_for_orders(position)
    if (house := position.occupier(origin)) is None:
        return _no_army(asked, origin)
    if board_of(facts, position).areas[target].kind == "port":
        return Answer(asked, (refusal("thrones.port.entry", "no-battle", port=area_name(target)),))
    token = _likeliest(facts, position, origin, "support")
    named = {origin: token} if token else {}
    premises, naming = (_order(position, origin, token),), list(check_naming(facts, position, named))
    position = with_names(facts, position, named, {})
    battle = position.battle or _any_battle(position, origin, house, target)
    position = position.but(battle=battle)
    sides = [own] if (own := battle.role_of(house)) else list(battle.fighters)
    found = {role: objections_among([*naming, *check_supporter(facts, position, origin, role)]) for role in sides}
    against = min(found.values(), key=_weight)
    route = (origin, target) if target in board_of(facts, position).neighbours[origin] else ()
    if against:
        return Answer(asked, against, premises=premises, route=route)
    grounds = [reminder("thrones.support.adjacent", "borders", one=area_name(origin), other=area_name(target))]
    grounds += [_worth(facts, position, origin, role) for role in ROLES if found.get(role) == ()]
    barred = [one.but(level="reminder") for objections in found.values() for one in objections]
    return Answer(asked, (), tuple(grounds), (*unconfirmed_borders(facts, position, route), *barred), premises, route)


def marches_from(facts: Facts, position: Position, origin: str) -> dict[str, Answer]:
    """For every area in reach, whatever the answer. So it is with the next four, too."""
    position = _open_for_orders(position)
    house = position.occupier(origin)
    reach = within_reach(facts, position, house, origin) if house else []
    return {target: can_march(facts, position, origin, target) for target in reach}


def raids_from(facts: Facts, position: Position, origin: str) -> dict[str, Answer]:
    near = board_of(facts, position).neighbours[origin]
    return {target: can_raid(facts, position, origin, target) for target in near}


def supports_from(facts: Facts, position: Position, origin: str) -> dict[str, Answer]:
    near = board_of(facts, position).neighbours[origin]
    return {target: can_support(facts, position, origin, target) for target in near}


def attackers_of(facts: Facts, position: Position, area: str) -> dict[str, Answer]:
    """By the areas of their armies. An area that nobody stands in is open to all but the house that controls it."""
    position = _open_for_orders(position)
    holder = controller(facts, position, area)
    return {
        origin: can_march(facts, position, origin, area)
        for origin, holding in position.areas.items()
        if holding.manned and holding.house != holder and area in within_reach(facts, position, holding.house, origin)
    }


def supporters_of(facts: Facts, position: Position, area: str) -> dict[str, Answer]:
    near = board_of(facts, position).neighbours[area]
    return {origin: can_support(facts, position, origin, area) for origin in near if position.occupier(origin)}


def can_muster(facts: Facts, position: Position, area: str) -> Answer:
    """Whether anything can be mustered there. The caveats say why some things cannot."""
    asked, position = say("thrones.asking.muster", area=area_name(area)), call_off(position)
    printed, points = board_of(facts, position).areas[area], points_left(facts, position, area)
    named = {"area": area_name(area), "castle": name_of("castle", printed.castle)}
    unsure = [reminder("thrones.muster.points", "unsure", **named)] if "castle" in printed.unconfirmed else []
    if not points:
        none = refusal("thrones.muster.points", "spent", count=0, spent=0, **named)
        return Answer(asked, (unsure[0].but(level="question") if unsure else none,))
    grounds = (reminder("thrones.muster.points", "gives", count=points, **named),)
    if (house := controller(facts, position, area)) is None:
        return Answer(asked, (refusal("thrones.muster.points", "nobody", area=area_name(area)),), grounds)
    tried = [(one, check_recruits(facts, position, house, [one])) for one in conceivable(facts, position, area, points)]
    found = [(one, objections_among(findings)) for one, findings in tried]
    legal = tuple(one for one, objections in found if not objections)
    barred = objections_among(finding for _, objections in found for finding in objections)
    caveats = (*unsure, *(finding.but(level="reminder") for finding in barred if legal))
    return Answer(asked, () if legal else barred, grounds, caveats, (supply_premise(position, house),), recruits=legal)


def fits_supply(position: Position, house: House) -> Answer:
    position = call_off(position)
    asked, sizes = say("thrones.asking.supply", house=house_name(house)), position.sizes(house)
    level, premises = position.houses[house].supply, (supply_premise(position, house),)
    least = least_supply(position, house)
    needs = () if least is None else (reminder("thrones.supply.limits", "least", level=least),)
    if over := excess(level, sizes.values()):
        against = (
            beyond_supply(position, house, sizes, "thrones.supply.limits"),
            refusal("thrones.supply.reconcile", "must-go", count=over),
        )
        return Answer(asked, against, caveats=needs, premises=premises)
    held = armies(sizes.values())
    if not held:
        return Answer(asked, grounds=(reminder("thrones.supply.army", "none", house=house_name(house)),))
    values = {"house": house_name(house), "armies": held, "count": len(held), "level": level, "limits": limits(level)}
    return Answer(asked, grounds=(reminder("thrones.supply.limits", "fits", **values), *needs), premises=premises)


def least_supply(position: Position, house: House) -> int | None:
    """The lowest level that feeds the house's armies."""
    sizes = list(position.sizes(house).values())
    return next((level for level in range(MAX_SUPPLY + 1) if not excess(level, sizes)), None)


def march_between(facts: Facts, position: Position, origin: str, target: str) -> March:
    """With all who can march. Against a neutral force, an unknown order is the strongest that it could be."""
    holding = position.areas[origin]
    order = _likeliest(facts, position, origin, "march", strongest=target in position.neutral)
    return March(origin=origin, to={target: holding.units or holding.routed}, order=order)


def route_between(facts: Facts, position: Position, origin: str, target: str, house: House) -> tuple[str, ...]:
    """Over the border, or else by the fewest of the army's own ships. Empty if the target is out of reach."""
    board = board_of(facts, position)
    if target not in within_reach(facts, position, house, origin):
        return ()
    routes: list[tuple[str, ...]] = [(origin,)]
    for route in routes:
        near, seen = board.neighbours[route[-1]], {other[-1] for other in routes}
        if target in near:
            break
        routes += [(*route, sea) for sea in near if sea in board.seas - seen and position.occupier(sea) == house]
    return *route, target


def _open_for_orders(position: Position) -> Position:
    """Outside the action phase every army's order is still to come."""
    position = call_off(position)
    return position if position.phase in ACTION_STEPS else hide_orders(position)


def _in_turn(position: Position, step: str, house: House) -> Position:
    order = position.turn_order
    return position.but(stack=(Task(step=step, house=order[order.index(house) - 1]),))


def _no_army(asked: Text, area: str) -> Answer:
    return Answer(asked, (refusal("thrones.orders.needs-unit", "empty", area=area_name(area)),))


def _weight(findings: Sequence[Finding]) -> int:
    """0 for a yes, 1 for an open question and 2 for a no."""
    return max((2 if finding.level == "refusal" else 1 for finding in objections_among(findings)), default=0)


def _smaller(units: Units) -> Iterator[Units]:
    for number in range(min(size(units) - 1, LARGEST_ARMY), 0, -1):
        yield from parts(units, number)


def _likeliest(facts: Facts, position: Position, area: str, *kinds: OrderKind, strongest: bool = False) -> Token | None:
    """What to call an unknown order: the plainest token of these kinds that its house may still place."""
    if not is_unknown(position, area):
        return None

    def rank(token: Token) -> tuple[int, ...]:
        order, found = facts.orders[token], list(check_naming(facts, position, {area: token}))
        used_up = any(finding.rule == "thrones.orders.tokens" for finding in objections_among(found))
        return _weight(found), used_up, order.star and not strongest, -order.bonus

    return min(tokens_of(facts, *kinds), key=rank)


def _order(position: Position, area: str, supposed: Token | None) -> Premise:
    order = order_name(supposed or position.orders.get(area, "none"))
    text = say("thrones.asking.order", area=area_name(area), order=order)
    return Premise("order", position.areas[area].house, text, area, supposed is not None)


def supply_premise(position: Position, house: House) -> Premise:
    level = position.houses[house].supply
    return Premise("supply", house, say("thrones.asking.level", house=house_name(house), level=level))


def _way(house: House, route: Sequence[str]) -> Iterator[Finding]:
    origin, *seas, target = route
    if seas:
        yield reminder("thrones.transport.chain", "carries", house=house_name(house), seas=area_names(seas))
    else:
        yield reminder("thrones.march.adjacent", "borders", one=area_name(origin), other=area_name(target))


def _meeting(position: Position, house: House, target: str) -> Iterator[Finding]:
    area, holding = area_name(target), position.areas.get(target)
    if holding and holding.house != house and holding.manned:
        yield reminder("thrones.combat.steps", "begins", area=area, house=house_name(holding.house))
    elif target in position.neutral:
        yield reminder("thrones.neutral.attack", "stands", area=area, neutral=position.neutral[target])
    elif holding and holding.house != house:
        yield reminder("thrones.control.enemy-token", "goes", area=area, house=house_name(holding.house))


def _needs_support(facts: Facts, attacking: Position, target: str) -> Iterator[Finding]:
    attack, neutral = strength(forces_of(facts, attacking), "attacker").total, attacking.neutral[target]
    if attack < neutral:
        yield reminder("thrones.neutral.attack", "needs-support", attack=attack, neutral=neutral)


def unconfirmed_borders(facts: Facts, position: Position, route: Sequence[str]) -> Iterator[Finding]:
    board = board_of(facts, position)
    for one, other in pairwise(route):
        if board.unsure_of(one) and board.unsure_of(other):
            yield reminder("thrones.march.adjacent", "unsure", one=area_name(one), other=area_name(other))


def _any_battle(position: Position, origin: str, house: House, target: str) -> Battle:
    """Whoever stands there defends. The other roles go to any houses but the supporter's."""
    holder = position.occupier(target)
    others = [other for other in position.turn_order if other not in (house, holder)]
    attacker = Fighter(house=others[0])
    defender = None if target in position.neutral and not holder else Fighter(house=holder or others[1])
    return Battle(area=target, origin=origin, order="march", attacker=attacker, defender=defender)


def _worth(facts: Facts, position: Position, origin: str, role: Role) -> Finding:
    with_it, without = (forces_of(facts, with_battle(position, support=support)) for support in ({origin: role}, {}))
    gain = strength(with_it, role).total - strength(without, role).total
    return reminder("thrones.support.strength", f"adds-{role}", strength=gain)
