"""A player who taps whatever the screen offers."""

from referee.games.ring.queries.play import open_question
from referee.games.ring.screens.play.choices import tap_name
from tests.games.ring.screens.tables import table_of

LEAVING = ("go:", "menu", "rule:", "thing:", "undo", "redo", "notice:", "title:", "my-copy:")
LONGEST_GAME = 3000
APPEAL = {
    "open": 0.05,
    "rejecting": 0.3,
    "palette": 0.3,
    "effect": 0.1,
    "out-of-line": 0.02,
    "roll:blank": 6,
    "held:overrule": 0.2,
    "fight": 0.7,
}
BEHIND_A_SWITCH = ("reject", "effect-")


def next_tap(controls, rng):
    """Seldom one that is drawn faint."""
    names = [name for name in controls if not name.startswith(LEAVING)]
    weights = [
        APPEAL.get(name, APPEAL.get(name.partition(":")[0], 1))
        * (0.05 if "faint" in controls[name].get("class", "") else 1)
        for name in names
    ]
    return rng.choices(names, weights)[0]


def play_to_the_end(tester, rng):
    for _ in range(LONGEST_GAME):
        controls = tester.controls()
        if "go:story" in controls:
            return
        if "open:stock" in controls and not any(name.startswith("reject:") for name in controls):
            assert_every_choice_is_offered(tester, controls)
        tester.send(next_tap(controls, rng))
    raise AssertionError(f"the game did not end: {tester.text()}")


def assert_every_choice_is_offered(tester, controls):
    table = table_of(tester)
    choices = open_question(table.facts, table.position).choices
    names = [tap_name(choice.entry) for choice in choices if not choice.group.startswith(BEHIND_A_SWITCH)]
    calls = {f"call:{name.split(':')[1]}" for name in names if name.startswith("gandalf:")}  # the sheet asks who pays
    assert any(choice.legal for choice in choices), f"a dead end: {tester.text()}"
    assert len(set(names)) == len(names)
    assert {name for name in names if not name.startswith("gandalf:")} | calls <= set(controls)
