"""Mending a Thrones game by touch, with every tap counted."""

import pytest

from referee.journal.log import log
from tests.browser.harness import LANDSCAPE, PORTRAIT
from tests.browser.test_thrones import reachable
from tests.games.thrones.screens.play.test_late import BUT_STARK, march
from tests.games.thrones.screens.table import NO_RAIDS, REVEAL, arranged, position_of
from tests.tables import enter

IN_ITS_TURN = 3  # a raid or a march whose order is not known
WRONG_MARCH, FORGOTTEN_MARCH, FORGOTTEN_RAID = 7, IN_ITS_TURN + 3, IN_ITS_TURN + 2


def within(budget, tablet, *taps):
    """None of them needs scrolling. The map's areas have their own test."""
    before = tablet.taps
    for name in taps:
        assert name.startswith("area:") or reachable(tablet, name), name
        tablet.tap(name)
    assert tablet.page.locator(".mending, .veil").count() == 0, tablet.text()
    assert tablet.taps - before <= budget


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT])
def test_a_wrong_march_a_forgotten_raid_and_two_forgotten_marches(server, device, size):
    journal = server.journal
    game = arranged(journal, [REVEAL, NO_RAIDS, march("dragonstone", "crackclaw-point")])
    wrong = journal.open(game).head.id
    enter(journal, game, BUT_STARK[1], march("highgarden", "oldtown"), BUT_STARK[3])
    tablet = device(server.address(game=game), size=size)

    # The worst case: even the area that it came from was wrong.
    afresh = ("cancel", "area:shipbreaker-bay", "area:blackwater-bay", "token:march")
    within(WRONG_MARCH, tablet, "go:log", f"line:{wrong}", "line:change", *afresh)
    within(FORGOTTEN_RAID, tablet, "area:kingswood", "late:raid", "area:dornish-marches", "token:consolidate")
    tablet.sees("Baratheon: 6 power", ".checklist")
    tyrell = log(journal, game, None, up_to=6, limit=1)[0].id
    stark = ("area:white-harbor", "area:moat-cailin", "token:march")
    within(FORGOTTEN_MARCH, tablet, "go:log", f"line:{tyrell}", "line:insert", *stark)
    tablet.tap("no-more")
    within(FORGOTTEN_MARCH, tablet, "area:winterfell", "late:march", "area:karhold", "token:march-star")

    position = position_of(journal, game)
    reached = ("crackclaw-point", "blackwater-bay", "harrenhal", "moat-cailin", "oldtown", "seagard", "karhold")
    houses = [None, "baratheon", "lannister", "stark", "tyrell", "greyjoy", "stark"]
    assert (position.task.step, [position.occupier(area) for area in reached]) == ("consolidate", houses)
