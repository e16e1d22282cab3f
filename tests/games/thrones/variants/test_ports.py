import pytest

from tests.games.thrones.scene import Scene
from tests.games.thrones.steps.test_march import go
from tests.games.thrones.steps.test_muster import FOOTMAN, at, ship

PORT = "port-of-lannisport"


def ports(step, *variants, **areas):
    return Scene("ports", *variants, step=step, **areas)


def test_there_are_no_ports_without_the_variant():
    scene = Scene(step="marches", the_golden_sound="lannister S march")
    assert scene.impossible("march", **go("the-golden-sound", port_of_lannisport="S")) == {"setup.start"}


def test_the_rulebooks_example_in_sunspear():
    scene = ports("westeros", "martell", sunspear="martell K", east_summer_sea="tyrell S").draw("mustering")
    muster = {"house": "martell"}
    assert not scene.do("muster", house="baratheon").refused(
        "muster", **muster, recruits=at("sunspear", ship("sea-of-dorne"))
    )
    assert scene.refused("muster", **muster, recruits=at("sunspear", ship("east-summer-sea"))) == {"muster.ships"}
    scene.do("muster", **muster, recruits=at("sunspear", FOOTMAN, ship("port-of-sunspear"))).do("no-more-mustering")
    scene.do("reveal-orders", orders={"port-of-sunspear": "raid", "east-summer-sea": "support", "sunspear": "march"})
    scene.do("raid", origin="port-of-sunspear", targets=["east-summer-sea"])
    assert (scene["sunspear"], scene["east-summer-sea"]) == ("martell FK march", "tyrell S")


def test_the_port_of_sunspear_does_not_touch_the_sea_of_dorne():
    scene = ports("marches", sunspear="tyrell *", port_of_sunspear="tyrell S march")
    assert scene.refused("march", **go("port-of-sunspear", sea_of_dorne="S")) == {"port.entry"}
    assert scene.do("march", **go("port-of-sunspear", summer_sea="S"))["summer-sea"] == "tyrell S"


def test_another_ports_sea_is_a_question():
    scene, march = ports("marches", the_shivering_sea="stark S march"), go("the-shivering-sea", port_of_winterfell="S")
    question = scene.question("march", **march)
    assert question.rule == "thrones.port.location"
    assert scene.do("march", facts=question.fix, **march)["port-of-winterfell"] == "stark S"


def test_only_the_owners_ships_enter_and_at_most_three():
    scene = ports(
        "marches",
        the_golden_sound="lannister SS march",
        port_of_lannisport="lannister SS",
        lannisport="lannister F march-minus",
    )
    assert scene.refused("march", **go("the-golden-sound", port_of_lannisport="SS")) == {"port.capacity"}
    assert scene.refused("march", **go("lannisport", port_of_lannisport="F")) == {"march.terrain", "port.entry"}
    assert scene.do("march", **go("the-golden-sound", port_of_lannisport="S"))[PORT] == "lannister SSS"


@pytest.mark.parametrize("inside", [{}, {"port_of_lannisport": "lannister S"}])
def test_a_port_cannot_be_entered_or_attacked_by_another_house(inside):
    scene = ports("marches", the_golden_sound="stark SS march", **inside)
    assert scene.refused("march", **go("the-golden-sound", port_of_lannisport="S")) == {"port.entry"}


def test_ships_in_a_port_may_attack_its_sea_and_carry_nobody():
    scene = ports("marches", port_of_pyke="greyjoy S march", pyke="greyjoy F march-star", ironmans_bay="stark S")
    assert scene.refused("march", **go("pyke", seagard="F")) == {"march.adjacent"}
    assert scene.do("march", **go("port-of-pyke", ironmans_bay="S")).position.battle.area == "ironmans-bay"


def test_a_blockaded_port_still_takes_new_ships_up_to_three_and_within_supply():
    scene = ports("westeros", the_golden_sound="greyjoy S", port_of_lannisport="lannister SS").draw("mustering")
    one, two = ({"house": "lannister", "recruits": at("lannisport", *[ship(PORT)] * count)} for count in (1, 2))
    assert scene.refused("muster", **two) == {"port.capacity"}
    assert scene.set("lannister", supply=0).refused("muster", **one) == {"muster.supply"}
    assert scene.set("lannister", supply=1).do("muster", **one)[PORT] == "lannister SSS"


