"""Ask the board and What if, tap by tap."""

from random import Random

import pytest

from referee.games.thrones.game import GAME
from referee.games.thrones.model.ids import VARIANTS
from referee.journal.access import give_seat
from referee.journal.game_list import list_games
from referee.pages.sketch import open_sketch
from referee.ui.seat_view import SeatView
from tests.games.thrones.screens.moments import MOMENTS, acting, at
from tests.games.thrones.screens.table import REVEAL, Tablet, position_of
from tests.tables import enter, open_journal
from tests.ui.tester import Tester

WHAT_IF = ("menu", "menu:sketch")
FLEET = ("piece:greyjoy:knight", "area:pyke", "area:ironmans-bay")
SIEGE = (
    *("piece:lannister:knight", "area:lannisport", "area:lannisport"),
    *("piece:stark:footman", "area:riverrun", "area:riverrun", "area:seagard", "area:seagard"),
)
ATTACK = ("tab:ask", "area:lannisport", "area:riverrun", "attack")


def board(journal, *taps):
    return Tester(journal).tap("home:sketch:thrones", *taps)


def kept(journal):
    found = open_sketch(Tester(journal).device, None, "thrones")
    return found and found.position


def lit(screen, *lights):
    return {
        name.removeprefix("area:") for name, about in screen.controls().items() if about.get("data-light") in lights
    }


def pressed(screen, name):
    return screen.controls()[name]["aria-pressed"] == "true"


def test_an_army_shows_where_it_can_go_by_ship_and_any_other_area_says_why_not(journal):
    screen = board(journal, *FLEET, "tab:ask", "area:pyke")
    assert lit(screen, "open") == {"flints-finger", "greywater-watch", "seagard", "riverrun"}
    assert "rule:thrones.transport.chain" in screen.tap("place:seagard").controls()
    assert "No Pyke does not border Lannisport, and no chain" in screen.tap("area:lannisport").text()


def test_what_is_assumed_is_said_and_takes_one_tap_to_change(journal):
    screen = board(journal, *SIEGE, "tab:ask", "area:riverrun", "area:seagard")
    assert "The supply of Stark: 6 Assumed." in screen.text() and "March +0   Assumed." in screen.text()
    assert "at most 1 footman" in screen.tap("supply:2").text()
    assert "No The order in Riverrun is Defence +1." in screen.tap("order:riverrun:defence").text()
    assert "Assumed" not in screen.text()


def test_a_refusal_for_want_of_stars_offers_the_place_at_court(journal):
    screen = board(journal, "piece:tyrell:footman", "area:oldtown", "tab:ask", "area:oldtown", "area:highgarden")
    screen.tap("order:oldtown:march-minus", "ask:back", "ask:back", "tab:area", "area:the-reach", "area:blackwater")
    screen.tap("tab:ask", "area:the-reach", "order:the-reach:march", "ask:back", "area:blackwater", "area:stoney-sept")
    assert "march" not in screen.controls()
    assert "March +1" in screen.tap("court:tyrell:1").text() and "march" in screen.controls()


def test_the_other_questions(journal):
    screen = board(journal, *SIEGE, *FLEET, "tab:ask", "area:riverrun")
    assert lit(screen.tap("ask:raid"), "hostile") == {"lannisport"}
    assert lit(screen, "maybe") == {"harrenhal", "stoney-sept"}
    assert lit(screen.tap("ask:support"), "open") == {"lannisport", "harrenhal", "stoney-sept", "seagard"}
    assert lit(screen.tap("ask:attackers"), "hostile") == {"lannisport", "pyke"}
    assert lit(screen.tap("ask:supporters"), "open") == {"lannisport", "seagard", "ironmans-bay"}
    assert "Ship The Golden Sound" in screen.tap("ask:muster").text() and "Ship Ironman's" not in screen.text()
    assert (
        "From supply 4 up"
        in screen.tap("tab:area", "piece:stark:knight", "area:seagard", "area:riverrun")
        .tap("tab:ask", "ask:supply")
        .text()
    )
    assert "1 unit would have to go." in screen.tap("supply:3").text()


def test_an_attack_fills_in_the_calculator_and_goes_on_to_the_board(journal):
    screen = board(journal, *SIEGE, *ATTACK)
    assert "The attacker wins, 4 against 2." in screen.text()
    assert "Defender wins 4" in screen.tap("back:seagard:defender").text()  # a tie, and Stark is higher on Fiefdoms
    screen.tap("back:seagard:defender", "attacker:by-name", "card:kevan-lannister", "attack:losses")
    assert pressed(screen, "loser:defender") and pressed(screen, "hits:1")
    assert lit(screen, "open") == {"seagard", "harrenhal", "stoney-sept"}
    assert "The attack came from Lannisport" in screen.tap("area:lannisport").text()
    screen.tap("place:seagard", "conclude")
    position = kept(journal)
    assert (position.occupier("riverrun"), position.areas["seagard"].routed) == ("lannister", {"footman": 1})
    assert position.houses["lannister"].discards == ("kevan-lannister",)
    assert kept(screen.tap("take-back").device.journal).occupier("riverrun") == "stark"


