"""The Sauron box: a player on the dark side, the Black Rider and the resource tokens."""

from referee.games.ring.rules.hooks import Box
from referee.games.ring.variants.sauron import activations, checks, resources, rider

BOX = Box(
    "sauron",
    steps=(*activations.STEPS, *resources.STEPS, *rider.STEPS),
    handlers=(*activations.HANDLERS, *rider.HANDLERS),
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
    rewords="ring.with-sauron.",  # a black square activates him in place of a roll
    fresh_board=resources.fresh_board,
    checklist=checks.checklist,
    audit=checks.audit,
)
