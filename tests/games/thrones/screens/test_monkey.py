"""Random taps find no fault, no missing message and no dead end."""

from random import Random

import pytest

from referee.games.thrones.model.ids import VARIANTS
from tests.games.thrones.screens.monkey import monkey_tap
from tests.games.thrones.screens.table import Tablet
from tests.tables import open_journal

EVERYTHING = [variant for variant in VARIANTS if variant != "three-players"]


@pytest.mark.parametrize(("variants", "unruly"), [([], False), (EVERYTHING, True)])
def test_a_monkey_plays_the_last_two_rounds_to_a_winner(tmp_path, variants, unruly):
    tablet, rng = Tablet(open_journal(tmp_path), variants=variants, round=9), Random(1)
    for _ in range(1500):
        if "go:story" in tablet.controls():
            return
        monkey_tap(tablet, rng, unruly)
    pytest.fail(f"no way on from: {tablet.text()}")


@pytest.mark.parametrize("page", ["match", "my-copy"])
def test_a_monkey_in_the_editors(tmp_path, page):
    tablet, rng = Tablet(open_journal(tmp_path), variants=EVERYTHING), Random(2)
    tablet.tap("menu", f"menu:{page}")
    for _ in range(100):
        monkey_tap(tablet, rng, unruly=True)
    assert tablet.device.route["page"] == page
