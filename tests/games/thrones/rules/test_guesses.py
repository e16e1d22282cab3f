"""What the referee has only guessed, or has unconfirmed, never becomes a refusal."""

import pytest

from referee.games.thrones.rules.orders import could_be
from tests.games.thrones.scene import Scene

TWO = ("lannisport", "stoney-sept")


def raided(**fields):
    """Lannister has 3 stars, and has raided from the sea."""
    target = {"targets": ["ironmans-bay"], "orders": {"ironmans-bay": "support"}}
    return Scene().do("reveal-orders").do("raid", origin="the-golden-sound", **target, **fields)


def test_an_unnamed_raid_was_the_starred_one_if_both_plain_ones_turn_up():
    scene = raided().do("name-orders", orders={"lannisport": "raid"})
    assert "raid" in could_be(scene.facts, scene.position, "stoney-sept")
    scene.do("name-orders", orders={"stoney-sept": "raid"})
    assert sorted(scene.position.houses["lannister"].placed) == ["raid", "raid", "raid-star"]
    assert not raided().refused("name-orders", orders=dict.fromkeys(TWO, "raid"))


def test_a_raid_that_the_table_called_plain_stays_plain():
    assert raided(order="raid").refused("name-orders", orders=dict.fromkeys(TWO, "raid")) == {"orders.tokens"}


def test_the_guess_gives_way_only_to_a_star_that_the_house_has_left():
    board = dict.fromkeys(("pyke", "seagard", "riverrun", "harrenhal"), "greyjoy F unknown")
    scene = Scene(step="raids", **board).do("raid", origin="pyke")  # Greyjoy has one star
    plain = {"seagard": "raid", "riverrun": "raid"}
    assert scene.refused("name-orders", orders=plain | {"harrenhal": "march-star"}) == {"orders.tokens"}
    assert not scene.refused("name-orders", orders=plain)


def test_orders_named_in_the_same_entry_come_before_the_guess():
    scene = Scene(step="raids").do("raid", origin="the-golden-sound", orders=dict.fromkeys(TWO, "raid"))
    assert sorted(scene.position.houses["lannister"].placed) == ["raid", "raid", "raid-star"]


@pytest.mark.parametrize(
    "entry", [{"do": "consolidate", "areas": ["karhold"], "more": True}, {"do": "fortify", "area": "karhold"}]
)
def test_the_same_holds_for_consolidating(entry):
    board = dict.fromkeys(("karhold", "winterfell", "seagard"), "stark F unknown")
    scene = Scene("fortifications", step="consolidate", **board).do(**entry)
    assert not scene.refused("name-orders", orders={"winterfell": "consolidate", "seagard": "consolidate"})


def supported():
    board = dict.fromkeys(("blackwater", "karhold", "winterfell"), "stark F unknown")
    scene = Scene(step="marches", riverrun="stark F march", harrenhal="lannister F", **board)
    return scene.march("riverrun", "harrenhal").do("support", attacker=["blackwater"])


def test_a_supporter_taken_for_plain_can_still_be_named_as_starred_and_as_nothing_else():
    scene = supported()
    assert scene.refused("name-orders", orders={"blackwater": "defence"}) == {"orders.one-per-area"}
    assert scene.do("name-orders", orders={"blackwater": "support-star"}).totals() == (3, 1)
    assert scene.refused("name-orders", orders={"blackwater": "support"}) == {"orders.one-per-area"}


def test_a_supporter_that_must_be_the_starred_one_is_said_to_be():
    scene, plain = supported(), {"karhold": "support", "winterfell": "support"}
    assert "Blackwater now counts as" in scene.reminded("name-orders", orders=plain)[0]
    assert (scene.do("name-orders", orders=plain).totals(), scene.checklist) == ((3, 1), [])


def test_a_guess_is_forgotten_with_the_tokens_placed():
    scene = raided()
    scene.correct(houses={"lannister": {"placed": []}})
    three = dict.fromkeys(TWO, "raid")
    assert scene.set("lannister", placed=("raid",)).refused("name-orders", orders=three) == {"orders.tokens"}


def test_a_step_that_unconfirmed_stars_leave_unasked_says_so():
    """With six houses our track gives Tyrell no star, and it has used both plain Defence orders."""
    scene = Scene("martell", step="marches", riverrun="stark F march", harrenhal="tyrell F unknown")
    scene.set("tyrell", placed=("defence", "defence")).march("riverrun", "harrenhal")
    assert "unconfirmed track" in scene.remarks["orders.stars"]
    assert scene.question("name-orders", orders={"harrenhal": "defence-star"}).rule == "thrones.orders.stars"


def test_a_neutral_force_that_an_unconfirmed_star_would_beat_is_asked_about():
    board = {"kingswood": "tyrell K march", "blackwater": "tyrell K unknown"}
    five, six = Scene(step="marches", **board), Scene("martell", step="marches", **board)
    assert five.refused("march", **five.marching("kingswood", "kings-landing")) == {"neutral.attack"}
    asked = six.question("march", **six.marching("kingswood", "kings-landing"))
    six.march("kingswood", "kings-landing", facts=asked.fix)
    assert six.do("support", attacker=["blackwater"], orders={"blackwater": "support-star"}).totals() == (5, 5)


def test_nobody_is_made_to_retreat_over_an_unconfirmed_border():
    scene = Scene(step="marches", dornish_marches="stark KKK march", starfall="tyrell F")
    scene.march("dornish-marches", "starfall").cards("catelyn-stark", "margaery-tyrell")
    entry = "retreat" if scene.position.battle else "retreat-instead"
    asked = scene.question(entry)
    assert asked.rule == "thrones.retreat.nowhere"
    assert scene.do(entry, facts=asked.fix).position.verdict.lost["defender"] == {"footman": 1}
