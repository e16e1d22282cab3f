"""Mending a line of the log."""

import pytest

from referee.core.errors import TableError
from referee.core.mending import Decision
from referee.files.record import read_record
from referee.games import load_game
from referee.journal.access import give_seat
from referee.journal.log import abandoned_lines, log
from referee.journal.mends import decide
from referee.journal.notes import note_game
from tests.formats.test_formats import SAMPLES, unpacked
from tests.journal.backups import restored, saved
from tests.tables import enter, open_journal, start_game
from tests.ui.tester import Tester

HOUSES = ["stark", "lannister", "baratheon"]
MARCHING = [{"do": "reveal-orders"}, {"do": "no-more-raids"}]
NEXT_ROUND = [
    {"do": "no-more-marches"},
    {"do": "consolidate"},
    {"do": "westeros", "cards": ["last-days-of-summer"] * 3},
]


def march(origin, target, unit="knight", order="march", **more):
    return {"do": "march", "from": origin, "to": {target: {unit: 1}}, "order": order, **more}


WRONG = march("winterfell", "karhold")
LATER = [march("lannisport", "riverrun"), march("kingswood", "the-reach", "footman")]
ONWARD = march("white-harbor", "widows-watch", "footman", "march-minus")


def thrones(journal, *entries):
    return start_game(journal, "thrones", [*MARCHING, *entries], players=HOUSES)


def at_line(journal, game, number):
    """The tablet, with that line of the log tapped."""
    line = log(journal, game, None, up_to=number, limit=1)[0]
    return Tester(journal, game=game).tap("go:log", f"line:{line.id}")


def units(journal, game, area):
    holding = journal.open(game).table.position.areas.get(area)
    return holding.units if holding else {}


def march_to(tablet, target):
    return tablet.tap("area:winterfell", f"area:{target}", "token:march")


def test_a_removed_march_leaves_the_later_ones_and_is_one_step_of_undo(journal):
    game = thrones(journal, WRONG, *LATER)
    before = journal.open(game).table
    tablet = at_line(journal, game, 3).tap("line:remove")
    assert (units(journal, game, "karhold"), units(journal, game, "riverrun")) == ({}, {"knight": 1})
    assert "Karhold: empty" in tablet.text() and "On the board" not in tablet.text()
    assert [end.length for end in abandoned_lines(journal.store, game, journal.open(game).head.number)] == [3]
    mended = journal.open(game).table
    tablet.tap("undo")
    assert journal.open(game).table == before
    tablet.tap("redo")
    assert journal.open(game).table == mended
    assert "Removed" in tablet.tap("go:log").text()


def test_a_mended_game_replays_and_restores_with_its_undo(journal):
    game = thrones(journal, WRONG, *LATER)
    before = journal.open(game).table.position
    at_line(journal, game, 3).tap("line:remove")
    record = read_record(Tester(journal, game=game, page="files").download("record").encode(), load_game)
    replayed = record.replay()
    assert (replayed.refusals, replayed.table.position) == ([], journal.open(game).table.position)
    again = restored(journal, saved(journal, game))
    Tester(journal, game=again).tap("undo")
    assert journal.open(again).table.position == before


def test_a_half_done_mend_outlasts_a_kill_shows_nowhere_else_and_takes_along_what_was_entered_meanwhile(journal):
    game = thrones(journal, *LATER)
    phone = Tester(journal, seat=give_seat(journal.store, game, "stark"))
    shown = phone.text()
    assert "Enter what happened before" in at_line(journal, game, 3).tap("line:insert").text()
    assert phone.refresh().text() == shown
    enter(journal, game, ONWARD)
    restarted = open_journal(journal.store.folder)
    tablet = march_to(Tester(restarted, game=game).tap("mend:continue"), "castle-black")
    assert "mend" not in tablet.device.route
    assert all(units(restarted, game, area) for area in ("castle-black", "riverrun", "the-reach", "widows-watch"))


