"""Real files are damaged, and the screens are asked what came back."""

import json
import shutil

import pytest

from referee.core.errors import TableError
from referee.core.formats import FORMAT
from referee.files.record import read_record
from referee.games import load_game
from referee.journal import recovery
from referee.journal.access import give_seat, renew_table_key, seat_of
from referee.journal.game_list import list_games
from referee.journal.mirrors import NAMES
from referee.journal.store import BACKUPS, FILE, Store
from tests.journal.backups import restored, saved
from tests.journal.harm import back_up_as_the_first_release, contents, cut, evening, keep_up, overwrite, sql
from tests.tables import enter, open_journal, start_game
from tests.ui.tester import Tester

HOUSES = ["stark", "lannister", "baratheon"]
CARD = {"cards": {"stark-new-1": {"strength": 4, "swords": 1}}}  # made up
FIRST, SECOND = (f"{BACKUPS}/{name}" for name in NAMES)


def power(amount):
    """Each leaves a mark of its own in the file."""
    return {"do": "correct", "position": {"houses": {"stark": {"power": amount}}}}


def stark(folder, game):
    return open_journal(folder).open(game).table.position.houses["stark"].power


@pytest.fixture
def table(tmp_path):
    """Three games of four entries each, and My copy. Nothing is backed up yet."""
    journal = open_journal(tmp_path / "data")
    journal.my_copy.amend(load_game("thrones"), CARD)
    games = [
        start_game(journal, "thrones", [power(100 * number + entry) for entry in range(4)], name, players=HOUSES)
        for number, name in enumerate(("Easter", "Whitsun", "Advent"), 1)
    ]
    yield journal, journal.store.folder, games
    journal.store.close()


def spoil(journal, mark):
    """512 bad bytes, in the position that has this mark."""
    journal.store.close()
    data = journal.store.path.read_bytes()
    overwrite(journal.store.path, data.index(f'"stark":{{"power":{mark},'.encode()), b"\xa5" * 512)


def test_bad_bytes_in_an_old_game_stop_no_backup_and_are_filled_from_one(table):
    journal, folder, (old, *others) = table
    keep_up(journal)
    code, before = give_seat(journal.store, others[0], "stark"), contents(folder / FILE)
    spoil(journal, 101)
    damaged = (folder / FILE).read_bytes()
    assert "Nothing was lost" in evening(folder, [old])
    assert (contents(folder / FILE), seat_of(journal.store, code)) == (before, (others[0], "stark"))
    assert [path.read_bytes() for path in folder.glob("damaged-*")] == [damaged]
    enter(journal, others[1], power(7))
    keep_up(journal)
    journal.store.close()
    (folder / FILE).unlink()
    assert (stark(folder, others[1]), journal.my_copy.patch("thrones")) == (7, CARD)


def test_with_no_backup_a_gap_is_named_and_the_game_still_plays_exports_and_restores(table):
    journal, folder, (game, *_) = table
    spoil(journal, 101)
    home = evening(folder)
    assert "2 games are back whole" in home
    assert "Easter" in home and "The position is as you left it" in home
    assert "lost here when the file was damaged" in Tester(journal, game=game, page="log").text()
    record = Tester(journal, game=game, page="files").download("record")
    result = read_record(record.encode(), load_game).replay()
    assert (result.refusals, result.table.position) == ([], journal.open(game).table.position)
    assert stark(folder, restored(journal, saved(journal, game))) == 103
    assert stark(folder, Tester(journal, game=game).tap("undo", "undo", "redo", "redo").device.route["game"]) == 103


def test_a_game_whose_last_entry_is_lost_says_where_it_stands(table):
    _, folder, (*_, game) = table
    sql(folder / FILE, "UPDATE rows SET position = '{' WHERE game = ? AND number = 4", game)
    tablet = Tester(open_journal(folder), game=game)
    assert ("reveal" in tablet.controls(), stark(folder, game)) == (True, 302)
    assert "1 entry is lost.   It now stands at “Matched to the board”" in tablet.tap("go:backups").text()


def test_a_lost_secret_choice_stays_secret(journal_with_orders):
    journal, game = journal_with_orders
    sql(journal.store.path, "UPDATE rows SET position = '{' WHERE seat = 'stark'")
    evening(journal.store.folder)
    assert b'"winterfell":"march-star"' not in saved(journal, game)


