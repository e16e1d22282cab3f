"""The base game's steps at the limits of their rules, and overruled out of turn."""

import pytest

from referee.games.thrones.steps.march import token_matters
from referee.games.thrones.steps.planning import placeable, raven_swaps
from referee.text import render
from tests.games.thrones.scene import Scene
from tests.games.thrones.steps.battle.field import units
from tests.games.thrones.steps.test_muster import FOOTMAN, KNIGHT, UPGRADE, at, mustering, ship

SUMMER = "last-days-of-summer"


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("consolidate", {"areas": ["winterfell"]}),
        ("disband", {"house": "stark", "units": {"winterfell": units("F")}}),
        ("muster", {"house": "stark", "recruits": at("winterfell", FOOTMAN)}),
        ("raven", {"area": "lannisport", "order": "defence"}),
        ("westeros", {"cards": [SUMMER] * 3}),
    ],
)
def test_an_entry_overruled_out_of_its_step_leaves_the_marches_open(do, fields):
    scene = Scene(step="marches")
    assert scene.refused(do, **fields) == {"round.step"}
    assert (scene.overrule(do, **fields).step, scene["kingswood"]) == ("marches", "baratheon F unknown")


def test_a_footman_can_be_upgraded_only_where_it_stands_or_was_just_mustered():
    scene = mustering(winterfell="stark *", white_harbor="stark F")
    assert scene.said("muster", house="stark", recruits=at("winterfell", FOOTMAN, UPGRADE)) == []
    for recruits in (
        at("winterfell", UPGRADE),
        at("winterfell", UPGRADE) + at("white-harbor", FOOTMAN),
        at("winterfell", KNIGHT, UPGRADE),
    ):
        assert scene.impossible("muster", house="stark", recruits=recruits) == {"muster.upgrade"}


def test_the_last_piece_can_be_mustered_and_only_a_new_breach_of_the_limit_is_refused():
    knight = {"house": "stark", "recruits": at("winterfell", KNIGHT)}
    assert mustering(karhold="stark KKK").said("muster", **knight) == []
    five = mustering(karhold="stark KKK", the_twins="stark KK")
    assert five.said("muster", house="stark", recruits=at("winterfell", FOOTMAN)) == []


def test_no_castle_could_pay_3_points_so_that_is_no_question():
    scene = mustering(oldtown="tyrell F")
    assert scene.refused("muster", house="tyrell", recruits=at("oldtown", KNIGHT, FOOTMAN)) == {"muster.points"}


def test_only_an_empty_sea_is_worth_waiting_for():
    scene = mustering(riverrun="lannister F", seagard="stark *", ironmans_bay="stark S")
    assert scene.said("muster", house="stark", recruits=at("seagard", FOOTMAN, ship("ironmans-bay"))) == []


def test_the_muster_ends_with_its_last_house_and_nobody_musters_twice():
    scene = Scene(players=3, step="mustering").do("muster", house="stark")
    assert scene.said("muster", house="stark") == []
    assert scene.refused("muster", house="stark", recruits=at("winterfell", FOOTMAN)) == {"muster.points"}
    assert scene.do("muster", house="lannister").do("muster", house="baratheon").step == "planning"


def test_a_house_musters_if_any_of_its_castles_can():
    """At supply 0 with two armies, only the empty Winterfell has room."""
    board = {"harrenhal": "stark KK", "karhold": "stark KK"}
    scene = Scene(step="westeros", **board).set("stark", supply=0).draw("mustering")
    assert "stark" in scene.status.awaited


def test_only_houses_with_power_and_no_bid_yet_are_awaited():
    scene = Scene(players=3).set("baratheon", power=0).jump("auction-fiefdoms")
    assert scene.do("bid", house="stark", power=0).status.awaited == ("lannister",)


def test_a_tie_of_three_on_a_track_needs_two_names():
    scene = Scene(players=3, step="auction-fiefdoms").do("bids")
    assert scene.refused("break-tie", ties=["stark"]) == {"bidding.ties"}
    assert scene.do("break-tie", ties=["stark", "lannister"]).position.tracks["fiefdoms"][-1] == "baratheon"


def test_a_tie_for_second_place_against_the_wildlings_needs_no_ruling_and_the_card_may_be_declined():
    scene = Scene(players=3, step="wildlings").set("stark", discards=("robb-stark", "eddard-stark"))
    assert scene.do("bids", bids={"stark": 1}).step == "wildling-reward"
    assert len(scene.do("take-back").hand("stark")) == 5


def test_two_ways_to_reconcile_are_a_choice():
    assert Scene(step="westeros", winterfell="stark FFFK").draw("supply").step == "reconcile"


def test_no_power_is_collected_in_an_area_that_nobody_holds():
    assert Scene(step="consolidate").impossible("consolidate", areas=["karhold"]) == {"orders.needs-unit"}


