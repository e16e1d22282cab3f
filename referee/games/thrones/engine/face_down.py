"""Face-down choices under a correction. They were judged when they were made, and the reveal does not judge them."""

from collections.abc import Iterator

from referee.games.thrones.engine.audit import unplayable
from referee.games.thrones.engine.flow import judge
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House
from referee.games.thrones.model.position import Position, manned_by
from referee.games.thrones.rules.hooks import Move
from referee.games.thrones.steps.battle.cards import MOST_CARDS, PickCard
from referee.games.thrones.steps.bidding import SecretBid
from referee.games.thrones.steps.planning import Plan
from referee.games.thrones.variants.one_time_orders.placing import PlanOneTime


def without_outdated_choices(facts: Facts, before: Position, corrected: Position) -> Position:
    """A house whose choice breaks a rule only since the correction takes back all that it has laid face down."""
    if not corrected.secrets or any(unplayable(facts, corrected)) or any(unplayable(facts, before)):
        return corrected

    def is_outdated(house: House) -> bool:
        choices = (choice for choice in _choices(corrected, house) if choice.in_step(corrected))
        return any(_broken(facts, corrected, choice) - _broken(facts, before, choice) for choice in choices)

    outdated = set(filter(is_outdated, corrected.secrets.keys() & before.secrets.keys()))
    return corrected.but(secrets={house: own for house, own in corrected.secrets.items() if house not in outdated})


def _choices(position: Position, house: House) -> Iterator[Move]:
    """An order whose army has gone is only left out at the reveal, and its phone says so."""
    secret, manned = position.secrets[house], manned_by(position, house)
    if secret.orders:
        yield Plan(house=house, orders={area: token for area, token in secret.orders.items() if area in manned})
    for area, order in (secret.one_time or {}).items():
        if area in manned:
            yield PlanOneTime(house=house, area=area, order=order)
    if secret.bid:
        yield SecretBid(house=house, power=secret.bid)
    if secret.cards:
        yield PickCard(house=house, cards=secret.cards[:MOST_CARDS])


def _broken(facts: Facts, position: Position, choice: Move) -> set[str]:
    return {finding.rule for finding in judge(facts, position, choice) if finding.level == "refusal"}
