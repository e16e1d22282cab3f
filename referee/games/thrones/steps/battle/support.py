"""The call for support, which names the unknown orders that matter. The task keeps the houses that have answered."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from referee.core.findings import Finding, impossible, question, refusal
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import ROLES, Role, other
from referee.games.thrones.model.ids import (
    AreaId,
    House,
    Token,
    TokenOrNone,
    area_name,
    area_names,
    house_name,
    order_name,
)
from referee.games.thrones.model.orders import is_assumed, kind_at
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.rules.battle_arithmetic.situation import neutral_force_holds, support_reaches
from referee.games.thrones.rules.battle_arithmetic.strength import strength
from referee.games.thrones.rules.board import board_of, no_border
from referee.games.thrones.rules.hooks import Step, Variant, having
from referee.games.thrones.rules.naming import assume, check_naming, with_names
from referee.games.thrones.rules.orders import Naming, could_be, stars_in_doubt
from referee.games.thrones.rules.remarks import ruled_out_by_stars
from referee.games.thrones.rules.start_position import neutral_fix, start_of
from referee.games.thrones.steps.battle.field import BattleMove, forces_of, go_on, with_battle
from referee.games.thrones.steps.battle.wording import with_result
from referee.text import Text, say

BEST_FIRST: tuple[Token, ...] = ("support-star", "support")


@dataclass(frozen=True)
class Supporter:
    """A neighbour of the battle that has a Support order, or an unknown order that could be one."""

    area: str
    house: House
    sides: tuple[Role, ...]  # that it may back
    tokens: tuple[Token, ...]  # that its order could be; none if the order is known


class DeclareSupport(Naming, BattleMove):
    """An area that is not listed backs neither side, unless its house has answered for it already.

    A Defence order that is still unknown is named in `orders`.
    """

    do: Literal["support"] = "support"
    steps: ClassVar[tuple[str, ...]] = ("battle-support",)
    attacker: tuple[AreaId, ...] = ()
    defender: tuple[AreaId, ...] = ()
    declined: tuple[AreaId, ...] = ()  # offered, and turned down
    house: House | None = None  # only this house answers, and the call stays open for the others

    @property
    def backing(self) -> dict[str, Role]:
        return {area: role for role in ROLES for area in getattr(self, role) if area not in self.declined}

    def with_answers(self, position: Position) -> dict[str, Role]:
        """The backing, beside what other houses have given already."""
        others, given = set(answered(position)) - {self.house}, battle_of(position).support.items()
        kept = {area: role for area, role in given if position.occupier(area) in others and area not in self.declined}
        return kept | self.backing

    def houses_named(self) -> Iterable[House]:
        return (self.house,) if self.house else ()

    def areas_named(self) -> Iterable[str]:
        return (*self.attacker, *self.defender, *self.declined)

    def orders_assumed(self, facts: Facts, position: Position) -> Mapping[str, Token]:
        return assume(facts, position, self.orders, self.areas_named(), "support")

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        for area in sorted(set(self.attacker) & set(self.defender)):
            yield impossible("thrones.support.declare", "both-sides", area=area_name(area))
        for area, role in self.backing.items():
            yield from check_supporter(facts, position, area, role)
        if battle_of(position).defender is None and self.house is None:
            yield from check_neutral_force(facts, with_battle(position, support=self.with_answers(position)))

    def apply(self, facts: Facts, position: Position) -> Position:
        if self.house is None:
            return _declared(position, self.with_answers(position))
        heard = position.task.but(houses=tuple(dict.fromkeys((*answered(position), self.house))))
        return with_battle(position, support=self.with_answers(position)).then(heard)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        battle, backing = battle_of(before), self.backing if self.house else self.with_answers(before)
        lines = [
            say("story.thrones.support", areas=area_names(areas), count=len(areas), house=house_name(fighter.house))
            for role, fighter in battle.fighters.items()
            if (areas := [area for area, backed in backing.items() if backed == role])
        ]
        if self.declined:
            lines.append(say("story.thrones.support.declined", areas=area_names(self.declined)))
        if self.house and not lines:
            lines.append(say("story.thrones.support.withheld", house=house_name(self.house)))
        if self.house and (token := self.orders.get(battle.area)):
            lines.append(say("story.thrones.support.defence", area=area_name(battle.area), order=order_name(token)))
        lines = lines or [say("story.thrones.support.none", area=area_name(battle.area))]
        return with_result(facts, before, after, *lines)


class SupportStep(Step):
    name = "battle-support"

    def run(self, facts: Facts, position: Position) -> Position | None:
        if battle_of(position).defender:
            return None if self.awaited(facts, position) else DeclareSupport().apply(facts, position)
        if takes_neutral(facts, position):
            return DeclareSupport().apply(facts, position)
        if answered(position):
            return None  # if the support does not come, the table undoes the march or overrules
        # A march that no support could make strong enough is here only because the table overruled.
        return None if takes_neutral(facts, fully_supported(facts, position)) else _declared(position, {})

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        battle = battle_of(before)
        if battle.defender:
            yield from ruled_out_by_stars(facts, before, "defence", [battle.area])
            yield from ruled_out_by_stars(facts, before, "support", board_of(facts, before).neighbours[battle.area])

    def question(self, facts: Facts, position: Position) -> Text:
        area = area_name(battle_of(position).area)
        if not supporters(facts, position):
            return say("question.thrones.battle.defence", area=area)
        if defence_tokens(facts, position):
            return say("question.thrones.battle.support-and-defence", area=area)
        return say("question.thrones.battle.support", area=area)

    def awaited(self, facts: Facts, position: Position) -> list[House]:
        houses = {supporter.house for supporter in supporters(facts, position)}
        if defence_tokens(facts, position):
            houses.add(battle_of(position).house("defender"))
        return [house for house in position.turn_order if house in houses and house not in answered(position)]

    def offers(self, facts: Facts, position: Position) -> Iterator[DeclareSupport]:
        battle = battle_of(position)
        yield expected_support(facts, position)
        for supporter in supporters(facts, position):
            for role in supporter.sides:
                yield DeclareSupport.model_validate({role: (supporter.area,)})
        for token in defence_tokens(facts, position):
            yield DeclareSupport(orders={battle.area: token})
        yield DeclareSupport() if battle.defender else all_in(facts, position)


def answered(position: Position) -> tuple[House, ...]:
    return position.task.houses if position.task.step == SupportStep.name else ()


def supporters(facts: Facts, position: Position) -> list[Supporter]:
    """Who could support this battle, in turn order."""
    battle, found = battle_of(position), []
    for area in board_of(facts, position).neighbours[battle.area]:
        house = position.occupier(area)
        tokens = could_be(facts, position, area, "support")
        if house and (tokens or kind_at(facts, position, area) == "support"):
            sides = tuple(role for role in ROLES if not any(_check_backing(facts, position, area, house, role)))
            if sides:
                found.append(Supporter(area, house, sides, tuple(tokens)))
    return sorted(found, key=lambda supporter: position.turn_order.index(supporter.house))


def defence_tokens(facts: Facts, position: Position) -> list[Token]:
    """The Defence orders that the embattled area's unknown order could be."""
    battle = battle_of(position)
    return could_be(facts, position, battle.area, "defence") if battle.defender else []