def test_supply_decides_between_retreats_and_a_beaten_attacker_goes_back(journal):
    screen = board(journal, *SIEGE, *ATTACK, "attack:losses", "supply:2")
    assert lit(screen, "open") == {"harrenhal", "stoney-sept"}
    assert lit(screen.tap("loser:attacker"), "open") == {"lannisport"}


def test_a_table_that_enters_no_orders_never_runs_out_of_them(journal):
    screen = board(journal, "piece:stark:footman", "area:winterfell", "tab:ask")
    for here, there in [("winterfell", "karhold"), ("karhold", "winterfell")] * 2:
        screen.tap(f"area:{here}", f"area:{there}", "march")
    assert kept(journal).sizes("stark") == {"winterfell": 1}


def test_it_is_kept_until_it_is_cleared_and_is_no_game(journal):
    board(journal, *FLEET, "tab:tracks", "track:fiefdoms:stark", "tab:houses", "house:stark", "discard:robb-stark")
    restarted = open_journal(journal.store.folder)
    position = kept(restarted)
    assert position.sizes("greyjoy") == {"pyke": 1, "ironmans-bay": 1}
    assert (position.holder("fiefdoms"), position.houses["stark"].discards) == ("stark", ("robb-stark",))
    assert list_games(restarted.store) == []
    screen = board(restarted, "tab:table", "start-again")
    assert kept(restarted) is None
    assert kept(screen.tap("take-back").device.journal) == position


def test_the_seventh_discard_brings_the_cards_back(journal):
    screen = board(journal, *FLEET, "tab:houses", "house:stark")
    screen.tap(*[name for name in screen.controls() if name.startswith("discard:")])
    assert kept(journal).houses["stark"].discards == ()


def test_two_devices_share_it_and_neither_undoes_the_other(journal):
    one, other = board(journal, *FLEET), board(journal, "tab:area", "piece:stark:footman")
    one.tap("area:seagard")
    assert other.visit.is_behind(None)
    other.tap("area:karhold")
    assert set(kept(journal).areas) == {"pyke", "ironmans-bay", "seagard", "karhold"}
    assert "take-back" not in one.refresh().controls()


def test_a_tap_that_is_sent_again_after_a_restart_counts_once(journal):
    board(journal, *FLEET).tap_unheard("area:pyke", open_journal(journal.store.folder))
    assert kept(journal).areas["pyke"].units == {"knight": 2}


@pytest.mark.parametrize("damage", [lambda text: text[:40], lambda text: text.replace("pyke", "atlantis")])
def test_a_damaged_sketch_is_told_and_set_aside(journal, damage):
    board(journal, *FLEET)
    file = journal.store.folder / "sketch-thrones.json"
    file.write_text(damaged := damage(file.read_text()))
    screen = board(journal)
    assert "could not be read" in screen.text()
    assert "could not be read" not in screen.tap(*FLEET).text()
    assert [path.read_text() for path in journal.store.folder.glob("damaged-*")] == [damaged]


def test_variants_are_switches_and_pieces_stay_where_they_can(journal):
    screen = board(
        journal, *FLEET, "tool:remove", "area:kings-landing", "tab:table", "variant:ports", "variant:martell"
    )
    screen.tap("tab:area", "piece:martell:footman", "area:salt-shore", "piece:greyjoy:footman", "area:port-of-pyke")
    assert set(kept(journal).neutral) == {"the-eyrie"}
    screen.tap("tab:table", "players:5", "variant:ports")
    assert (set(kept(journal).areas), set(kept(journal).neutral)) == (
        {"pyke", "ironmans-bay"},
        {"the-eyrie", "sunspear"},
    )


@pytest.mark.parametrize("variant", [variant for variant in VARIANTS if variant != "three-players"])
def test_it_can_be_turned_into_a_game(journal, variant):
    screen = board(journal, *SIEGE, "supply:5", "tab:table", f"variant:{variant}", "as-game")
    position = position_of(journal, screen.device.route["game"])
    assert (position.areas, position.setup.variants) == (kept(journal).areas, (variant,))
    assert [position.houses[house].supply for house in ("stark", "lannister")] == [5, 2]
    assert position.task.step == ("fill-queue" if variant == "westeros-queue" else "planning")


