from tests.games.thrones.steps.battle.field import Field


def harrenhal(*variants, **others):
    """A Stark knight attacks a Lannister footman."""
    return Field(*variants, **{"riverrun": "stark K march", "harrenhal": "lannister F"} | others).march(
        "riverrun", "harrenhal"
    )


def test_with_no_support_in_reach_the_battle_opens_at_the_cards():
    field = harrenhal(seagard="stark K support")
    assert (field.step, field.totals()) == ("battle-cards", (2, 1))


def test_offered_support_may_be_declined():
    field = harrenhal(blackwater="tyrell KK support").do("support", declined=["blackwater"])
    assert (field.totals(), field["blackwater"]) == ((2, 1), "tyrell KK support")
    assert field.story == "Support from Blackwater is declined."


def test_one_support_order_serves_two_battles():
    field = harrenhal(blackwater="stark K support-star", lannisport="stark F march-star", stoney_sept="lannister F")
    assert field.do("support", attacker=["blackwater"]).totals() == (5, 1)
    field.cards("eddard-stark", "cersei-lannister")
    field.do("retreat", to="stoney-sept").march("lannisport", "stoney-sept")
    assert field.do("support", attacker=["blackwater"]).totals() == (5, 1)


def test_footmen_on_the_coast_cannot_support_at_sea():
    field = Field(
        the_golden_sound="lannister S march",
        ironmans_bay="stark S",
        riverrun="lannister K support",
        sunset_sea="tyrell S support",
    ).march("the-golden-sound", "ironmans-bay")
    assert field.refused("support", attacker=["riverrun"]) == {"support.land-and-sea"}
    assert field.do("support", attacker=["sunset-sea"]).totals() == (2, 1)


def test_ships_support_a_battle_on_the_coast():
    field = Field(seagard="stark F march", riverrun="lannister F", ironmans_bay="greyjoy SS support")
    assert field.march("seagard", "riverrun").do("support", defender=["ironmans-bay"]).totals() == (1, 3)


def test_in_the_rains_of_autumn_a_knight_and_a_footman_add_2_and_a_march_bonus_stays_legal():
    field = Field(riverrun="stark F unknown", harrenhal="lannister F", blackwater="stark FK support")
    field.set(drawn=("rains-of-autumn",)).march("riverrun", "harrenhal", order="march-star")
    assert field.do("support", attacker=["blackwater"]).totals() == (4, 1)


def test_who_may_not_support():
    field = harrenhal(blackwater="stark F support", stoney_sept="tyrell F defence", seagard="tyrell F support")
    assert field.refused("support", defender=["blackwater"]) == {"support.declare"}
    assert field.refused("support", attacker=["blackwater"], defender=["blackwater"]) == {"support.declare"}
    for area in ("stoney-sept", "seagard", "harrenhal", "crackclaw-point"):
        assert field.refused("support", attacker=[area]) == {"support.adjacent"}


def test_support_that_the_table_allows_is_counted():
    field = harrenhal(blackwater="stark F support", seagard="tyrell K support")
    assert field.do("support", attacker=["seagard"], overrule=["thrones.support.adjacent"]).totals() == (4, 1)


def test_routed_supporters_add_nothing():
    assert harrenhal(blackwater="stark Fk support").do("support", attacker=["blackwater"]).totals() == (3, 1)


def test_unknown_orders_are_named_in_the_one_call_for_support():
    field = harrenhal(harrenhal="lannister F unknown", blackwater="stark F unknown", stoney_sept="tyrell F unknown")
    field.do("support", attacker=["blackwater"], orders={"harrenhal": "defence-star"})
    assert (field.step, field.totals()) == ("battle-cards", (3, 3))
    assert (field["blackwater"], field["stoney-sept"]) == ("stark F support", "tyrell F unknown")