def expected_support(facts: Facts, position: Position) -> DeclareSupport:
    """Until a side answers, its own Support orders back it, as far as they are known."""
    battle = battle_of(position)
    known = [one for one in supporters(facts, position) if not one.tokens and one.house not in answered(position)]
    own = {
        role: tuple(one.area for one in known if one.house == fighter.house and role in one.sides)
        for role, fighter in battle.fighters.items()
    }
    return DeclareSupport.model_validate(own)


def all_in(facts: Facts, position: Position, *, doubting: bool = False) -> DeclareSupport:
    """The strongest support that the attacker could have, with the tokens that are left.

    `doubting` allows more stars than an unconfirmed track shows.
    """
    areas, named = [], dict[str, TokenOrNone]()
    objections = ("refusal",) if doubting else ("refusal", "question")

    def worth(supporter: Supporter) -> int:
        return _attack(facts, with_battle(position, support={supporter.area: "attacker"}))

    def fits(area: str, token: Token) -> bool:
        return not any(one.level in objections for one in check_naming(facts, position, named | {area: token}))

    for supporter in sorted(supporters(facts, position), key=worth, reverse=True):
        area = supporter.area
        tokens = BEST_FIRST if supporter.tokens else BEST_FIRST[:1] if is_assumed(position, area) else ()
        if token := next((token for token in tokens if fits(area, token)), None):
            named[area] = token
        if token or not supporter.tokens:
            areas.append(area)
    return DeclareSupport(attacker=tuple(areas), orders=named)


