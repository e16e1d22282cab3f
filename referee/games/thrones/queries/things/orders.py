"""The card of an order or a one-time order."""

from collections.abc import Iterator

from referee.core.things import Figure, Profile
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import OneTime, Token, area_names, house_name, house_names, name_of, order_name
from referee.games.thrones.model.position import Position
from referee.games.thrones.queries.things.common import ThronesSetting, plays, thing
from referee.games.thrones.rules.orders import BANS, banned
from referee.games.thrones.variants.one_time_orders.placing import unspent
from referee.text import Text, say

# The first says what the order does.
RULES = {
    "raid": ("thrones.raid.targets", "thrones.raid.reach", "thrones.raid.pillage"),
    "raid-star": ("thrones.raid.starred", "thrones.raid.targets", "thrones.raid.reach"),
    "march": ("thrones.march.move", "thrones.march.modifier", "thrones.transport.chain"),
    "defence": ("thrones.orders.defence",),
    "support": ("thrones.support.strength", "thrones.support.adjacent", "thrones.support.land-and-sea"),
    "consolidate": ("thrones.consolidate.power", "thrones.consolidate.sea"),
    "consolidate-star": ("thrones.consolidate.starred", "thrones.consolidate.power"),
}


def order_profile(setting: ThronesSetting, token: Token) -> Profile:
    order, position = setting.facts.orders[token], setting.position
    rules = RULES.get(token) or RULES[order.kind]
    figures = [Figure(say("thrones.thing.each-house", count=order.count))]
    if order.bonus:
        figures.append(Figure(say("thrones.thing.bonus", bonus=f"{order.bonus:+d}".replace("-", "−"))))
    if order.star:
        figures.append(Figure(say("thrones.thing.starred"), "star"))
    return Profile(
        thing("order", token),
        order_name(token),
        say("thrones.thing.order"),
        rules=[*rules, *(["thrones.orders.stars"] if order.star else [])],
        evidence=order.evidence,
        figures=figures,
        explained_by=rules[0],
        now=list(_placed(setting.facts, position, token)) if position else (),
    )


def _placed(facts: Facts, position: Position, token: Token) -> Iterator[Text]:
    if banned(position, kind := facts.orders[token].kind):
        yield say("thrones.thing.banned", card=name_of("westeros", BANS[kind]))
    if areas := [area for area, lying in position.orders.items() if lying == token]:
        yield say("thrones.thing.lies-in", areas=area_names(areas))


def one_time_profile(setting: ThronesSetting, order: OneTime) -> Profile:
    printed, position = setting.facts.one_time_orders[order], setting.position
    in_play = position is not None and "one-time-orders" in position.setup.variants
    in_play = in_play and (printed.house is None or plays(position, printed.house))
    owners = (
        Figure(house_name(printed.house), f"house-{printed.house}")
        if printed.house
        else Figure(say("thrones.thing.each-house", count=printed.count))
    )
    return Profile(
        thing("one-time", order),
        name_of("one-time", order),
        say("thrones.thing.one-time"),
        rules=[f"thrones.one-time.{order}", "thrones.one-time.placement", "thrones.one-time.symbol"],
        evidence=None,
        figures=[
            owners,
            Figure(say("thrones.thing.symbol", kind=name_of("order-kind", printed.symbol)), printed.symbol),
        ],
        explained_by=f"thrones.one-time.{order}",
        now=list(_unspent(setting.facts, position, order)) if position and in_play else (),
        in_play=in_play,
    )


def _unspent(facts: Facts, position: Position, order: OneTime) -> Iterator[Text]:
    if areas := [area for area, lying in position.one_time.items() if lying == order]:
        yield say("thrones.thing.lies-in", areas=area_names(areas))
    houses = [house for house in position.turn_order if order in unspent(facts, position, house)]
    yield say("thrones.thing.unspent", houses=house_names(houses)) if houses else say("thrones.thing.spent")
