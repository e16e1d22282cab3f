"""The outlook's grid on a tablet held upright."""

from tests.browser.harness import PORTRAIT
from tests.games.thrones.screens.battlefield import game_at
from tests.games.thrones.steps.battle.field import Field


def test_all_seven_columns_are_in_sight(server, device):
    """Two-digit totals, sure winners and the blade make the grid as wide as it gets."""
    field = Field(harrenhal="greyjoy KKKK march", riverrun="lannister KKKK").march("harrenhal", "riverrun")
    tablet = device(server.address(game=game_at(server.journal, field)), size=PORTRAIT).tap("outlook")
    frame = tablet.page.locator(".scrolls").last.bounding_box()
    last = tablet.page.locator(".b-grid thead th").nth(7).bounding_box()
    assert last["x"] + last["width"] <= frame["x"] + frame["width"]
