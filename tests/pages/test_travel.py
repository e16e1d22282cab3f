"""Back up everything and Restore, as the table sees them."""

import json
import re
from base64 import b64decode

import pytest

from referee.files.record import read_record
from referee.games import load_game
from referee.journal.game_list import list_games
from referee.journal.log import log
from referee.ui.host import Host, Installation
from tests.bench.scenes import SIX_HOUSES
from tests.journal.backups import archived, restored, saved
from tests.journal.racing import remove_line
from tests.tables import enter, open_journal, start_game, start_recorded
from tests.ui.tester import Tester

HOUSES = ["stark", "lannister", "baratheon"]
PLAN = {"do": "plan", "house": "stark", "orders": {"winterfell": "march-star"}}
MARCHING = [{"do": "reveal-orders"}, {"do": "no-more-raids"}]
THREE_HOUSES = SIX_HOUSES.with_name("three-houses.yaml")


@pytest.fixture
def away(tmp_path):
    return open_journal(tmp_path / "away")


def restore(journal, data):
    return Tester(journal).upload("restore", data.encode() if isinstance(data, str) else data).work()


def names(journal):
    return sorted(game.name for game in list_games(journal.store))


def test_everything_is_saved_in_one_tap_and_the_games_with_waiting_choices_are_named(journal, away):
    journal.my_copy.amend(load_game("thrones"), copy := {"cards": {"stark-new-1": {"swords": 2}}})  # made up
    start_game(journal, "thrones", [PLAN], "Easter", players=HOUSES)
    start_game(journal, "ring", name="Advent")
    tablet = Tester(journal).tap("everything")
    assert "job:stop" in tablet.controls()
    assert "wait in 1 game are not in the file. They are still safe here: Easter Done" in tablet.work().text()
    there = restore(away, b64decode(tablet.frame["download"]["data"]))
    assert "2 games have been restored" in there.text() and "must be entered again: Easter Done" in there.text()
    there.reload().tap("travel:done", "offer:take")
    assert (names(away), away.my_copy.patch("thrones")) == (["Advent", "Easter"], copy)


def test_on_a_tablet_alone_each_game_notes_that_it_has_a_copy(journal, monkeypatch):
    monkeypatch.setattr("referee.pages.visit.warm_up", lambda: iter(()))
    game, tablet = start_game(journal, "ring"), Tester(journal)
    tablet.device.host.installation = Installation("1", *[True] * 4, False, False, False, print)
    versions = []
    for _ in range(2):
        tablet.tap("everything").work()
        while tablet.device.host.background.is_pressing:
            tablet.device.host.background.step()
        versions.append(journal.version(game))
    assert (journal.open(game).notes.saved is not None, versions) == (True, [1, 1])


@pytest.fixture
def returning(journal, away):
    """Three games that have gone on elsewhere."""
    games = [start_game(journal, "thrones", name=name, players=HOUSES) for name in ("A", "B", "C")]
    there = [restored(away, saved(journal, game)) for game in games]
    for game in there:
        enter(away, game, *MARCHING)
    return games, there


@pytest.mark.parametrize(
    ("answer", "listed", "head"),
    [("continue", "ABC", 2), ("separate", ["A", "A (2)", "B", "C"], 0), ("close", "ABC", 0)],
)
def test_a_game_that_comes_back_is_asked_about_and_the_question_outlasts_a_reload(
    journal, away, returning, answer, listed, head
):
    (game, *_), (there, *_) = returning
    tablet = restore(journal, saved(away, there))
    assert "The file has 2 entries that are new here" in tablet.text()
    tablet.reload().tap_unheard(f"returned:{answer}").work()
    assert (names(journal), journal.open(game).head.number) == (list(listed), head)
    assert ("no-more" in tablet.controls(), "returned:close" in tablet.controls()) == (answer != "close", False)


def test_many_that_come_back_are_answered_singly_or_all_at_once(journal, away, returning):
    tablet = restore(journal, archived(away, ())).tap("travel:done", "returned:separate").work()
    tablet.tap("returned:all", "returned:continue").work()
    assert "Done for 2 games" in tablet.text()
    assert sorted(journal.open(game.id).head.number for game in list_games(journal.store)) == [0, 2, 2, 2]