def test_a_mend_that_is_given_up_changes_nothing(journal):
    game = thrones(journal, WRONG, *LATER)
    before = journal.open(game)
    tablet = at_line(journal, game, 3).tap("line:change", "mend:give-up")
    after = journal.open(game)
    assert (after.head, after.table, after.notes) == (before.head, before.table, before.notes)
    assert "undo" in tablet.controls()


def test_a_step_that_now_closes_later_or_earlier_is_no_conflict(journal):
    orders = {"winterfell": "march", "lannisport": "consolidate"}
    opening = {"do": "correct", "position": {"orders": orders, "stack": [{"step": "marches"}]}}
    game = start_game(journal, "thrones", [opening, WRONG, NEXT_ROUND[-1]], players=HOUSES)
    tablet = at_line(journal, game, 2).tap("line:remove")
    assert (journal.open(game).table.position.round, units(journal, game, "karhold")) == (2, {})
    assert "Added to close the step" in tablet.tap("go:log").text()
    at_line(journal, game, 2).tap("line:insert", "area:winterfell", "area:castle-black", "march")
    assert (journal.open(game).table.position.round, bool(units(journal, game, "castle-black"))) == (2, True)
    assert "No longer needed" in Tester(journal, game=game, page="log").text()


@pytest.mark.parametrize(("word", "karhold"), [("keep", {"knight": 1}), ("drop", {})])
def test_a_real_conflict_stops_with_its_reasons(journal, word, karhold):
    """Stark has one plain March token, so the inserted march takes the one that the later march named."""
    game = thrones(journal, *LATER, march("white-harbor", "widows-watch", "footman"))
    tablet = at_line(journal, game, 3).tap("line:insert", "area:winterfell", "area:karhold", "token:march")
    assert any(name.startswith("rule:thrones.orders") for name in tablet.controls())
    assert journal.open(game).head.number == 5
    tablet.tap(f"mend:{word}")
    assert bool(units(journal, game, "widows-watch")) == bool(karhold)
    assert ("Overruled" if karhold else "Dropped") in tablet.tap("go:log").text()


@pytest.mark.parametrize(("word", "knights"), [("keep", 3), ("drop", 0)])
def test_a_later_correction_that_would_cancel_the_mend_is_a_conflict(journal, word, knights):
    game = thrones(journal, WRONG, {"do": "correct", "position": {"areas": {"karhold": {"units": {"knight": 3}}}}})
    tablet = at_line(journal, game, 3).tap("line:remove")
    assert "would overwrite" in tablet.text()
    tablet.tap(f"mend:{word}")
    assert units(journal, game, "karhold").get("knight", 0) == knights


def test_a_correction_is_changed_in_match_the_board(journal):
    game = thrones(journal, {"do": "correct", "position": {"wildlings": 4, "houses": {"stark": {"power": 9}}}}, *LATER)
    at_line(journal, game, 3).tap("line:change", "tab:round", "wildlings:6", "match:save")
    now = journal.open(game).table.position
    assert (now.wildlings, now.houses["stark"].power, units(journal, game, "riverrun")) == (6, 9, {"knight": 1})


def test_a_battle_goes_with_its_march_in_one_tap(journal):
    setting = {"do": "correct", "position": {"areas": {"karhold": {"house": "lannister", "units": {"footman": 1}}}}}
    cards = {"do": "cards", "attacker": "catelyn-stark", "defender": "cersei-lannister"}
    game = thrones(journal, setting, WRONG, {"do": "support"}, cards)
    at_line(journal, game, 4).tap("line:remove", "mend:drop")
    now = journal.open(game).table.position
    assert (now.areas["karhold"].house, now.houses["stark"].discards, now.battle) == ("lannister", (), None)


def test_a_removed_entrys_answer_stays_in_the_game_and_in_my_copy(journal):
    answer = {"cards": {"robb-stark": {"swords": 3}}}  # made up
    game = thrones(journal, WRONG | {"facts": answer}, *LATER)
    at_line(journal, game, 3).tap("line:remove")
    assert (journal.open(game).table.answers, journal.my_copy.patch("thrones")) == (answer, answer)


