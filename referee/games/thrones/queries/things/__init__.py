"""The card of each named thing."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

from referee.core.things import Profile, Setting, Thing
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import HOUSES, TRACKS
from referee.games.thrones.queries.things import areas, cards, houses, orders
from referee.games.thrones.queries.things.common import ThronesSetting
from rulebook.thrones.components import WesterosId

PROFILES: dict[str, Callable[[ThronesSetting, Any], Profile]] = {
    "area": areas.area_profile,
    "card": cards.house_card_profile,
    "westeros": cards.westeros_profile,
    "order": orders.order_profile,
    "one-time": orders.one_time_profile,
    "house": houses.house_profile,
    "track": houses.track_profile,
}
SKETCHED = ("area", "card")  # of the others, a sketch holds values that nobody has stated


def things(facts: Facts) -> Mapping[str, Sequence[str]]:
    places = dict.fromkeys(name for board in facts.boards.values() for name in (*board.areas, *board.ports))
    return {
        "area": list(places),
        "card": list(facts.cards),
        "westeros": get_args(WesterosId),
        "order": list(facts.orders),
        "one-time": list(facts.one_time_orders),
        "house": HOUSES,
        "track": TRACKS,
    }


def profile(setting: ThronesSetting, thing: Thing) -> Profile:
    if setting.sketch and thing.kind not in SKETCHED:
        setting = Setting(setting.facts)
    return PROFILES[thing.kind](setting, thing.id)


def own_names(facts: Facts) -> Mapping[Thing, str]:
    return {Thing("thrones", "card", card): printed.name for card, printed in facts.cards.items() if printed.name}
