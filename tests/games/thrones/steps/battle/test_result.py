"""The blade, ties, casualties, retreats and the clean-up."""

from tests.games.thrones.steps.battle.field import Field, units


def beaten(*variants, card="greatjon-umber", supply=6, **board):
    """Two Stark knights from Riverrun beat Lannister in Harrenhal. The Greatjon has one sword, and Eddard none."""
    field = Field(*variants, riverrun="stark KK march-star", **board).set("lannister", supply=supply)
    return field.march("riverrun", "harrenhal").cards(card, "cersei-lannister")


def test_the_winner_takes_the_area_and_the_loser_is_routed():
    field = beaten(card="eddard-stark", harrenhal="lannister FF* defence").do("retreat", to="blackwater")
    assert (field["harrenhal"], field["blackwater"], field["riverrun"]) == ("stark KK", "lannister ff", "")
    assert [field.position.houses[house].discards for house in ("stark", "lannister")] == [
        ("eddard-stark",),
        ("cersei-lannister",),
    ]
    assert (field.step, field.position.battle, field.power("lannister")) == ("marches", None, 5)


def test_a_beaten_attacker_goes_home_unasked_and_the_defence_order_stays():
    field = Field(riverrun="stark FF march", harrenhal="lannister F defence").march("riverrun", "harrenhal")
    field.cards("catelyn-stark", "kevan-lannister")
    assert (field["riverrun"], field["harrenhal"], field.step) == ("stark f", "lannister F defence", "marches")
    assert field.story == (
        "Stark plays Catelyn Stark. Lannister plays Kevan Lannister. Lannister beats Stark in Harrenhal, 3 to 2. "
        "Stark loses 1 footman in all. Stark retreats to Riverrun."
    )


def test_fiefdoms_breaks_a_tie_and_the_throne_has_no_say():
    field = Field(riverrun="baratheon F march", harrenhal="stark F").march("riverrun", "harrenhal")
    assert field.cards("salladhor-saan", "catelyn-stark").winner == "stark"


def blade_battle(defenders):
    field = Field(riverrun="stark K march", harrenhal=f"greyjoy {defenders}", seagard="stark K march-star")
    return field.march("riverrun", "harrenhal").cards("house-mormont-lord", "aeron-damphair")


def test_the_blade_is_offered_after_the_cards_and_serves_once_a_round():
    field = blade_battle("F").do("blade")
    assert (field.totals(), field.winner, field.position.blade_used) == ((3, 3), "greyjoy", True)
    field.set(areas=field.position.areas | {"stoney-sept": field.position.areas["seagard"]})
    field.set(orders={"stoney-sept": "march", "the-arbor": "march"}).march("stoney-sept", "harrenhal")
    assert field.cards("ser-rodrik-cassel", "house-blacktyde-captain").winner == "stark"


def test_the_blade_may_be_kept():
    field = blade_battle("F").do("blade", use=False)
    assert (field.winner, field.position.blade_used) == ("stark", False)


def test_nobody_is_asked_about_a_blade_that_would_change_nothing():
    field = blade_battle("K")
    assert (field.winner, field.position.blade_used) == ("greyjoy", False)


def test_the_loser_chooses_its_casualty_and_a_knight_is_one_loss():
    field = beaten(harrenhal="lannister FK")
    assert field.refused("casualties", units=units("FK")) == {"casualties.swords"}
    assert field.refused("casualties", units=units("S")) == {"casualties.choice"}
    assert field.do("casualties", units=units("K")).do("retreat", to="blackwater")["blackwater"] == "lannister f"


def test_a_routed_knight_and_a_fresh_footman_defend_with_1_and_both_die_to_one_sword():
    field = beaten(harrenhal="lannister Fk")
    assert (field.totals()[1], field.step, field.position.sizes("lannister")) == (1, "marches", {})


def test_neither_a_routed_unit_nor_a_siege_engine_can_be_the_casualty():
    field = beaten("siege-engines", harrenhal="lannister FKEf")
    assert field.refused("casualties", units=units("E")) == {"siege-engine.casualties"}
    assert field.refused("casualties", units=units("FF")) == {"routed.casualties", "casualties.swords"}


