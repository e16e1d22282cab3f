"""Back up everything, and the way back in."""

import json
import re
from datetime import date
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from referee.core.errors import NewerFormat, TableError
from referee.core.formats import FORMAT
from referee.core.steps import at_once
from referee.journal import archive
from referee.journal.access import give_seat, table_key
from referee.journal.archive import CONTENTS, write_archive
from referee.journal.arrivals import restore_file
from referee.journal.deleting import delete, erase
from referee.journal.game_list import list_games, rename
from referee.journal.notes import Result, note_game
from referee.journal.players import name_players
from referee.text import render
from tests.journal.backups import archived, arrive, restored, saved
from tests.journal.harm import sql
from tests.journal.racing import hare, race_journal, run, undo
from tests.race.engine.game import RACE, Bet, Setup
from tests.tables import enter


@pytest.fixture
def games(journal):
    started = [journal.start("race", Setup(), name) for name in ("Easter", "Whitsun", "Advent")]
    for length, game in zip((3, 2, 1), started, strict=True):
        run(journal, game, *[3] * length)
    return started


@pytest.fixture
def away(tmp_path):
    return race_journal(tmp_path / "away")


def files_in(data):
    with ZipFile(BytesIO(data)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def zipped(files, kind=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", kind) as packed:
        for name, data in files.items():
            packed.writestr(name, data)
    return file.getvalue()


def shelf(journal):
    games = list_games(journal.store, with_deleted=True)
    return {game.name: (hare(journal, game.id), game.notes, game.started, game.played) for game in games}


def test_every_game_comes_back_with_its_notes_and_a_second_time_brings_nothing(journal, games, away):
    name_players(journal.store, games[0], {"hare": "Zoë"})
    note_game(journal.store, games[1], left_out=True, result=Result(day=date(2024, 3, 1), winners=("hare",), score=7))
    delete(journal.store, games[2])
    undo(journal, games[0])
    journal.my_copy.amend(RACE, {"stride": 4})
    arrivals = arrive(away, data := archived(journal))
    assert (shelf(away), arrivals.my_copy, away.my_copy.patch("race")) == (shelf(journal), {"race": {"stride": 4}}, {})
    again = arrive(away, data)
    assert (again.known, again.added, again.returned) == (arrivals.added, [], [])


def test_it_holds_no_key_no_code_and_no_waiting_choice_and_names_the_game(journal, games, away):
    codes = [table_key(journal.store.folder), give_seat(journal.store, games[1], "hare")]
    enter(journal, games[1], Bet(who="hare", stake=777, overrule=("race.bet.limit",), facts={"goal": 888}))
    enter(journal, games[2], Bet(who="hare", stake=1))
    undo(journal, games[2])
    inside = b"".join(files_in(data := archived(journal)).values()).decode()
    assert [secret for secret in (*codes, '"stake"', ":777", ":888") if secret in inside] == []
    assert [game.name for game in arrive(away, data).without_choices] == ["Whitsun"]


def test_games_that_were_kept_apart_stay_apart(journal, games, away):
    restored(away, saved(journal, games[0]))
    rename(journal.store, restored(journal, saved(journal, games[0])), "Easter (2)")
    run(journal, games[0], 1)
    arrivals = arrive(away, archived(journal))
    assert ([one.name for one in arrivals.returned], sorted(shelf(away))) == (["Easter"], sorted(shelf(journal)))


def test_neither_job_holds_the_journal_between_steps_and_both_only_go_forward(journal, games, away):
    for side, steps in (
        (journal, write_archive(journal, ["race"], BytesIO())),
        (away, restore_file(away, BytesIO(archived(journal)), "")),
    ):
        with side.store.transaction() as db:
            pass
        shares = [share for share in steps if not db.in_transaction or pytest.fail("a transaction is open")]
        assert len(shares) > 9 and shares == sorted(shares) and shares[-1] == 1


def test_a_restore_that_was_stopped_is_finished_by_the_same_file(journal, games, away):
    steps = restore_file(away, BytesIO(data := archived(journal)), "")
    while not list_games(away.store):
        next(steps)
    steps.close()
    assert (len(arrive(away, data).added), shelf(away)) == (2, shelf(journal))


def test_a_game_that_is_erased_or_damaged_does_not_stop_the_others_being_saved(journal, games):
    steps = write_archive(journal, ["race"], BytesIO())
    next(steps)
    delete(journal.store, games[1])
    erase(journal.store, games[1])
    sql(journal.store.path, "UPDATE rows SET position = '{}', status = '{}' WHERE game = ?", games[2])
    written = at_once(steps)
    assert (list(written.games), [game.name for game, _ in written.left_out]) == (games[:1], ["Advent"])


def test_one_that_the_finder_has_unpacked_and_packed_again_restores_the_same(journal, games, away):
    files = {f"my games/{name}": data for name, data in files_in(archived(journal)).items()}
    arrive(away, zipped(files | {f"__MACOSX/my games/._{CONTENTS}": b"\0\5", "my games/.DS_Store": b""}))
    assert shelf(away) == shelf(journal)


def test_a_game_taken_out_of_it_is_a_backup(journal, games, away):
    (game,) = arrive(away, files_in(archived(journal))["games/0001-race.backup.json"]).added
    assert hare(away, game) == 9


SECOND = "games/0002-race.backup.json"


def with_a_bad_byte(files):
    data = zipped(files)
    at = data.index(SECOND.encode()) + 200
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


@pytest.mark.parametrize(
    ("harm", "why"),
    [
        (with_a_bad_byte, "damaged|not a Table Referee backup"),
        (lambda files: zipped({name: data for name, data in files.items() if name != SECOND}), "damaged or cut short"),
        (
            lambda files: zipped(files | {SECOND: files[SECOND].replace(b'"hare":3', b'"hare":-3')}),
            "damaged, at rows.1",
        ),
        (lambda files: zipped(files | {SECOND: b" " * 2_000_001}), "The limit is 2 MB"),
    ],
)
def test_a_game_that_cannot_be_read_is_named_and_the_others_come_in(journal, games, away, harm, why, monkeypatch):
    monkeypatch.setattr(archive, "MAX_BACKUP_BYTES", 2_000_000)
    ((game, text),) = arrive(away, harm(files_in(archived(journal)))).refused
    assert (game.name, sorted(shelf(away))) == ("Whitsun", ["Advent", "Easter"])
    assert re.search(why, render(text))


@pytest.mark.parametrize(
    ("harm", "why"),
    [
        (lambda files: zipped(files)[:-100], "damaged or cut short"),
        (lambda files: zipped({"photo.jpg": b"x"}), "not a Table Referee backup"),
        (lambda files: zipped(files | {CONTENTS: b"[1]"}), "damaged or cut short"),
        (lambda files: zipped(files, ZIP_BZIP2), "damaged or cut short"),
        (lambda files: zipped(files | dict.fromkeys(map(str, range(31)), b"")), "not a Table Referee backup"),
    ],
)
def test_a_file_that_is_no_archive_is_refused_whole(journal, games, away, harm, why, monkeypatch):
    monkeypatch.setattr(archive, "MAX_GAMES", 10)
    with pytest.raises(TableError, match=why):
        arrive(away, harm(files_in(archived(journal))))
    assert shelf(away) == {}


def test_a_newer_format_is_refused(journal, away):
    with pytest.raises(NewerFormat):
        arrive(away, zipped({CONTENTS: json.dumps({"format": FORMAT + 1, "novelty": 1})}))


def test_what_could_not_be_restored_is_not_saved_either(journal, games, monkeypatch):
    monkeypatch.setattr(archive, "MAX_ARCHIVE_BYTES", len(archived(journal)) - 50)
    with pytest.raises(TableError, match="do not fit into one file"):
        archived(journal)
