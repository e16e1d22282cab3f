"""Variant 9: the overlay that changes the stars for three players."""

from collections.abc import Iterator, Sequence

from referee.core.findings import Finding, refusal
from referee.core.patch import Patch
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.mappings import dropping
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.rules.hooks import Variant
from rulebook.schema import CONFIRMED
from rulebook.thrones.components import Start

PLAYERS = 3


class ThreePlayers(Variant):
    def check_setup(self, setup: Setup) -> Iterator[Finding]:
        if len(setup.players) != PLAYERS:
            yield refusal("thrones.variants.combine", "three", count=len(setup.players))

    def amend_start(self, facts: Facts, start: Start) -> Start:
        overlay, unconfirmed = facts.three_player_overlay, dropping(start.unconfirmed, "stars")
        if overlay.evidence not in CONFIRMED:
            unconfirmed["stars"] = overlay.evidence
        return start.model_copy(update={"stars": overlay.stars, "unconfirmed": unconfirmed})

    def stars_fix(self, stars: Sequence[int]) -> Patch:
        return {"three_player_overlay": {"stars": list(stars), "evidence": "printed"}}
