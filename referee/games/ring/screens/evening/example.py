"""A scenario's end to learn from. It is in the base game, whatever this table plays with."""

from dataclasses import dataclass

from referee.games.ring.calculators import ScenarioEnd, Traveller, scenario_end
from referee.games.ring.model.ids import HobbitName, hobbit_name
from referee.games.ring.model.position import Hobbit, Position
from referee.text import Text, render
from rulebook.schema import Language

HOBBITS: dict[HobbitName, Hobbit] = {
    "frodo": Hobbit(space=2, hearts=1, suns=1, rings=1),
    "sam": Hobbit(space=1, hearts=1, rings=2),
    "pippin": Hobbit(space=3, suns=1),
}


@dataclass(frozen=True)
class Example:
    before: Position
    after: Position
    told: list[Text]


def example_end(language: Language) -> Example:
    before = Position(players=tuple(HOBBITS), hobbits=HOBBITS, bearer="frodo")
    ids = {render(hobbit_name(name), language): name for name in HOBBITS}
    counts = {"space", "hearts", "suns", "rings"}
    hobbits = tuple(Traveller(name=name, **HOBBITS[it].model_dump(include=counts)) for name, it in ids.items())
    end = scenario_end(ScenarioEnd(sauron=before.sauron, hobbits=hobbits, bearer=hobbits[0].name)).fields
    moved = {ids[one["name"]]: Hobbit(space=one["space"]) for one in end["hobbits"]}
    return Example(before, before.but(hobbits=moved, bearer=ids[end["bearer"]]), end["checklist"])
