"""Match the board: the steps at which a table can pick the game up."""

from collections.abc import Sequence

from referee.thrones.battle.flow import call_off
from referee.thrones.ids import DECKS, TRACKS, Facts, Westeros
from referee.thrones.orders import hide_orders
from referee.thrones.position import Position, Task
from referee.thrones.settling import tidy
from referee.thrones.steps.consolidate import clear_last_round, clear_round
from referee.thrones.steps.planning import ACTION_STEPS
from referee.thrones.steps.westeros import tasks_for

_TASKS: dict[str, tuple[Task, ...]] = {
    **{step: (Task(step=step),) for step in ("westeros", "supply", "mustering")},
    **{
        f"auction-{track}": tuple(Task(step="auction", track=later) for later in TRACKS[place:])
        for place, track in enumerate(TRACKS)
    },
    **{step: (Task(step=step),) for step in ("crowns", "wildlings", "planning", "raids", "marches", "consolidate")},
    "game-over": (Task(step="game-over"),),
}
JUMPS = tuple(_TASKS)  # each has the message `thrones.jump.<name>`


def without_lasting(position: Position, left: Position) -> Position:
    """For a table that has played on: without what lasted only for the round that it `left`."""
    return position.but(
        drawn=tuple(card for card in position.drawn if card not in left.drawn),
        blade_used=position.blade_used and not left.blade_used,
        deceived=None if position.deceived == left.deceived else position.deceived,
    )


def jump(facts: Facts, position: Position, to: str, cards_to_come: Sequence[Westeros] = ()) -> Position:
    """The position at the start of one of `JUMPS`, to be saved as a correction, which runs on from there.

    A battle is called off, and in the action phase an area with units and no order gets one that is not yet known.
    Within the Westeros phase, `cards_to_come` are the last decks' cards, which have yet to be resolved.
    """
    tasks, position = _TASKS[to], call_off(position).but(secrets={}, verdict=None, stack=())
    if to in ACTION_STEPS:
        houses = {house: state.but(placed=()) for house, state in position.houses.items()}
        return tidy(hide_orders(position.but(houses=houses))).push(*tasks)
    if to == "game-over":
        return clear_last_round(position).push(*tasks)
    if to == "westeros":
        return clear_round(position).push(*tasks)
    drawn = tuple(dict.fromkeys((*position.drawn, *cards_to_come)))
    position = clear_round(position).but(drawn=drawn).push(Task(step="planning"))
    if to == "planning":
        return position
    to_come = zip(DECKS[len(DECKS) - len(cards_to_come) :], cards_to_come, strict=False)
    return position.push(*tasks, *(task for deck, card in to_come for task in tasks_for(deck, card)))
