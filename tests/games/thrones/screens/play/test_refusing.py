"""An illegal choice is shown and refused, never hidden."""

import pytest

from tests.games.thrones.scene import Scene
from tests.games.thrones.screens.battlefield import at_the_cards, totals
from tests.games.thrones.screens.moments import acting, at, duel, one_time
from tests.games.thrones.steps.battle.field import Field


def tyrells_attacked():
    """Tyrell is last at court, and has no star."""
    field = Field(lannisport="lannister K march", riverrun="tyrell F unknown", seagard="tyrell F unknown")
    return field.march("lannisport", "riverrun")


def assert_refused(screen, rule):
    assert {f"rule:thrones.{rule}", "held:back"} <= screen.controls().keys()


def test_a_starred_support_order_without_a_star(journal):
    tablet = at(journal, tyrells_attacked()).tap("back:seagard:defender", "starred:seagard")
    assert "rule:thrones.orders.stars" in tablet.controls()
    assert_refused(tablet.tap("support"), "orders.stars")


def test_a_starred_defence_order_without_a_star(journal):
    assert_refused(at(journal, tyrells_attacked()).tap("token:defence-star", "support"), "orders.stars")


def test_support_against_ones_own_house(journal):
    assert_refused(at(journal, tyrells_attacked()).tap("back:seagard:attacker", "support"), "support.declare")


def test_a_starred_raid_without_a_star(journal):
    tablet = at(journal, acting("raids", harrenhal="baratheon F", the_reach="tyrell F unknown"))
    assert_refused(tablet.tap("area:the-reach", "starred", "raid"), "orders.stars")


def test_a_blade_that_has_been_used(journal):
    tablet = at(journal, at_the_cards(riverrun="greyjoy KF").set(blade_used=True))
    assert_refused(tablet.tap("card:tywin-lannister", "card:aeron-damphair", "with-blade", "show-cards"), "blade.use")


def test_a_second_fortification(journal):
    tablet = at(journal, acting("consolidate")).tap("area:riverrun", "fortify:riverrun")
    assert_refused(tablet, "fortification.where")


def test_a_lone_unit_given_up_for_supply(journal):
    field = Scene(karhold="stark FFK", castle_black="stark FFK", winterfell="stark F").set(round=3).jump("supply")
    assert_refused(at(journal, field).tap("area:winterfell", "disband"), "supply.reconcile")


def test_power_from_a_house_that_is_far_from_highgardens_order(journal):
    tablet = at(journal, one_time("consolidate", "highgarden", "power-of-highgarden"))
    tablet.tap("carry-out:highgarden", "card:ser-garlan-tyrell", "take:greyjoy:more", "carry-out")
    assert "rule:thrones.one-time.power-of-highgarden" in tablet.controls() and "held:back" in tablet.controls()


def test_a_support_order_that_was_only_guessed_plain_can_have_its_star(journal):
    field = Field(lannisport="lannister K march", riverrun="stark F", seagard="stark F support")
    tablet = at(journal, field.set("stark", assumed={"seagard": "support"}).march("lannisport", "riverrun"))
    assert totals(tablet.tap("starred:seagard", "support")) == [2, 1 + 1 + 1]


@pytest.mark.parametrize(
    ("defenders", "units", "rule"),
    [
        ("KFk", "knight+knight", "routed.casualties"),
        ("KFE", "siege_engine", "siege-engine.casualties"),
        ("KF", "", "casualties.swords"),
        ("KF", "footman+knight", "casualties.swords"),
    ],
)
def test_other_casualties_than_the_one_that_kevans_sword_takes(journal, defenders, units, rule):
    tablet = at(journal, duel("lannister KKK", f"stark {defenders}", ("kevan-lannister", "catelyn-stark")))
    assert_refused(tablet.tap(f"lose:{units}"), rule)


def test_a_retreat_that_loses_less_than_supply_takes(journal):
    """Supply 0 feeds armies of two, so one of the three must go."""
    field = Field(lannisport="lannister KKKK march", riverrun="stark FFK").set("stark", supply=0)
    tablet = at(journal, field.march("lannisport", "riverrun").cards("tyrion-lannister", "catelyn-stark"))
    assert_refused(tablet.tap("area:seagard", "lose:"), "retreat.supply")
