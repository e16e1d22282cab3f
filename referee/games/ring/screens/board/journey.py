"""The road from Bag End to Mordor."""

from referee.games.ring import queries
from referee.games.ring.model.ids import named
from referee.games.ring.model.position import Facts, Position
from referee.text import say
from referee.ui.kit import Node, h

ALL_NAMED, NAMED_AHEAD = 7, 3  # a longer road has no room for every name


def journey(facts: Facts, now: Position) -> Node:
    places = queries.route(facts, now)
    here = places.index(now.place) if now.place in places else -1
    stages = [
        h(
            "li.passed" if stage < here else "li",
            named("place", place),
            data_far=len(places) > ALL_NAMED and not here <= stage <= here + NAMED_AHEAD,
            data_stop=place in facts.stops,
            aria_current="step" if stage == here else None,
        )
        for stage, place in enumerate(places)
    ]
    return h("ol.ring-journey", stages, aria_label=say("ring.ui.journey"))
