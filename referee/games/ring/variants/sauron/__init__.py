"""The Sauron box: a player on the dark side, the Black Rider and the resource tokens."""

from referee.games.ring.rules.hooks import Box, plug_in
from referee.games.ring.variants.sauron import activations, checks, resources, rider

__all__ = ["activations", "checks", "resources", "rider"]

plug_in(
    Box(
        "sauron",
        joins={
            "turn-start": "minor-activation",
            "space": "resource-space",
            "scenario-end": "sauron-regroups",
            "mount-doom": "sauron-refills",
        },
        replaces={"roll": "activations"},
        questions=("minor-activation", "activation"),
        watch=rider.meeting,
        choices={"action": rider.push_back},
        effects={"rider": "black-rider", "rider-back": "black-rider", "sauron-hand": "sauron-card"},
        fresh_board=checks.fresh_board,
        checklist=checks.checklist,
        audit=checks.audit,
    )
)
