"""The card of each named thing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from referee.core.things import Profile, Thing
from referee.games.ring.engine.registry import rules_for
from referee.games.ring.model.ids import HOBBITS
from referee.games.ring.model.position import Facts
from referee.games.ring.queries.things import cards, figures, places
from referee.games.ring.queries.things.common import RingSetting
from referee.games.ring.report.rewording import reworded

PROFILES: dict[str, Callable[[RingSetting, Any], Profile]] = {
    "hobbit": figures.hobbit_profile,
    "figure": figures.figure_profile,
    "card": cards.card_profile,
    "foe": cards.foe_profile,
    "event": places.event_profile,
    "tile": cards.tile_profile,
    "place": places.place_profile,
}


def things(facts: Facts) -> Mapping[str, Sequence[str]]:
    return {
        "hobbit": HOBBITS,
        "figure": list(figures.RULES),
        "card": list(facts.cards),
        "foe": list(facts.foes),
        "event": [event for place in facts.route for event in facts.place(place).events],
        "tile": list(facts.tiles),
        "place": facts.route,
    }


def profile(setting: RingSetting, thing: Thing) -> Profile:
    found = PROFILES[thing.kind](setting, thing.id)
    if setting.position is None:
        return found
    return replace(found, does=reworded(rules_for(setting.facts), setting.position, list(found.does)))
