"""What users stored with each released format opens whole. The samples are never regenerated: add a folder instead.

Each holds a journal, a backup of each of its games and My copy. The games are those of `tests/records` at the time,
with one entry undone and made again, so that each has an abandoned line. Their unknown card values are made up.
From format 2 on, there are also players, an entered result, a deleted game, an erased one, and an archive.
"""

import lzma
import shutil
from pathlib import Path

import pytest

from referee.core.formats import FORMAT
from referee.files.copy_file import read_copy
from referee.games import load_game
from referee.journal.game_list import list_games
from referee.journal.log import abandoned_lines, log
from referee.journal.rows import read_game
from referee.journal.store import BACKUPS, FILE
from tests.journal.backups import arrive, restored
from tests.random_play import assert_reads
from tests.tables import open_journal
from tests.ui.tester import Tester

SAMPLES = [Path(__file__).with_name(str(version)) for version in range(1, FORMAT + 1)]


def since(version):
    return pytest.mark.parametrize("sample", SAMPLES[version - 1 :], ids=lambda folder: f"format {folder.name}")


def unpacked(path):
    return lzma.decompress(path.read_bytes())


def assert_whole(journal, game_id):
    open_game = journal.open(game_id)
    assert_reads(open_game.head.status.outcome.text)
    lines = log(journal, game_id, None, up_to=open_game.head.number)
    assert [line.number for line in lines] == list(range(open_game.head.number, -1, -1))
    assert_reads(*(text for line in lines for text in (line.story, line.status.chapter, line.status.question)))
    assert len(abandoned_lines(journal.store, game_id, open_game.head.number)) == 1
    with journal.store.transaction() as db:
        rows = list(read_game(db, game_id).rows.values())
    for row in rows[1:]:
        open_game.game.entry_adapter.validate_json(row["entry"])
        open_game.game.position_type.model_validate_json(row["position"])
    for line in lines[1::40]:
        with journal.store.transaction(write=True):
            journal.go_to(game_id, line.id, version=journal.version(game_id))
        table = journal.open(game_id).table
        assert open_game.game.offers(table.facts, table.position)
        assert "menu" in Tester(journal, game=game_id).controls()


def tracked_games(sample, journal):
    """The others are checked here, with all that the games note."""
    games = list_games(journal.store, with_deleted=True)
    tracked, others = [game for game in games if not game.name], {game.name: game.notes for game in games if game.name}
    assert sorted(game.title for game in tracked) == ["ring", "thrones"]
    if sample.name == "1":
        assert (others, [game.time_played for game in tracked]) == ({}, [None, None])
        return tracked
    assert (sorted(others), others["Deleted"].deleted, others["Entered"].left_out) == (
        ["Deleted", "Entered"],
        True,
        True,
    )
    assert all(game.time_played.whole and game.notes.players["stark"] == "Zoë" for game in tracked)
    past = Tester(journal, page="past", title="ring").text()
    assert "Winner: The hobbits · 71 points" in past and "1 Mar 2024 · at least 40 min" in past and "Anna 1 1" in past
    return tracked


@since(1)
def test_the_journal_opens(sample, tmp_path):
    (tmp_path / FILE).write_bytes(unpacked(sample / "journal.sqlite.xz"))
    journal = open_journal(tmp_path)
    assert journal.my_copy.patch("thrones")["cards"]["stark-new-1"]["strength"] == 5
    for listed in tracked_games(sample, journal):
        assert_whole(journal, listed.id)


@since(1)
def test_an_automatic_backup_brings_back_a_lost_journal(sample, tmp_path):
    """Those of format 1 are copies of the whole journal."""
    name, source = ("journal-1.sqlite", FILE) if sample.name == "1" else ("games-1.sqlite",) * 2
    (tmp_path / BACKUPS).mkdir()
    (tmp_path / BACKUPS / name).write_bytes(unpacked(sample / f"{source}.xz"))
    for list_of_erased in sample.glob("erased.txt"):
        shutil.copy(list_of_erased, tmp_path / BACKUPS)
    journal = open_journal(tmp_path)
    for listed in tracked_games(sample, journal):
        assert_whole(journal, listed.id)


@since(2)
def test_an_archive_restores(sample, journal):
    arrivals = arrive(journal, (sample / "everything.zip").read_bytes())
    assert arrivals.my_copy["thrones"]["cards"]["stark-new-1"]["strength"] == 5
    for listed in tracked_games(sample, journal):
        assert_whole(journal, listed.id)


@since(1)
@pytest.mark.parametrize("title", ["ring", "thrones"])
def test_a_backup_restores(sample, journal, title):
    assert_whole(journal, restored(journal, unpacked(sample / f"{title}.backup.json.xz")))


@since(1)
def test_my_copy_reads(sample):
    patch = read_copy(load_game("thrones"), (sample / "my-copy-thrones.yaml").read_bytes())
    assert patch["cards"]["stark-new-1"] == {"strength": 5, "swords": 0, "fortifications": 0}
