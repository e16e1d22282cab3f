"""Placing and losing one-time orders, and the three that every house has."""

import pytest

from referee.games.thrones.variants.one_time_orders.placing import unspent
from tests.games.thrones.scene import KEEPER, Scene
from tests.games.thrones.steps.battle.field import units
from tests.games.thrones.steps.test_march import go
from tests.games.thrones.steps.test_muster import FOOTMAN, KNIGHT, UPGRADE, at, ship


def revealed(one_time, *variants, options=None, **areas):
    """A round played through the reveal. Orders are all known, and Greyjoy's march in the Arbor keeps it open."""
    scene = Scene("one-time-orders", *variants, options=options, **KEEPER | areas)
    lying = {
        area: scene.position.orders.get(area, "none") for area, held in scene.position.areas.items() if held.manned
    }
    scene.set(orders={}).do("reveal-orders", orders=lying, one_time=one_time)
    return scene.do("raven") if scene.step == "raven" else scene


def consolidating(one_time, *variants, **areas):
    return revealed(one_time, *variants, **areas).do("no-more-marches")


def test_each_house_has_two_recruits_a_supply_train_a_forced_march_and_its_own_order():
    scene = Scene("one-time-orders", "martell")
    own = {
        "stark": "young-wolf",
        "lannister": "lion-deceit",
        "baratheon": "will-of-rhllor",
        "greyjoy": "iron-fleet",
        "tyrell": "power-of-highgarden",
        "martell": "scorpion-sting",
    }
    for house, order in own.items():
        assert unspent(scene.facts, scene.position, house) == {
            "recruit": 2,
            "supply-train": 1,
            "forced-march": 1,
            order: 1,
        }


@pytest.mark.parametrize(
    ("one_time", "rule"),
    [
        ({"winterfell": "iron-fleet"}, "one-time.set"),
        ({"winterfell": "supply-train"}, "one-time.set"),
        ({"winterfell": "recruit", "bay-of-ice": "forced-march"}, "one-time.placement"),
        ({"bay-of-ice": "recruit"}, "one-time.symbol"),
        ({"port-of-winterfell": "forced-march"}, "port.orders"),
        ({"karhold": "recruit"}, "orders.needs-unit"),
    ],
)
def test_an_illegal_placement(one_time, rule):
    areas = {"winterfell": "stark F", "bay_of_ice": "stark S", "port_of_winterfell": "stark S", "karhold": "stark *"}
    scene = Scene("one-time-orders", "ports", **areas).set("stark", spent=("supply-train", "recruit"))
    assert scene.refused("reveal-orders", one_time=one_time) == {rule}
    if len(one_time) == 1:
        ((area, order),) = one_time.items()
        assert scene.refused("plan-one-time", house="stark", area=area, order=order) == {rule}


def test_one_time_orders_need_their_variant():
    assert Scene().impossible("reveal-orders", one_time={"winterfell": "recruit"}) == {"variants.combine"}
    assert Scene().impossible("plan-one-time", house="stark") == {"variants.combine"}


@pytest.mark.parametrize(("bound", "rules"), [(True, {"one-time.symbol"}), (False, set())])
def test_a_ban_binds_the_symbol_unless_the_table_says_otherwise(bound, rules):
    scene = Scene("one-time-orders", step="westeros", options={"bans_bind_one_time_orders": bound})
    assert scene.draw(third="feast-for-crows").refused("reveal-orders", one_time={"winterfell": "recruit"}) == rules


def test_as_you_go_a_one_time_order_is_entered_at_the_reveal_and_cannot_be_passed_over():
    scene = Scene("one-time-orders").do("reveal-orders", one_time={"winterfell": "young-wolf"})
    assert scene.position.houses["stark"].spent == ("young-wolf",)
    assert scene.refused("raid", origin="pyke") == {"round.turn-order"}
    assert scene.refused("no-more-raids") == {"round.action"}
    assert scene.do("forgo", area="winterfell").do("no-more-raids").position.one_time == {}


@pytest.mark.parametrize(
    ("normal", "one_time", "left", "power"),
    [
        ("consolidate", "recruit", ("stark F", None), 7),
        ("support", "young-wolf", ("stark F", None), 5),
        ("defence", "supply-train", ("stark F defence", None), 6),
        ("consolidate", "forced-march", ("stark F", "forced-march"), 6),
    ],
)
def test_a_raid_takes_each_of_two_orders_that_can_be_raided(normal, one_time, left, power):
    scene = revealed({"seagard": one_time}, seagard=f"stark F {normal}", riverrun="lannister F raid")
    scene.do("raid", origin="riverrun", targets=["seagard"])
    assert ((scene["seagard"], scene.position.one_time.get("seagard")), scene.power("lannister")) == (left, power)


def test_a_march_that_empties_the_area_loses_the_one_time_order_for_good():
    scene = revealed({"winterfell": "supply-train"}, winterfell="stark F march").do(
        "march", **go("winterfell", karhold="F")
    )
    assert not scene.position.one_time and "supply-train" not in unspent(scene.facts, scene.position, "stark")
    assert "Put the one-time order in Winterfell back in the box: Supply Train" in scene.checklist


