import pytest

from referee.games.thrones.queries.raids import raid_targets, why_not_raid
from referee.games.thrones.queries.turns import sources
from tests.games.thrones.scene import Scene


def raids(**areas):
    return Scene(step="raids", **areas)


@pytest.mark.parametrize(("order", "power"), [("raid", 5), ("support-star", 5), ("consolidate", 6)])
def test_a_raid_removes_an_order_and_only_pillage_pays(order, power):
    scene = raids(riverrun="lannister F raid", seagard=f"stark F {order}").do(
        "raid", origin="riverrun", targets=["seagard"]
    )
    assert (scene["riverrun"], scene["seagard"], scene.power("lannister")) == ("lannister F", "stark F", power)


def test_second_edition_a_pillaged_house_loses_no_power():
    scene = raids(riverrun="lannister F raid", seagard="stark F consolidate")
    assert scene.do("raid", origin="riverrun", targets=["seagard"]).power("stark") == 5


@pytest.mark.parametrize("target", ["stark F march", "stark F defence", "stark F", "lannister F support", "stark *"])
def test_what_a_raid_cannot_take(target):
    scene = raids(riverrun="lannister F raid", seagard=target)
    assert scene.refused("raid", origin="riverrun", targets=["seagard"]) == {"raid.targets"}


def test_ships_raid_the_coast_and_the_coast_cannot_raid_the_sea():
    scene = raids(riverrun="lannister F raid", ironmans_bay="greyjoy S raid")
    assert scene.refused("raid", origin="riverrun", targets=["ironmans-bay"]) == {"raid.reach"}
    scene = raids(riverrun="lannister F support", ironmans_bay="greyjoy S raid")
    assert scene.do("raid", origin="ironmans-bay", targets=["riverrun"])["riverrun"] == "lannister F"


def test_ships_carry_no_raid():
    scene = raids(pyke="greyjoy F raid", ironmans_bay="greyjoy S", riverrun="lannister F support")
    assert scene.refused("raid", origin="pyke", targets=["riverrun"]) == {"raid.reach"}


def test_a_starred_raid_takes_a_support_and_a_consolidate_order_but_never_a_defence():
    around = {"seagard": "stark F support", "harrenhal": "tyrell F consolidate", "stoney_sept": "stark F defence"}
    both = {"origin": "riverrun", "targets": ["seagard", "harrenhal"]}
    assert raids(riverrun="lannister F raid", **around).refused("raid", **both) == {"raid.starred"}
    scene = raids(riverrun="lannister F raid-star", **around)
    assert scene.refused("raid", origin="riverrun", targets=["stoney-sept"]) == {"raid.targets"}
    scene.do("raid", **both)
    assert (scene["seagard"], scene["harrenhal"], scene.power("lannister")) == ("stark F", "tyrell F", 6)


def test_a_starred_raid_on_two_consolidate_orders_pays_two():
    scene = raids(riverrun="lannister F raid-star", seagard="stark F consolidate", harrenhal="stark F consolidate")
    assert scene.do("raid", origin="riverrun", targets=["seagard", "harrenhal"]).power("lannister") == 7


def test_houses_take_one_known_order_each_in_turn():
    scene = raids(
        riverrun="lannister F raid", harrenhal="lannister F raid", seagard="stark F raid", blackwater="stark F raid"
    )
    assert scene.refused("raid", origin="seagard", targets=["riverrun"]) == {"round.turn-order"}
    scene.do("raid", origin="riverrun", targets=["seagard"])
    assert scene.refused("raid", origin="harrenhal", targets=["blackwater"]) == {"round.turn-order"}
    assert scene.status.awaited == ("stark",)


def test_a_known_raid_with_nothing_to_take_is_used_up_unasked():
    scene = raids(riverrun="lannister F raid", seagard="stark F support", karhold="stark F raid")
    scene.do("raid", origin="riverrun")
    assert (scene["karhold"], scene.step) == ("stark F", "marches")


def test_nothing_is_resolved_or_enforced_on_the_strength_of_an_unknown_order():
    scene = raids(kingswood="baratheon F unknown", riverrun="lannister F raid", seagard="stark F unknown").jump("raids")
    assert (scene.step, scene.status.awaited) == ("raids", ("baratheon", "lannister"))
    found = sources(scene.facts, scene.position, "raid")
    assert (found.known, found.maybe) == (["riverrun"], ["kingswood"])
    assert scene.refused("raid", origin="riverrun", targets=["seagard"]) == {"raid.targets"}
    assert (
        scene.do("raid", origin="riverrun", targets=["seagard"], orders={"seagard": "consolidate"}).power("lannister")
        == 6
    )


def test_as_you_go_a_raid_names_itself_with_the_plainest_token_that_serves():
    scene = Scene(step="raids").do("raid", origin="pyke").do("raid", origin="ironmans-bay")
    assert scene.do("raid", origin="greywater-watch").position.houses["greyjoy"].placed == ("raid", "raid", "raid-star")
    assert scene.do("no-more-raids").step == "marches"


def test_no_more_raids_uses_up_the_known_ones_and_says_so():
    scene = raids(riverrun="lannister F raid", seagard="stark F support")
    assert scene.said("no-more-raids") == ["The order in Riverrun is used to no effect."]
    assert scene.do("no-more-raids")["riverrun"] == "lannister F"


def test_the_targets_that_light_up_and_why_another_does_not():
    scene = raids(
        riverrun="lannister F raid",
        seagard="stark F unknown",
        harrenhal="stark F support",
        stoney_sept="stark F march",
        ironmans_bay="greyjoy S support",
    )
    assert raid_targets(scene.facts, scene.position, "riverrun") == ["harrenhal", "seagard"]
    assert [f.rule for f in why_not_raid(scene.facts, scene.position, "riverrun", "ironmans-bay")] == [
        "thrones.raid.reach"
    ]
