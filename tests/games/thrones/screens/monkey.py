"""Plays by tapping at random among what the screen offers, as a player who knows no rules might."""

from tests.ui.tester import walk

ASIDE = (
    "rule:",
    "thing:",
    "go:game",
    "go:log",
    "go:rules",
    "go:home",
    "go:story",
    "menu",
    "undo",
    "redo",
    "ground:",
    "house:",
    "notice:",
    "held:match",
    "map:list",
    "match:",
    "my-copy:",
)


def in_dock(tester):
    docks = [node for node in walk(tester.frame["tree"]) if node[1].get("class") == "dock"]
    return {about["data-tap"] for dock in docks for _, about, _ in walk(dock) if "data-tap" in about}


def weight(name, about, dock, unruly):
    if name.startswith(ASIDE) or about.get("type") in ("text", "file"):
        return 0
    if name in ("held:overrule", "held:once", "held:differs"):
        return 5 if unruly else 0
    if name.startswith("area:"):
        return 2 if "data-light" in about else 0.1 if unruly else 0.005
    if "faint" in about.get("class", "") or (name.startswith(("name:", "icon:i")) and name.count(":") == 1):
        return 0.3 if unruly else 0.02
    if name in ("cancel", "face-down", "map:zoom"):
        return 0.5
    return 8 if name in dock else 2


def monkey_tap(tester, rng, unruly=False):
    controls, dock = tester.controls(), in_dock(tester)
    weights = [weight(name, about, dock, unruly) for name, about in controls.items()]
    (name,) = rng.choices(list(controls), weights)
    tester.send(name)
    return name
