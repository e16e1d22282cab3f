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
from tests.ui.tester import Tester

MENDS, WARM_UP = 30, 3
NEEDLESS = {"do": "correct", "position": {"blade_used": False}}


def figures(browser, folder):
    entries = read_record(SIX_HOUSES.read_bytes(), load_game).entries
    starts = [place for place, entry in enumerate(entries) if entry.do == "westeros"]
    first, end = max(pairwise(starts), key=lambda span: span[1] - span[0])
    with Server(folder) as server:
        scenes = {
            "a changed march": changed_march(server.journal, entries, end - first),
            "a removal from the log": removal(server.journal, entries, first, end),
        }
        hands = [mends(browser, server, *scene) for scene in scenes.values()]
        other, taps = march(server, -1)
        ordinary = hand(Player(browser, server.address(game=other)).page, "#referee", taps)
        time.sleep(SETTLE_SECONDS)
        turns = [([*map(next, hands)], [next(ordinary) for _ in taps]) for _ in range(WARM_UP + MENDS)][WARM_UP:]
        for context in browser.contexts:
            context.close()
    usual = median(lap for _, laps in turns for lap in laps)
    for place, name in enumerate(scenes):
        ours = median(laps[place] for laps, _ in turns)
        yield Figure(f"{name} that carries a round of {end - first} entries", ours, usual, "ms", at_most=3)


def mends(browser, server, game, taps):
    """The time of the tap that finishes the mend, again and again."""
    tablet = Player(browser, server.address(game=game, page="log"))
    last = hand(tablet.page, "#referee", taps[-1:])
    while True:
        tablet.tap(*taps[:-1])
        lap = next(last)
        assert server.journal.open(game).head.notes.mark == "mended"
        tablet.tap("undo", "go:log")
        yield lap


def changed_march(journal, entries, carried):
    """The latest march where the power token can be changed with no conflict in as many later entries."""
    for place in reversed(range(len(entries) - carried)):
        if entries[place].do == "march":
            game = start_recorded(journal, SIX_HOUSES, place + 1 + carried)
            taps = [line_of(journal, game, place), "line:change"]
            tester = Tester(journal, game=game, page="log").tap(*taps)
            for saving in {"march", f"token:{entries[place].order}"} & tester.controls().keys():
                if "leave-token" in tester.controls():
                    tester.tap("leave-token").send(saving)
                if journal.open(game).head.notes.mark == "mended":
                    tester.tap("undo")
                    return game, [*taps, "leave-token", saving]
    raise AssertionError("the record has no such march")


def removal(journal, entries, first, end):
    """Of a needless correction just before the round. The map must then be drawn anew, too."""
    game = start_recorded(journal, SIX_HOUSES, first)
    enter(journal, game, NEEDLESS, *entries[first:end])
    return game, [line_of(journal, game, first), "line:remove"]


def line_of(journal, game, place):
    return f"line:{log(journal, game, None, up_to=place + 1, limit=1)[0].id}"
