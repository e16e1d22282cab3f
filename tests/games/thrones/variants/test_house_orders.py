"""Each house's own one-time order."""

import pytest

from tests.games.thrones.steps.test_march import go
from tests.games.thrones.variants.test_one_time_orders import consolidating, revealed


def holding_only(scene, house, cards):
    return scene.set(house, discards=tuple(scene.hand(house)[cards:]))


def test_the_iron_fleet_can_be_raided_before_its_turn():
    scene = revealed({"seagard": "iron-fleet"}, seagard="greyjoy F", riverrun="lannister F raid")
    scene.do("raid", origin="riverrun", targets=["seagard"])
    assert (scene.position.one_time, scene.position.houses["greyjoy"].spent) == ({}, ("iron-fleet",))


def test_the_iron_fleet_on_land_removes_two_normal_orders_of_any_kind_and_no_one_time_order():
    around = {"riverrun": "lannister F march", "the_twins": "stark F defence", "moat_cailin": "tyrell F"}
    one_time = {"seagard": "iron-fleet", "moat-cailin": "recruit", "the-twins": "recruit"}
    scene = revealed(one_time, seagard="greyjoy F", greywater_watch="stark F support", **around)
    assert scene.refused("iron-fleet", area="seagard", targets=["moat-cailin"]) == {"one-time.iron-fleet"}
    assert scene.refused("iron-fleet", area="seagard", targets=["riverrun", "the-twins", "greywater-watch"]) == {
        "one-time.iron-fleet"
    }
    scene.do("iron-fleet", area="seagard", targets=["riverrun", "the-twins"])
    assert (scene["riverrun"], scene["the-twins"], scene.position.one_time["the-twins"]) == (
        "lannister F",
        "stark F",
        "recruit",
    )


def test_the_iron_fleet_pillages():
    scene = revealed({"ironmans-bay": "iron-fleet"}, ironmans_bay="greyjoy S", riverrun="lannister F consolidate")
    assert scene.do("iron-fleet", area="ironmans-bay", targets=["riverrun"]).power("greyjoy") == 6


@pytest.mark.parametrize(("reaches", "rules"), [(False, {"raid.reach"}), (True, set())])
def test_the_iron_fleet_reaches_the_sea_from_land_only_as_an_option(reaches, rules):
    scene = revealed(
        {"pyke": "iron-fleet"},
        options={"iron_fleet_reaches_sea": reaches},
        pyke="greyjoy F",
        ironmans_bay="stark S defence",
    )
    assert scene.refused("iron-fleet", area="pyke", targets=["ironmans-bay"]) == rules


def wolf():
    around = {"the_twins": "tyrell F", "the_fingers": "tyrell *", "crackclaw_point": "stark F march"}
    return revealed({"the-mountains-of-the-moon": "young-wolf"}, the_mountains_of_the_moon="stark KKK", **around)


@pytest.mark.parametrize("target", ["the_twins", "the_eyrie"])
def test_the_young_wolf_starts_no_battle_not_even_with_a_neutral_force(target):
    assert wolf().refused("young-wolf", **go("the-mountains-of-the-moon", **{target: "KKK"})) == {"one-time.young-wolf"}


def test_the_young_wolf_marches_among_the_raids_over_a_token_and_on_to_a_march_order():
    scene = wolf().do("young-wolf", **go("the-mountains-of-the-moon", the_fingers="K", crackclaw_point="KK"))
    assert (scene["the-fingers"], scene.step) == ("stark K", "marches")
    assert scene.do("march", **go("crackclaw-point", harrenhal="FKK"))["harrenhal"] == "stark FKK"


def deceit(**more):
    areas = {"riverrun": "lannister F support", "seagard": "stark FF march", "harrenhal": "stark F raid"}
    return revealed({"riverrun": "lion-deceit"}, stoney_sept="lannister *", kingswood="baratheon F", **areas | more)


def test_the_lions_deceit_names_a_house_next_to_it():
    for house in ("baratheon", "lannister"):
        assert deceit().refused("lion-deceit", area="riverrun", house=house) == {"one-time.lion-deceit"}


def test_the_deceived_house_neither_raids_nor_enters_lannisters_areas_for_the_round():
    scene = deceit(blackwater="stark F march-minus").do("lion-deceit", area="riverrun", house="stark")
    assert scene.refused("raid", origin="harrenhal", targets=["riverrun"]) == {"one-time.lion-deceit"}
    scene.do("no-more-raids")
    assert scene.refused("march", **go("seagard", riverrun="FF")) == {"one-time.lion-deceit"}
    assert scene.refused("march", **go("blackwater", stoney_sept="F")) == {"one-time.lion-deceit"}
    assert not scene.refused("march", **go("seagard", the_twins="FF"))
    assert scene.do("no-more-marches").position.deceived is None