def test_a_retreat_must_take_the_empty_area_rather_than_break_supply():
    field = beaten(card="eddard-stark", supply=0, harrenhal="lannister FF", blackwater="lannister F")
    assert field.offered("to") == {"stoney-sept", "crackclaw-point"}
    assert field.refused("retreat", to="blackwater") == {"retreat.supply"}


def test_of_two_retreats_that_break_supply_the_cheaper_is_taken():
    board = {"blackwater": "lannister F", "stoney_sept": "lannister FF", "crackclaw_point": "tyrell F"}
    field = beaten(card="eddard-stark", supply=0, harrenhal="lannister FK", **board)
    assert field.refused("retreat", to="stoney-sept", lose=units("FK")) == {"retreat.supply"}
    assert field.refused("retreat", to="blackwater") == {"retreat.supply"}
    assert field.do("retreat", to="blackwater", lose=units("F"))["blackwater"] == "lannister Fk"


def test_routed_units_count_for_supply():
    board = {"blackwater": "lannister ff", "stoney_sept": "tyrell F", "crackclaw_point": "tyrell F"}
    assert beaten(card="eddard-stark", supply=0, harrenhal="lannister K", **board)["blackwater"] == "lannister ff"


def test_units_that_retreat_to_a_march_order_cannot_use_it_and_the_others_can():
    field = beaten(card="eddard-stark", harrenhal="lannister K", blackwater="lannister F march")
    field.do("retreat", to="blackwater")
    assert field.refused("march", **field.marching("blackwater", "the-reach", "K")) == {"routed.march"}
    assert field.march("blackwater", "the-reach", "F")["blackwater"] == "lannister k"


def test_no_retreat_to_the_attackers_empty_start_area_or_onto_an_enemy_power_token():
    field = beaten(card="eddard-stark", harrenhal="lannister F", stoney_sept="tyrell *")
    for area in ("riverrun", "stoney-sept", "seagard", "blackwater-bay", "harrenhal"):
        assert field.refused("retreat", to=area) == {"retreat.defender"}
    assert field.refused("retreat") == {"retreat.nowhere"}


def test_no_retreat_into_an_empty_enemy_home_area_or_a_neutral_force():
    field = Field(harrenhal="tyrell KK march", riverrun="stark F").march("harrenhal", "riverrun")
    assert field.cards("margaery-tyrell", "catelyn-stark").refused("retreat", to="lannisport") == {"retreat.defender"}
    field = Field(harrenhal="tyrell KK march", blackwater="stark F").march("harrenhal", "blackwater")
    assert field.cards("margaery-tyrell", "catelyn-stark").refused("retreat", to="kings-landing") == {
        "retreat.defender"
    }


def test_a_retreat_may_go_by_ship():
    field = Field(harrenhal="tyrell KK march", riverrun="stark F", ironmans_bay="stark s").march(
        "harrenhal", "riverrun"
    )
    assert (
        field.cards("margaery-tyrell", "catelyn-stark").do("retreat", to="flints-finger")["flints-finger"] == "stark f"
    )


def test_with_nowhere_to_go_all_are_destroyed_and_nobody_picks_a_casualty():
    field = beaten(harrenhal="lannister FK", blackwater="tyrell F", stoney_sept="tyrell F", crackclaw_point="tyrell *")
    assert (field.step, field.position.sizes("lannister")) == ("marches", {})


def test_the_table_may_allow_a_retreat_that_the_rules_forbid():
    field = beaten(card="eddard-stark", harrenhal="lannister FF")
    assert field.do("retreat", to="riverrun", overrule=["thrones.retreat.defender"])["riverrun"] == "lannister ff"


def test_an_attacker_that_left_an_enemy_home_without_a_token_cannot_come_back():
    for token, left in ((False, ""), (True, "stark f*")):
        field = Field(lannisport="stark F march", riverrun="tyrell KK").march("lannisport", "riverrun", token=token)
        assert field.cards("catelyn-stark", "margaery-tyrell")["lannisport"] == left


def test_a_beaten_attacker_counts_once_for_supply_and_in_its_port():
    board = {"winterfell": "stark FF", "port_of_winterfell": "stark SSS march", "bay_of_ice": "tyrell SSS"}
    field = Field("ports", **board).set("stark", supply=1).march("port-of-winterfell", "bay-of-ice")
    assert field.cards("catelyn-stark", "margaery-tyrell")["port-of-winterfell"] == "stark sss"


