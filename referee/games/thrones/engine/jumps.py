"""Match the board: the steps at which a table can pick the game up."""

from collections.abc import Sequence

from referee.games.thrones.engine.corrections import tidy
from referee.games.thrones.engine.registry import BATTLE_STEPS
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import DECKS, TRACKS, Westeros
from referee.games.thrones.model.position import ACTION_STEPS, Position, Task
from referee.games.thrones.rules.holdings import arrive
from referee.games.thrones.rules.orders import hide_orders
from referee.games.thrones.steps.consolidate import clear_last_round, clear_round
from referee.games.thrones.steps.westeros import tasks_for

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


def jump(facts: Facts, position: Position, to: str, cards_to_come: Sequence[Westeros] = ()) -> Position:
    """The position at the start of one of `JUMPS` in the same round, to be saved as a correction.

    A battle is called off. Coming into the action phase, every army gets an order that is not yet known; within it,
    an order that was used stays used. `cards_to_come` are the last decks' cards, which have yet to be resolved.
    """
    acting = position.phase in ACTION_STEPS
    tasks, position = _TASKS[to], call_off(position).but(secrets={}, verdict=None, stack=())
    if to in ACTION_STEPS:
        return tidy(position if acting else hide_orders(position.but(houses=clear_round(position).houses))).push(*tasks)
    if to == "game-over":
        return clear_last_round(position).push(*tasks)
    if to == "westeros":
        return clear_round(position).push(*tasks)
    drawn = (*position.drawn, *(card for card in cards_to_come if card not in position.drawn))
    position = clear_round(position).but(drawn=drawn).push(Task(step="planning"))
    if to == "planning":
        return position
    to_come = zip(DECKS[len(DECKS) - len(cards_to_come) :], cards_to_come, strict=False)
    return position.push(*tasks, *(task for deck, card in to_come for task in tasks_for(deck, card)))


def call_off(position: Position) -> Position:
    """For a correction: the position without its battle, and with the attackers back where they came from."""
    if (battle := position.battle) and position.occupier(battle.origin) in (None, battle.attacker.house):
        position = arrive(position, battle.attacker.house, battle.origin, battle.units_of(battle.attacker.house))
    stack = tuple(one for one in position.stack if one.step not in BATTLE_STEPS)
    return position.but(battle=None, verdict=None, secrets={}, stack=stack) if battle else position
