"""Every step, every entry's handler and every box."""

from referee.games.ring.engine import flow
from referee.games.ring.model.position import Facts
from referee.games.ring.rules.hooks import Rules
from referee.games.ring.steps import (
    action,
    corruption,
    demands,
    events,
    giving,
    interruptions,
    journey,
    lines,
    palette,
    scenario_end,
    turn,
)
from referee.games.ring.variants import dark_tiles, friends_and_foes, sauron

BOXES = (friends_and_foes.BOX, sauron.BOX, dark_tiles.BOX)  # in the order in which they join a moment

STEPS = {
    step.name: step
    for step in (
        *journey.STEPS,
        *turn.STEPS,
        *action.STEPS,
        *lines.STEPS,
        *events.STEPS,
        *corruption.STEPS,
        *demands.STEPS,
        *giving.STEPS,
        *interruptions.STEPS,
        *palette.STEPS,
        *scenario_end.STEPS,
        *(step for box in BOXES for step in box.steps),
    )
}

HANDLERS = {
    handler.entry_type: handler
    for handler in (
        *turn.HANDLERS,
        *action.HANDLERS,
        *lines.HANDLERS,
        *corruption.HANDLERS,
        *demands.HANDLERS,
        *giving.HANDLERS,
        *interruptions.HANDLERS,
        *palette.HANDLERS,
        *flow.HANDLERS,
        *(handler for box in BOXES for handler in box.handlers),
    )
}
ENTRY_TYPES = tuple(HANDLERS)


def rules_for(facts: Facts) -> Rules:
    return Rules(facts, STEPS, HANDLERS, BOXES)
