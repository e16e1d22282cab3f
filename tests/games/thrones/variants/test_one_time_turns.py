"""Where the turn order matters to a one-time order: when it is placed, and among the orders with a crown."""

import pytest

from referee.games.thrones.game import GAME
from referee.games.thrones.queries.orders import lying_face_down, placeable_one_time
from tests.games.thrones.scene import Scene
from tests.games.thrones.steps.test_muster import at, ship
from tests.games.thrones.variants.test_one_time_orders import consolidating, revealed

STARK = {"house": "stark", "area": "winterfell", "order": "recruit"}
TYRELL = {"house": "tyrell", "area": "highgarden", "order": "recruit"}
MACE = {"area": "highgarden", "card": "mace-tyrell"}


def starks_turn():
    return Scene("one-time-orders").do("plan-one-time", house="baratheon").do("plan-one-time", house="lannister")


def test_everyone_sees_where_a_one_time_order_lies_until_the_reveal():
    scene = starks_turn().do("plan-one-time", **STARK)
    assert scene.story == "Stark lays a one-time order face down in Winterfell"
    for seat in (None, "tyrell"):
        view = GAME.view(scene.position, seat)
        assert lying_face_down(view) == {"stark": "winterfell"} and "recruit" not in view.model_dump_json()
    assert scene.do("reveal-orders").position.secrets == {}


def test_a_house_that_places_ahead_of_its_turn_is_reminded():
    scene = Scene("one-time-orders").do("plan-one-time", house="baratheon")
    (reminder,) = scene.reminded("plan-one-time", **STARK)
    assert reminder.endswith("before Stark: Lannister.")
    assert scene.said("plan-one-time", house="stark") == starks_turn().said("plan-one-time", **STARK) == []
    spent = ("recruit", "recruit", "supply-train", "forced-march", "lion-deceit")
    assert scene.set("lannister", spent=spent).said("plan-one-time", **STARK) == []


def test_a_house_that_places_after_normal_orders_are_in_is_reminded():
    (reminder,) = starks_turn().do("plan", house="tyrell").reminded("plan-one-time", **STARK)
    assert reminder.endswith("may change them: Tyrell.")
    assert starks_turn().do("plan", house="stark").said("plan-one-time", **STARK) == []


def test_once_a_later_house_has_placed_only_the_face_can_change():
    scene, elsewhere = starks_turn().do("plan-one-time", **STARK), STARK | {"area": "white-harbor"}
    assert scene.said("plan-one-time", **elsewhere) == []
    scene.do("plan-one-time", **TYRELL)
    assert scene.refused("plan-one-time", **elsewhere) == {"one-time.placement"}
    assert scene.refused("plan-one-time", house="stark") == {"one-time.placement"}
    assert scene.said("plan-one-time", **STARK | {"order": "young-wolf"}) == []
    assert scene.said("plan-one-time", **TYRELL | {"area": "dornish-marches"}) == []


def test_a_house_that_was_passed_over_may_still_place():
    assert starks_turn().do("plan-one-time", **TYRELL).said("plan-one-time", **STARK) == []


def test_a_placement_needs_both_its_area_and_its_order():
    for half in ({"area": "winterfell"}, {"order": "recruit"}):
        assert starks_turn().impossible("plan-one-time", house="stark", **half) == {"one-time.placement"}
    assert starks_turn().impossible("plan-one-time", **STARK | {"area": "essos"}) == {"setup.start"}


def test_an_order_entered_in_the_open_replaces_the_one_face_down():
    scene = starks_turn().do("plan-one-time", **STARK).do("plan", house="tyrell")
    scene.do("reveal-orders", one_time={"white-harbor": "supply-train"})
    assert scene.position.one_time == {"white-harbor": "supply-train"}
    assert scene.position.houses["stark"].spent == ("supply-train",)


def test_at_sea_only_the_orders_without_a_crown_can_be_placed():
    scene = Scene("one-time-orders")
    assert placeable_one_time(scene.facts, scene.position, "stark", "the-shivering-sea") == [
        "forced-march",
        "young-wolf",
    ]


def test_a_one_time_order_with_the_raid_symbol_waits_for_its_turn_even_to_be_forgone():
    scene = revealed(
        {"winterfell": "young-wolf"}, winterfell="stark F", karhold="lannister F raid", castle_black="stark F support"
    )
    assert scene.refused("young-wolf", origin="winterfell") == {"round.turn-order"}
    assert scene.refused("forgo", area="winterfell") == {"round.turn-order"}
    assert scene.impossible("forgo", area="karhold") == {"one-time.placement"}


def highgarden(order=""):
    """Lannister comes before Tyrell and Greyjoy after it. Each has no power, and 1 to collect."""
    around = {"searoad_marches": "lannister F consolidate", "oldtown": "greyjoy F consolidate"}
    scene = consolidating({"highgarden": "power-of-highgarden"}, highgarden=f"tyrell F {order}", **around)
    return scene.set("lannister", power=0).set("greyjoy", power=0)


