"""A real server gets a real signal, in the middle of play."""

import shutil
import signal
import sqlite3

import pytest

from referee.journal.store import BACKUPS, FILE
from tests.browser.harness import Server
from tests.socket_client import SocketClient
from tests.tables import open_journal, start_game

STREAMLIT = ["-m", "streamlit", "run", "app.py", "--server.port"]
pytestmark = pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="needs POSIX signals")


@pytest.mark.parametrize("command", [None, STREAMLIT], ids=["referee", "streamlit run"])
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_leaves_one_whole_file_and_a_current_backup(tmp_path, command, name):
    if name == "SIGHUP" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        pytest.skip("under nohup, the server outlives its terminal")
    server = Server(tmp_path / "data", command=command)
    game = start_game(server.journal, "thrones", [{"do": "reveal-orders"}], players=["stark", "lannister", "baratheon"])
    server.journal.store.close()
    with server, SocketClient(server, game=game) as tablet:
        tablet.tap("no-more")
        server.process.send_signal(getattr(signal, name))
        assert server.process.wait(60) == 0
    assert [path.name for path in server.folder.glob("journal*")] == [FILE]
    assert sqlite3.connect(server.folder / FILE).execute("SELECT max(number) FROM rows").fetchone() == (2,)
    shutil.copytree(server.folder / BACKUPS, tmp_path / "elsewhere" / BACKUPS)
    assert open_journal(tmp_path / "elsewhere").open(game).head.number == 2
