"""Setting up, matching the board, and My copy."""

import pytest

from referee.games.thrones.engine.jumps import JUMPS
from tests.games.thrones.screens.table import NO_RAIDS, REVEAL, Tablet, position_of
from tests.tables import open_journal
from tests.ui.tester import Tester

MATCH = ("menu", "menu:match")


@pytest.fixture
def journal(tmp_path):
    return open_journal(tmp_path)


def new_game(journal):
    return Tester(journal, page="new", title="thrones")


def started(form):
    return position_of(form.device.journal, form.tap("start").device.route["game"])


def test_the_defaults_start_a_game_of_five(journal):
    setup = started(new_game(journal)).setup
    assert (len(setup.players), setup.variants) == (5, ())


def test_variants_follow_the_number_of_players(journal):
    setup = started(new_game(journal).tap("players:3", "variant:three-players", "variant:ports", "players:6")).setup
    assert (len(setup.players), setup.variants) == (6, ("martell", "ports"))


def test_table_options(journal):
    options = started(new_game(journal).tap("players:3", "option:goal:less", "option:outlook", "closed:pyke")).options
    assert (options.outlook, options.closed_areas) == (False, ("pyke",))
    assert options.castles_to_win is not None


@pytest.mark.parametrize("taps", [("players:3", "variant:three-players"), ("players:4",), (), ("players:6",)])
def test_unconfirmed_values_are_shown_until_the_table_agrees(journal, taps):
    assert "check:agree" not in new_game(journal).tap(*taps, "check:agree").controls()
    assert "check:agree" not in new_game(journal).tap(*taps).controls()


def test_a_corrected_start_is_used_by_the_next_game(journal):
    form = new_game(journal).tap("check:correct", "area:white-harbor", "units:footman:less")
    form.tap("area:karhold", "units:knight:more", "area:the-eyrie", "neutral:less")
    form.tap("start-part:tracks", "track:iron-throne:tyrell")
    position = started(new_game(journal))
    assert position.sizes("stark") == {"winterfell": 2, "karhold": 1, "the-shivering-sea": 1}
    assert position.neutral["the-eyrie"] == 5
    assert position.turn_order[:2] == ("tyrell", "baratheon")


def test_my_copy_corrects_icons_and_borders_on_the_map(journal):
    page = Tester(journal, page="my-copy", title="thrones").tap("area:winterfell", "barrels:more", "borders")
    page.tap("area:greywater-watch", "area:karhold")
    tablet = Tablet(journal, [REVEAL, NO_RAIDS]).tap("area:winterfell")
    assert tablet.position.houses["stark"].supply == 2
    assert tablet.lit("hostile") == {"greywater-watch"}
    drawn = "".join(tablet.frame["assets"].values())
    assert (drawn.count('class="t-crossing"'), drawn.count('class="t-barrier"')) == (1, 1)


def test_match_the_board_saves_every_part_as_one_correction(journal):
    tablet = Tablet(journal).tap(*MATCH, "area:white-harbor", "empty")
    tablet.tap("area:kings-landing", "owner:lannister", "units:knight:1", "area:riverrun", "token")
    tablet.tap("tab:houses", "house:stark", "power:6", "supply:2", "discard:robb-stark")
    tablet.tap("tab:tracks", "track:fiefdoms:tyrell", "blade-used")
    position = tablet.tap("tab:round", "round:2", "wildlings:6", "step:marches", "match:save").position
    assert "white-harbor" not in position.areas and "kings-landing" not in position.neutral
    assert (position.areas["riverrun"].house, position.areas["riverrun"].token) == ("lannister", True)
    assert (position.occupier("kings-landing"), position.orders["kings-landing"]) == ("lannister", "unknown")
    stark = position.houses["stark"]
    assert (stark.power, stark.supply, stark.discards) == (6, 2, ("robb-stark",))
    assert (position.holder("fiefdoms"), position.blade_used) == ("tyrell", True)
    assert (position.round, position.wildlings, position.task.step) == (2, 6, "marches")
    assert tablet.tap("undo").position.round == 1


@pytest.mark.parametrize("step", JUMPS)
def test_any_step_can_be_reached_from_the_middle_of_a_battle(journal, step):
    tablet = Tablet(journal, [REVEAL, NO_RAIDS]).tap("area:kingswood", "area:dornish-marches", "token:march")
    tablet.tap(*MATCH, "tab:round", f"step:{step}", "match:save")
    assert tablet.position.battle is None
    assert tablet.units("kingswood") == {"footman": 1}


def test_a_jump_into_the_westeros_phase_keeps_the_cards_to_come(journal):
    tablet = Tablet(journal).tap(*MATCH, "tab:round", "step:mustering", "card:iii:wildling-attack", "match:save")
    assert tablet.tap("no-more").position.task.step == "wildlings"


def test_an_area_that_the_tablet_takes_for_empty_leads_to_its_correction(journal):
    tablet = Tablet(journal, [REVEAL, NO_RAIDS]).tap("area:karhold")
    assert "With no units here, it takes no order." in tablet.text()
    tablet.tap("match:area", "owner:stark", "units:footman:1", "match:save")
    tablet.tap("area:karhold", "area:castle-black", "token:march")
    assert tablet.units("castle-black") == {"footman": 1}


def test_catching_up_to_a_later_round_ends_the_bans_and_readies_the_blade(journal):
    tablet = Tablet(journal, [REVEAL], drawn=["storm-of-swords"], blade_used=True)
    tablet.tap(*MATCH, "tab:round", "round:2", "drawn:rains-of-autumn", "round:3", "step:raids", "match:save")
    assert (tablet.position.round, tablet.position.drawn, tablet.position.blade_used) == (
        3,
        ("rains-of-autumn",),
        False,
    )