def test_the_power_of_highgarden_takes_what_an_earlier_house_has_collected_and_not_a_later_one():
    scene = highgarden().do("consolidate")
    assert scene.refused("power-of-highgarden", take={"greyjoy": 1}, **MACE) == {"one-time.power-of-highgarden"}
    assert scene.said("power-of-highgarden", take={"lannister": 1}, **MACE) == []
    scene.do("power-of-highgarden", take={"lannister": 1}, **MACE)
    assert [scene.power(house) for house in ("lannister", "tyrell", "greyjoy")] == [0, 6, 1]


def test_what_a_later_house_had_before_it_collected_can_be_taken():
    scene = highgarden().set("greyjoy", power=2).do("consolidate", areas=["oldtown"], more=True).do("consolidate")
    assert scene.said("power-of-highgarden", take={"greyjoy": 2}, **MACE) == []
    assert scene.refused("power-of-highgarden", take={"greyjoy": 3}, **MACE) == {"one-time.power-of-highgarden"}


@pytest.mark.parametrize("collected", [["oldtown"], ["oldtown", "highgarden"]])
def test_with_another_order_to_carry_out_first_tyrell_could_have_waited(collected):
    scene = highgarden("consolidate").set("lannister", power=5).do("consolidate", areas=collected, more=True)
    assert len(scene.reminded("power-of-highgarden", take={"greyjoy": 1}, **MACE)) == 1
    assert scene.do("power-of-highgarden", take={"greyjoy": 1}, **MACE).power("greyjoy") == 0


def test_tyrell_is_reminded_of_a_poor_neighbour_that_collects_first():
    (reminder,) = highgarden().reminded("power-of-highgarden", **MACE)
    assert reminder.endswith("before Tyrell: Lannister.")
    assert highgarden().set("lannister", power=3).said("power-of-highgarden", **MACE) == []
    assert highgarden().set("greyjoy", power=3).said("power-of-highgarden", take={"greyjoy": 3}, **MACE) == []


def off_lannisport(recruiter, **more):
    """Lannister's port is about to collect, and a Recruit order in Riverrun can put a ship into its sea."""
    board = {"riverrun": f"{recruiter} F", "lannisport": "lannister F", "port_of_lannisport": "lannister S consolidate"}
    return consolidating({"riverrun": "recruit"}, "ports", **board | more)


BLOCKADE = {"area": "riverrun", "recruits": at("riverrun", ship("the-golden-sound"))}


def test_a_port_that_comes_first_collects_before_a_recruited_ship_blockades_it():
    scene = off_lannisport("stark")
    assert scene.refused("recruit", **BLOCKADE) == {"round.turn-order"}
    assert scene.said("recruit", area="riverrun", recruits=at("riverrun", ship("ironmans-bay"))) == []
    assert scene.said("consolidate") == []
    assert scene.do("consolidate").do("recruit", **BLOCKADE).power("lannister") == 6


def test_a_port_whose_order_is_unknown_only_brings_a_reminder():
    scene = off_lannisport("stark").set(orders={"port-of-lannisport": "unknown"})
    assert len(scene.reminded("recruit", **BLOCKADE)) == 1 and not scene.refused("recruit", **BLOCKADE)


def test_a_recruited_ship_that_comes_first_blockades_the_port():
    scene = off_lannisport("baratheon")
    assert len(scene.reminded("consolidate")) == 1
    assert scene.do("recruit", **BLOCKADE).power("lannister") == 5


def test_no_turn_order_matters_where_the_sea_is_taken_already():
    assert off_lannisport("baratheon", the_golden_sound="lannister S").said("consolidate") == []
    assert off_lannisport("stark", the_golden_sound="stark S").said("recruit", **BLOCKADE) == []


def test_the_refusal_names_the_house_whose_port_comes_first():
    (said,) = off_lannisport("stark").said("recruit", **BLOCKADE)
    assert said.startswith("Lannister comes first.")


def test_a_coast_is_not_blockaded_and_a_distant_or_other_order_blockades_nothing():
    coast = off_lannisport("stark", port_of_lannisport="lannister S", lannisport="lannister F consolidate")
    assert coast.said("recruit", **BLOCKADE) == []
    for one_time in ({"riverrun": "supply-train"}, {"dragonstone": "recruit"}, {"searoad-marches": "recruit"}):
        scene = off_lannisport("baratheon", dragonstone="baratheon F", searoad_marches="baratheon F")
        assert scene.set(one_time=one_time).said("consolidate") == []


def test_a_poor_house_far_from_highgarden_brings_no_reminder():
    scene = consolidating({"highgarden": "power-of-highgarden"}, highgarden="tyrell F", karhold="stark F consolidate")
    assert scene.set("stark", power=0).said("power-of-highgarden", **MACE) == []


def test_the_strength_of_an_unconfirmed_card_is_a_question():
    scene = highgarden().set("lannister", power=5)
    scene.do("answer", facts={"cards": {"mace-tyrell": {"evidence": "single-source"}}})
    question = scene.question("power-of-highgarden", take={"lannister": 4}, **MACE)
    assert question.fix == {"cards": {"mace-tyrell": {"strength": 4}}}