def test_a_port_takes_no_ship_from_another_castle():
    scene = ports("westeros", riverrun="lannister F").draw("mustering")
    assert scene.refused("muster", house="lannister", recruits=at("riverrun", ship(PORT))) == {"port.muster"}


@pytest.mark.parametrize(
    ("sea", "power"), [({}, 6), ({"the_golden_sound": "lannister S"}, 6), ({"the_golden_sound": "greyjoy S"}, 5)]
)
def test_a_port_earns_one_power_unless_it_is_blockaded(sea, power):
    scene = ports("consolidate", port_of_lannisport="lannister SS unknown", **sea)
    assert scene.do("consolidate", areas=[PORT]).power("lannister") == power
    assert (
        ports("westeros", port_of_lannisport="lannister SS", **sea).draw(second="game-of-thrones").power("lannister")
        == power
    )


def test_an_empty_port_does_not_trade():
    assert ports("westeros", lannisport="lannister F").draw(second="game-of-thrones").power("lannister") == 5


def test_a_port_is_raided_from_its_sea_and_raids_nothing_else():
    scene = ports("raids", the_golden_sound="greyjoy S raid", port_of_lannisport="lannister S consolidate")
    assert scene.do("raid", origin="the-golden-sound", targets=[PORT]).power("greyjoy") == 6
    scene = ports("raids", riverrun="stark F support", port_of_lannisport="lannister S raid")
    assert scene.refused("raid", origin=PORT, targets=["riverrun"]) == {"port.raid"}


def conquest(supply=6, **more):
    scene = ports("marches", riverrun="stark F march", port_of_lannisport="lannister SSS support", **more)
    return scene.set("stark", supply=supply).do("march", **go("riverrun", lannisport="F"))


def test_the_conqueror_replaces_the_ships_or_destroys_them_at_once():
    scene = conquest()
    assert (scene.step, scene.status.awaited) == ("port-capture", ("stark",))
    assert scene.refused("capture-port", ships=4) == {"port.capture", "port.capacity"}
    assert scene.do("capture-port", ships=3)[PORT] == "stark SSS"
    assert scene.impossible("capture-port", ships=0) == {"round.step"}
    assert conquest().do("capture-port")[PORT] == ""


def test_the_conqueror_needs_unused_ships_and_the_supply_for_them():
    assert conquest(supply=0).offered("ships") == {0, 1, 2}
    assert conquest(bay_of_ice="stark SSS", sunset_sea="stark SS").refused("capture-port", ships=2) == {"port.capture"}
    scene = conquest(bay_of_ice="stark SSS", sunset_sea="stark SSS")
    assert (scene[PORT], scene.step) == ("", "marches")


def test_ships_are_lost_with_a_warning_when_nobody_holds_the_land():
    areas = {"white_harbor": "stark F march", "port_of_white_harbor": "stark S"}
    scene, march = ports("marches", **areas), go("white-harbor", moat_cailin="F")
    assert scene.said("march", **march) == [
        "Without a power token in White Harbor, the ships in Port of White Harbor are lost."
    ]
    assert scene.do("march", **march)["port-of-white-harbor"] == ""
    assert ports("marches", **areas).do("march", **march | {"token": True})["port-of-white-harbor"] == "stark S"


def test_wildling_losses_that_give_a_home_back_give_its_port_back_too():
    scene = ports("westeros", lannisport="stark K", port_of_lannisport="stark SS").draw(
        third="wildling-attack", icons=1
    )
    scene.do("bids", ties=["tyrell"]).do("disband", house="stark", units={"lannisport": {"knight": 1}})
    assert scene.status.awaited == ("lannister",)
    assert scene.do("capture-port", ships=2)[PORT] == "lannister SS"


@pytest.mark.parametrize(("token", "left"), [(False, ""), (True, "stark S")])
def test_a_beaten_attacker_finds_ships_in_its_port_only_if_it_left_a_power_token(token, left):
    board = {"white_harbor": "stark F march", "port_of_white_harbor": "stark S", "moat_cailin": "lannister KK"}
    scene = Scene("ports", step="marches", **board).march("white-harbor", "moat-cailin", token=token)
    assert scene.cards("catelyn-stark", "vargo-hoat")["port-of-white-harbor"] == left
