"""Who plays, with which boxes, and how the table reads the rules that no source settles."""

from typing import Annotated

from pydantic import Field

from referee.core.model import Model
from referee.games.ring.model.ids import BoxId, HobbitId

DIFFICULTIES = (15, 12, 10)
FEWEST_HOBBITS = 2


class Options(Model):
    sauron: Annotated[int, Field(ge=1, le=15, strict=True)] = 12
    risk: bool = True
    black_gate: bool = False
    special_cards: bool = False
    # Readings
    bearer_keeps_ties: bool = False
    foe_limit_at_scenario_end: bool = True
    foes_count_twice: bool = False
    resources_on_new_boards: bool = True
    resource_replaces_space: bool = False
    tiles_activate_fully: bool = True
    unpaid_symbol_eliminates: bool = False
    cards_stop_activations: bool = True
    push_back_after_turn: bool = True
    # Open points: None asks the table when one first comes up.
    discarded_gollum_rolls: bool | None = None
    foe_after_rejection: bool | None = None


# Each option's box and rule. Its label is the message `ring.table-option.<name>`.
OPTION_RULES = {
    "sauron": ("base", "ring.setup.difficulty"),
    "risk": ("base", "ring.corruption.die"),
    "black_gate": ("friends-and-foes", "ring.foes.black-gate"),
    "special_cards": ("base", "ring.cards.special"),
    "bearer_keeps_ties": ("base", "ring.scenario-end.bearer"),
    "foe_limit_at_scenario_end": ("friends-and-foes", "ring.foes.limit"),
    "foes_count_twice": ("friends-and-foes", "ring.foes.black-gate"),
    "resources_on_new_boards": ("sauron", "ring.sauron.resource-tokens"),
    "resource_replaces_space": ("sauron", "ring.sauron.resource-tokens"),
    "tiles_activate_fully": ("sauron", "ring.symbol.activate-sauron"),
    "unpaid_symbol_eliminates": ("sauron", "ring.sauron.cards"),
    "cards_stop_activations": ("sauron", "ring.sauron.cards"),
    "push_back_after_turn": ("sauron", "ring.black-rider.push-back"),
    "discarded_gollum_rolls": ("base", "ring.cards.gollum"),
    "foe_after_rejection": ("dark-tiles", "ring.turn.first-tile-foe"),
}


class Setup(Model):
    players: Annotated[tuple[HobbitId, ...], Field(max_length=20)] = ("frodo", "sam")
    boxes: tuple[BoxId, ...] = ()
    options: Options = Options()
