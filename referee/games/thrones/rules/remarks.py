"""Reasons for what an entry brings about beside its own purpose, whichever move or step it was."""

from collections.abc import Iterable, Iterator, Mapping

from referee.core.findings import Finding, reminder
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, area_name, area_names, house_name, name_of
from referee.games.thrones.model.limits import POWER_TOKENS
from referee.games.thrones.model.orders import is_unknown
from referee.games.thrones.model.position import Position
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.rules.hands import cards_offered
from referee.games.thrones.rules.orders import banned, fits_area, stars_in_doubt, unnamed
from referee.games.thrones.rules.stock import power_in_pool
from referee.text import Text, say
from rulebook.thrones.components import OrderKind


def side_effects(facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
    for area, old in before.areas.items() if before.areas is not after.areas else ():
        if not old.token and not old.fortification:
            continue
        new, names = after.areas.get(area), {"house": house_name(old.house), "area": area_name(area)}
        if old.token and new and new.house != old.house:
            yield reminder("thrones.control.enemy-token", "removed", **names)
        if old.fortification and not (new and new.fortification):
            yield reminder("thrones.fortification.loss", "removed", **names)
    for house, state in before.houses.items() if before.houses is not after.houses else ():
        if len(state.discards) - len(after.houses[house].discards) > 1:
            rule = "thrones.random-cards.refresh" if cards_offered(facts, after) > 1 else "thrones.house-cards.refresh"
            yield reminder("thrones.house-cards.refresh", "returned", house=house_name(house)).but(rule=rule)


def beyond_the_pool(position: Position, due: Mapping[House, int]) -> Iterator[Finding]:
    for house, power in due.items():
        if power > (left := power_in_pool(position, house)):
            values = {"house": house_name(house), "due": power, "left": left, "most": POWER_TOKENS}
            yield reminder("thrones.setup.power-limit", "reached", **values)


def ruled_out_by_stars(facts: Facts, position: Position, kind: OrderKind, areas: Iterable[str]) -> Iterator[Finding]:
    """A step has not asked about these areas' unknown orders, and an unconfirmed number of stars is the only reason."""
    if not stars_in_doubt(facts, position) or banned(position, kind):
        return
    tokens = sum(order.count for order in facts.orders.values() if order.kind == kind)
    unknown = [area for area in areas if is_unknown(position, area) and fits_area(facts, position, area, kind)]
    for house in dict.fromkeys(position.areas[area].house for area in unknown):
        placed = sum(facts.orders[token].kind == kind for token in position.houses[house].placed)
        if placed < tokens and not any(unnamed(facts, position, house, kind)):
            yield reminder(
                "thrones.orders.stars", "ruled-out", house=house_name(house), kind=name_of("order-kind", kind)
            )


def by_house(figures: Mapping[House, int]) -> list[Text]:
    """Reads "Stark 2 and Tyrell 1"."""
    return [say("thrones.remark.figure", house=house_name(house), figure=figure) for house, figure in figures.items()]


def unconfirmed_icons(
    facts: Facts, position: Position, icon: str, areas: Iterable[str], rule: str
) -> Iterator[Finding]:
    """`icon` is castle, barrels or crowns."""
    printed = board_of(facts, position).areas
    if doubtful := [area for area in areas if icon in printed[area].unconfirmed]:
        yield reminder("thrones.setup.start", "unconfirmed-icons", areas=area_names(doubtful)).but(rule=rule)
