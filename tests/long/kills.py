"""Kill the server at random moments of play: `python -m tests.long.kills [KILLS]`.

A client taps over the real websocket. Every entry whose tap was acknowledged must be in the journal afterwards.
"""

import json
import random
import sys
import tempfile
import threading
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from tests.browser.harness import Server
from tests.socket_client import SocketClient
from tests.tables import start_game

MOST_ENTRIES, FUSE_SECONDS = 30, 0.1


def kill_during_play(server, rng):
    """Returns how many entries were acknowledged before the kill, and how many of those are missing."""
    game = start_game(server.journal, "ring", players=["frodo", "sam", "pippin"])
    server.journal.store.close()  # so that the next to open the file recovers it, as after a real crash
    server.start()
    # The fuse is lit by an entry, so that kills land in settled play too, and not only while the server warms up.
    lit_at, killer = rng.randint(1, MOST_ENTRIES), threading.Timer(rng.uniform(0, FUSE_SECONDS), server.process.kill)
    acknowledged = []
    with suppress(ConnectionClosed), SocketClient(server, game=game) as client:
        while True:
            step = client.frame["stamp"]
            choices = client.choices()
            client.tap(rng.choice(choices) if choices else "undo")
            if choices and client.frame["stamp"] != step and "game" in client.frame["address"]:
                acknowledged.append(f"{client.name}.{client.taps}")
                if len(acknowledged) == lit_at:
                    killer.start()
    server.kill()
    with server.journal.store.transaction() as db:
        assert db.execute("PRAGMA quick_check").fetchone()[0] == "ok"
        stored = {row[0] for row in db.execute("SELECT entry_id FROM rows WHERE game = ?", (game,))}
    server.journal.open(game)
    return len(acknowledged), len(set(acknowledged) - stored)


def kills(folder, times):
    server, rng = Server(folder), random.Random(9)
    acknowledged, lost = map(sum, zip(*(kill_during_play(server, rng) for _ in range(times)), strict=True))
    return {"kills": times, "acknowledged": acknowledged, "lost": lost}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        result = kills(data, int(sys.argv[1]) if sys.argv[1:] else 200)
    print(json.dumps(result))
    sys.exit(bool(result["lost"]))
