"""Match the board by pointing: a piece in hand, moving and removing, and the way back from each."""

from random import Random

import pytest

from referee.games.thrones.game import GAME
from tests.games.thrones.screens.battlefield import at_the_cards, position_of, totals
from tests.games.thrones.screens.moments import MOMENTS, acting, at
from tests.games.thrones.screens.table import Tablet
from tests.games.thrones.screens.test_properties import edited
from tests.games.thrones.steps.battle.field import Field


def matching(journal, field=None):
    return at(journal, field or acting("marches"), page="match")


def saved(tablet, *taps):
    return position_of(tablet.device.journal, tablet.tap(*taps, "match:save").game)


def test_a_piece_stays_in_hand_and_is_a_ship_on_water(journal):
    taps = ("piece:tyrell:knight", "area:oldtown", "area:oldtown", "area:redwyne-straits", "area:kings-landing")
    position = saved(matching(journal), *taps)
    assert [position.areas[area].units for area in ("oldtown", "redwyne-straits")] == [{"knight": 2}, {"ship": 1}]
    assert (position.occupier("kings-landing"), position.orders["oldtown"]) == ("tyrell", "unknown")
    assert "kings-landing" not in position.neutral


def test_a_unit_displaces_another_house_and_a_token_goes_to_the_army(journal):
    taps = ("piece:tyrell:footman", "area:winterfell", "piece:stark:token", "area:pyke", "area:karhold")
    areas = saved(matching(journal), *taps).areas
    assert (areas["winterfell"].house, areas["winterfell"].units) == ("tyrell", {"footman": 1})
    assert [(areas[area].house, areas[area].token) for area in ("pyke", "karhold")] == [
        ("greyjoy", True),
        ("stark", True),
    ]


def test_an_army_moves_with_all_that_is_its_own_and_leaves_its_token(journal):
    field = acting("marches", riverrun="stark KFf*# defence").set(one_time={"riverrun": "supply-train"})
    position = saved(matching(journal, field), "tool:move", "area:riverrun", "area:moat-cailin")
    assert position.areas["moat-cailin"] == field.position.areas["riverrun"].but(token=False)
    assert (position.orders["moat-cailin"], position.one_time) == ("defence", {"moat-cailin": "supply-train"})
    assert (position.areas["riverrun"].token, position.occupier("riverrun")) == (True, None)
    assert sorted(position.houses["stark"].placed) == ["defence", "march-star"]


def test_an_army_joins_its_own_house_and_changes_places_with_another(journal):
    tablet = matching(journal).tap("drop", value="winterfell seagard").tap("drop", value="lannisport highgarden")
    position = saved(tablet)
    assert (position.areas["seagard"].units, position.orders["seagard"]) == ({"footman": 3}, "march-star")
    assert [(position.occupier(area), position.orders[area]) for area in ("lannisport", "highgarden")] == [
        ("tyrell", "defence"),
        ("lannister", "march"),
    ]


@pytest.mark.parametrize("target", ["karhold", "kings-landing", "the-twins", "highgarden"])
def test_a_move_and_its_reverse_leave_nothing_to_save(journal, target):
    there = matching(journal).tap("area:riverrun", "lift", f"area:{target}")
    assert "match:save" in there.controls()
    assert "match:save" not in there.tap(f"area:{target}", "area:riverrun").controls()


@pytest.mark.parametrize("way", ["pyke ironmans-bay", "pyke nowhere", "karhold pyke", "pyke", ""])
def test_a_drop_in_the_sea_or_of_nothing_changes_nothing(journal, way):
    tablet = matching(journal).tap("drop", value=way)
    assert "match:save" not in tablet.controls()
    assert ("Only ships can be in Ironman's Bay." in tablet.text()) == way.endswith("bay")


@pytest.mark.parametrize(("target", "attack"), [("harrenhal", 6), ("searoad-marches", 5)])
def test_a_supporter_that_is_moved_supports_only_from_next_to_the_battle(journal, target, attack):
    tablet = matching(journal, at_the_cards())
    saved(tablet.tap("drop", value=f"stoney-sept {target}"))
    assert totals(tablet) == [attack, 3]


def test_on_a_cleared_board_supply_follows_the_barrels_until_it_is_set(journal):
    tablet = Tablet(journal).tap("menu", "menu:match", "clear-board")
    tablet.tap("piece:stark:footman", "area:riverrun", "area:seagard")
    tablet.tap("piece:tyrell:footman", "supply:5", "area:blackwater", "match:save")
    assert [tablet.position.houses[house].supply for house in ("stark", "tyrell")] == [3, 5]


def test_otherwise_supply_is_only_proposed(journal):
    tablet = Tablet(journal).tap("menu", "menu:match", "piece:stark:footman", "area:riverrun")
    assert "proposed" in tablet.controls()["supply:2"]["class"]
    assert tablet.controls()["supply:1"]["aria-pressed"] == "true"
    assert tablet.tap("tab:houses", "by-barrels", "match:save").position.houses["stark"].supply == 2


def test_removing_takes_off_an_army_and_a_neutral_force(journal):
    position = saved(matching(journal, Field(pyke="greyjoy FK raid")), "tool:remove", "area:pyke", "area:the-eyrie")
    assert ("pyke" in position.areas, "the-eyrie" in position.neutral) == (False, False)


@pytest.mark.parametrize("moment", MOMENTS)
def test_whatever_the_tools_do_can_be_saved_and_is_undone_step_by_step(journal, moment):
    tablet, rng = at(journal, moment, page="match").tap("tool:piece"), Random(moment)
    areas, seen = [name for name in tablet.controls() if name.startswith("area:")], [edited(tablet)]
    for _ in range(4):
        held = [f"area:{area}" for area in seen[-1].areas]
        piece = rng.choice([name for name in tablet.controls() if name.startswith("piece:")])
        adding, moving = (piece, rng.choice(areas)), ("tool:move", rng.choice(held), rng.choice(areas))
        tablet.tap(*rng.choice([adding, moving, moving, ("tool:remove", rng.choice(held))]))
        if (now := edited(tablet)) != seen[-1]:
            assert not any(finding.final for finding in GAME.audit(GAME.components(), now))
            seen.append(now)
    tablet.reload()
    assert [edited(tablet.tap("take-back")) for _ in seen[1:]] == seen[-2::-1]
    assert not {"take-back", "match:save"} & tablet.controls().keys()
