"""Where variants meet each other, and what their audits find."""

import pytest

from referee.games.thrones.variants.fortifications import sites
from referee.games.thrones.variants.one_time_orders.card_orders import stingable
from referee.games.thrones.variants.one_time_orders.common import gathering_from
from referee.games.thrones.variants.one_time_orders.raid_orders import fleet_targets
from referee.games.thrones.variants.westeros_queue import gaps
from tests.games.thrones.scene import Scene
from tests.games.thrones.steps.battle.field import units
from tests.games.thrones.steps.test_muster import FOOTMAN, at, ship
from tests.games.thrones.variants.test_house_orders import holding_only, sting
from tests.games.thrones.variants.test_one_time_orders import consolidating, revealed

HARBOR = {"white_harbor": "stark F#", "port_of_white_harbor": "stark S"}


def gathering(**more):
    return revealed({"winterfell": "forced-march"}, "ports", "fortifications", winterfell="stark F", **HARBOR | more)


def wildlings_win(*variants, options=None, **areas):
    """Tyrell bids least, so Stark owes 2 points."""
    scene = Scene(*variants, step="wildlings", options=options, **areas).jump("wildlings").set(wildlings=12)
    return scene.do("bids", bids=dict.fromkeys(("baratheon", "lannister", "stark", "greyjoy"), 1))


def test_a_forced_march_that_empties_an_area_costs_its_fortification_and_with_a_warning_its_ships():
    scene, drawn = gathering(), {"area": "winterfell", "origins": {"white-harbor": units("F")}}
    assert len(scene.reminded("forced-march", **drawn)) == 1
    assert scene.said("forced-march", tokens=["white-harbor"], **drawn) == []
    scene.do("forced-march", **drawn)
    assert (scene["white-harbor"], scene["port-of-white-harbor"]) == ("", "")


def test_wildling_losses_that_empty_an_area_cost_its_fortification_and_with_a_warning_its_ships():
    scene = wildlings_win("ports", "fortifications", winterfell="stark FF", **HARBOR)
    losses = {"white-harbor": units("F"), "winterfell": units("F")}
    assert len(scene.reminded("disband", house="stark", units=losses)) == 1
    assert scene.said("disband", house="stark", units={"winterfell": units("FF")}) == []
    scene.do("disband", house="stark", units=losses)
    assert (scene["white-harbor"], scene["port-of-white-harbor"]) == ("", "")


def test_a_knight_that_steps_down_keeps_its_fortification_and_its_port():
    board = HARBOR | {"white_harbor": "stark K#", "winterfell": "stark F"}
    scene = wildlings_win("ports", "fortifications", options={"knight_may_step_down": True}, **board)
    losses = {"house": "stark", "units": {"winterfell": units("F")}, "step_down": {"white-harbor": 1}}
    assert scene.said("disband", **losses) == []
    assert scene.do("disband", **losses)["white-harbor"] == "stark F#"


def test_a_knight_steps_down_only_to_a_footman_from_the_stock():
    ten = dict.fromkeys(("karhold", "castle_black", "the_twins", "the_fingers", "seagard"), "stark FF")
    board = {"options": {"knight_may_step_down": True}, "winterfell": "stark K", "bay_of_ice": "stark S"}
    scene, down = wildlings_win(**board, **ten), {"house": "stark", "step_down": {"winterfell": 1}}
    assert scene.refused("disband", units={"bay-of-ice": units("S")}, **down) == {"wildlings.penalty"}
    assert scene.said("disband", units={"karhold": units("F")}, **down) == []


@pytest.mark.parametrize(
    ("option", "army", "asked"), [(True, "KK", True), (False, "KK", False), (True, "K", False), (True, "FFF", False)]
)
def test_the_option_to_step_down_is_a_choice_only_with_a_knight_and_points_to_spare(option, army, asked):
    scene = wildlings_win(options={"knight_may_step_down": option}, winterfell=f"stark {army}")
    assert (scene.step == "wildling-losses") == asked


def test_a_siege_engine_pays_the_wildlings_2_points():
    scene = wildlings_win("siege-engines", winterfell="stark FFE")
    assert scene.do("disband", house="stark", units={"winterfell": units("E")})["winterfell"] == "stark FF"