def fully_supported(facts: Facts, position: Position) -> Position:
    return supposing(facts, position, all_in(facts, position))


def supposing(facts: Facts, position: Position, support: DeclareSupport) -> Position:
    """The battle with this support counted in, and not moved on: for the totals while the table chooses."""
    position = with_names(facts, position, support.orders, support.orders_assumed(facts, position))
    return with_battle(position, support=support.with_answers(position))


def check_supporter(facts: Facts, position: Position, area: str, role: Role) -> Iterator[Finding]:
    battle, house = battle_of(position), position.occupier(area)
    if house is None:
        yield impossible("thrones.support.adjacent", "empty", area=area_name(area))
        return
    if area == battle.area:
        yield refusal("thrones.support.adjacent", "itself", area=area_name(area))
        return
    if kind_at(facts, position, area) != "support":
        yield refusal("thrones.support.adjacent", "no-order", area=area_name(area))
    if area not in board_of(facts, position).neighbours[battle.area]:
        yield no_border(facts, position, area, battle.area, "thrones.support.adjacent")
    yield from _check_backing(facts, position, area, house, role)


def check_at_best(facts: Facts, position: Position) -> Iterator[Finding]:
    """A march on a neutral force may not be made if all the support in reach would leave it too weak."""
    findings = list(check_neutral_force(facts, fully_supported(facts, position), "at-best"))
    if findings and stars_in_doubt(facts, position):
        starred = all_in(facts, position, doubting=True)
        if takes_neutral(facts, supposing(facts, position, starred)):
            findings = list(check_naming(facts, position, starred.orders))
    yield from findings


def check_neutral_force(facts: Facts, position: Position, why: str = "unsupported") -> Iterator[Finding]:
    area = battle_of(position).area
    attack, force = _attack(facts, position), position.neutral.get(area, 0)
    start = start_of(facts, position.setup)
    for finding in neutral_force_holds(attack, force, why):
        if attack > 0 and ("neutral" in start.unconfirmed or area not in start.neutral):
            fix = neutral_fix(facts, position.setup, area, attack)
            yield question("thrones.neutral.attack", "unconfirmed", fix=fix, attack=attack, neutral=force)
        else:
            yield finding


def _check_backing(facts: Facts, position: Position, area: str, house: House, role: Role) -> Iterator[Finding]:
    battle, board = battle_of(position), board_of(facts, position)
    if area in board.lands:
        yield from support_reaches("land", battle.area not in board.lands, area_name(area))
    if battle.role_of(house) == other(role):
        yield refusal("thrones.support.declare", "against-itself", house=house_name(house), area=area_name(area))
    if role == "defender" and battle.defender is None:
        yield refusal("thrones.neutral.no-cards", "support")
    if role == "attacker" and battle.defender:
        for variant in having(facts, position.setup, Variant.check_support):
            yield from variant.check_support(position, house, battle.defender.house)


def _attack(facts: Facts, position: Position) -> int:
    return strength(forces_of(facts, position), "attacker").total


def takes_neutral(facts: Facts, position: Position) -> bool:
    return not any(check_neutral_force(facts, position))


def _declared(position: Position, support: Mapping[str, Role]) -> Position:
    return go_on(position, "battle-cards" if battle_of(position).defender else "battle-result", support=support)