@pytest.fixture
def planned(journal):
    """Stark's phone has handed in an order for Karhold, and Lannister's one for Riverrun."""
    game = thrones(journal, WRONG, *LATER, *NEXT_ROUND)
    enter(journal, game, {"do": "plan", "house": "stark", "orders": {"karhold": "defence"}}, seat="stark")
    enter(journal, game, {"do": "plan", "house": "lannister", "orders": {"riverrun": "raid"}}, seat="lannister")
    return game


def test_a_waiting_choice_is_carried_unseen_and_only_its_seat_learns_why_it_no_longer_fits(journal, planned):
    phones = {house: Tester(journal, seat=give_seat(journal.store, planned, house)) for house in HOUSES}
    tablet = at_line(journal, planned, 3).tap("line:remove")
    secrets = journal.open(planned).table.position.secrets
    assert {house: secret.orders for house, secret in secrets.items()} == {"lannister": {"riverrun": "raid"}}
    assert "Stark must choose again" in tablet.text() and not journal.open(planned).secrets_seen
    _, *reasons = [name for name in phones["stark"].refresh().controls() if name.startswith("rule:thrones.orders")]
    assert reasons == ["rule:thrones.orders.needs-unit"]  # after the open question's own rule
    assert "choose again" not in phones["lannister"].refresh().text()
    assert reasons[0] not in {*tablet.controls(), *tablet.tap("go:log").controls()}
    assert b'"karhold":"defence"' not in saved(journal, planned).replace(b" ", b"")


def test_nothing_is_entered_among_waiting_choices(journal, planned):
    ways = [
        {name for name in at_line(journal, planned, line).controls() if name[5:] in ("change", "insert", "remove")}
        for line in (9, 10)
    ]
    assert ways == [{"line:insert", "line:remove"}, {"line:remove"}]
    game = journal.open(planned)
    with pytest.raises(TableError, match="Secret choices wait"):
        decide(journal, game, [Decision(do="insert", line=game.head.id)], "tap")


def test_a_ring_tile_is_changed_two_turns_back(journal):
    game = start_game(journal, "ring", players=["frodo", "sam"])
    while journal.open(game).table.position.top.step != "tile":
        table = journal.open(game).table
        enter(journal, game, table.game.offers(table.facts, table.position)[0])
    first = journal.open(game).head.number + 1
    turns = [{"do": "tile", "tile": "hiding"}, {"do": "draw"}, {"do": "tile", "tile": "fighting"}, {"do": "draw"}]
    enter(journal, game, *turns)
    at_line(journal, game, first).tap("line:change", "tile:travelling")
    now = journal.open(game).table.position
    assert ({line: steps for line, steps in now.markers.items() if steps}, now.active) == (
        {"travelling": 1, "fighting": 1},
        "frodo",
    )


def test_a_choice_that_was_replaced_does_not_come_to_light_when_the_later_one_is_removed(journal):
    plans = [{"do": "plan", "house": "stark", "orders": {"winterfell": token}} for token in ("raid", "defence")]
    game = start_game(journal, "thrones", [*plans, MARCHING[0]], players=HOUSES)
    assert "line:change" not in at_line(journal, game, 1).controls()
    at_line(journal, game, 2).tap("line:remove")
    assert journal.open(game).table.position.orders["winterfell"] == "unknown"


