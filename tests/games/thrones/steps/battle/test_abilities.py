"""Every ability of the base set and of Martell's cards for it, played through the tracker."""

import pytest

from tests.games.thrones.steps.battle.field import Field

# Cards of strength 1 with no ability and no sword, or as near as the house has.
PLAIN = {"stark": "ser-rodrik-cassel", "tyrell": "margaery-tyrell"}


def fight(attacker, defender, *variants, **board):
    """The march from Riverrun on Harrenhal."""
    field = Field(*variants, riverrun=f"{attacker} march", harrenhal=defender, **board)
    return field.march("riverrun", "harrenhal")


@pytest.mark.parametrize(("house", "card", "total"), [("stark", "robb-stark", 9), ("lannister", "vargo-hoat", 6)])
def test_robb_and_vargo_hoat_add_1_for_each_attacker_of_their_kind(house, card, total):
    assert fight(f"{house} FKK", "tyrell F").cards(card, PLAIN["tyrell"]).totals() == (total, 2)


def test_victarion_doubles_attacking_ships_and_not_supporting_ones():
    field = Field(ironmans_bay="greyjoy SS march", the_golden_sound="stark S", sunset_sea="greyjoy S support")
    field.march("ironmans-bay", "the-golden-sound").do("support", attacker=["sunset-sea"])
    assert field.cards("victarion-greyjoy", PLAIN["stark"]).totals() == (5, 2)


def test_robb_does_nothing_in_defence():
    assert fight("tyrell F", "stark KK").cards(PLAIN["tyrell"], "robb-stark").totals() == (2, 6)


def test_a_routed_knight_counts_0_whatever_a_card_adds_to_knights():
    made_up = {"cards": {"robb-stark": {"abilities": [{"does": "unit-bonus", "unit": "knight", "amount": 1}]}}}
    field = fight("tyrell F", "stark Kk").do("cards", attacker=PLAIN["tyrell"], defender="robb-stark", facts=made_up)
    assert field.totals() == (2, 5)


def test_catelyn_doubles_the_defence_order():
    assert fight("tyrell F", "stark F defence-star").cards(PLAIN["tyrell"], "catelyn-stark").totals() == (2, 5)


def test_luwin_takes_back_a_card_but_not_himself():
    field = (
        fight("tyrell F", "stark KK").set("stark", discards=("eddard-stark",)).cards(PLAIN["tyrell"], "maester-luwin")
    )
    assert field.refused("use-ability", card="maester-luwin") == {"house-cards.luwin"}
    assert field.do("use-ability", card="eddard-stark").position.houses["stark"].discards == ("maester-luwin",)


@pytest.mark.parametrize(("defender", "power"), [("F", 7), ("KK", 5)])
def test_jaime_gains_2_power_on_a_win(defender, power):
    field = fight("lannister K", f"tyrell {defender}").cards("ser-jaime-lannister", PLAIN["tyrell"])
    assert field.power("lannister") == power


def test_jaime_gains_no_more_than_the_pool_has():
    field = fight("lannister K", "tyrell F").set("lannister", power=19).cards("ser-jaime-lannister", PLAIN["tyrell"])
    assert field.power("lannister") == 20


def test_cersei_removes_one_of_the_losers_orders_anywhere():
    board = {"winterfell": "stark F defence", "karhold": "stark F consolidate", "oldtown": "tyrell F defence"}
    field = fight("lannister KK", "stark F defence", **board).cards("cersei-lannister", PLAIN["stark"])
    assert field.offered("area") == {"winterfell", "karhold"}
    assert field.refused("use-ability", area="oldtown") == field.refused("skip-ability") == {"house-cards.cersei"}
    assert field.do("use-ability", area="winterfell")["winterfell"] == "stark F"


def test_cersei_removes_a_lone_known_order_unasked_but_never_an_unknown_one():
    field = fight("lannister KK", "stark F", karhold="stark F defence").cards("cersei-lannister", PLAIN["stark"])
    assert field["karhold"] == "stark F"
    field = fight("lannister KK", "stark F", karhold="stark F unknown").cards("cersei-lannister", PLAIN["stark"])
    assert field.do("skip-ability")["karhold"] == "stark F unknown"


