"""Files on their way between browser and server, and those that must be turned away."""

import json
import tracemalloc
from base64 import b64encode

import pytest

from referee.core.errors import TableError
from referee.journal import backup_file
from referee.journal.backup_file import MAX_BACKUP_BYTES
from referee.journal.game_list import list_games
from referee.ui.canvas.protocol import Piece
from referee.ui.canvas.transfer import PIECE
from tests.journal.backups import read, saved
from tests.tables import start_game
from tests.ui.tester import Tester


@pytest.fixture
def game(journal):
    return start_game(journal, "ring", [{"do": "answer"}], "Café")


def test_a_download_is_sent_once_and_a_tap_meanwhile_does_not_end_it(journal):
    tablet, data = Tester(journal), bytes(range(256)) * (PIECE // 200)
    tablet.device.save_file("all.zip", data)
    first = tablet.tap("home:past").frame["download"]
    tablet.send("download", piece=Piece(id=first["id"], offset=PIECE))
    second = tablet.frame["download"]
    tablet.send("download", piece=Piece(id=first["id"], offset=len(data)))
    assert [first["data"], second["data"]] == [b64encode(part).decode() for part in (data[:PIECE], data[PIECE:])]
    assert tablet.frame["download"] is None


@pytest.mark.parametrize(
    ("piece", "words"),
    [(Piece(size=MAX_BACKUP_BYTES + 1), "The limit is 100 MB"), (Piece(offset=9, size=99), "did not arrive whole")],
)
def test_a_file_that_is_too_large_or_has_a_gap_is_turned_away_at_once(journal, piece, words):
    tablet = Tester(journal)
    tablet.send("restore", "AAAA", piece=piece)
    assert (words in tablet.text(), tablet.frame["received"]) == (True, 0)


def test_a_device_that_is_offered_no_field_can_send_no_file(journal, game):
    stranger = Tester(journal, lan=True)
    stranger.send("restore", "AAAA", piece=Piece(size=99))
    assert stranger.frame["received"] == 0


def test_what_could_not_be_restored_is_not_saved_either(journal, game, monkeypatch):
    monkeypatch.setattr(backup_file, "MAX_BACKUP_BYTES", len(saved(journal, game)) - 1)
    tablet = Tester(journal, game=game, page="files").tap("backup")
    assert ("too long for a backup" in tablet.text(), tablet.frame["download"]) == (True, None)


MANY = 1_300_000
BOMBS = {
    "empty rows": ("rows", lambda backup: backup | {"rows": [{}] * MANY}, "rows.0"),
    "empty findings": ("findings", lambda row: row | {"findings": [{}] * MANY}, "rows"),
    "fewer findings": ("findings", lambda row: row | {"findings": [{}] * 20_000}, "rows.1.findings.0"),
    "empty steps": ("stack", lambda row: row | {"position": {"stack": [{}] * 300_000}}, "rows.1"),
    "fewer steps": ("stack", lambda row: row | {"position": {"stack": [{}] * 10_000}}, "rows.1.position"),
    "empty facts": ("facts", lambda backup: backup | {"facts": {"cards": [{}] * 300_000}}, "facts"),
}


@pytest.mark.parametrize("bomb", BOMBS)
def test_a_file_full_of_nothing_is_refused_at_its_first_bad_row_in_little_memory(journal, game, bomb):
    (part, blow_up, place), backup = BOMBS[bomb], json.loads(saved(journal, game))
    backup = blow_up(backup) if part in backup else backup | {"rows": [backup["rows"][0], blow_up(backup["rows"][1])]}
    data = json.dumps(backup, separators=(",", ":")).encode()
    tracemalloc.start()
    with pytest.raises(TableError, match=f"damaged, at {place}"):
        read(journal, data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (peak < 80_000_000, len(list_games(journal.store))) == (True, 1)
