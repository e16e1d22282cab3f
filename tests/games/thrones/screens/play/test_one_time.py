"""Each one-time order, placed at the reveal and carried out through its screen."""

import pytest

from tests.games.thrones.screens.table import Tablet, army
from tests.tables import open_journal

NEIGHBOURS = {
    "riverrun": army("lannister", footman=1),
    "seagard": army("greyjoy", footman=1),
    "searoad-marches": army("tyrell", footman=1),
    "the-boneway": army("martell", footman=1),
}


@pytest.fixture
def placed(tmp_path):
    def place(order, area, steps_to_pass=0):
        tablet = Tablet(open_journal(tmp_path), variants=["martell", "one-time-orders"], areas=NEIGHBOURS)
        return tablet.tap(
            f"area:{area}", f"one-time:{order}", "reveal", *["no-more"] * steps_to_pass, f"carry-out:{area}"
        )

    return place


def test_supply_train(placed):
    tablet = placed("supply-train", "lannisport", 2)
    assert "from 2 to 4" in tablet.text()
    assert tablet.tap("carry-out").position.houses["lannister"].supply == 4


def test_forced_march(placed):
    tablet = placed("forced-march", "kingswood", 1).tap("draw:dragonstone:knight", "carry-out")
    assert (tablet.units("kingswood"), tablet.units("dragonstone")) == ({"footman": 1, "knight": 1}, {"footman": 1})


def test_forced_march_leaves_a_power_token(placed):
    tablet = placed("forced-march", "dragonstone", 1).tap("area:kingswood", "leave-token:kingswood", "carry-out")
    assert tablet.position.areas["kingswood"].token
    assert tablet.units("dragonstone") == {"footman": 2, "knight": 1}


def test_iron_fleet(placed):
    tablet = placed("iron-fleet", "ironmans-bay").tap("area:riverrun")
    assert "carry-out" not in tablet.controls()
    tablet.tap("token:march", "area:the-golden-sound", "token:defence", "carry-out")
    assert not {"riverrun", "the-golden-sound"} & tablet.position.orders.keys()


def test_young_wolf(placed):
    tablet = placed("young-wolf", "winterfell").tap("area:moat-cailin", "carry-out")
    assert tablet.units("moat-cailin") == {"footman": 1, "knight": 1}


def test_lion_deceit(placed):
    tablet = placed("lion-deceit", "riverrun").tap("victim:stark")
    assert "held:overrule" in tablet.tap("carry-out").controls()  # Stark has no units near Riverrun
    tablet.tap("held:back")
    assert tablet.tap("victim:greyjoy", "carry-out").position.deceived == "greyjoy"
    assert "Greyjoy may not move against Lannister" in tablet.text()


def test_will_of_rhllor(placed):
    position = placed("will-of-rhllor", "dragonstone").tap("area:winterfell", "token:defence", "carry-out").position
    assert "winterfell" not in position.orders
    assert position.houses["baratheon"].discards == ("melisandre",)


def test_scorpion_sting(placed):
    tablet = placed("scorpion-sting", "the-boneway")
    assert "held:overrule" in tablet.tap("card:melisandre", "carry-out").controls()
    tablet.tap("held:back")
    houses = tablet.tap("card:stannis-baratheon", "card:mace-tyrell", "carry-out").position.houses
    assert (houses["baratheon"].discards, houses["tyrell"].discards) == (("stannis-baratheon",), ("mace-tyrell",))


def test_power_of_highgarden(placed):
    tablet = placed("power-of-highgarden", "searoad-marches", 2).tap("card:ser-garlan-tyrell")
    houses = tablet.tap("take:lannister:more", "take:lannister:more", "carry-out").position.houses
    assert (houses["tyrell"].power, houses["lannister"].power) == (7, 3)


def test_an_order_used_to_no_effect_is_still_spent(placed):
    position = placed("young-wolf", "winterfell").tap("forgo").position
    assert (position.one_time, position.houses["stark"].spent) == ({}, ("young-wolf",))


def test_a_new_card_is_entered_when_the_power_of_highgarden_is_the_first_to_show_it(tmp_path):
    """Its strength is made up."""
    tablet = Tablet(
        open_journal(tmp_path),
        variants=["new-house-cards", "one-time-orders"],
        areas={"searoad-marches": army("lannister", footman=1)},
    )
    tablet.tap("area:highgarden", "one-time:power-of-highgarden", "reveal", "no-more", "no-more")
    tablet.tap("carry-out:highgarden", "card:tyrell-new-1", "strength:2")
    houses = tablet.tap("take:lannister:more", "carry-out").position.houses
    assert (houses["tyrell"].discards, houses["tyrell"].power, houses["lannister"].power) == (("tyrell-new-1",), 6, 4)


def test_a_recruit_order_without_a_castle_says_why_it_musters_nothing(tmp_path):
    tablet = Tablet(open_journal(tmp_path), variants=["one-time-orders"])
    tablet.tap("area:kingswood", "one-time:recruit", "reveal", "no-more", "no-more", "carry-out:kingswood")
    assert "Kingswood has no city or stronghold" in tablet.text()


def test_the_house_in_line_has_its_buttons_first_and_one_for_each_order_in_an_area(tmp_path):
    tablet = Tablet(open_journal(tmp_path), variants=["one-time-orders"])
    tablet.tap(
        "area:winterfell", "one-time:forced-march", "area:kingswood", "one-time:forced-march", "reveal", "no-more"
    )
    assert [name for name in tablet.controls() if name.startswith("carry-out:")] == [
        "carry-out:kingswood",
        "carry-out:winterfell",
    ]
    tablet.tap("from:kingswood", "area:storms-end", "token:march")
    assert tablet.units("storms-end") == {"footman": 1}


def test_the_areas_that_consolidate_stay_chosen_through_a_one_time_order_and_an_undo(placed):
    tablet = placed("supply-train", "lannisport", 2).tap("cancel", "area:stoney-sept")
    tablet.tap("carry-out:lannisport", "carry-out", "collect", "undo", "collect")
    assert tablet.position.houses["lannister"].power == 5 + 1 + 1  # Stoney Sept has a crown
