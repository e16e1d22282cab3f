"""Carrying a whole round forward, from the tap to the painted screen, beside an ordinary tap in the same game."""

import time
from itertools import pairwise
from statistics import median

from referee.files.record import read_record
from referee.games import load_game
from referee.journal.log import log
from tests.bench.figures import Figure
from tests.bench.scenes import SIX_HOUSES
from tests.bench.taps import SETTLE_SECONDS, hand, march
from tests.browser.harness import Player, Server
from tests.tables import enter, start_recorded

MENDS, WARM_UP = 30, 3
NEEDLESS = {"do": "correct", "position": {"blade_used": False}}


def figures(browser, folder):
    with Server(folder) as server:
        game, line, carried = longest_round(server.journal)
        other, taps = march(server, -1)
        ordinary = hand(Player(browser, server.address(game=other)).page, "#referee", taps)
        tablet = Player(browser, server.address(game=game, page="log"))
        removal = hand(tablet.page, "#referee", ["line:remove"])
        time.sleep(SETTLE_SECONDS)
        mends, others = [], []
        for _ in range(WARM_UP + MENDS):
            tablet.tap(f"line:{line}")
            mends.append(next(removal))
            assert server.journal.open(game).head.notes.mark == "mended"
            tablet.tap("undo", "go:log")
            others.append([next(ordinary) for _ in taps])
        for context in browser.contexts:
            context.close()
    usual = median(lap for laps in others[WARM_UP:] for lap in laps)
    yield Figure(f"a mend that carries a round of {carried} entries", median(mends[WARM_UP:]), usual, "ms", at_most=3)


def longest_round(journal):
    """With a needless correction just before it, to be removed."""
    entries = read_record(SIX_HOUSES.read_bytes(), load_game).entries
    starts = [place for place, entry in enumerate(entries) if entry.do == "westeros"]
    first, end = max(pairwise(starts), key=lambda span: span[1] - span[0])
    game = start_recorded(journal, SIX_HOUSES, first)
    enter(journal, game, NEEDLESS, *entries[first:end])
    return game, log(journal, game, None, up_to=first + 1, limit=1)[0].id, end - first