def test_a_defence_order_that_is_unknown_is_asked_for_unless_it_is_banned():
    assert harrenhal(harrenhal="lannister F unknown").step == "battle-support"
    field = Field(riverrun="stark K march", harrenhal="lannister F unknown").set(drawn=("storm-of-swords",))
    assert field.march("riverrun", "harrenhal").step == "battle-cards"


def test_a_third_support_order_needs_a_star():
    field = harrenhal(blackwater="tyrell F unknown", stoney_sept="tyrell F unknown", crackclaw_point="tyrell F unknown")
    assert field.refused("support", attacker=["blackwater", "stoney-sept", "crackclaw-point"]) == {"orders.stars"}


def test_ships_in_a_port_support_their_sea_and_never_the_land():
    board = {"port_of_lannisport": "lannister SS support", "lannisport": "lannister F"}
    field = Field("ports", ironmans_bay="stark S march", the_golden_sound="lannister S", **board)
    field.march("ironmans-bay", "the-golden-sound")
    assert field.do("support", defender=["port-of-lannisport"]).totals() == (1, 3)
    field = Field("ports", riverrun="stark F march", stoney_sept="stark F support", **board)
    assert field.march("riverrun", "lannisport").refused("support", defender=["port-of-lannisport"]) == {"port.support"}


def test_support_from_a_port_into_the_other_sea_of_its_land_is_a_question_while_its_token_is_unread():
    board = {"winterfell": "stark F", "port_of_winterfell": "stark SS support", "the_shivering_sea": "stark S unknown"}
    field = Field("ports", the_narrow_sea="baratheon S march", **board).march("the-narrow-sea", "the-shivering-sea")
    (question,) = field.rule("support", defender=["port-of-winterfell"])[1].questions
    assert field.do("support", defender=["port-of-winterfell"], facts=question.fix).totals() == (1, 3)


def test_the_house_bound_by_the_lions_deceit_supports_only_against_lannister_attacks():
    field = Field("one-time-orders", riverrun="tyrell K march", harrenhal="lannister F", blackwater="stark K support")
    field.set(deceived="stark").march("riverrun", "harrenhal")
    assert field.refused("support", attacker=["blackwater"]) == {"one-time.lion-deceit"}
    field = Field("one-time-orders", riverrun="lannister K march", harrenhal="tyrell F", blackwater="stark K support")
    field.set(deceived="stark").march("riverrun", "harrenhal")
    assert field.do("support", defender=["blackwater"]).totals() == (2, 3)


def test_strength_5_takes_kings_landing_with_no_cards():
    field = Field(blackwater="lannister KK march-star").march("blackwater", "kings-landing")
    assert (field.step, field["kings-landing"], field.totals()) == ("marches", "lannister KK", (5, 5))
    assert ("kings-landing" in field.position.neutral, len(field.hand("lannister"))) == (False, 7)


def test_strength_4_may_not_march_on_kings_landing():
    field = Field(blackwater="lannister KK march")
    assert field.refused("march", **field.marching("blackwater", "kings-landing")) == {"neutral.attack"}
    field.march("blackwater", "kings-landing", overrule=["thrones.neutral.attack"])
    assert field["kings-landing"] == "lannister KK"


def test_another_house_may_support_against_a_neutral_force_and_nobody_for_it():
    field = Field(blackwater="lannister KK march", kingswood="tyrell F unknown").march("blackwater", "kings-landing")
    assert field.refused("support") == {"neutral.attack"}
    assert "neutral.no-cards" in field.refused("support", defender=["kingswood"])
    assert field.do("support", attacker=["kingswood"])["kings-landing"] == "lannister KK"


def test_a_starred_support_that_is_still_possible_lets_the_march_begin():
    field = Field(blackwater="lannister FK march", kingswood="lannister F unknown").march("blackwater", "kings-landing")
    assert field.refused("support", attacker=["kingswood"]) == {"neutral.attack"}
    field.do("support", attacker=["kingswood"], orders={"kingswood": "support-star"})
    assert field["kings-landing"] == "lannister FK"
