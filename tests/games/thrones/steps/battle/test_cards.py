"""Hands, discards and secrets; the new set; the three-card draw."""

import pytest

from referee.core.patch import combine
from referee.games.thrones.game import GAME
from referee.games.thrones.queries.my_copy import card_patch
from rulebook.thrones.cards import Ability
from tests.games.thrones.steps.battle.field import Field

STARK = ("eddard-stark", "robb-stark", "greatjon-umber", "house-mormont-lord", "ser-rodrik-cassel", "maester-luwin")


def battle(*variants, discards=(), **more):
    """A Stark footman attacks two Lannister knights."""
    field = Field(*variants, **{"riverrun": "stark F march", "harrenhal": "lannister KK"} | more)
    return field.set("stark", discards=discards).march("riverrun", "harrenhal")


@pytest.mark.parametrize(
    ("card", "rule"),
    [
        ("eddard-stark", "house-cards.discard"),
        ("mace-tyrell", "house-cards.play"),
        ("stark-new-1", "house-cards.new-set"),
        ("gandalf", "house-cards.play"),
        (None, "house-cards.play"),
    ],
)
def test_each_side_must_play_a_card_from_its_hand(card, rule):
    assert battle(discards=STARK[:1]).refused("cards", attacker=card, defender="vargo-hoat") == {rule}


@pytest.mark.parametrize(("returns", "discards"), [(True, ()), (False, ("catelyn-stark",))])
def test_the_seventh_card_needs_no_naming_and_brings_the_hand_back(returns, discards):
    field = battle(discards=STARK, options={"seventh_card_returns": returns}).do("cards", defender="vargo-hoat")
    assert field.position.houses["stark"].discards == discards


def test_melisandre_taking_the_last_card_brings_the_hand_back():
    field = battle(discards=STARK[:5], harrenhal="baratheon KK").cards("catelyn-stark", "melisandre")
    assert len(field.do("use-ability", card="maester-luwin").hand("stark")) == 7


def test_secret_cards_can_be_replaced_stay_hidden_and_are_revealed_by_an_entry_of_their_own():
    field = battle().do("pick-card", house="stark", cards=["robb-stark"])
    field.do("pick-card", house="stark", cards=["eddard-stark"])
    assert GAME.secret_of(field.rule("pick-card", house="stark", cards=["robb-stark"])[0]) == "stark"
    assert "Eddard" not in field.story
    for seat in (None, "lannister"):
        assert "eddard" not in GAME.view(field.position, seat).model_dump_json()
    assert GAME.status(field.facts, field.position).awaited == ("lannister",)
    assert (
        field.refused("cards")
        == field.refused("pick-card", house="tyrell", cards=["mace-tyrell"])
        == {"house-cards.play"}
    )
    assert field.do("pick-card", house="lannister", cards=["vargo-hoat"]).step == "battle-cards"
    assert (field.do("cards").totals(), field.position.secrets) == ((4, 4), {})


def test_the_tablet_can_enter_for_a_side_with_no_phone():
    field = battle().do("pick-card", house="stark", cards=["eddard-stark"])
    assert field.do("cards", defender="tyrion-lannister").totals() == (4, 6)


def test_in_the_three_card_draw_one_is_drawn_blind_and_two_go_back_to_the_hand():
    field = battle("random-cards")
    assert field.refused("pick-card", house="stark", cards=STARK[:1]) == {"random-cards.draw"}
    assert field.refused("pick-card", house="stark", cards=STARK[:1] * 3) == {"random-cards.draw"}
    field.do("pick-card", house="stark", cards=STARK[:3])
    assert field.refused("cards", defender="vargo-hoat") == {"random-cards.draw"}
    field.do("cards", defender="vargo-hoat", draw={"attacker": 3})
    assert field.position.houses["stark"].discards == ("greatjon-umber",)


@pytest.mark.parametrize(("played_before", "hand"), [(3, 3), (4, 7)])
def test_in_the_three_card_draw_the_discards_return_after_the_fifth_card(played_before, hand):
    field = battle("random-cards", discards=STARK[:played_before]).cards("catelyn-stark", "vargo-hoat")
    assert len(field.hand("stark")) == hand


def test_in_the_three_card_draw_melisandre_cannot_leave_a_hand_below_three():
    field = battle("random-cards", discards=STARK[:3], harrenhal="baratheon KK").cards("catelyn-stark", "melisandre")
    assert len(field.do("use-ability", card="maester-luwin").hand("stark")) == 7


# The values of the new cards below are made up.


def new_cards(*abilities, theirs=(), lannister="lannister-new-2", **board):
    """Stark shows a card of strength 4 with these abilities, and Lannister one of strength 0."""
    facts = combine(card_patch("stark-new-1", 4, abilities=abilities), card_patch(lannister, 0, abilities=theirs))
    return battle("new-house-cards", **board).do("cards", attacker="stark-new-1", defender=lannister, facts=facts)


def test_a_new_card_is_asked_for_when_first_shown_and_then_known():
    field = battle("new-house-cards").cards("stark-new-1", "lannister-new-2")
    assert (field.step, field.refused("read-cards")) == ("battle-reveal", {"house-cards.new-set"})
    assert field.do("read-cards", facts=card_patch("stark-new-1", 5, swords=1, name="Made up")).step == "battle-reveal"
    assert field.do("read-cards", facts=card_patch("lannister-new-2", 1)).totals() == (6, 5)
    assert field["harrenhal"] == "lannister K"
    assert field.table.answers["cards"]["stark-new-1"]["name"] == "Made up"


def test_the_two_sets_are_never_mixed():
    refused = battle("new-house-cards").refused("cards", attacker="robb-stark", defender="lannister-new-2")
    assert refused == {"house-cards.new-set"}


def test_the_new_tywin_is_worth_the_power_spent_on_him():
    field = new_cards(lannister="tywin-lannister-new", theirs=[Ability(does="spend-power")])
    assert field.refused("use-ability", power=6) == {"house-cards.tywin"}
    assert (field.do("use-ability", power=3).totals(), field.power("lannister")) == ((5, 7), 2)


@pytest.mark.parametrize("effect", ["cancel-ability", "cancel-strength"])
def test_the_new_tywin_is_0_when_his_ability_is_cancelled_or_ignored(effect):
    field = new_cards(Ability(does=effect), lannister="tywin-lannister-new", theirs=[Ability(does="spend-power")])
    assert (field.totals(), field.power("lannister")) == ((5, 4), 5)


def test_an_ability_applied_by_hand_is_a_term_of_its_own():
    field = new_cards(Ability(does="by-hand")).do("use-ability", strength=-2)
    assert field.totals() == (3, 4)
    assert field.position.verdict.tallies["attacker"].terms[-1].rule == "thrones.house-cards.new-abilities"


def test_a_card_may_have_two_effects():
    field = new_cards(Ability(does="march-again"), Ability(does="gain-power", when="win", amount=3))
    assert (field.do("retreat", to="blackwater")["harrenhal"], field.power("stark")) == ("stark F march", 8)


def test_a_card_that_stops_the_blade():
    facts = combine(
        card_patch("stark-new-1", 1, abilities=[Ability(does="block-blade")]), card_patch("greyjoy-new-1", 0)
    )
    field = battle("new-house-cards", harrenhal="greyjoy F")
    assert field.do("cards", attacker="stark-new-1", defender="greyjoy-new-1", facts=facts).winner == "stark"


def test_a_house_with_one_card_is_not_awaited():
    field = battle(discards=STARK)
    assert GAME.status(field.facts, field.position).awaited == ("lannister",)
