import pytest

from referee.games.thrones.queries.marches import march_targets, why_not_march
from referee.games.thrones.rules.board import controller
from referee.games.thrones.steps.march import March, token_matters
from referee.text import render
from tests.games.thrones.scene import Scene
from tests.games.thrones.steps.battle.field import units


def marches(*variants, **areas):
    return Scene(*variants, step="marches", **areas)


def go(origin, token=False, **to):
    return {
        "origin": origin,
        "to": {area.replace("_", "-"): units(group) for area, group in to.items()},
        "token": token,
    }


def test_a_march_splits_and_may_leave_some_behind():
    scene = marches(winterfell="stark FFK march").do("march", **go("winterfell", karhold="F", moat_cailin="K"))
    assert [scene[area] for area in ("winterfell", "karhold", "moat-cailin")] == ["stark F", "stark F", "stark K"]
    assert scene.story == "Stark marches from Winterfell: 1 footman to Karhold and 1 knight to Moat Cailin"
    assert scene.checklist == [
        "Remove the order from Winterfell",
        "Stark: move 1 footman from Winterfell to Karhold",
        "Stark: move 1 knight from Winterfell to Moat Cailin",
    ]


@pytest.mark.parametrize(
    ("march", "rule"),
    [
        (go("winterfell", the_twins="F"), "march.adjacent"),
        (go("winterfell", bay_of_ice="F"), "march.terrain"),
        (go("bay-of-ice", castle_black="S"), "march.terrain"),
        (go("winterfell", karhold="FF"), "march.move"),
        (go("winterfell", winterfell="F"), "march.move"),
        (go("white-harbor", widows_watch="F"), "round.action"),
        (go("karhold", castle_black="F"), "orders.needs-unit"),
    ],
)
def test_an_illegal_march(march, rule):
    scene = marches(winterfell="stark FK march", bay_of_ice="stark S march-minus", white_harbor="stark F support")
    assert scene.refused("march", **march) == {rule}


def test_an_unknown_march_order_must_be_named():
    assert Scene(step="marches").said("march", **go("winterfell")) == ["Say which March order lies in Winterfell."]


def test_units_that_arrive_on_an_unused_march_order_move_again():
    scene = marches(karhold="stark K march", winterfell="stark F march-minus").do(
        "march", **go("karhold", winterfell="K")
    )
    scene.do("march", origin="the-arbor").do("march", **go("winterfell", moat_cailin="FK"))
    assert scene["moat-cailin"] == "stark FK"


def test_a_chain_of_own_ships_carries_land_units_routed_ships_included():
    fleet = {"karhold": "stark K march", "the_shivering_sea": "stark S"}
    march = go("karhold", crackclaw_point="K")
    assert marches(**fleet, the_narrow_sea="stark s").do("march", **march)["crackclaw-point"] == "stark K"
    assert marches(**fleet, the_narrow_sea="tyrell S").refused("march", **march) == {"march.adjacent"}


def test_a_border_that_our_map_lacks_is_a_question_only_where_both_sides_are_unconfirmed():
    scene, march = marches(oldtown="tyrell F march"), go("oldtown", starfall="F")
    assert scene.refused("march", **go("oldtown", blackwater="F")) == {"march.adjacent"}
    question = scene.question("march", **march)
    assert render(question.text) == "Our map has no border between Oldtown and Starfall. Does yours?"
    assert scene.do("march", facts=question.fix, **march)["starfall"] == "tyrell F"


def test_an_unconfirmed_coast_on_a_voyage_is_a_question():
    scene, march = (
        marches(dragonstone="baratheon F march", shipbreaker_bay="baratheon S", summer_sea="baratheon S"),
        go("dragonstone", starfall="F"),
    )
    question = scene.question("march", **march)
    assert render(question.text) == "Our map has no border between Summer Sea and Starfall. Does yours?"
    scene.do("march", facts=question.fix, **march)


def test_one_march_starts_one_battle_after_its_peaceful_moves():
    scene = marches(riverrun="lannister FFK march", seagard="stark F", harrenhal="tyrell F")
    assert scene.refused("march", **go("riverrun", seagard="K", harrenhal="F")) == {"march.one-battle"}
    scene.do("march", **go("riverrun", seagard="K", stoney_sept="F"))
    assert (scene.position.battle.area, scene["stoney-sept"]) == ("seagard", "lannister F")


def test_a_march_stays_within_supply_where_routed_units_count():
    scene = marches(winterfell="stark FF march", karhold="stark kk").set("stark", supply=1)
    assert scene.refused("march", **go("winterfell", karhold="FF")) == {"march.supply"}
    assert not scene.refused("march", **go("winterfell", karhold="F"))


def test_only_a_new_or_worse_breach_of_supply_is_refused():
    scene = marches(winterfell="stark FFFF", karhold="stark F march").set("stark", supply=0)
    assert not scene.refused("march", **go("karhold", castle_black="F"))
    assert scene.refused("march", **go("karhold", winterfell="F")) == {"march.supply"}


