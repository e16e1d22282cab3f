"""A battle as it stands: both totals, the support that it could have, and its result."""

from collections.abc import Mapping
from dataclasses import dataclass

from referee.core.tally import Tally
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import ROLES, Role
from referee.games.thrones.model.ids import House
from referee.games.thrones.model.orders import is_assumed, is_unknown
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.model.units import Units, plus
from referee.games.thrones.rules.battle_arithmetic.result import decide
from referee.games.thrones.rules.orders import unnamed
from referee.games.thrones.steps.battle.cards import unread as unread
from referee.games.thrones.steps.battle.decision import UseBlade, blade_bearer
from referee.games.thrones.steps.battle.field import forces_of, routed, standing, tallies, with_fighter
from referee.games.thrones.steps.battle.support import Supporter as Supporter
from referee.games.thrones.steps.battle.support import answered
from referee.games.thrones.steps.battle.support import defence_tokens as defence_tokens
from referee.games.thrones.steps.battle.support import expected_support as expected_support
from referee.games.thrones.steps.battle.support import supporters as supporters
from referee.games.thrones.steps.battle.support import supposing as supposing
from referee.games.thrones.steps.battle.wording import aftermath as aftermath
from referee.games.thrones.steps.battle.wording import decision as decision


@dataclass(frozen=True)
class Standing:
    units: Units  # routed or not
    strength: Tally
    wins_ties: bool


def battle_standings(facts: Facts, position: Position) -> dict[Role, Standing]:
    strengths, (wins_ties, _) = tallies(facts, position), decide(forces_of(facts, position), 0)
    return {
        role: Standing(plus(standing(position, role), routed(position, role)), strengths[role], role == wins_ties)
        for role in ROLES
    }


def answers_given(position: Position) -> dict[str, Role | None]:
    """While the call for support is open: whom each area backs, for the houses that have answered it."""
    support, houses = battle_of(position).support, answered(position)
    return {area: support.get(area) for area in position.areas if position.occupier(area) in houses}


def star_is_open(position: Position, area: str) -> bool:
    """Whether nobody has said yet if the area's Support order has a star."""
    return is_unknown(position, area) or (is_assumed(position, area) and position.orders[area] == "support")


def has_starred_support(facts: Facts, position: Position, house: House) -> bool:
    """Whether that token could still lie among the house's orders."""
    return "support-star" in unnamed(facts, position, house, "support")


def with_cards(facts: Facts, position: Position, cards: Mapping[Role, str], *, blade: bool) -> Position:
    """The battle with these cards and the blade counted in, as far as they can be, and not moved on."""
    for role, card in cards.items():
        if card in facts.cards and facts.cards[card].known:
            position = with_fighter(position, role, card=card)
    bearer = blade_bearer(position)
    return with_fighter(position, bearer, blade=True) if blade and bearer else position


def may_spend_blade_late(position: Position) -> bool:
    """Whether its holder was not asked about the blade in the last battle, because it changed nothing."""
    return not position.blade_used and UseBlade().in_step(position)
