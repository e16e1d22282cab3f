import pytest

from referee.games.thrones.steps.westeros import wildling_icon_fix
from referee.text import render
from tests.games.thrones.scene import Scene

SUMMER = "last-days-of-summer"


def test_the_second_round_opens_with_the_cards_which_are_resolved_in_order():
    scene = Scene(step="consolidate").do("consolidate")
    assert (scene.position.round, scene.step) == (2, "westeros")
    scene.draw("mustering", "clash-of-kings", "wildling-attack")
    assert scene.step == "muster"
    scene.do("no-more-mustering")
    for track in ("iron-throne", "fiefdoms", "kings-court"):
        assert (scene.step, scene.position.task.track) == ("auction", track)
        scene.do("bids", ties=scene.position.turn_order)
    assert scene.step == "wildlings"
    assert scene.do("bids").step == "planning"


def test_a_phase_needs_three_cards():
    assert Scene(step="westeros").refused("westeros", cards=["supply"]) == {"westeros.phase"}


def test_icons_move_the_wildlings_before_they_attack():
    scene = Scene(step="westeros").do("westeros", cards=[SUMMER, SUMMER, "wildling-attack"])
    assert render(scene.status.question).startswith("The wildlings attack with strength 4.")


def test_nothing_happens_when_the_wildlings_reach_12():
    scene = Scene(step="westeros").set(wildlings=10).do("westeros", cards=[SUMMER] * 3)
    assert (scene.position.wildlings, scene.step) == (12, "planning")


def test_an_unknown_icon_is_asked_for_and_then_remembered():
    scene, cards = Scene(step="westeros"), ["supply", "game-of-thrones", "sea-of-storms"]
    assert scene.refused("westeros", cards=cards) == {"wildlings.track"}
    scene.do("westeros", cards=cards, facts=wildling_icon_fix("iii", "sea-of-storms", icon=True))
    assert scene.jump("westeros").do("westeros", cards=cards).position.wildlings == 4


def test_a_card_that_our_deck_lacks_is_a_question():
    scene, cards = Scene(step="westeros"), ["game-of-thrones", SUMMER, SUMMER]
    question = scene.question("westeros", cards=cards, icons=2)
    assert scene.do("westeros", cards=cards, icons=2, facts=question.fix).power("stark") == 6


def test_the_card_that_replaces_winter_is_coming_moves_the_wildlings():
    scene = Scene(step="westeros").draw(third="winter-is-coming")
    assert scene.do("redraw", card="winter-is-coming").position.task.deck == "iii"
    assert scene.do("redraw", card=SUMMER).position.wildlings == 2


@pytest.mark.parametrize(
    ("card", "order"), [("storm-of-swords", "defence"), ("sea-of-storms", "raid"), ("feast-for-crows", "consolidate")]
)
def test_a_ban_lasts_for_its_round(card, order):
    scene, plan = Scene(step="westeros").draw(third=card), {"house": "stark", "orders": {"winterfell": order}}
    assert scene.refused("plan", **plan) == {"orders.bans"}
    assert not scene.jump("westeros").draw().refused("plan", **plan)


def test_a_game_of_thrones_pays_for_the_crowns_of_units_tokens_and_an_empty_home():
    scene = Scene(step="westeros", kings_landing="stark *", karhold="stark F", dragonstone="tyrell F")
    scene.draw(second="game-of-thrones")
    assert [scene.power(house) for house in ("stark", "tyrell", "baratheon")] == [5 + 2 + 1 + 1, 5 + 1, 5]


def test_gains_stop_at_twenty_tokens_with_those_on_the_board():
    scene = Scene(step="westeros", kings_landing="stark *").set("stark", power=18).draw(second="game-of-thrones")
    assert scene.power("stark") == 19


def test_taking_blackwater_changes_supply_only_with_the_next_supply_card():
    scene = Scene(step="marches").do("march", origin="stoney-sept", order="march", to={"blackwater": {"footman": 1}})
    assert scene.supply("lannister") == 2
    assert scene.jump("westeros").draw("supply").supply("lannister") == 4


def test_supply_stops_at_six():
    scene = Scene(step="westeros", blackwater="lannister *", highgarden="lannister *", riverrun="lannister *")
    assert scene.set("lannister", supply=0).draw("supply").supply("lannister") == 6


def test_a_house_reconciles_with_no_more_and_no_fewer_units_than_it_must():
    scene = Scene(step="westeros", winterfell="stark FFK", karhold="stark FF", moat_cailin="stark FF").draw("supply")
    assert (scene.step, scene.status.awaited) == ("reconcile", ("stark",))
    assert scene.refused("disband", house="stark", units={"winterfell": {"knight": 1}}) == {"supply.reconcile"}
    assert scene.refused("disband", house="stark", units={"karhold": {"footman": 2}}) == {"supply.reconcile"}
    assert scene.impossible("disband", house="stark", units={"karhold": {"knight": 1}}) == {"supply.reconcile"}
    assert scene.said("disband", house="tyrell") == []
    scene.do("disband", house="stark", units={"karhold": {"footman": 1}})
    assert (scene["karhold"], scene.step) == ("stark F", "planning")


def test_the_only_way_to_reconcile_is_taken_unasked():
    scene = Scene(step="westeros", winterfell="stark FFFF").draw("supply")
    assert (scene["winterfell"], scene.step) == ("stark FFF", "planning")
    assert "Stark: remove 1 footman from Winterfell" in scene.checklist