def test_ships_in_a_port_are_an_army_when_supply_falls():
    board = {"winterfell": "stark FFF", "port_of_winterfell": "stark SSS"}
    scene = Scene("ports", step="westeros", **board).draw("supply")
    scene.do("disband", house="stark", units={"port-of-winterfell": units("S")})
    assert (scene.supply("stark"), scene["port-of-winterfell"]) == (1, "stark SS")


def test_a_march_is_warned_only_of_the_port_that_it_gives_up():
    scene = Scene("ports", step="marches", karhold="stark F march", **HARBOR | {"white_harbor": "stark F march"})
    assert scene.said("march", **scene.marching("karhold", "winterfell")) == []
    two = Scene("ports", step="marches", **HARBOR | {"white_harbor": "stark FF march"})
    assert two.said("march", **two.marching("white-harbor", "winterfell", "F")) == []
    assert scene.said("march", token=True, **scene.marching("white-harbor", "winterfell")) == []


def test_the_young_wolf_captures_a_port_among_the_raids():
    board = {"winterfell": "stark F", "white_harbor": "lannister *", "port_of_white_harbor": "lannister SS support"}
    scene = revealed({"winterfell": "young-wolf"}, "ports", **board)
    scene.do("young-wolf", origin="winterfell", to={"white-harbor": units("F")}).do("capture-port", ships=2)
    assert (scene["port-of-white-harbor"], scene.step) == ("stark SS", "marches")


def test_a_port_cannot_lie_on_a_sea_that_its_land_does_not_touch():
    scene = Scene("ports", step="marches", the_narrow_sea="stark S march")
    assert scene.refused("march", **scene.marching("the-narrow-sea", "port-of-winterfell")) == {"port.entry"}


def test_ser_loras_takes_a_fortification_with_its_last_footman():
    scene = Scene("fortifications", step="marches", riverrun="tyrell F march", harrenhal="stark F#*")
    assert scene.march("riverrun", "harrenhal").cards("ser-loras-tyrell", "eddard-stark")["harrenhal"] == "tyrell F"


@pytest.mark.parametrize("others", ["E", "f"])
def test_ser_loras_wins_nothing_by_a_footman_that_was_not_the_last_unit(others):
    board = {"riverrun": "tyrell F march-minus", "harrenhal": f"stark F{others}"}
    scene = Scene("siege-engines", step="marches", **board).march("riverrun", "harrenhal")
    assert scene.cards("ser-loras-tyrell", "eddard-stark").totals() == (2, 3)
    assert (scene.winner, scene["harrenhal"]) == ("stark", f"stark {others}")
    assert scene.position.verdict.lost == {"defender": {"footman": 1}}


def test_arianne_may_destroy_a_siege_engine():
    board = {"riverrun": "stark EF march", "harrenhal": "martell F"}
    scene = Scene("martell", "siege-engines", step="marches", **board).march("riverrun", "harrenhal")
    scene.cards("eddard-stark", "arianne-martell").do("use-ability", unit="siege_engine").do("retreat", to="blackwater")
    assert (scene["harrenhal"], scene.position.verdict.lost) == ("stark F", {"attacker": {"siege_engine": 1}})


def test_asha_removes_a_one_time_order_only_if_it_has_a_crown():
    board = {
        "riverrun": "greyjoy KK march",
        "harrenhal": "stark F",
        "blackwater": "tyrell F",
        "stoney_sept": "lannister F",
    }
    scene = Scene("one-time-orders", step="marches", **board)
    scene.set(one_time={"blackwater": "recruit", "stoney-sept": "forced-march"}).march("riverrun", "harrenhal")
    assert scene.cards("asha-greyjoy", "catelyn-stark").offered("area") == {"blackwater"}


def test_the_raven_cannot_swap_a_one_time_order():
    scene = Scene("one-time-orders")
    scene.do("reveal-orders", orders={"stoney-sept": "march"}, one_time={"lannisport": "recruit"})
    assert scene.refused("raven", area="lannisport", order="defence") == {"raven.swap"}


def test_the_house_bound_by_the_lions_deceit_may_still_support_an_attack_on_another():
    board = {"riverrun": "tyrell F march", "harrenhal": "baratheon F", "blackwater": "stark K support"}
    scene = Scene("one-time-orders", step="marches", **board).set(deceived="stark").march("riverrun", "harrenhal")
    assert scene.do("support", attacker=["blackwater"]).totals() == (3, 1)


