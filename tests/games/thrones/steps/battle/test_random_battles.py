"""Seeded random play that attacks whenever it can."""

import random

import pytest

from referee.games.thrones.game import GAME
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.rules.movement import is_hostile
from tests.games.thrones.steps.battle.field import FIVE
from tests.random_play import play

WALLS = ("fortifications", "siege-engines", "ports")
SETUPS = [
    Setup(players=FIVE),
    Setup(players=(*FIVE, "martell"), variants=("martell", "random-cards", *WALLS)),
    Setup(players=FIVE[:3], variants=("new-house-cards", "one-time-orders", *WALLS)),
]


def warlike(table, offers, rng):
    position = table.position
    marches = [entry for entry in offers if entry.do == "march" and entry.to]
    attacks = [one for one in marches if any(is_hostile(position, position.occupier(one.origin), to) for to in one.to)]
    return rng.choice(attacks or marches or offers)


@pytest.mark.parametrize("setup", SETUPS, ids=["base", "six", "new-cards"])
def test_a_game_full_of_battles_ends_with_a_clean_audit_at_every_step(setup):
    entries = play(GAME, setup, random.Random(1), choose=warlike)[1]
    assert any(entry.do == "cards" for entry in entries)


@pytest.mark.parametrize("setup", SETUPS, ids=["base", "six", "new-cards"])
def test_undos_overrules_and_corrections_never_leave_a_battle_stuck(setup):
    table = play(GAME, setup, random.Random(2), choose=warlike, unruly=0.25)[0]
    assert GAME.status(table.facts, table.position).outcome
