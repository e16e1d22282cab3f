"""What each ability lets its owner choose, and what that does on the board."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from referee.core.model import Count, Model, Modifier
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import Role, other
from referee.games.thrones.model.ids import TRACKS, AreaId, CardId, House, Track
from referee.games.thrones.model.mappings import dropping
from referee.games.thrones.model.orders import kind_at
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.model.units import Unit, plus
from referee.games.thrones.rules.battle_arithmetic.abilities import can_upgrade, upgraded, victims
from referee.games.thrones.rules.battle_arithmetic.strength import strength_cancelled
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.rules.hands import hand, lay_down, recover
from referee.games.thrones.rules.orders import could_be, remove_orders
from referee.games.thrones.rules.stock import gain_power, spend_power, unused
from referee.games.thrones.steps.battle.field import (
    forces_of,
    note_loss,
    standing,
    with_battle,
    with_fighter,
    with_standing,
    withdraw,
)
from rulebook.thrones.cards import Ability, Effect


class Choice(Model):
    """How an ability is used. Each effect reads one field, or none."""

    unit: Unit | None = None
    card: CardId | None = None
    area: AreaId | None = None
    one_time: bool = False  # the area's one-time order is meant
    track: Track | None = None  # whose throne, blade or raven is taken
    power: Count = 0
    strength: Modifier = 0  # for an ability that is applied by hand


PLAIN = Choice()


@dataclass(frozen=True)
class Act:
    """An ability at the moment when it acts."""

    facts: Facts
    position: Position
    role: Role
    ability: Ability

    @property
    def house(self) -> House:
        return battle_of(self.position).house(self.role)

    @property
    def opponent(self) -> House:
        return battle_of(self.position).house(other(self.role))

    def choices(self) -> list[Choice]:
        return list(EFFECTS[self.ability.does][0](self)) if self.ability.does in EFFECTS else []

    def carry_out(self, choice: Choice) -> Position:
        return EFFECTS[self.ability.does][1](self, choice) if self.ability.does in EFFECTS else self.position


def _always(act: Act) -> Iterator[Choice]:
    yield PLAIN


def _a_defence_order(act: Act) -> Iterator[Choice]:
    if act.role == "attacker" and kind_at(act.facts, act.position, battle_of(act.position).area) == "defence":
        yield PLAIN


def _remove_defence(act: Act, choice: Choice) -> Position:
    return remove_orders(act.position, battle_of(act.position).area)


def _opposing_units(act: Act) -> Iterator[Choice]:
    return (Choice(unit=kind) for kind in victims(act.ability, standing(act.position, other(act.role))))


def _destroy_unit(act: Act, choice: Choice) -> Position:
    victim = other(act.role)
    if choice.unit is None or choice.unit not in standing(act.position, victim):
        return act.position
    slain = plus(battle_of(act.position).fighters[victim].slain, {choice.unit: 1})
    position = with_fighter(withdraw(act.position, victim, {choice.unit: 1}), victim, slain=slain)
    return note_loss(position, victim, {choice.unit: 1})


def _a_footman(act: Act) -> Iterator[Choice]:
    if can_upgrade(standing(act.position, act.role), unused(act.facts, act.position, act.house).get("knight", 0)):
        yield PLAIN


def _upgrade_footman(act: Act, choice: Choice) -> Position:
    units = standing(act.position, act.role)
    return with_standing(act.position, act.role, upgraded(units)) if "footman" in units else act.position


def _gain_power(act: Act, choice: Choice) -> Position:
    return gain_power(act.position, act.house, act.ability.amount)


def _own_discards(act: Act) -> Iterator[Choice]:
    return (Choice(card=card) for card in act.position.houses[act.house].discards)


def _recover_card(act: Act, choice: Choice) -> Position:
    return recover(act.position, act.house, choice.card or "")


def _opposing_hand(act: Act) -> Iterator[Choice]:
    if act.position.houses[act.house].power >= act.ability.amount:
        played = battle_of(act.position).fighters[other(act.role)].card
        yield from (Choice(card=card) for card in hand(act.facts, act.position, act.opponent) if card != played)


def _discard_card(act: Act, choice: Choice) -> Position:
    position = spend_power(act.position, act.house, act.ability.amount)
    return lay_down(act.facts, position, act.opponent, choice.card or "")


def _orders_in_reach(act: Act) -> Iterator[Choice]:
    facts, position, kinds = act.facts, act.position, act.ability.orders
    for area in _areas_in_reach(act):
        possible = [
            kind_at(facts, position, area),
            *(facts.orders[one].kind for one in could_be(facts, position, area)),
        ]
        if any(kind and (not kinds or kind in kinds) for kind in possible):
            yield Choice(area=area)
        if area in position.one_time and (not kinds or facts.one_time_orders[position.one_time[area]].symbol in kinds):
            yield Choice(area=area, one_time=True)


def _areas_in_reach(act: Act) -> list[str]:
    position, battle = act.position, battle_of(act.position)
    near = board_of(act.facts, position).neighbours[battle.area] if act.ability.reach == "adjacent" else position.areas
    houses = {act.opponent} if act.ability.reach == "opponent" else set(position.houses) - {act.house}
    # A beaten defender loses the orders in the embattled area anyway.
    doomed = battle.area if battle.winner == "attacker" else None
    return [area for area in near if position.occupier(area) in houses and area != doomed]


def _remove_order(act: Act, choice: Choice) -> Position:
    if choice.one_time:
        return act.position.but(one_time=dropping(act.position.one_time, choice.area or ""))
    position, battle = remove_orders(act.position, choice.area or ""), battle_of(act.position)
    # Support lasts only as long as its order.
    return position if battle.winner else with_battle(position, support=dropping(battle.support, choice.area or ""))


def _opposing_tokens(act: Act) -> Iterator[Choice]:
    return (Choice(track=track) for track in TRACKS if act.position.holder(track) == act.opponent)


def _take_token(act: Act, choice: Choice) -> Position:
    if choice.track is None:
        return act.position
    position = act.position.but(borrowed=act.position.borrowed | {choice.track: act.house})
    # A blade that was announced with the cards is used only after their abilities.
    disarmed = choice.track == "fiefdoms" and not battle_of(position).winner
    return with_fighter(position, other(act.role), blade=False) if disarmed else position


def _power_to_spend(act: Act) -> Iterator[Choice]:
    if not strength_cancelled(forces_of(act.facts, act.position), act.role):
        yield from (Choice(power=power) for power in range(act.position.houses[act.house].power + 1))


def _spend_power(act: Act, choice: Choice) -> Position:
    spent = battle_of(act.position).fighters[act.role].spent + choice.power
    return with_fighter(spend_power(act.position, act.house, choice.power), act.role, spent=spent)


def _as_attacker(act: Act) -> Iterator[Choice]:
    if act.role == "attacker":
        yield PLAIN


def _march_again(act: Act, choice: Choice) -> Position:
    return with_battle(act.position, marches_again=True)


def _by_hand(act: Act, choice: Choice) -> Position:
    return with_fighter(act.position, act.role, by_hand=choice.strength)


EFFECTS: dict[Effect, tuple[Callable[[Act], Iterator[Choice]], Callable[[Act, Choice], Position]]] = {
    "remove-defence": (_a_defence_order, _remove_defence),
    "destroy-unit": (_opposing_units, _destroy_unit),
    "upgrade-footman": (_a_footman, _upgrade_footman),
    "gain-power": (_always, _gain_power),
    "recover-card": (_own_discards, _recover_card),
    "discard-card": (_opposing_hand, _discard_card),
    "remove-order": (_orders_in_reach, _remove_order),
    "take-token": (_opposing_tokens, _take_token),
    "spend-power": (_power_to_spend, _spend_power),
    "march-again": (_as_attacker, _march_again),
    "by-hand": (_always, _by_hand),
}