def test_the_lions_deceit_says_which_deed_it_forbids_and_binds_the_young_wolf():
    board = {"riverrun": "lannister F support", "seagard": "stark F raid", "stoney_sept": "lannister *"}
    scene = revealed({"riverrun": "lion-deceit", "harrenhal": "young-wolf"}, harrenhal="stark F", **board)
    assert scene.refused("lion-deceit", area="riverrun", house="lannister") == {"one-time.lion-deceit"}
    scene.do("lion-deceit", area="riverrun", house="stark")
    assert "from raiding" in scene.said("raid", origin="seagard", targets=["riverrun"])[0]
    assert "from marching" in scene.said("young-wolf", origin="harrenhal", to={"stoney-sept": units("F")})[0]


@pytest.mark.parametrize(
    ("house", "order", "area", "fields"),
    [
        ("tyrell", "power-of-highgarden", "highgarden", {"card": "mace-tyrell"}),
        ("baratheon", "will-of-rhllor", "dragonstone", {"target": "winterfell"}),
    ],
)
def test_in_the_three_card_draw_an_order_that_costs_a_third_last_card_brings_the_hand_back(house, order, area, fields):
    scene = revealed({area: order}, "random-cards", winterfell="stark F defence", **{area: f"{house} F"})
    kept = {"tyrell": "mace-tyrell", "baratheon": "melisandre"}[house]
    scene.set(house, discards=tuple(card for card in scene.hand(house) if card != kept)[:4])
    if house == "tyrell":
        scene.do("no-more-marches")
    assert len(scene.do(order, area=area, **fields).hand(house)) == 7


def test_the_sting_picks_among_the_cards_in_hand():
    scene = holding_only(sting(), "tyrell", 2)
    cards = stingable(scene.facts, scene.position, "storms-end")
    assert cards["tyrell"] == ["mace-tyrell", "ser-loras-tyrell"]
    assert len(cards["baratheon"]) == 6 and "melisandre" not in cards["baratheon"]
    discarded = {"tyrell": "queen-of-thorns"}
    assert scene.refused("scorpion-sting", area="storms-end", cards=discarded) == {"house-cards.discard"}


def test_a_neighbour_that_the_unconfirmed_south_lacks_is_a_question_about_the_nearest_area():
    board = {"storms_end": "martell F", "the_reach": "tyrell F", "the_arbor": "greyjoy F", "starfall": "tyrell F"}
    scene = revealed({"storms-end": "scorpion-sting"}, "martell", **board | {"salt_shore": "martell F"})
    question = scene.question("scorpion-sting", area="storms-end", cards={"tyrell": "mace-tyrell"})
    assert set(question.fix["boards"]["six_player"]["areas"]) == {"storms-end", "the-reach"}
    own = {"martell": "areo-hotah"}
    assert scene.refused("scorpion-sting", area="storms-end", cards=own) == {"one-time.scorpion-sting"}


@pytest.mark.parametrize(
    ("order", "house", "fields"),
    [("iron-fleet", "greyjoy", {"targets": ["riverrun"]}), ("will-of-rhllor", "baratheon", {"target": "riverrun"})],
)
def test_an_unknown_order_must_be_named_before_it_is_removed(order, house, fields):
    scene = revealed({"seagard": order}, seagard=f"{house} F", riverrun="lannister F").set(
        orders={"riverrun": "unknown"}
    )
    assert scene.refused(order, area="seagard", **fields) == {"raid.targets"}
    assert scene.do(order, area="seagard", orders={"riverrun": "defence"}, **fields)["riverrun"] == "lannister F"


@pytest.mark.parametrize(("option", "targets"), [(False, ["riverrun"]), (True, ["ironmans-bay", "riverrun"])])
def test_the_iron_fleets_targets(option, targets):
    around = {"riverrun": "lannister F march", "the_twins": "stark F", "ironmans_bay": "stark S defence"}
    options = {"iron_fleet_reaches_sea": option}
    scene = revealed({"seagard": "iron-fleet"}, options=options, seagard="greyjoy F", **around)
    assert fleet_targets(scene.facts, scene.position, "seagard") == targets


def test_a_forced_march_draws_only_its_own_standing_units_from_other_areas():
    scene = gathering(karhold="stark f", moat_cailin="lannister F")
    assert gathering_from(scene.facts, scene.position, "winterfell") == ["white-harbor"]
    itself = {"winterfell": units("F")}
    assert scene.impossible("forced-march", area="winterfell", origins=itself) == {"one-time.forced-march"}