def test_a_one_time_order_is_lost_with_its_area():
    scene = revealed({"seagard": "recruit"}, seagard="stark F", riverrun="lannister KK march")
    scene.do("march", **go("riverrun", seagard="KK")).cards("tywin-lannister", "catelyn-stark")
    assert (scene["seagard"], scene.position.one_time) == ("lannister KK", {})


def test_an_order_is_carried_out_only_in_the_step_of_its_symbol_and_only_where_it_lies():
    scene = revealed({"winterfell": "supply-train"}, winterfell="stark F", karhold="stark F")
    assert scene.refused("supply-train", area="winterfell") == {"round.step"}
    assert scene.refused("forgo", area="winterfell") == {"one-time.symbol"}
    assert scene.do("no-more-marches").refused("supply-train", area="karhold") == {"one-time.placement"}


def test_the_rulebooks_recruit_in_winterfell_which_yields_no_power():
    scene = consolidating({"winterfell": "recruit"}, winterfell="stark F", white_harbor="stark F")
    assert scene.refused("recruit", area="winterfell", recruits=at("white-harbor", FOOTMAN)) == {"one-time.recruit"}
    scene.do("recruit", area="winterfell", recruits=at("winterfell", UPGRADE, FOOTMAN))
    assert (scene["winterfell"], scene.power("stark"), scene.step) == ("stark FK", 5, "westeros")


def test_recruit_needs_a_castle_and_keeps_to_supply():
    scene = consolidating({"karhold": "recruit"}, karhold="stark F")
    assert scene.refused("recruit", area="karhold", recruits=at("karhold", FOOTMAN)) == {"muster.points"}
    scene = consolidating({"winterfell": "recruit"}, winterfell="stark FF").set("stark", supply=0)
    assert scene.refused("recruit", area="winterfell", recruits=at("winterfell", KNIGHT)) == {"muster.supply"}


def test_two_recruits_for_one_empty_sea_go_by_turn_order():
    scene = consolidating(
        {"winterfell": "recruit", "flints-finger": "recruit"}, winterfell="stark F", flints_finger="tyrell F"
    )
    assert scene.refused("recruit", area="flints-finger", recruits=at("flints-finger", ship("bay-of-ice"))) == {
        "round.turn-order"
    }


def test_the_round_waits_for_a_one_time_order_after_the_power_is_collected():
    scene = consolidating({"winterfell": "recruit"}, winterfell="stark F consolidate").do("consolidate")
    assert (scene.power("stark"), scene.step, scene.status.awaited) == (7, "consolidate", ("stark",))


@pytest.mark.parametrize(("before", "after"), [(3, 5), (5, 6)])
def test_the_rulebooks_supply_train_in_blackwater_lasts_until_the_next_supply_card(before, after):
    scene = consolidating({"blackwater": "supply-train"}, blackwater="lannister F").set("lannister", supply=before)
    assert scene.do("supply-train", area="blackwater").draw().supply("lannister") == after
    assert scene.jump("westeros").draw("supply").supply("lannister") == 4  # Blackwater and Lannisport


def gathering(**more):
    areas = {
        "kings_landing": "baratheon F march",
        "dragonstone": "baratheon K",
        "crackclaw_point": "baratheon F",
        "shipbreaker_bay": "baratheon S",
        "blackwater_bay": "baratheon S",
        "blackwater": "lannister F",
    }
    return revealed({"kings-landing": "forced-march"}, **areas | more)


def test_the_rulebooks_forced_march_to_kings_landing_and_on_to_blackwater():
    origins = {"dragonstone": units("K"), "crackclaw-point": units("F")}
    scene = gathering().do("forced-march", area="kings-landing", origins=origins, tokens=["crackclaw-point"])
    assert (scene["kings-landing"], scene["crackclaw-point"]) == ("baratheon FFK march", "baratheon *")
    attack = go("kings-landing", blackwater="FFK")
    assert scene.refused("march", **attack) == {"round.turn-order"}
    assert scene.do("march", origin="the-arbor").do("march", **attack).position.battle.units == units("FFK")


@pytest.mark.parametrize(
    ("more", "origin", "letters", "rule"),
    [
        ({"kingswood": "baratheon FFFF"}, "kingswood", "FFFF", "one-time.forced-march"),
        ({"kingswood": "baratheon k"}, "kingswood", "K", "routed.march"),
        ({"harrenhal": "baratheon F"}, "harrenhal", "F", "march.adjacent"),
        ({}, "blackwater-bay", "S", "march.terrain"),
        ({}, "blackwater", "F", "one-time.forced-march"),
    ],
)
def test_what_a_forced_march_cannot_draw(more, origin, letters, rule):
    assert gathering(**more).refused("forced-march", area="kings-landing", origins={origin: units(letters)}) == {rule}


def test_a_forced_march_at_sea_draws_ships():
    scene = revealed({"bay-of-ice": "forced-march"}, bay_of_ice="stark S", sunset_sea="stark S support")
    scene.do("forced-march", area="bay-of-ice", origins={"sunset-sea": units("S")})
    assert (scene["bay-of-ice"], scene["sunset-sea"]) == ("stark SS", "")