@pytest.fixture
def journal_with_orders(table):
    journal, _, (game, *_) = table
    enter(journal, game, {"do": "plan", "house": "stark", "orders": {"winterfell": "march-star"}}, power(9))
    return journal, game


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: overwrite(path, 0),
        lambda path: overwrite(path, 3584),
        lambda path: cut(path, path.stat().st_size - 1),
    ],
    ids=["its header", "its schema", "its last byte"],
)
def test_a_file_that_sqlite_refuses_still_gives_up_its_games(table, harm):
    journal, folder, games = table
    journal.store.close()
    harm(folder / FILE)
    evening(folder, games)
    assert [stark(folder, game) for game in games[:2]] == [103, 203]
    assert journal.my_copy.patch("thrones") == CARD


def test_an_emptied_file_does_not_take_its_write_ahead_log_along(table, tmp_path):
    _, folder, games = table
    killed = shutil.copytree(folder, tmp_path / "killed")
    cut(killed / FILE, 0)
    assert [stark(killed, game) for game in games] == [103, 203, 303]


@pytest.mark.parametrize("title", ["thrones", "ring"])
def test_a_game_is_put_together_from_its_rows_alone(tmp_path, title):
    journal = open_journal(tmp_path)
    game = start_game(journal, title, players=HOUSES if title == "thrones" else ["frodo", "sam", "merry"])
    before = journal.open(game)
    sql(journal.store.path, "UPDATE games SET title = x'a5', setup = '', facts = '', played = ''")
    assert "Put together from its entries" in evening(tmp_path)
    after = open_journal(tmp_path).open(game)
    assert (after.setup, after.table.position) == (before.setup, before.table.position)


def test_a_game_that_nothing_can_help_is_left_as_it_is_and_recovered_only_once(table):
    _, folder, (game, *_) = table
    sql(folder / FILE, "UPDATE rows SET position = '{}', status = '{}' WHERE game = ?", game)
    for _ in range(2):
        assert "Easter It cannot be opened" in evening(folder, [game])
    assert (len(list(folder.glob("damaged-*.sqlite"))), len(contents(folder / FILE)[game][1])) == (1, 5)


def test_if_one_backup_is_damaged_too_the_other_serves_and_neither_is_deleted(table):
    journal, folder, games = table
    keep_up(journal).finish()
    for name in (FILE, FIRST):
        (folder / name).write_bytes(b"no database" * 99)
    assert "Back from the backup of" in evening(folder)
    assert [stark(folder, game) for game in games] == [103, 203, 303]
    assert [path.read_bytes()[:11] for path in folder.rglob("damaged-*")] == [b"no database"] * 2


def test_of_the_first_releases_backups_the_latest_sound_one_serves_whatever_the_clock_said(table):
    journal, folder, (game, *_) = table
    backups = []
    for year in range(2030, 2025, -1):
        enter(journal, game, power(year - 2000))
        backups.append(back_up_as_the_first_release(journal, f"journal-{year}0101T000000.000000Z.sqlite"))
    journal.store.close()
    (folder / FILE).unlink()
    cut(backups[-1], 5000)
    assert "missing or empty" in evening(folder)
    assert (stark(folder, game), journal.my_copy.patch("thrones")) == (27, CARD)
    assert all(path.exists() for path in backups)
    tablet = Tester(journal, page="backups").tap(f"file:{backups[0].name}", "copy:1", "copy:restore")
    assert (stark(folder, tablet.device.route["game"]), stark(folder, game)) == (30, 27)


def test_a_loss_that_the_first_release_left_unanswered_is_made_good(table):
    journal, folder, games = table
    journal.store.close()
    (folder / FILE).rename(folder / "damaged-1.sqlite")
    since = start_game(journal, "thrones", [power(9)], players=HOUSES)  # its rows have the ids of the lost ones
    journal.store.close()
    sql(folder / FILE, "INSERT INTO losses VALUES ('damaged-1.sqlite', NULL)")
    assert [stark(folder, game) for game in (*games, since)] == [103, 203, 303, 9]


def test_an_older_journal_put_in_its_place_gets_the_later_entries_back(table):
    journal, folder, (game, *_) = table
    journal.store.close()
    older = (folder / FILE).read_bytes()
    enter(journal, game, power(9))
    later = start_game(journal, "ring")
    keep_up(journal).finish()
    (folder / FILE).write_bytes(older)
    evening(folder)
    assert (stark(folder, game), later in contents(folder / FILE)) == (9, True)


def test_a_recovery_that_is_cut_short_is_taken_up_again(table, monkeypatch):
    journal, folder, games = table
    journal.store.close()
    overwrite(folder / FILE, 0)
    with monkeypatch.context() as full_disk:
        full_disk.setattr(recovery, "file_report", lambda *_: open("/dev/full", "wb", buffering=0).write(b"x"))  # noqa: PTH123, SIM115
        assert "is full" in Tester(open_journal(folder)).text()
    assert [stark(folder, game) for game in games] == [103, 203, 303]


