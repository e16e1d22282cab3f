import pytest

from referee.games.thrones.game import GAME
from referee.games.thrones.rules.orders import could_be
from tests.games.thrones.scene import Scene

MARCH = {"order": "march", "to": {}}


def test_an_area_with_units_may_go_without_an_order():
    scene = Scene().do("plan", house="stark", orders={"winterfell": "march"}).do("reveal-orders")
    assert [scene[area] for area in ("winterfell", "white-harbor", "pyke")] == [
        "stark FK march",
        "stark F",
        "greyjoy FK unknown",
    ]


def test_second_edition_no_house_must_order_every_area():
    assert Scene().do("plan", house="stark").do("reveal-orders")["winterfell"] == "stark FK"


def test_consolidate_power_cannot_go_on_a_fleet_at_sea():
    assert Scene().refused("plan", house="stark", orders={"the-shivering-sea": "consolidate"}) == {"consolidate.sea"}


def test_an_order_needs_a_unit_and_not_just_a_power_token():
    scene = Scene(karhold="stark *", pyke="greyjoy F")
    for area in ("karhold", "pyke"):
        assert scene.refused("plan", house="stark", orders={area: "defence"}) == {"orders.needs-unit"}


@pytest.mark.parametrize(
    ("house", "orders", "rules"),
    [
        ("stark", {"winterfell": "march", "white-harbor": "march"}, {"orders.tokens"}),
        ("stark", dict.fromkeys(("winterfell", "white-harbor", "the-shivering-sea"), "raid"), {"orders.tokens"}),
        (
            "stark",
            {"winterfell": "march-star", "white-harbor": "raid-star", "the-shivering-sea": "support-star"},
            set(),
        ),
        ("greyjoy", {"pyke": "march-star"}, set()),
        ("greyjoy", {"pyke": "march-star", "ironmans-bay": "raid-star"}, {"orders.stars"}),
        ("tyrell", {"highgarden": "defence-star"}, {"orders.stars"}),
    ],
)
def test_tokens_and_stars_are_checked_in_a_plan_and_in_an_open_reveal(house, orders, rules):
    assert (
        Scene().refused("plan", house=house, orders=orders) == Scene().refused("reveal-orders", orders=orders) == rules
    )


def test_as_you_go_a_token_still_counts_after_it_has_left_the_board():
    scene = Scene(step="marches").do("march", origin="pyke", order="march-star")
    assert scene.refused("march", origin="ironmans-bay", order="march-star") == {"orders.tokens", "orders.stars"}
    assert scene.refused("name-orders", orders={"ironmans-bay": "support-star"}) == {"orders.stars"}
    assert could_be(scene.facts, scene.position, "ironmans-bay") == [
        "raid",
        "march-minus",
        "march",
        "defence",
        "support",
    ]


def test_as_you_go_a_ban_is_checked_when_the_order_is_named_and_skips_its_step():
    scene = Scene(step="westeros").draw(third="sea-of-storms").do("reveal-orders")
    assert scene.step == "marches"
    assert scene.refused("name-orders", orders={"pyke": "raid"}) == {"orders.bans"}


def test_an_order_is_named_only_once():
    scene = Scene(step="marches").do("name-orders", orders={"pyke": "defence", "kingswood": "none"})
    assert scene.checklist == ["Remove the order from Kingswood"]
    assert scene.refused("march", origin="pyke", **MARCH) == {"orders.one-per-area"}
    assert scene.refused("march", origin="kingswood", **MARCH) == {"orders.one-per-area"}
    assert scene.overrule("name-orders", orders={"pyke": "support"}).position.houses["greyjoy"].placed == ("support",)


def raven():
    return Scene().do("reveal-orders", orders={"lannisport": "march", "stoney-sept": "defence", "winterfell": "raid"})


def test_the_raven_swaps_one_placed_order_for_an_unused_one():
    scene = raven()
    assert (scene.step, scene.status.awaited) == ("raven", ("lannister",))
    assert scene.refused("raven", area="stoney-sept", order="march") == {"orders.tokens"}
    assert scene.refused("raven", area="the-golden-sound", order="raid") == {"raven.swap"}
    assert scene.refused("raven", area="winterfell", order="march") == {"raven.swap"}
    scene.do("raven", area="stoney-sept", order="march-star")
    assert (scene["stoney-sept"], scene.step) == ("lannister F march-star", "raids")


def test_the_raven_obeys_stars_and_bans():
    scene = raven().set(borrowed={"kings-court": "tyrell"}, drawn=("feast-for-crows",))
    scene.do("name-orders", orders={"highgarden": "march"})
    assert scene.refused("raven", area="highgarden", order="consolidate-star") == {"orders.stars", "orders.bans"}


def test_nobody_is_asked_about_the_raven_when_its_holders_orders_are_unknown():
    assert Scene().do("reveal-orders").step == "raids"


def test_second_edition_the_raven_has_no_wildling_deck_to_look_at():
    scene = raven()
    offers = GAME.offers(scene.facts, scene.position)
    assert {offer.do for offer in offers} == {"raven"} and sum(offer.area is None for offer in offers) == 1
    assert scene.do("raven").checklist == []
