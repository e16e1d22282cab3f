"""The strip that shows how far the round has come."""

from referee.games.thrones.model.ids import name_of
from referee.games.thrones.model.position import Position
from referee.text import say
from referee.ui.kit import Node, h

PHASES = ("westeros", "planning", "raids", "marches", "consolidate")


def phase_strip(position: Position) -> Node | None:
    phase = _phase(position)
    if phase not in PHASES:
        return None
    here = PHASES.index(phase)
    steps = [
        h("span", h("span", name_of("phase", name)), data_passed=place < here, data_open=place == here)
        for place, name in enumerate(PHASES)
    ]
    words = say("thrones.phase.progress", place=here + 1, steps=len(PHASES), phase=name_of("phase", phase))
    return h("span.t-phases", steps, tap="rule:thrones.round.phases", role="img", aria_label=words)


def _phase(position: Position) -> str:
    """The Westeros cards are resolved on top of the planning that waits for them."""
    if position.phase == "planning" and position.task.step != "planning" and position.round > 1:
        return "westeros"
    return "planning" if position.phase == "raven" else position.phase
