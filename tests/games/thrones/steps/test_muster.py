import pytest

from referee.games.thrones.rules.mustering import next_recruits
from tests.games.thrones.scene import Scene

FOOTMAN, KNIGHT, UPGRADE = {"unit": "footman"}, {"unit": "knight"}, {"unit": "knight", "upgrade": True}


def mustering(*variants, **areas):
    return Scene(*variants, step="westeros", **areas).draw("mustering")


def at(castle, *recruits):
    return [{"at": castle, **recruit} for recruit in recruits]


def ship(sea):
    return {"unit": "ship", "to": sea}


def test_a_stronghold_gives_two_points_and_a_city_one():
    scene = mustering(winterfell="stark F", white_harbor="stark *")
    scene.do(
        "muster", house="stark", recruits=at("winterfell", UPGRADE, ship("bay-of-ice")) + at("white-harbor", FOOTMAN)
    )
    assert [scene[area] for area in ("winterfell", "bay-of-ice", "white-harbor")] == ["stark K", "stark S", "stark F*"]
    assert scene.refused("muster", house="stark", recruits=at("winterfell", FOOTMAN)) == {"muster.points"}


def test_an_empty_home_musters():
    assert (
        mustering(karhold="stark F").do("muster", house="stark", recruits=at("winterfell", KNIGHT))["winterfell"]
        == "stark K"
    )


@pytest.mark.parametrize(
    ("recruits", "rule"),
    [
        (at("white-harbor", KNIGHT), "muster.points"),
        (at("winterfell", KNIGHT, FOOTMAN), "muster.points"),
        (at("karhold", FOOTMAN), "muster.points"),
        (at("moat-cailin", FOOTMAN), "muster.points"),
        (at("winterfell", UPGRADE), "muster.upgrade"),
        (at("white-harbor", {"unit": "ship", "upgrade": True}), "muster.upgrade"),
        (at("winterfell", FOOTMAN | {"to": "karhold"}), "muster.placement"),
        (at("winterfell", ship("the-narrow-sea")), "muster.ships"),
        (at("winterfell", {"unit": "ship"}), "muster.ships"),
        (at("winterfell", {"unit": "siege_engine"}), "muster.costs"),
    ],
)
def test_an_illegal_muster(recruits, rule):
    scene = mustering(winterfell="stark K", white_harbor="stark F", karhold="stark F")
    assert scene.refused("muster", house="stark", recruits=recruits) == {rule}


def test_no_ship_is_mustered_into_enemy_ships():
    scene = mustering(winterfell="stark F", bay_of_ice="greyjoy S")
    assert scene.refused("muster", house="stark", recruits=at("winterfell", ship("bay-of-ice"))) == {"muster.ships"}


def test_mustering_stays_within_supply():
    scene = Scene(step="mustering")  # Stark's supply of 1 feeds armies of 3 and 2
    assert scene.refused("muster", house="stark", recruits=at("winterfell", FOOTMAN, FOOTMAN)) == {"muster.supply"}
    assert not scene.refused("muster", house="stark", recruits=at("winterfell", FOOTMAN, UPGRADE))


def test_a_house_has_four_knights_and_an_upgrade_frees_a_footman():
    scene = mustering(winterfell="stark F", karhold="stark KKKK")
    assert scene.refused("muster", house="stark", recruits=at("winterfell", UPGRADE)) == {"setup.piece-limit"}
    scene = mustering(winterfell="stark F", karhold="stark FFFF", castle_black="stark FFF", the_twins="stark FF")
    assert scene.refused("muster", house="stark", recruits=at("winterfell", FOOTMAN)) == {"setup.piece-limit"}
    assert scene.do("muster", house="stark", recruits=at("winterfell", FOOTMAN, UPGRADE))["winterfell"] == "stark FK"


def test_houses_muster_in_any_order_unless_they_want_the_same_empty_sea():
    scene = mustering(flints_finger="greyjoy F", winterfell="stark F")
    muster = {"house": "greyjoy", "recruits": at("flints-finger", ship("bay-of-ice"))}
    assert not scene.refused("muster", house="greyjoy", recruits=at("flints-finger", FOOTMAN))
    assert scene.refused("muster", **muster) == {"round.turn-order"}
    assert scene.do("muster", house="stark").do("muster", **muster)["bay-of-ice"] == "greyjoy S"


def test_an_unconfirmed_castle_is_a_question():
    scene, muster = mustering(oldtown="tyrell F"), {"house": "tyrell", "recruits": at("oldtown", KNIGHT)}
    scene.do("muster", facts=scene.question("muster", **muster).fix, **muster)
    assert scene.facts.boards["base"].areas["oldtown"].castle == "stronghold"


def test_the_choices_in_a_city_and_none_for_a_house_without_a_castle():
    scene = mustering(white_harbor="stark F", the_narrow_sea="greyjoy S", highgarden="stark *")
    choices = next_recruits(scene.facts, scene.position, "stark", "white-harbor")
    expected = [("footman", None, False), ("knight", None, True), ("ship", "the-shivering-sea", False)]
    assert [(one.unit, one.to, one.upgrade) for one in choices] == expected
    assert scene.status.awaited == ("baratheon", "lannister", "stark", "greyjoy")
