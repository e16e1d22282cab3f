import pytest

from referee.games.thrones.game import GAME
from referee.games.thrones.model.position import Holding
from referee.text import render
from tests.games.thrones.scene import Scene

CASTLES = ["moat-cailin", "seagard", "riverrun", "harrenhal", "crackclaw-point"]


def stark_with(castles, *variants, **table):
    """Stark holds Winterfell, White Harbor and more, and a footman next to the empty Flint's Finger."""
    scene = Scene(*variants, **table)
    held = {area: Holding(house="stark", token=True) for area in CASTLES[: castles - 2]}
    held["greywater-watch"] = Holding(house="stark", units={"footman": 1})
    return scene.set(areas=scene.position.areas | held, neutral={}).jump("marches")


def one_more(scene):
    return scene.do("march", origin="greywater-watch", order="march", to={"flints-finger": {"footman": 1}})


@pytest.mark.parametrize(
    ("variants", "table", "needed"),
    [
        ((), {}, 7),
        ((), {"players": 4}, 7),
        ((), {"players": 3}, 8),
        ((), {"players": 3, "options": {"castles_to_win": 7}}, 7),
        (("martell",), {}, 6),
    ],
)
def test_a_house_wins_at_once_with_enough_castles(variants, table, needed):
    assert one_more(stark_with(needed - 2, *variants, **table)).status.outcome is None
    scene = one_more(stark_with(needed - 1, *variants, **table))
    assert (scene.status.outcome.ending, scene.status.outcome.winners) == ("castles", ("stark",))
    assert not GAME.offers(scene.facts, scene.position)
    assert scene.refused("no-more-marches") == {"victory.instant"}


def test_a_correction_takes_a_win_back():
    scene = one_more(stark_with(6))
    scene.correct(areas={"seagard": None})
    assert scene.status.outcome is None and scene.step == "marches"


def after_round_ten(scene):
    return scene.set(round=10).jump("consolidate").do("consolidate").status.outcome


def level(**options):
    """Each house has only its home. Lannister and Tyrell lead on supply."""
    scene = Scene(options=options, karhold="stark F")
    for house in ("stark", "baratheon", "greyjoy"):
        scene.set(house, supply=1)
    return scene


def test_after_round_ten_the_most_castles_win():
    assert Scene().set(round=9).jump("consolidate").do("consolidate").status.outcome is None
    outcome = after_round_ten(Scene())
    assert (outcome.ending, render(outcome.text)) == (
        "last-round",
        "Stark wins with the most cities and strongholds: 2.",
    )


def test_a_final_tie_goes_by_supply_then_power_then_the_throne():
    assert after_round_ten(level().set("lannister", supply=5, power=9)).winners == ("tyrell",)
    assert after_round_ten(level().set("tyrell", power=6)).winners == ("tyrell",)
    assert after_round_ten(level()).winners == ("lannister",)
    assert after_round_ten(level(final_tie="shared")).winners == ("lannister", "tyrell")


def test_second_edition_land_areas_do_not_break_a_final_tie():
    scene = Scene(karhold="stark F", castle_black="stark F", the_twins="stark F").set("stark", supply=5)
    assert after_round_ten(scene).winners == ("baratheon",)


@pytest.mark.parametrize("support", [{}, {"riverrun": "lannister F support"}])
def test_a_peaceful_move_that_takes_the_last_castle_wins_before_the_marchs_battle(support):
    six = dict.fromkeys(("white_harbor", "moat_cailin", "harrenhal", "crackclaw_point", "the_reach"), "stark *")
    scene = Scene(step="marches", greywater_watch="stark FF march", seagard="lannister K", **six | support)
    scene.do("march", origin="greywater-watch", to={"flints-finger": {"footman": 1}, "seagard": {"footman": 1}})
    assert scene.status.outcome.winners == ("stark",)
    assert GAME.offers(scene.facts, scene.position) == []


def test_a_home_that_is_left_for_an_attack_wins_the_game_for_its_house_at_once():
    six = dict.fromkeys(("moat_cailin", "seagard", "harrenhal", "crackclaw_point", "the_reach"), "stark *")
    scene = Scene(step="marches", winterfell="lannister KK march", white_harbor="stark F", **six)
    assert scene.march("winterfell", "white-harbor").status.outcome.winners == ("stark",)


def test_an_attack_on_the_last_castle_wins_only_when_it_is_won():
    six = dict.fromkeys(("white_harbor", "moat_cailin", "harrenhal", "crackclaw_point", "the_reach"), "stark *")
    scene = Scene(step="marches", greywater_watch="stark KK march", seagard="lannister F", **six)
    assert scene.march("greywater-watch", "seagard").cards("eddard-stark", "vargo-hoat").status.outcome is None
    assert scene.do("retreat", to="the-twins").status.outcome.winners == ("stark",)


def test_a_retreat_into_an_empty_castle_can_win():
    six = dict.fromkeys(("white_harbor", "moat_cailin", "harrenhal", "crackclaw_point", "the_reach"), "stark *")
    scene = Scene(step="marches", greywater_watch="stark F", seagard="lannister KK march", **six)
    scene.march("seagard", "greywater-watch").cards("vargo-hoat", "catelyn-stark").do("retreat", to="flints-finger")
    assert scene.status.outcome.winners == ("stark",)


def test_nothing_is_tidied_up_for_a_round_that_never_comes():
    scene = Scene(step="consolidate", winterfell="stark Fk unknown").set(round=10, blade_used=True)
    scene.do("consolidate", areas=["winterfell"])
    assert scene.status.outcome and scene.checklist == ["Stark: take 2 power, which makes 7"]