def test_a_new_key_is_refused_until_the_seats_that_it_must_end_are_recovered(table):
    journal, folder, _ = table
    journal.store.close()
    overwrite(folder / FILE, 0)
    with pytest.raises(TableError, match="has not been recovered yet"):
        renew_table_key(Store(folder))


def test_going_on_asks_first_and_the_report_and_the_backups_stay_in_reach(table):
    journal, folder, (game, *_) = table
    spoil(journal, 101)
    evening(folder)
    assert "go:backups" in Tester(journal, game=game).controls()
    tablet = Tester(journal).tap("recovery:1")
    assert "Go on without what was lost?" in tablet.text()
    assert "The position is as you left it" in tablet.tap("leaving:cancel").text()
    assert "damaged" not in tablet.tap("recovery:1", "leaving:go").text()
    assert "go:backups" not in Tester(journal, game=game).controls()
    assert "The position is as you left it" in tablet.tap("go:backups").text()
    tablet.tap("copy:1", "copy:restore")
    assert len(list_games(journal.store)) == 4


def test_a_second_game_from_a_backup_gives_no_peep_at_the_secrets(journal_with_orders):
    journal, game = journal_with_orders
    keep_up(journal)
    tablet = Tester(journal, page="backups").tap("copy:1", "copy:restore")
    second = journal.open(tablet.device.route["game"])
    assert (second.id != game, second.name, second.table.position.secrets) == (True, "Easter (2)", {})


@pytest.mark.parametrize("backed_up", [True, False])
@pytest.mark.parametrize(("letter", "bad"), [(b'"swords": 1', b'"swordz": 1'), (b'"swords": 1', b'"swords"\xff 1')])
def test_one_bad_letter_in_my_copy_breaks_no_page(table, backed_up, letter, bad):
    journal, folder, _ = table
    if backed_up:
        keep_up(journal)
    journal.store.close()
    data = (folder / FILE).read_bytes()
    row = data.index(b"thrones" + bytes([FORMAT]) + json.dumps(CARD).encode())
    overwrite(folder / FILE, data.index(letter, row), bad)
    journal = open_journal(folder)
    assert "start" in Tester(journal, page="new", title="thrones").controls()
    left = CARD if backed_up else {"cards": {"stark-new-1": {"strength": 4}}} if b"z" in bad else {}
    assert (journal.my_copy.patch("thrones"), "My copy" in Tester(journal).text().split("Resume")[0]) == (left, True)


def nested(depth):
    return {"key": "story.goes-on", "values": {"question": nested(depth - 1) if depth else "x"}}


SCORE = {"terms": [{"value": 10**400, "label": nested(0), "rule": "x"}]}
ODD = {
    "year 1": ({"played": "0001-01-01T00:00:00+14:00"}, {}),
    "year 9999": ({"played": "9999-12-31T23:59:59-14:00"}, {}),
    "no time zone": ({"played": "0001-01-01T00:00:00"}, {}),
    "a deep text": ({}, {"question": nested(90)}),
    "a huge score": ({}, {"outcome": {"ending": "x", "text": nested(0), "score": SCORE}}),
}


@pytest.mark.parametrize("odd", ODD)
def test_no_restored_value_breaks_a_page_about_something_else(table, odd):
    journal, _, (game, *_) = table
    backup, (heading, status) = json.loads(saved(journal, game)), ODD[odd]
    backup["rows"][-1]["status"] |= status
    for _ in range(2):
        restored(journal, json.dumps(backup | heading).encode())
    keep_up(journal)
    for page in ("", "past", "backups", "new"):
        assert "menu" in Tester(journal, page=page).controls()
    assert f"game:{game}" in Tester(journal).controls()


@pytest.mark.parametrize("value", ["x'ff00'", "CAST(x'ff' AS TEXT)", "'[]'", "-1"])
def test_no_stored_value_of_one_game_keeps_another_shut(table, tmp_path, value):
    journal, folder, (game, other, _) = table
    journal.store.close()
    for column in ("title", "name", "setup", "head", "version", "played"):
        sql(
            shutil.copytree(folder, tmp_path / column) / FILE, f"UPDATE games SET {column} = {value} WHERE id = ?", game
        )
        tablet = Tester(open_journal(tmp_path / column), page="past").tap("go:home")
        assert "reveal" in tablet.tap(f"game:{other}").controls()