def test_an_unconfirmed_border_can_be_answered_for_my_copy(journal):
    screen = board(journal, "piece:greyjoy:footman", "area:sunset-sea", "tab:ask", "area:sunset-sea", "area:summer-sea")
    assert "That depends" in screen.text()
    assert "march" in screen.tap("differs").controls() and journal.my_copy.patch("thrones")


def test_what_if_changes_neither_the_game_nor_the_home_sketch(journal):
    board(journal, *FLEET)
    tablet = Tablet(journal, [REVEAL])
    before = journal.version(tablet.game), kept(journal)
    tablet.tap(*WHAT_IF, "tab:area", "piece:stark:knight", "area:pyke", "tab:table")
    assert "as-game" not in tablet.controls()
    assert (journal.version(tablet.game), kept(journal)) == before


def test_what_if_follows_the_game_until_it_is_touched_and_then_says_that_it_is_behind(journal):
    tablet = Tablet(journal).tap(*WHAT_IF)

    def stands(area):
        view = SeatView(tablet.device, journal.open(tablet.game), None)
        found = open_sketch(tablet.tap("go:rules").device, view, "thrones").position.occupier(area)
        tablet.tap("go:sketch")
        return found

    def put(area):
        enter(
            journal,
            tablet.game,
            {"do": "correct", "position": {"areas": {area: {"house": "tyrell", "units": {"footman": 1}}}}},
        )
        tablet.refresh()

    put("oldtown")
    assert stands("oldtown") == "tyrell"
    tablet.tap("drop", value="winterfell karhold").reload()
    put("starfall")
    assert (stands("karhold"), stands("starfall")) == ("stark", None)
    tablet.tap("sketch:again")
    assert (stands("karhold"), stands("starfall")) == (None, "tyrell")
    assert (
        open_sketch(
            tablet.tap("go:game", "go:rules").device,
            SeatView(tablet.device, journal.open(tablet.game), None),
            "thrones",
        )
        is None
    )


@pytest.mark.parametrize("outlook", [True, False])
def test_what_if_obeys_the_games_word_on_the_outlook(journal, outlook):
    tablet = Tablet(journal, options={"outlook": outlook})
    phone = tablet.phone("baratheon").tap(*WHAT_IF, "tab:table", "variant:ports", "players:6", "tab:ask")
    phone.tap("drop", value="kingswood the-reach").tap("area:the-reach", "area:highgarden", "attack")
    assert ("outlook" in phone.controls()) == outlook


def test_a_seat_sees_its_own_orders_in_what_if(journal):
    tablet = Tablet(journal, [{"do": "plan", "house": "stark", "orders": {"winterfell": "raid"}}])
    for device, words in ((tablet.phone("stark"), "Raid"), (tablet.phone("tyrell"), "an order not yet known")):
        assert device.tap(*WHAT_IF).controls()["area:winterfell"]["aria-label"].endswith(words)


def test_in_a_battle_what_if_can_fight_it_again(journal):
    tablet = at(journal, acting("marches").march("lannisport", "riverrun")).tap(*WHAT_IF)
    assert "attack" in tablet.tap("area:lannisport", "area:riverrun").controls()


def wander(screen, rng, taps):
    for _ in range(taps):
        controls = screen.controls()
        names = [
            name for name in controls if not name.startswith(("go:", "menu", "rule:", "ground:", "as-game", "map:"))
        ]
        groups = {}
        for name in names:
            held = name.startswith("area:") and ("data-drags" in controls[name] or "data-light" in controls[name])
            groups.setdefault("held" if held else name.split(":")[0], []).append(name)
        weights = {"held": 12, "attack": 8, "conclude": 4, "ask": 3, "clear-board": 0.1, "start-again": 0.1}
        (group,) = rng.choices(list(groups), [weights.get(group, 1) for group in groups])
        screen.tap("tab:ask" if group == "tab" and rng.random() < 0.5 else rng.choice(groups[group]))


@pytest.mark.parametrize("moment", MOMENTS)
def test_what_if_takes_any_taps_at_any_moment(journal, moment):
    game = at(journal, moment).game
    phone = Tester(journal, seat=give_seat(journal.store, game, "stark"), locale="de").tap(*WHAT_IF)
    version = journal.version(game)
    wander(phone, Random(moment), 12)
    assert journal.version(game) == version


def test_the_home_sketch_takes_any_taps(journal):
    wander(board(journal, *SIEGE, *FLEET, "tab:ask"), Random(1), 120)
    assert not any(finding.final for finding in GAME.audit(GAME.components(), kept(journal)))