def test_cersei_may_remove_a_one_time_order():
    field = fight("lannister KK", "stark F", "one-time-orders", winterfell="stark F defence")
    field.set(one_time={"winterfell": "recruit"}).cards("cersei-lannister", PLAIN["stark"])
    field.do("use-ability", area="winterfell", one_time=True)
    assert (field.position.one_time, field["winterfell"]) == ({}, "stark F defence")


def test_renly_upgrades_a_footman_that_fought():
    field = fight("baratheon FF", "stark F").cards("renly-baratheon", PLAIN["stark"]).do("use-ability")
    assert field.do("retreat", to="blackwater")["harrenhal"] == "baratheon FK"


def test_renly_cannot_upgrade_a_supporting_footman():
    field = fight("baratheon K", "stark F", blackwater="baratheon F support").do("support", attacker=["blackwater"])
    assert field.cards("renly-baratheon", PLAIN["stark"]).step == "battle-retreat"


def test_renly_needs_a_spare_knight():
    field = fight("baratheon FK", "stark F", dragonstone="baratheon KKK")
    assert field.cards("renly-baratheon", PLAIN["stark"]).step == "battle-retreat"


def test_melisandre_pays_1_power_to_discard_a_card_from_the_losers_hand():
    field = fight("stark F", "baratheon KK").cards(PLAIN["stark"], "melisandre")
    assert field.refused("use-ability", card=PLAIN["stark"]) == {"house-cards.melisandre"}
    field.do("use-ability", card="eddard-stark")
    assert (field.power("baratheon"), set(field.position.houses["stark"].discards)) == (
        4,
        {"eddard-stark", PLAIN["stark"]},
    )


def test_melisandre_without_power_does_nothing():
    field = fight("stark F", "baratheon KK").set("baratheon", power=0)
    assert field.cards(PLAIN["stark"], "melisandre").step == "marches"


def test_salladhor_saan_silences_only_the_opponents_supporting_ships():
    board = {"ironmans_bay": "stark SS support", "the_golden_sound": "baratheon S support"}
    field = Field(seagard="stark F march", riverrun="baratheon K", **board).march("seagard", "riverrun")
    field.do("support", attacker=["ironmans-bay"], defender=["the-golden-sound"])
    assert field.cards(PLAIN["stark"], "salladhor-saan").totals() == (2, 3)


def test_asha_removes_a_support_or_consolidate_order_next_to_the_battle():
    board = {"blackwater": "tyrell F consolidate", "stoney_sept": "stark F defence", "seagard": "stark F support"}
    field = fight("greyjoy KK", "stark F", **board).cards("asha-greyjoy", PLAIN["stark"])
    assert field.offered("area") == {"blackwater"}
    assert (field.do("use-ability", area="blackwater")["blackwater"], field.power("greyjoy")) == ("tyrell F", 5)


def test_balon_takes_away_the_strength_of_a_card_and_leaves_its_swords():
    field = fight("lannister KK", "greyjoy F").cards("tywin-lannister", "balon-greyjoy")
    assert (field.totals(), field.position.sizes("greyjoy")) == ((4, 1), {"the-arbor": 1})


def test_loras_kills_a_fighting_footman_before_the_totals():
    field = fight("tyrell F", "stark FF", blackwater="stark F support").do("support", defender=["blackwater"])
    field.cards("ser-loras-tyrell", PLAIN["stark"])
    assert (field.totals(), field["harrenhal"], field["blackwater"]) == ((3, 3), "stark F", "stark F support")


def test_loras_kills_the_only_opposing_unit_and_wins_whatever_the_support_and_cards():
    field = fight("tyrell F", "stark F", blackwater="stark KKK support").do("support", defender=["blackwater"])
    assert (field.cards("ser-loras-tyrell", "eddard-stark").winner, field["harrenhal"]) == ("tyrell", "tyrell F")


