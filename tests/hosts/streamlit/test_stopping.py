"""A real server gets a real signal, in the middle of play."""

import shutil
import signal
import sqlite3
import time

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


SLOW_WARMING = """
import atexit, runpy, threading, time
from referee import lookup

lookup.warm = lambda: (print("warming", flush=True), time.sleep(2), print("warm", flush=True))
atexit.register(lambda: print("left:", [thread.name for thread in threading.enumerate()], flush=True))
runpy.run_module("referee", run_name="__main__")
"""


def test_background_work_is_over_before_the_interpreter_ends(tmp_path):
    with Server(tmp_path, command=["-c", SLOW_WARMING, "--port"]) as server, SocketClient(server):
        for _ in range(3000):
            if "warming" in server.log.read_text():
                break
            time.sleep(0.02)
        server.process.terminate()
        assert server.process.wait(60) == 0
    assert server.log.read_text().splitlines()[-3:] == ["warming", "warm", "left: ['MainThread']"]