def test_a_house_with_only_a_power_token_has_nothing_to_plan():
    scene = Scene(karhold="stark *", riverrun="lannister F")
    assert scene.status.awaited == ("lannister",)
    assert scene.do("reveal-orders").position.orders == {"riverrun": "unknown"}
    assert scene.do("no-more-raids").do("no-more-marches").status.awaited == ("lannister",)


def test_the_tokens_that_can_go_in_an_area():
    scene, plan = Scene(), {"highgarden": "march", "dornish-marches": "march-minus"}
    tokens = placeable(scene.facts, scene.position, "tyrell", "highgarden", plan)
    assert tokens == ["raid", "march", "defence", "support", "consolidate"]
    assert placeable(scene.facts, scene.position, "tyrell", "winterfell", plan) == []


def test_the_raven_needs_an_area_and_another_token():
    scene = Scene().do("reveal-orders", orders={"lannisport": "march"})
    swaps = raven_swaps(scene.facts, scene.position)["lannisport"]
    assert len(swaps) == 10 and "march" not in swaps
    for half in ({"area": "lannisport"}, {"order": "raid"}):
        assert scene.impossible("raven", **half) == {"raven.swap"}
    assert scene.impossible("raven", area="essos", order="raid") == {"setup.start"}
    assert scene.refused("raven", area="karhold", order="raid") == {"orders.needs-unit", "raven.swap"}


def test_an_unknown_raid_is_starred_only_for_two_targets():
    board = {"riverrun": "stark F unknown", "seagard": "tyrell F support", "harrenhal": "tyrell F support"}
    for targets, token in ((["seagard"], "raid"), (["seagard", "harrenhal"], "raid-star")):
        scene = Scene(step="raids", **board).do("raid", origin="riverrun", targets=targets)
        assert scene.position.houses["stark"].placed == (token,)


def test_a_raid_says_what_lies_in_its_target_and_the_table_may_take_it_anyway():
    board = {"riverrun": "stark F raid", "seagard": "tyrell F defence", "harrenhal": "tyrell F"}
    scene = Scene(step="raids", stoney_sept="tyrell F unknown", **board)
    said = {
        area: scene.said("raid", origin="riverrun", targets=[area]) for area in ("seagard", "harrenhal", "stoney-sept")
    }
    assert [len(lines) for lines in said.values()] == [1, 1, 1]
    assert "Defence" in said["seagard"][0] and "no order" in said["harrenhal"][0]
    assert scene.overrule("raid", origin="riverrun", targets=["seagard"])["seagard"] == "tyrell F"


def test_a_house_chooses_among_its_raids_if_one_of_them_has_a_target():
    board = {"karhold": "stark F raid", "riverrun": "stark F raid", "seagard": "tyrell F support"}
    scene = Scene(step="raids", **board)
    scene.correct()
    assert (scene.step, scene["karhold"]) == ("raids", "stark F raid")


@pytest.mark.parametrize(
    ("origin", "to", "matters"), [("karhold", "F", True), ("karhold", "", False), ("winterfell", "F", False)]
)
def test_a_power_token_matters_only_when_the_last_unit_leaves_an_area_other_than_home(origin, to, matters):
    scene = Scene(karhold="stark F", winterfell="stark F")
    assert token_matters(scene.facts, scene.position, origin, {"castle-black": units(to)}) == matters


def test_a_split_that_leaves_room_to_come_back_is_not_warned_of():
    scene = Scene(step="marches", riverrun="stark FFF march", harrenhal="lannister F", karhold="stark FF")
    scene.set("stark", supply=1)
    assert scene.said("march", origin="riverrun", to={"harrenhal": units("F"), "seagard": units("FF")}) == []


def test_an_attack_that_is_overruled_from_a_defence_order_has_no_modifier():
    scene = Scene(step="marches", riverrun="stark F defence-star", harrenhal="lannister F")
    assert scene.overrule("march", **scene.marching("riverrun", "harrenhal")).totals() == (1, 1)


def test_the_card_that_replaces_winter_is_checked_like_any_other():
    scene = Scene(step="westeros").draw(third="winter-is-coming")
    assert scene.refused("redraw", card="sea-of-storms") == {"wildlings.track"}
    assert "Supply" in render(scene.question("redraw", card="supply", icons=0).text)


def test_there_is_no_eleventh_footman():
    ten = dict.fromkeys(("karhold", "castle_black", "the_twins", "the_fingers", "seagard"), "stark FF")
    assert "setup.piece-limit" in mustering(**ten).refused("muster", house="stark", recruits=at("winterfell", FOOTMAN))


def test_a_lone_unit_is_not_named_among_the_armies():
    scene = Scene(step="marches", riverrun="stark F march", seagard="stark FF", karhold="stark F").set(
        "stark", supply=0
    )
    (finding,) = scene.rule("march", **scene.marching("riverrun", "seagard"))[1].refusals
    assert "1" not in render(finding.text)