def test_a_restart_that_loses_the_question_says_so(journal, away, returning):
    tablet = restore(journal, saved(away, returning[1][0])).reload(open_journal(journal.store.folder))
    assert "Choose the file again" in tablet.text()
    assert "restore" in tablet.tap("returned:close").controls()


def test_a_file_with_nothing_new_says_so_and_opens_the_game(journal):
    game = start_game(journal, "thrones", [PLAN], players=HOUSES)
    tablet = restore(journal, saved(journal, game))
    assert ("holds nothing new" in tablet.text(), tablet.device.route["game"], names(journal)) == (True, game, [""])


def test_a_record_becomes_a_game_with_no_times_and_is_known_the_second_time(journal):
    game = journal.open(restore(journal, THREE_HOUSES.read_bytes()).device.route["game"])
    ending = json.loads(THREE_HOUSES.with_suffix(".end.json").read_text())
    assert (list(game.head.status.outcome.winners), game.head.notes.time_played) == (ending["winners"], None)
    assert "holds nothing new" in restore(journal, THREE_HOUSES.read_text("utf-8").encode("utf-16")).text()


def test_an_exported_record_continues_its_game_across_a_mend(journal, away):
    entries = read_record(THREE_HOUSES.read_bytes(), load_game).entries
    first, second = [number for number, entry in enumerate(entries, 1) if entry.do == "consolidate"][1:3]
    game = start_recorded(journal, THREE_HOUSES, first)
    enter(journal, game, {"do": "correct", "position": {"wildlings": 10}})
    remove_line(journal, game, first + 1)
    there = restored(away, saved(journal, game))
    enter(away, there, *entries[first:second])
    tablet = restore(journal, Tester(away, game=there, page="files").download("record"))
    tablet.tap("returned:continue").work()
    assert (len(names(journal)), journal.open(game).table.position) == (1, away.open(there).table.position)
    assert [line.story.key for line in log(journal, game, None, up_to=first + 1, limit=1)] == ["story.mended.remove"]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (
            "game: thrones\nplayers: [stark, lannister, baratheon]\nentries: [{do: consolidate}]",
            "Entry 1 of the record",
        ),
        ("game: thrones\nplayers: [stark, stark]\nentries: []", "set-up or start is refused"),
        ("game: ring\nentries: [{do: fly}]", "ine 2"),
        ("game: thrones\nformat: 1\nfacts: {}", "not a Table Referee backup"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "not a Table Referee backup"),
        (b"", "not a Table Referee backup"),
    ],
)
def test_a_file_that_cannot_be_restored_says_why(journal, data, why):
    assert (why in restore(journal, data).text(), names(journal)) == (True, [])


def test_hands_that_were_packed_up_are_said_to_stay_behind(journal, away):
    start_game(journal, "ring", name="Advent")
    game = start_game(journal, "ring", name="Easter")
    packer = Tester(journal, game=game, page="pack").tap("hand:sam", "card:white-wild", "hand:done", "pack:sheet")
    assert "is in no download" in Tester(journal, game=game, page="files").text()
    tablet = Tester(journal).tap("everything").work()
    assert "note its hands on paper: Easter Done" in tablet.text()
    there = restore(away, b64decode(tablet.frame["download"]["data"]))
    assert "only on the device that made the file: Easter Done" in there.text()
    packer.tap("go:game", "packed:close", "menu", "menu:files")
    assert "is in no download" not in packer.text()


def test_restoring_says_where_a_deleted_game_is(journal, away):
    start_game(journal, "ring", name="Advent")
    game, before = start_game(journal, "ring", name="Easter"), archived(journal, ())
    Tester(journal, game=game, page="files").tap("delete")
    for device, data in ((journal, before), (away, archived(journal, ()))):
        assert "where you can bring it back: Easter Done" in restore(device, data).text()


@pytest.mark.parametrize("page", ["", "files", "pack", "log"])
def test_a_tablet_alone_speaks_of_no_other_device(journal, page):
    tablet = Tester(journal, host=Host(journal), game=start_game(journal, "ring"), page=page).tap("menu")
    assert re.findall("(?i)phone|big screen|every device|codes", tablet.text()) == []