def test_a_split_that_fits_supply_only_if_the_attacker_never_comes_back_is_only_warned_of():
    scene = marches(
        riverrun="lannister FFK march", stoney_sept="lannister F", lannisport="lannister FF", seagard="stark F"
    )
    march = go("riverrun", seagard="K", stoney_sept="F")
    (finding,) = scene.set("lannister", supply=1).rule("march", **march)[1].findings
    assert (finding.rule, finding.level) == ("thrones.march.supply", "reminder")


def test_routed_units_cannot_march():
    scene = marches(winterfell="stark Fk march")
    assert scene.refused("march", **go("winterfell", karhold="FK")) == {"routed.march"}
    assert scene.overrule("march", **go("winterfell", karhold="FK"))["karhold"] == "stark FK"


def test_a_power_token_keeps_an_area_and_stays_when_units_return():
    scene = marches(karhold="stark F march", winterfell="stark K march-minus")
    scene.do("march", **go("karhold", True, castle_black="F"))
    assert (scene["karhold"], scene.power("stark")) == ("stark *", 4)
    assert scene.do("march", origin="the-arbor").do("march", **go("winterfell", karhold="K"))["karhold"] == "stark K*"


@pytest.mark.parametrize(
    ("areas", "march", "power"),
    [
        ({"karhold": "stark FF march"}, go("karhold", True, castle_black="F"), 5),
        ({"karhold": "stark F* march"}, go("karhold", True, castle_black="F"), 5),
        ({"karhold": "stark F march"}, go("karhold", True, castle_black="F"), 0),
        ({"bay_of_ice": "stark S march"}, go("bay-of-ice", True, sunset_sea="S"), 5),
    ],
)
def test_where_no_power_token_can_be_left(areas, march, power):
    scene = marches(**areas).set("stark", power=power)
    assert scene.refused("march", **march) == {"control.power-token"}
    assert not token_matters(scene.facts, scene.position, march["origin"], march["to"])


def test_the_power_token_is_placed_before_the_battle():
    scene = marches(riverrun="lannister K march", seagard="stark F").do("march", **go("riverrun", True, seagard="K"))
    assert (scene.step, scene["riverrun"], scene.power("lannister")) == ("battle-cards", "lannister *", 4)


def test_a_lone_enemy_power_token_goes_to_the_pool_without_a_battle():
    scene = marches(riverrun="lannister K march", seagard="stark *").do("march", **go("riverrun", seagard="K"))
    assert (scene.position.battle, scene["seagard"], scene.power("stark")) == (None, "lannister K", 5)
    assert "Remove the power token of Stark from Seagard" in scene.checklist


def test_a_home_area_goes_back_to_its_house_unless_a_token_is_left():
    for token, holder in ((False, "stark"), (True, "lannister")):
        scene = marches(winterfell="lannister F march").do("march", **go("winterfell", token, karhold="F"))
        assert controller(scene.facts, scene.position, "winterfell") == holder


def test_strength_5_takes_kings_landing_and_4_may_not_try():
    march = go("kingswood", kings_landing="FKK")
    assert marches(kingswood="baratheon FKK march-minus").refused("march", **march) == {"neutral.attack"}
    scene = marches(kingswood="baratheon FKK march").do("march", **march)
    assert (
        scene["kings-landing"] == "baratheon FKK" and "Remove the neutral force from King's Landing" in scene.checklist
    )


def test_the_targets_that_light_up_and_why_another_does_not():
    scene = marches(kingswood="baratheon KK unknown", shipbreaker_bay="baratheon S", the_reach="baratheon FFFF")
    march = March(origin="kingswood")
    lit = {"dornish-marches", "kings-landing", "storms-end", "crackclaw-point", "dragonstone"}
    assert set(march_targets(scene.facts, scene.position, march)) == lit
    assert [f.rule for f in why_not_march(scene.facts, scene.position, march, "the-reach")] == ["thrones.march.supply"]
    assert "kings-landing" not in march_targets(scene.facts, scene.position, march.but(order="march"))


def test_a_march_overruled_out_of_its_step_changes_the_board_and_leaves_the_step_open():
    scene, march = Scene(step="raids"), go("winterfell", karhold="F") | {"order": "march"}
    assert scene.refused("march", **march) == {"round.step"}
    scene.overrule("march", **march)
    assert (scene["karhold"], scene.step, scene.position.task.house) == ("stark F", "raids", None)


def test_no_second_battle_can_begin_during_one():
    scene = marches(riverrun="lannister K march", seagard="stark F", karhold="stark F march", winterfell="tyrell F")
    scene.do("march", **go("riverrun", seagard="K"))
    assert scene.impossible("march", **go("karhold", winterfell="F")) == {"march.one-battle"}


def test_a_column_that_joins_a_supporting_area_counts_against_a_neutral_force():
    """A knight attacks, and a footman with the other knight supports: 2 + 3 against 5."""
    scene = Scene(step="marches", blackwater="lannister KK march", crackclaw_point="lannister F support")
    alone = scene.marching("blackwater", "kings-landing", "K")
    assert scene.refused("march", **alone) == {"neutral.attack"}
    scene.do("march", origin="blackwater", to=alone["to"] | {"crackclaw-point": {"knight": 1}})
    assert scene.do("support", attacker=["crackclaw-point"]).totals() == (5, 5)
    assert scene["kings-landing"] == "lannister K"
