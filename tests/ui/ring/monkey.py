"""A player who taps whatever the screen offers."""

from collections import Counter

from referee.ring.names import HOBBITS
from tests.tables import start_game
from tests.ui.tester import Tester

LEAVING = ("go:", "menu", "rule:", "undo", "redo", "notice:")
LONGEST_GAME = 3000
RESTRAINT = {"open": 0.03, "rejecting": 0.3, "effect": 0.1, "foe": 0.1, "roll:blank": 8, "held:overrule": 0.1, "fight": 2}


def new_table(journal, hobbits=2, boxes=(), entries=(), **options):
    game = start_game(journal, "ring", entries, players=list(HOBBITS[:hobbits]), boxes=list(boxes), options=options)
    return Tester(journal, game=game)


def position(tester):
    return tester.device.journal.open(tester.device.route["game"]).table.position


def is_over(tester):
    return "go:story" in tester.controls()


def next_tap(controls, rng):
    """Mostly answers that are not drawn faint."""
    names = [name for name in controls if not name.startswith(LEAVING)]
    assert [name for name in names if not name.startswith("open:")], f"a dead end among {sorted(controls)}"
    weights = [
        RESTRAINT.get(name, RESTRAINT.get(name.partition(":")[0], 1))
        * (0.05 if "faint" in controls[name].get("class", "") else 1)
        for name in names
    ]
    return rng.choices(names, weights)[0]


def play_to_the_end(tester, rng):
    """How often each kind of control was tapped."""
    tapped = Counter()
    for _ in range(LONGEST_GAME):
        controls = tester.controls()
        if "go:story" in controls:
            return tapped
        name = next_tap(controls, rng)
        tapped[name.partition(":")[0]] += 1
        tester.send(name)
    raise AssertionError(f"the game did not end: {tester.text()}")
