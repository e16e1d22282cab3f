"""Variant 1: House Martell, the southern overlay and a sixth player. The numbers are all in the components."""

from collections.abc import Iterator

from referee.core.findings import Finding, refusal
from referee.games.thrones.model.ids import HOUSES
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.rules.hooks import Variant


class Martell(Variant):
    board = "six_player"
    start = "six"

    def check_setup(self, setup: Setup) -> Iterator[Finding]:
        if len(setup.players) != len(HOUSES):
            yield refusal("thrones.variants.combine", "six", count=len(setup.players))