def test_a_split_march_whose_attacker_has_no_supply_to_come_back_to_is_warned_of_and_loses_it():
    board = {"winterfell": "stark FF", "seagard": "stark F", "riverrun": "stark FFK march", "harrenhal": "tyrell KK"}
    field = Field(**board).set("stark", supply=1)
    march = field.marching("riverrun", "harrenhal") | {"to": {"harrenhal": units("K"), "seagard": units("F")}}
    assert [(one.rule, one.level) for one in field.rule("march", **march)[1].findings] == [
        ("thrones.march.supply", "reminder")
    ]
    assert field.do("march", **march).cards("catelyn-stark", "margaery-tyrell")["riverrun"] == "stark F"


def test_a_house_that_retakes_its_home_does_not_inherit_the_march_order_there():
    field = Field(riverrun="lannister KK march", lannisport="stark F march").march("riverrun", "lannisport")
    assert field.cards("tywin-lannister", "catelyn-stark")["lannisport"] == "lannister KK"


def test_beaten_ships_may_retreat_to_their_own_port_as_far_as_it_has_room():
    board = {"winterfell": "stark F", "port_of_winterfell": "stark SS", "bay_of_ice": "stark SS"}
    field = Field("ports", sunset_sea="tyrell SSS march", **board).march("sunset-sea", "bay-of-ice")
    assert field.cards("margaery-tyrell", "catelyn-stark")["port-of-winterfell"] == "stark SSs"


def test_beaten_ships_may_not_retreat_to_another_houses_port():
    field = Field("ports", sunset_sea="tyrell SSS march", bay_of_ice="lannister S").march("sunset-sea", "bay-of-ice")
    assert field.cards("margaery-tyrell", "vargo-hoat").position.sizes("lannister") == {}


def test_second_edition_an_empty_home_area_has_no_garrison():
    field = Field(riverrun="stark F march").march("riverrun", "lannisport")
    assert (field.step, field["lannisport"]) == ("marches", "stark F")
    assert Field(riverrun="stark F march", lannisport="lannister F").march("riverrun", "lannisport").totals() == (1, 1)


def test_a_port_is_captured_once_the_battle_for_its_land_is_over():
    board = {"lannisport": "lannister F", "port_of_lannisport": "lannister SS"}
    field = Field("ports", riverrun="stark KK march", **board).march("riverrun", "lannisport")
    field.cards("eddard-stark", "vargo-hoat").do("retreat", to="stoney-sept")
    assert field.do("capture-port", ships=2)["port-of-lannisport"] == "stark SS"


def test_a_retreat_that_is_overruled_for_its_area_still_pays_for_supply():
    field = beaten(card="eddard-stark", supply=0, harrenhal="lannister FFF")
    assert field.do("retreat", to="riverrun", overrule=["thrones.retreat.defender"])["riverrun"] == "lannister ff"


def test_the_result_stays_in_view_until_the_next_entry():
    field = beaten(harrenhal="lannister F")
    assert (field.step, field.totals()) == ("marches", (7, 1))
    assert field.do("march", origin="the-arbor").position.verdict is None


def test_the_blade_declared_with_the_cards_is_spent_whatever_it_changes():
    field = Field(seagard="greyjoy KK march", riverrun="stark F").march("seagard", "riverrun")
    field.do("cards", attacker="euron-crows-eye", defender="maester-luwin", blade=True)
    assert field.position.blade_used and field.totals() == (8, 1)


def test_the_blade_cannot_be_declared_twice_a_round_nor_by_a_bystander():
    spent = Field(seagard="greyjoy KK march", riverrun="stark F").march("seagard", "riverrun").set(blade_used=True)
    assert spent.refused("cards", attacker="euron-crows-eye", defender="maester-luwin", blade=True) == {"blade.use"}
    absent = Field(seagard="lannister KK march", riverrun="stark F").march("seagard", "riverrun")
    assert absent.refused("cards", attacker="vargo-hoat", defender="maester-luwin", blade=True) == {"blade.use"}