def test_brienne_removes_the_defence_order_for_good():
    field = fight("tyrell F", "stark K defence-star").cards("brienne-of-tarth", "catelyn-stark")
    assert (field.totals(), field["harrenhal"]) == ((1, 2), "stark K")


def test_the_queen_of_thorns_does_nothing_to_base_tywin():
    field = fight("lannister F", "tyrell FF").cards("tywin-lannister", "queen-of-thorns")
    assert (field.totals(), field.position.sizes("tyrell")) == ((4, 2), {})


def test_the_queen_of_thorns_cancels_before_an_immediate_ability_acts():
    field = fight("tyrell K", "martell F", "martell").cards("queen-of-thorns", "ellaria-sand")
    assert (field.totals(), field.step) == ((2, 2), "battle-retreat")


def test_the_queen_of_thorns_cancels_an_ability_on_a_win():
    assert fight("lannister K", "tyrell F").cards("ser-jaime-lannister", "queen-of-thorns").power("lannister") == 5


def test_obara_has_a_sword_only_when_she_attacks():
    assert fight("martell K", "stark F", "martell").cards("obara-sand", "catelyn-stark").position.sizes("stark") == {}
    assert fight("stark F", "martell K", "martell").cards("catelyn-stark", "obara-sand")["riverrun"] == "stark f"


def test_ellarias_new_knight_fights_in_this_battle():
    field = fight("stark K", "martell F", "martell").cards(PLAIN["stark"], "ellaria-sand").do("use-ability")
    assert (field.totals(), field["harrenhal"]) == ((3, 3), "martell K")
    assert fight("martell F", "stark K", "martell").cards("ellaria-sand", PLAIN["stark"]).totals() == (2, 3)


def test_doran_takes_the_opponents_token_and_leaves_the_track_alone():
    field = fight("martell KK", "lannister F", "martell").cards("doran-martell", "vargo-hoat")
    assert field.offered("track") == {"kings-court"}
    field.do("use-ability", track="kings-court")
    assert (field.position.holder("kings-court"), field.position.tracks["kings-court"][0]) == ("martell", "lannister")


def test_a_use_that_goes_against_an_unconfirmed_card_is_a_question_and_no_refusal():
    field = fight("martell KK", "lannister F", "martell").cards("doran-martell", "vargo-hoat")
    ruling = field.rule("use-ability", track="fiefdoms")[1]
    assert (ruling.refusals, [one.rule for one in ruling.questions]) == ((), ["thrones.house-cards.doran"])


def test_arianne_kills_the_last_attacker_so_martell_retreats_and_nobody_gains_the_area():
    field = fight("stark K", "martell F", "martell").cards(PLAIN["stark"], "arianne-martell")
    field.do("use-ability", unit="knight").do("retreat", to="blackwater")
    assert (field.winner, field["harrenhal"], field["blackwater"]) == ("stark", "", "martell f")


def test_second_edition_loras_does_not_march_on_mace_kills_no_footman_and_robb_picks_no_retreat():
    assert fight("tyrell KK", "stark F").cards("ser-loras-tyrell", PLAIN["stark"])["harrenhal"] == "tyrell KK"
    assert fight("tyrell F", "stark FFK").cards("mace-tyrell", PLAIN["stark"])["harrenhal"] == "stark FFK"
    field = fight("stark KK", "tyrell F").cards("robb-stark", PLAIN["tyrell"])
    assert field.table.game.status(field.facts, field.position).awaited == ("tyrell",)


def test_an_ability_that_names_no_target_means_the_only_one_and_must_choose_among_several():
    def arianne_loses_to(army):
        field = Field("martell", kingswood=f"baratheon {army} march", storms_end="martell F")
        return field.march("kingswood", "storms-end").cards("ser-davos-seaworth", "arianne-martell")

    assert arianne_loses_to("K").do("use-ability").position.verdict.lost["attacker"] == {"knight": 1}
    assert arianne_loses_to("FK").refused("use-ability") == {"house-cards.arianne"}
