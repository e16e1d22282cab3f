"""An attack on a sketch: from the board into the battle calculator, and from its result back to the board."""

from collections.abc import Iterator, Mapping

from referee.core.findings import Finding, reminder
from referee.games.thrones.engine.flow import as_if_made, judge
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import Forces, Role, other
from referee.games.thrones.model.ids import area_name, house_name
from referee.games.thrones.model.orders import order_at
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.model.situation import Area, Army, Situation, Supporter
from referee.games.thrones.model.units import Units, common, in_words, size
from referee.games.thrones.queries.answers import Answer, objections_among
from referee.games.thrones.queries.asking import march_between, route_between, supply_premise, unconfirmed_borders
from referee.games.thrones.rules.battle_arithmetic.abilities import carry_out, describe, due
from referee.games.thrones.rules.battle_arithmetic.result import can_fall, casualties, reveal
from referee.games.thrones.rules.board import board_of, within_reach
from referee.games.thrones.rules.holdings import put
from referee.games.thrones.steps.battle.casualties import TakeCasualties
from referee.games.thrones.steps.battle.clean_up import EndStep
from referee.games.thrones.steps.battle.field import forces_of, go_on, loser_of, standing, with_fighter
from referee.games.thrones.steps.battle.retreat import Retreat, cost_of, loss_choices, retreats, why_lost
from referee.games.thrones.steps.battle.retreat import survivors as survivors
from referee.text import Text, say
from rulebook.thrones.cards import Moment

ON_THE_UNITS = ("destroy-unit", "upgrade-footman", "remove-defence")  # the effects that need no board


def after_marching(facts: Facts, position: Position, origin: str, target: str, units: Units) -> Position:
    """With the battle joined, if there is one."""
    return as_if_made(facts, position, march_between(facts, position, origin, target).but(to={target: units}))


def situation_of(facts: Facts, joined: Position, backing: Mapping[str, Role]) -> Situation:
    """The battle as the calculator takes it, which asks of a track only who is higher."""
    battle, board, forces = battle_of(joined), board_of(facts, joined), forces_of(facts, joined)

    def army(role: Role) -> Army:
        side, rival = forces.side(role), forces.side(other(role))
        support = tuple(supporter_in(facts, joined, area) for area, backed in backing.items() if backed == role)
        army = Army(units=side.units, routed=side.routed, order=side.order, support=support)
        if battle.defender is None:
            return army
        return army.but(fiefdoms=1 + (side.fiefdoms > rival.fiefdoms), throne=1 + (side.throne > rival.throne))

    area = Area(castle=board.areas[battle.area].castle, fortification=forces.fortified, sea=battle.area in board.seas)
    return Situation(
        area=area,
        attacker=army("attacker"),
        defender=army("defender"),
        neutral=forces.neutral or None,
        rains_of_autumn=forces.rains,
    )


def supporter_in(facts: Facts, position: Position, area: str) -> Supporter:
    order, kind = order_at(facts, position, area), board_of(facts, position).areas[area].kind
    return Supporter.model_validate(
        {"from": kind, "units": position.areas[area].units, "order": order.bonus if order else 0}
    )


def swords_cost(situation: Situation, winner: Role) -> int:
    return casualties(_fought(situation, winner), winner)


def left_to_the_table(situation: Situation, winner: Role) -> Iterator[Text]:
    """The abilities that change something other than the two armies."""
    forces = situation.forces()
    moments: list[tuple[Role, Moment]] = [("attacker", "reveal"), ("defender", "reveal"), *_after_the_result(winner)]
    for role, moment in moments:
        for ability in due(forces, role, moment):
            if ability.does not in ON_THE_UNITS and (played := forces.side(role).played):
                yield say("thrones.ability.of", card=played.name, ability=describe(ability))