def highgarden(*variants):
    around = {"searoad_marches": "lannister F", "redwyne_straits": "greyjoy S", "winterfell": "stark F"}
    return consolidating({"highgarden": "power-of-highgarden"}, *variants, highgarden="tyrell F", **around)


def test_the_power_of_highgarden_takes_up_to_the_cards_strength_from_neighbours():
    scene, order = highgarden().set("greyjoy", power=1), {"area": "highgarden", "card": "mace-tyrell"}
    for take in ({"lannister": 4}, {"greyjoy": 2}, {"stark": 1}):
        assert scene.refused("power-of-highgarden", take=take, **order) == {"one-time.power-of-highgarden"}
    scene.do("power-of-highgarden", take={"lannister": 2, "greyjoy": 1}, **order)
    assert [scene.power(house) for house in ("tyrell", "lannister", "greyjoy")] == [8, 3, 0]
    assert "mace-tyrell" not in scene.hand("tyrell")


def test_the_power_of_highgarden_must_cost_a_card_from_the_hand():
    scene = highgarden().set("tyrell", discards=("mace-tyrell",))
    assert scene.refused("forgo", area="highgarden") == {"one-time.power-of-highgarden"}
    assert scene.refused("power-of-highgarden", area="highgarden", card="mace-tyrell") == {"house-cards.discard"}


def test_tyrells_last_card_brings_its_hand_back():
    scene = holding_only(highgarden(), "tyrell", 1).do("power-of-highgarden", area="highgarden", card="mace-tyrell")
    assert len(scene.hand("tyrell")) == 7


def test_the_strength_of_a_new_card_is_asked_for():
    scene, order = (
        highgarden("new-house-cards"),
        {"area": "highgarden", "card": "tyrell-new-1", "take": {"lannister": 4}},
    )
    assert scene.refused("power-of-highgarden", **order) == {"one-time.power-of-highgarden"}
    made_up = {"cards": {"tyrell-new-1": {"strength": 4}}}
    assert scene.do("power-of-highgarden", facts=made_up, **order).power("tyrell") == 9


def sting(*variants):
    around = {"kingswood": "baratheon F", "sea_of_dorne": "tyrell S", "winterfell": "stark F"}
    return revealed({"storms-end": "scorpion-sting"}, "martell", *variants, storms_end="martell F", **around)


def test_the_scorpions_sting_discards_a_card_of_each_neighbour_but_not_melisandre():
    scene = sting()
    for cards in ({"baratheon": "melisandre"}, {"stark": "eddard-stark"}):
        assert scene.refused("scorpion-sting", area="storms-end", cards=cards) == {"one-time.scorpion-sting"}
    scene.do("scorpion-sting", area="storms-end", cards={"baratheon": "stannis-baratheon", "tyrell": "mace-tyrell"})
    assert [scene.position.houses[house].discards for house in ("baratheon", "tyrell")] == [
        ("stannis-baratheon",),
        ("mace-tyrell",),
    ]


@pytest.mark.parametrize(("variants", "safe"), [((), 1), (("random-cards",), 3)])
def test_the_scorpions_sting_spares_a_last_card_and_with_the_three_card_draw_the_last_three(variants, safe):
    order = {"area": "storms-end", "cards": {"tyrell": "mace-tyrell"}}
    assert holding_only(sting(*variants), "tyrell", safe).refused("scorpion-sting", **order) == {
        "one-time.scorpion-sting"
    }
    assert len(holding_only(sting(*variants), "tyrell", safe + 1).do("scorpion-sting", **order).hand("tyrell")) == safe


def will(order):
    return revealed({"dragonstone": "will-of-rhllor"}, dragonstone="baratheon F", winterfell=f"stark F {order}")


@pytest.mark.parametrize("order", ["defence-star", "support"])
def test_the_will_of_rhllor_costs_melisandre_and_reaches_anywhere(order):
    scene = will(order).do("will-of-rhllor", area="dragonstone", target="winterfell")
    assert (scene["winterfell"], scene.position.houses["baratheon"].discards) == ("stark F", ("melisandre",))


def test_the_will_of_rhllor_removes_no_other_kind_of_order():
    assert will("march").refused("will-of-rhllor", area="dragonstone", target="winterfell") == {
        "one-time.will-of-rhllor"
    }


def test_without_melisandre_the_will_of_rhllor_is_lost_with_no_effect():
    scene = will("support").set("baratheon", discards=("melisandre",))
    assert scene.refused("will-of-rhllor", area="dragonstone", target="winterfell") == {"one-time.will-of-rhllor"}
    scene.do("forgo", area="dragonstone")
    assert (scene["winterfell"], scene.position.houses["baratheon"].spent) == ("stark F support", ("will-of-rhllor",))
