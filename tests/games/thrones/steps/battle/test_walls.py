"""Fortifications and siege engines, with the examples of the rulebook."""

import pytest

from tests.games.thrones.steps.battle.field import Field

NORTH = ("winterfell", "karhold", "castle_black", "white_harbor", "moat_cailin", "seagard", "the_twins", "the_fingers")
EIGHT_BUILT = dict.fromkeys(NORTH, "stark F#")


def consolidating(*variants, **board):
    return Field("fortifications", *variants, step="consolidate", **board)


def test_baratheon_takes_3_power_in_kings_landing_or_builds_in_place_of_all_of_it():
    field = consolidating(kings_landing="baratheon FF consolidate").do("consolidate")
    assert (field["kings-landing"], field.power("baratheon")) == ("baratheon FF", 8)
    field = consolidating(kings_landing="baratheon FF consolidate").do("fortify", area="kings-landing")
    assert (field["kings-landing"], field.power("baratheon"), field.position.round) == ("baratheon FF#", 5, 2)


def test_building_names_an_unknown_order():
    assert consolidating(blackwater="stark F unknown").do("fortify", area="blackwater")["blackwater"] == "stark F#"


def test_where_no_fortification_can_be_built():
    board = {"winterfell": "stark F# consolidate", "port_of_winterfell": "stark S consolidate"}
    field = consolidating("ports", karhold="stark F defence", bay_of_ice="stark S unknown", **board)
    assert field.refused("fortify", area="winterfell") == {"fortification.where"}
    assert field.refused("fortify", area="port-of-winterfell") == {"fortification.where"}
    assert "fortification.where" in field.refused("fortify", area="bay-of-ice")
    assert field.refused("fortify", area="karhold") == field.refused("fortify", area="pyke") == {"fortification.build"}


def test_there_is_no_tenth_fortification():
    field = consolidating(riverrun="tyrell F#", blackwater="tyrell F consolidate", **EIGHT_BUILT)
    assert field.refused("fortify", area="blackwater") == {"fortification.limit"}


def test_the_last_fortification_goes_by_turn_order():
    field = consolidating(riverrun="lannister F consolidate", blackwater="tyrell F consolidate", **EIGHT_BUILT)
    assert field.refused("fortify", area="blackwater") == {"fortification.limit"}
    field.do("consolidate", areas=["riverrun"], more=True)
    assert field.do("fortify", area="blackwater")["blackwater"] == "tyrell F#"


@pytest.mark.parametrize(("defenders", "totals"), [("FF#", (3, 3)), ("FF", (6, 2))])
def test_three_knights_from_blackwater_against_two_footmen_in_kings_landing(defenders, totals):
    field = Field(
        "fortifications", blackwater="lannister KKK march", kings_landing=f"baratheon {defenders} consolidate"
    )
    assert field.march("blackwater", "kings-landing").totals() == totals


def test_knights_on_the_attacking_side_count_1_even_with_robb_and_the_defenders_keep_their_2():
    board = {"blackwater": "stark K support", "stoney_sept": "tyrell K support"}
    field = Field("fortifications", riverrun="stark KK march", harrenhal="tyrell K#", **board)
    field.march("riverrun", "harrenhal").do("support", attacker=["blackwater"], defender=["stoney-sept"])
    assert field.cards("robb-stark", "margaery-tyrell").totals() == (5, 6)
    assert field["harrenhal"] == "tyrell K#"


def test_a_fortification_goes_with_the_last_unit_even_over_a_power_token():
    assert (
        Field("fortifications", riverrun="stark F# march").march("riverrun", "seagard", token=True)["riverrun"]
        == "stark *"
    )
    assert (
        Field("fortifications", riverrun="stark FF# march").march("riverrun", "seagard", "F")["riverrun"] == "stark F#"
    )


def test_a_fortification_is_never_captured():
    field = Field("fortifications", riverrun="stark FF march", harrenhal="lannister F#").march("riverrun", "harrenhal")
    field.cards("eddard-stark", "vargo-hoat").do("retreat", to="blackwater")
    assert (field["harrenhal"], field["blackwater"]) == ("stark FF", "lannister f")


def test_a_beaten_attacker_comes_back_to_no_fortification():
    field = Field("fortifications", riverrun="stark F# march", harrenhal="lannister KK").march("riverrun", "harrenhal")
    assert field.cards("catelyn-stark", "vargo-hoat")["riverrun"] == "stark f"


def test_11_against_9_before_kings_landing_and_only_the_attacking_engine_is_lost():
    field = Field(
        "siege-engines",
        blackwater="lannister KE march",
        crackclaw_point="stark FE support",
        kings_landing="baratheon KKK defence-star",
        blackwater_bay="baratheon S support",
    ).march("blackwater", "kings-landing")
    assert field.do("support", attacker=["crackclaw-point"], defender=["blackwater-bay"]).totals() == (11, 9)
    field.cards("vargo-hoat", "renly-baratheon")
    assert (field["blackwater"], field["crackclaw-point"]) == ("lannister k", "stark FE support")


@pytest.mark.parametrize(
    ("target", "defenders", "totals"),
    [("stoney_sept", "F", (0, 1)), ("stoney_sept", "F#", (4, 2)), ("harrenhal", "E", (4, 0)), ("seagard", "F", (4, 1))],
)
def test_a_siege_engine_counts_4_against_walls_and_otherwise_0(target, defenders, totals):
    field = Field("siege-engines", "fortifications", riverrun="stark E march", **{target: f"tyrell {defenders}"})
    assert field.march("riverrun", target.replace("_", "-")).totals() == totals


def test_a_knight_and_a_siege_engine_are_both_lost_to_one_sword():
    field = Field("siege-engines", riverrun="stark KK march", harrenhal="lannister KE").march("riverrun", "harrenhal")
    assert field.cards("greatjon-umber", "vargo-hoat").position.sizes("lannister") == {}


def test_a_siege_engine_goes_by_ship_but_not_to_sea():
    field = Field("siege-engines", riverrun="stark E march", ironmans_bay="stark S")
    assert field.refused("march", **field.marching("riverrun", "ironmans-bay")) == {"march.terrain"}
    assert field.march("riverrun", "flints-finger")["flints-finger"] == "stark E"


def mustering(*variants, **board):
    field = Field(*variants, step="westeros", riverrun="stark F", **board).set(round=2)
    return field.do("westeros", cards=["mustering", "last-days-of-summer", "last-days-of-summer"], icons=0)


def test_a_siege_engine_costs_2_or_1_as_an_upgrade():
    new, upgrade = (
        {"at": "riverrun", "unit": "siege_engine"},
        {"at": "riverrun", "unit": "siege_engine", "upgrade": True},
    )
    assert mustering("siege-engines").do("muster", house="stark", recruits=[new])["riverrun"] == "stark FE"
    recruits = [upgrade, {"at": "riverrun", "unit": "footman"}]
    assert mustering("siege-engines").do("muster", house="stark", recruits=recruits)["riverrun"] == "stark FE"
    assert mustering("siege-engines").refused("muster", house="stark", recruits=[new, upgrade]) == {"muster.points"}


def test_a_house_has_three_siege_engines():
    field = mustering("siege-engines", karhold="stark EEE")
    refused = field.refused("muster", house="stark", recruits=[{"at": "riverrun", "unit": "siege_engine"}])
    assert refused == {"siege-engine.unit"}
