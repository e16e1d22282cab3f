import random

import pytest

from referee.games.ring.model.ids import BOXES
from tests.games.ring.screens.monkey import next_tap, play_to_the_end
from tests.games.ring.screens.tables import position, table_at
from tests.games.ring.setups import MIXES


@pytest.mark.parametrize("seed", range(len(MIXES)), ids=["+".join(mix) or "base" for mix in MIXES])
def test_a_monkey_plays_any_mix_of_boxes_to_a_score(journal, seed):
    tester = table_at(journal, players=2 + seed % 4, boxes=MIXES[seed], options={"special_cards": True})
    play_to_the_end(tester, random.Random(seed))
    assert position(tester).ending
    assert "Score" in tester.text()


@pytest.mark.parametrize(("place", "boxes"), [("isengard", BOXES), ("mordor", ()), ("mordor", BOXES)])
def test_a_monkey_plays_the_late_boards(journal, place, boxes):
    tester = table_at(journal, place, "turn", players=4, boxes=boxes)
    play_to_the_end(tester, random.Random(1))
    assert position(tester).ending


@pytest.mark.parametrize("page", ["match", "my-copy"])
def test_a_game_can_be_finished_after_any_editing(journal, page):
    tester, rng = table_at(journal, "bree", "turn", players=3, boxes=BOXES), random.Random(2)
    tester.tap("menu", f"menu:{page}")
    for _ in range(100):
        controls = {name: about for name, about in tester.controls().items() if not name.startswith("match:")}
        tabs = [name for name in controls if name.startswith("tab:")]
        tester.send(rng.choice(tabs) if tabs and rng.random() < 0.1 else next_tap(controls, rng))
    for closing in ("write:close", "space:close", "match:save", "go:game"):
        if closing in tester.controls():
            tester.tap(closing)
    assert "page" not in tester.device.route
    play_to_the_end(tester, rng)