def decided(
    facts: Facts, before: Position, joined: Position, situation: Situation, winner: Role, hits: int
) -> Position:
    """At the casualties, with the armies as the calculator has them. Attackers that it lacks have stayed at home."""
    battle, forces = battle_of(joined), _fought(situation, winner)
    marching = common(situation.attacker.units, before.areas[battle.origin].units) or battle.units
    position = after_marching(facts, before, battle.origin, battle.area, marching)
    for role in battle.fighters if battle.defender else ():
        card = situation.army(role).chosen
        position = with_fighter(position, role, card=card.name if card else None)
    if battle.defender:
        defenders = position.areas[battle.area].but(units=forces.defender.units, routed=forces.defender.routed)
        position = put(position, battle.area, defenders)
    return go_on(position, "battle-casualties", units=forces.attacker.units, winner=winner, casualties=hits)


def most_casualties(position: Position) -> int:
    return size(can_fall(standing(position, loser_of(position))))


def after_casualties(facts: Facts, position: Position, fallen: Units) -> Position:
    return TakeCasualties(units=fallen).apply(facts, position)


def can_retreat(facts: Facts, position: Position, area: str) -> Answer:
    """For a position at the retreat."""
    battle = battle_of(position)
    house, cost = battle.house(loser_of(position)), cost_of(facts, position, area)
    asked = say("thrones.asking.retreat", house=house_name(house), area=area_name(area))
    lost, premises = next(iter(loss_choices(position, cost)), {}), (supply_premise(position, house),)
    doomed = lost == survivors(position)
    if against := objections_among(judge(facts, position, Retreat(to=area, lose={} if doomed else lost))):
        return Answer(asked, against, premises=premises)
    route: tuple[str, ...]
    if loser_of(position) == "attacker":
        route, ground = (battle.area, area), reminder("thrones.retreat.attacker", "returns", area=area_name(area))
        caveats: list[Finding] = []
    else:
        route = route_between(facts, position, battle.area, area, house)
        ground = reminder("thrones.retreat.defender", "by-ship" if route[2:] else "open", area=area_name(area))
        caveats = list(unconfirmed_borders(facts, position, route))
    caveats += [why_lost(facts, position, area, lost)] if lost else []
    return Answer(asked, (), (ground,), tuple(caveats), premises, route)


def retreats_from(facts: Facts, position: Position) -> dict[str, Answer]:
    """For every area in reach, whatever the answer."""
    battle, loser = battle_of(position), loser_of(position)
    areas = [battle.origin] if loser == "attacker" else within_reach(facts, position, battle.house(loser), battle.area)
    return {area: can_retreat(facts, position, area) for area in areas} if survivors(position) else {}


def destroyed_anyway(facts: Facts, position: Position) -> list[Finding]:
    """The units that cannot retreat at all, and the others too if they have nowhere to go."""
    found, best, units = (
        list(Retreat().explain(facts, position, position)),
        retreats(facts, position),
        survivors(position),
    )
    if units and (not best or loss_choices(position, best[0].cost) == [units]):
        found.append(why_lost(facts, position, None, units))
    return found


def who_retreats(position: Position) -> Text:
    house = house_name(battle_of(position).house(loser_of(position)))
    if not survivors(position):
        return say("thrones.asking.retreat.nobody", house=house)
    return say("thrones.asking.retreats", house=house, units=in_words(survivors(position)))


def after_battle(facts: Facts, position: Position, to: str | None, lose: Units) -> Position:
    """From the retreat on: the cards are discarded, and victorious attackers move in."""
    return EndStep().run(facts, Retreat(to=to, lose=lose).apply(facts, position))


def after_neutral_force(facts: Facts, before: Position, joined: Position, situation: Situation) -> Position:
    return EndStep().run(facts, decided(facts, before, joined, situation, "attacker", 0))


def _after_the_result(winner: Role) -> tuple[tuple[Role, Moment], ...]:
    return (winner, "win"), (other(winner), "loss")


def _fought(situation: Situation, winner: Role) -> Forces:
    """Where an ability leaves a choice of unit, the cheapest goes."""
    forces = reveal(situation.forces())
    for role, moment in _after_the_result(winner):
        for ability in due(forces, role, moment):
            forces = next(carry_out(forces, role, ability))
    return forces