def test_the_cards_that_were_not_drawn_stay_unseen(journal):
    setting = {"do": "correct", "position": {"areas": {"karhold": {"house": "lannister", "units": {"footman": 1}}}}}
    three = {"do": "pick-card", "house": "stark", "cards": ["catelyn-stark", "robb-stark", "eddard-stark"]}
    cards = {"do": "cards", "defender": "cersei-lannister", "draw": {"attacker": 1}}
    entries = [*MARCHING, setting, WRONG, {"do": "support"}, three, cards]
    game = start_game(journal, "thrones", entries, players=HOUSES, variants=["random-cards"])
    assert "line:change" not in at_line(journal, game, 6).controls()
    tablet = at_line(journal, game, 7).tap("line:change")
    assert not [name for name in tablet.controls() if name.startswith("draw:")]
    tablet.tap("mend:give-up")
    # With Robb among the discards, the three cards no longer fit. The one that was drawn still does.
    gone = {"do": "correct", "position": {"houses": {"stark": {"discards": ["robb-stark"]}}}}
    first = log(journal, game, None, up_to=3, limit=1)[0].id
    inserting = [Decision(do="insert", line=first), Decision(do="enter", line=first, entry=gone)]
    assert decide(journal, journal.open(game), inserting, "tap") is None
    assert journal.open(game).table.position.houses["stark"].discards == ("robb-stark", "catelyn-stark")


def test_a_change_is_filled_in_on_any_tablet_and_keeps_its_edits_over_a_reload(journal):
    game = thrones(journal, WRONG, *LATER)
    first = at_line(journal, game, 3).tap("line:change")
    second = Tester(journal, game=game).tap("mend:continue")
    assert "go:karhold:knight" in second.controls()
    second.tap("area:karhold", "area:castle-black").reload(open_journal(journal.store.folder)).tap("token:march")
    assert (units(journal, game, "karhold"), units(journal, game, "castle-black")) == ({}, {"knight": 1, "footman": 1})
    mended = journal.open(game).head
    first.send("token:march")
    assert journal.open(game).head == mended
    at_line(journal, game, 4).tap("line:change")
    assert "mend:continue" in first.refresh().controls()


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    "taps", [("line:remove",), ("line:change", "area:karhold", "area:castle-black", "token:march")]
)
def test_a_mend_whose_last_tap_is_sent_again_counts_once(journal, taps, restart):
    game = thrones(journal, WRONG, *LATER)
    tablet = at_line(journal, game, 3).tap(*taps[:-1])
    tablet.tap_unheard(taps[-1], open_journal(journal.store.folder) if restart else None)
    marks = [line.notes.mark for line in log(journal, game, None, up_to=journal.open(game).head.number)]
    assert marks.count("mended") == 1 and not journal.open(game).notes.mend
    assert tablet.device.notice is None and "mend" not in tablet.device.route


def test_a_mend_of_a_mend_is_undone_one_mend_at_a_time(journal):
    game = thrones(journal, WRONG, *LATER)
    positions = [journal.open(game).table.position]
    at_line(journal, game, 3).tap("line:change", "area:karhold", "area:castle-black", "token:march")
    positions.append(journal.open(game).table.position)
    tablet = at_line(journal, game, 3).tap("line:remove")
    assert (units(journal, game, "castle-black"), units(journal, game, "riverrun")) == ({}, {"knight": 1})
    for position in reversed(positions):
        tablet.tap("undo")
        assert journal.open(game).table.position == position


def test_an_entry_in_the_past_that_no_longer_holds_is_asked_for_again(journal):
    game = thrones(journal, *LATER)
    line = log(journal, game, None, up_to=3, limit=1)[0].id
    refused = Decision(do="enter", line=line, entry=march("winterfell", "pyke"))
    note_game(journal.store, game, mend=(Decision(do="insert", line=line), refused))
    march_to(Tester(journal, game=game).tap("mend:continue"), "karhold")
    assert units(journal, game, "karhold") and not journal.open(game).notes.mend


@pytest.mark.parametrize("title", ["ring", "thrones"])
def test_a_finished_game_of_the_first_release_is_mended_and_comes_back_with_one_undo(journal, title):
    game = restored(journal, unpacked(SAMPLES[0] / f"{title}.backup.json.xz"))
    before = journal.open(game)
    tablet = Tester(journal, game=game, page="log")
    last = [name for name in tablet.controls() if name.startswith("chapter:")][-1]
    tablet.tap(last, f"line:{before.head.id}", "line:remove")
    assert journal.open(game).head.status.outcome is None
    tablet.tap("undo")
    assert journal.open(game).table == before.table
