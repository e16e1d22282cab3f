"""The road from Bag End to Mordor."""

from referee.games.ring.model.position import Facts, Position
from referee.games.ring.queries.board import places
from referee.text import say
from referee.ui.kit import Node, h
from referee.ui.kit.things import thing_tap

ALL_NAMED, NAMED_AHEAD = 7, 3  # a longer road has no room for every name


def journey(facts: Facts, now: Position) -> Node:
    road = places(facts, now)
    here = list(road).index(now.place) if now.place in road else -1
    stages = [
        h(
            "li.passed" if stage < here else "li",
            name,
            tap=thing_tap("ring", "place", place),
            data_far=len(road) > ALL_NAMED and not here <= stage <= here + NAMED_AHEAD,
            data_stop=place in facts.stops,
            aria_current="step" if stage == here else None,
        )
        for stage, (place, name) in enumerate(road.items())
    ]
    return h("ol.ring-journey", stages, aria_label=say("ring.ui.journey"))
