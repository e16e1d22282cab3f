"""Match the board saves what it shows: in a battle, on the Round tab and on the tracks."""

import pytest

from tests.games.thrones.screens.battlefield import at_the_cards, position_of, totals
from tests.games.thrones.screens.moments import acting, at
from tests.games.thrones.steps.battle.field import Field

MATCH = ("menu", "menu:match")
NO_DEFENDER = ("units:knight:0", "units:footman:0")


def saved(tablet, *taps):
    return position_of(tablet.device.journal, tablet.tap(*MATCH, *taps, "match:save").game)


def test_the_attackers_are_edited_where_they_fight(journal):
    tablet = at(journal, at_the_cards())
    assert "owner:lannister" not in tablet.tap(*MATCH, "area:riverrun").controls()
    position = saved(tablet, "attackers:knight:1", "attack-with:march-star")
    assert (position.battle.units, position.sizes("lannister")) == ({"footman": 1, "knight": 1}, {"stoney-sept": 1})
    assert totals(tablet) == [3 + 1 + 1, 3]


@pytest.mark.parametrize("taps", [("empty",), NO_DEFENDER])
def test_a_defender_that_is_cleared_away_does_not_fight(journal, taps):
    position = saved(at(journal, at_the_cards()), *taps)
    assert (position.battle, position.verdict, position.houses["lannister"].discards) == (None, None, ())
    assert (position.occupier("riverrun"), position.areas["riverrun"].units) == (
        "lannister",
        {"footman": 1, "knight": 2},
    )


def test_without_attackers_there_is_no_battle(journal):
    position = saved(at(journal, at_the_cards()), "attackers:knight:0", "attackers:footman:0")
    assert (position.battle, position.occupier("riverrun")) == (None, "stark")


def test_another_defender_begins_the_battle_again(journal):
    position = saved(at(journal, at_the_cards()), "owner:tyrell")
    assert (position.battle.defender.house, position.task.step) == ("tyrell", "battle-support")


@pytest.mark.parametrize("tap", ["supports:None", "token:defence", "owner:tyrell"])
def test_a_supporter_that_is_corrected_supports_no_longer(journal, tap):
    tablet = at(journal, at_the_cards())
    saved(tablet, "area:stoney-sept", tap)
    assert totals(tablet) == [5, 3]


@pytest.mark.parametrize(
    "taps",
    [
        ("tab:round", "step:planning", "step:marches"),
        ("tab:round", "step:marches"),
        ("tab:round", "round:4", "round:3"),
        ("tab:round", "round:8", "step:raids", "step:westeros", "step:marches", "round:3"),
        ("area:highgarden", "units:knight:0", "units:footman:0", "units:footman:1", "units:knight:1"),
        (
            *("area:riverrun", "empty", "area:pyke", "owner:tyrell", "owner:greyjoy"),
            *("area:riverrun", "routed:footman:1", "units:footman:1", "units:knight:1"),
        ),
        ("area:kings-landing", "token", "token"),
        ("area:winterfell", "one-time:recruit", "one-time:young-wolf", "one-time:young-wolf"),
        ("tab:houses", "house:stark", "discard:robb-stark", "discard:robb-stark"),
    ],
)
def test_taps_that_are_taken_back_leave_nothing_to_save(journal, taps):
    assert "match:save" not in at(journal, acting("marches"), page="match").tap(*taps).controls()


def test_a_slip_on_the_step_row_costs_no_edit(journal):
    edits = ("area:pyke", "token:raid", "routed:knight:1", "tab:round")
    position = saved(
        at(journal, acting("marches")), "tab:round", "round:4", "step:raids", *edits, "step:planning", "step:raids"
    )
    assert (position.orders["pyke"], position.areas["pyke"].routed) == ("raid", {"knight": 1})


def marched():
    scene = acting("marches", karhold="stark F march").march("karhold", "castle-black")
    return scene.jump("consolidate")


def test_going_on_from_marches_gives_a_spent_army_no_new_order(journal):
    tablet = at(journal, marched())
    position = saved(tablet, "tab:round", "step:marches")
    assert "castle-black" not in position.orders and "march" in position.houses["stark"].placed
    assert (position.orders["lannisport"], position.areas["seagard"].routed) == ("march", {"knight": 1})


def test_going_on_from_the_marches_of_a_later_round_gives_every_army_an_order(journal):
    position = saved(at(journal, marched()), "area:pyke", "token:raid", "tab:round", "round:4", "step:marches")
    assert {area: order for area, order in position.orders.items() if order != "unknown"} == {"pyke": "raid"}
    assert (position.orders["castle-black"], position.houses["stark"].placed) == ("unknown", ())
    assert (position.areas["seagard"].routed, position.blade_used, position.drawn) == ({}, False, ())


def test_a_jump_within_the_westeros_phase_keeps_its_ban_and_its_cards(journal):
    position = saved(at(journal, "muster"), "tab:round", "step:auction-kings-court")
    assert "feast-for-crows" in position.drawn
    assert [task.step for task in position.stack] == ["planning", "wildlings", "auction"]


def test_four_of_five_houses_on_a_track_put_the_fifth_last(journal):
    order = ("tyrell", "stark", "greyjoy", "lannister")
    position = saved(at(journal, Field()), "tab:tracks", *(f"track:iron-throne:{house}" for house in order))
    assert position.turn_order == (*order, "baratheon")
