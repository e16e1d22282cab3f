"""Each page and each warning belongs to the right moment, whatever has been mended."""

import pytest

from referee.journal.access import give_seat
from referee.journal.backup import restore
from referee.journal.rows import read_game
from tests.journal.racing import go_to
from tests.pages.test_mend import HOUSES, LATER, MARCHING, NEXT_ROUND, WRONG, at_line, thrones
from tests.tables import enter, start_game
from tests.ui.tester import Tester

REVEAL = {"do": "reveal-orders"}
PAST = "in-past"  # the look of the bar


def plan(house):
    home = {"stark": "white-harbor", "lannister": "riverrun", "baratheon": "dragonstone"}[house]
    return {"do": "plan", "house": house, "orders": {home: "defence"}}


def planning(journal, *entries):
    return thrones(journal, WRONG, *LATER, *NEXT_ROUND, *entries)


@pytest.mark.parametrize("mends", [1, 2])
@pytest.mark.parametrize("handed_in", [0, 1, 2])
@pytest.mark.parametrize("revealed", [False, True])
def test_the_line_from_before_a_mend_warns_of_choices_that_were_revealed_after_it(journal, mends, handed_in, revealed):
    game = planning(journal, *map(plan, HOUSES[:handed_in]))
    old = journal.open(game).head.id
    at_line(journal, game, 3).tap("line:remove")
    if mends == 2:
        at_line(journal, game, 4).tap("line:remove")
    enter(journal, game, plan("baratheon"), *[REVEAL] * revealed)
    tablet = Tester(journal, game=game, page="log").tap(f"line:{old}", "rewind:go")
    assert ("have been seen" in tablet.text()) == revealed


def test_nor_is_the_warning_missing_on_the_mended_line_if_the_reveal_was_on_the_old_one(journal):
    game = planning(journal, plan("stark"))
    tablet = at_line(journal, game, 3).tap("line:remove")
    mended = journal.open(game).head.id
    tablet.tap("undo")
    enter(journal, game, REVEAL)
    go_to(journal, game, mended)
    assert journal.open(game).secrets_seen


@pytest.mark.parametrize("reveal_is", ["undone", "removed"])
def test_the_warning_lasts_while_a_carried_choice_that_was_seen_stands(journal, reveal_is):
    game = planning(journal, plan("stark"), REVEAL)
    if reveal_is == "undone":
        Tester(journal, game=game).tap("undo")
    at_line(journal, game, 3 if reveal_is == "undone" else 10).tap("line:remove")
    enter(journal, game, plan("lannister"))
    assert journal.open(game).secrets_seen
    Tester(journal, game=game).tap("undo")
    assert journal.open(game).secrets_seen


def test_a_seat_is_asked_to_choose_again_until_it_has_and_can_start_from_its_old_orders(journal):
    game = planning(journal, plan("stark") | {"orders": {"karhold": "march", "white-harbor": "raid"}})
    phone = Tester(journal, seat=give_seat(journal.store, game, "stark"))
    at_line(journal, game, 3).tap("line:remove")
    assert "Stark must choose again" in at_line(journal, game, 4).tap("line:remove").text()
    assert "no unit in Karhold" in phone.refresh().text()
    assert "which order in Winterfell" in phone.tap("as-before").text()
    assert "choose again" not in phone.tap("token:support", "send").text()
    orders = journal.open(game).table.position.secrets["stark"].orders
    assert orders == {"winterfell": "support", "white-harbor": "raid"}


def test_a_seat_learns_why_even_if_its_last_choice_still_fits(journal):
    one_time = {"do": "plan-one-time", "house": "stark", "area": "karhold", "order": "recruit"}
    entries = [*MARCHING, WRONG, *LATER, *NEXT_ROUND, one_time, plan("stark")]
    game = start_game(journal, "thrones", entries, players=HOUSES, variants=["one-time-orders"])
    at_line(journal, game, 3).tap("line:remove")
    assert "no unit in Karhold" in Tester(journal, seat=give_seat(journal.store, game, "stark")).text()


def changing_a_march(journal):
    game = planning(journal)
    return game, at_line(journal, game, 3).tap("line:change")


@pytest.mark.parametrize(
    "way", [("menu:pack", "go:match"), ("menu:pack", "go:game"), ("menu:files", "menu", "menu:match")]
)
def test_a_page_about_the_present_leads_on_to_the_present(journal, way):
    _, tablet = changing_a_march(journal)
    assert PAST not in tablet.tap("area:karhold", "area:castle-black", "menu", *way).sent
    assert "A mend is half done" in tablet.text()
    assert "go:castle-black:knight" in tablet.tap("mend:continue").controls()


def test_going_back_in_the_log_shows_where_the_game_then_stands(journal):
    game, tablet = changing_a_march(journal)
    tablet.tap("menu", "menu:log", f"line:{journal.open(game).undo_to}", "rewind:go")
    assert PAST not in tablet.sent and "mend:continue" in tablet.controls()


@pytest.mark.parametrize("way", [("go:rules",), ("menu", "menu:sketch"), ("menu", "menu:calculators")])
def test_what_is_asked_from_the_past_is_about_the_past_and_leads_back_there(journal, way):
    _, tablet = changing_a_march(journal)
    assert "The past: Round 1" in tablet.tap(*way).text()
    if "query" in tablet.controls():
        assert "knight" not in tablet.tap("query", value="what is in Karhold").text()
    assert "instead of" in tablet.tap("go:game").text()


def test_the_past_has_a_what_if_of_its_own(journal):
    _, tablet = changing_a_march(journal)
    tablet.tap("menu", "menu:sketch", "clear-board", "menu", "menu:pack", "menu", "menu:sketch")
    assert "sketch:again" not in tablet.controls()


@pytest.mark.parametrize("page", ["log", "sketch"])
def test_a_mend_that_ends_elsewhere_costs_no_tap_and_no_page(journal, page):
    game, tablet = changing_a_march(journal)
    tablet.tap("menu", f"menu:{page}")
    Tester(journal, game=game).tap("mend:give-up")
    assert tablet.refresh().device.route["page"] == page
    assert tablet.tap("menu", "menu:match").device.route["page"] == "match"


def test_an_open_menu_outlasts_a_reload_but_not_another_address(journal):
    game = thrones(journal)
    tablet = Tester(journal, game=game).tap("menu").reload()
    assert "menu:log" in tablet.controls()
    for address in ({"game": game, "page": "log"}, {}):
        elsewhere = Tester(journal, memory=tablet.frame["memory"], **address)
        assert "menu:settings" not in elsewhere.controls()
        assert "menu:settings" not in Tester(journal, memory=elsewhere.frame["memory"], game=game).controls()


def test_a_game_that_gets_new_ids_keeps_its_half_done_mend_and_knows_its_carried_choices(journal):
    game = planning(journal, plan("stark"), REVEAL)
    at_line(journal, game, 10).tap("line:remove")
    at_line(journal, game, 3).tap("line:change")
    with journal.store.transaction() as db:
        stored = read_game(db, game)
    copy = restore(journal, stored, "copy")
    assert journal.open(copy).secrets_seen
    assert "go:karhold:knight" in Tester(journal, game=copy).tap("mend:continue").controls()
