"""Two games that differ only in a secret must look the same to every other seat."""

import pytest

from referee.games.thrones.game import GAME
from tests.games.thrones.scene import Scene

CHOICES = [
    ("planning", "plan", {"orders": {"winterfell": "march-star"}}, {"orders": {"white-harbor": "raid"}}),
    ("planning", "plan", {"orders": {"winterfell": "march-star"}}, {"orders": {}}),
    (
        "planning",
        "plan-one-time",
        {"area": "winterfell", "order": "recruit"},
        {"area": "winterfell", "order": "young-wolf"},
    ),
    ("auction-fiefdoms", "bid", {"power": 5}, {"power": 0}),
    ("wildlings", "bid", {"power": 1}, {"power": 2}),
]


def seen_by(seat, scene):
    view = GAME.view(scene.position, seat)
    return view.model_dump_json(), scene.status, scene.story, scene.checklist, GAME.audit(scene.facts, scene.position)


@pytest.mark.parametrize(("step", "do", "one", "other"), CHOICES)
def test_a_secret_shows_only_to_its_own_seat(step, do, one, other):
    first, second = (Scene("one-time-orders", step=step).do(do, house="stark", **choice) for choice in (one, other))
    assert GAME.secret_of(first.rule(do, house="stark", **one)[0]) == "stark"
    assert first.status.sealed and first.status == GAME.status(first.facts, GAME.view(first.position, None))
    for seat in (None, "tyrell"):
        assert seen_by(seat, first) == seen_by(seat, second)
    assert seen_by("stark", first) != seen_by("stark", second)


def test_the_table_sees_who_is_still_awaited_and_the_reveal_takes_an_entry_of_its_own():
    scene = Scene(players=3).do("plan", house="stark")
    assert scene.status.awaited == ("baratheon", "lannister")
    scene.do("plan", house="baratheon").do("plan", house="lannister")
    assert (scene.step, scene.status.awaited) == ("planning", ())


def test_plans_can_be_replaced_and_mix_with_open_and_unknown_orders():
    scene = Scene("one-time-orders").do("plan", house="stark", orders={"winterfell": "raid"})
    scene.do("plan", house="stark", orders={"white-harbor": "march"})
    scene.do("plan-one-time", house="stark", area="winterfell", order="supply-train")
    scene.do("plan-one-time", house="stark", area="winterfell", order="recruit")
    scene.do("reveal-orders", orders={"pyke": "defence"}, one_time={"pyke": "forced-march"})
    shown = [scene[area] for area in ("winterfell", "white-harbor", "pyke", "kingswood")]
    assert shown == ["stark FK", "stark F march", "greyjoy FK defence", "baratheon F unknown"]
    assert scene.position.one_time == {"winterfell": "recruit", "pyke": "forced-march"}
    assert not scene.status.sealed and scene.checklist == ["Turn all orders face up"]


def test_an_overruled_plan_is_not_judged_again_at_the_reveal():
    scene = Scene().overrule("plan", house="tyrell", orders={"highgarden": "march-star"})
    assert scene.said("reveal-orders") == []
    assert scene.do("reveal-orders")["highgarden"] == "tyrell FK march-star"


def test_secret_bids_can_be_replaced_and_mix_with_open_ones():
    scene = Scene(step="auction-fiefdoms").do("bid", house="stark", power=1).do("bid", house="stark", power=4)
    assert scene.power("stark") == 5
    scene.do("bid", house="tyrell", power=3).do("bids", bids={"lannister": 2, "greyjoy": 1})
    assert scene.position.tracks["fiefdoms"] == ("stark", "tyrell", "lannister", "greyjoy", "baratheon")
    assert not scene.status.sealed