def test_each_token_of_a_forced_march_costs_1_power():
    scene, both = gathering(karhold="stark F"), ["karhold", "white-harbor"]
    drawn = {"area": "winterfell", "origins": dict.fromkeys(both, units("F")), "tokens": both}
    assert scene.set("stark", power=1).refused("forced-march", **drawn) == {"control.power-token"}
    assert scene.set("stark", power=2, supply=1).do("forced-march", **drawn).power("stark") == 0


def test_an_army_that_a_forced_march_breaks_up_needs_no_supply():
    scene = gathering(karhold="stark FF", the_twins="stark FF").set("stark", supply=0)
    assert scene.said("forced-march", area="winterfell", origins={"karhold": units("F")}) == []


def test_recruit_uses_no_other_castle_and_waits_for_no_later_house():
    board = {"riverrun": "lannister F", "lannisport": "lannister F", "seagard": "stark F"}
    scene = consolidating({"riverrun": "recruit", "seagard": "recruit"}, **board)
    two_castles = at("riverrun", FOOTMAN) + at("lannisport", FOOTMAN)
    assert scene.refused("recruit", area="riverrun", recruits=two_castles) == {"one-time.recruit"}
    assert scene.said("recruit", area="riverrun", recruits=at("riverrun", ship("ironmans-bay"))) == []
    scene.set(one_time={"riverrun": "supply-train", "seagard": "recruit"})
    assert scene.said("recruit", area="seagard", recruits=at("seagard", ship("ironmans-bay"))) == []


def test_a_recruit_order_upgrades_a_routed_footman_which_stays_routed():
    scene = consolidating(
        {"winterfell": "recruit", "lannisport": "recruit"}, winterfell="stark f", lannisport="lannister F"
    )
    upgrade = at("winterfell", {"unit": "knight", "upgrade": True})
    assert scene.do("recruit", area="winterfell", recruits=upgrade)["winterfell"] == "stark k"


def test_the_areas_that_could_be_fortified():
    board = {"karhold": "stark F unknown", "seagard": "stark F defence", "winterfell": "stark F# consolidate"}
    scene = Scene("fortifications", step="consolidate", riverrun="lannister F consolidate", **board)
    assert set(sites(scene.facts, scene.position)) == {"riverrun", "karhold"}


NORTH = ("winterfell", "karhold", "castle_black", "white_harbor", "moat_cailin", "seagard", "the_twins", "the_fingers")


@pytest.mark.parametrize(
    ("board", "doubts"),
    [
        ({"winterfell": "stark F#", "bay_of_ice": "stark S", "karhold": "stark *"}, set()),
        ({"bay_of_ice": "stark S#"}, {"fortification.where"}),
        ({"karhold": "stark *#"}, {"fortification.loss"}),
        (dict.fromkeys((*NORTH, "riverrun"), "stark F#"), set()),
        (dict.fromkeys((*NORTH, "riverrun", "harrenhal"), "stark F#"), {"fortification.limit"}),
        ({"port_of_winterfell": "stark SSS"}, set()),
        ({"port_of_winterfell": "stark SSSS"}, {"port.capacity"}),
    ],
)
def test_the_audit_of_fortifications_and_ports(board, doubts):
    assert Scene("fortifications", "ports", **board).doubts() == doubts


def test_the_audit_of_one_time_orders():
    scene = Scene("one-time-orders").set("stark", spent=("recruit", "recruit")).set(one_time={"winterfell": "recruit"})
    assert scene.doubts() == set()
    assert scene.set(one_time={"winterfell": "recruit", "white-harbor": "recruit"}).doubts() == {"one-time.placement"}
    for spent in (("recruit",) * 3, ("iron-fleet",)):
        assert scene.set(one_time={}).set("stark", spent=spent).doubts() == {"one-time.set"}


@pytest.mark.parametrize(
    ("round_", "step", "cards"), [(9, "westeros", 2), (9, "planning", 1), (10, "westeros", 1), (10, "planning", 0)]
)
def test_a_row_holds_no_more_cards_than_there_are_westeros_phases_to_come(round_, step, cards):
    scene = Scene("westeros-queue", step=step, winterfell="stark F").set(round=round_)
    assert gaps(scene.position).get("i", 0) == cards
