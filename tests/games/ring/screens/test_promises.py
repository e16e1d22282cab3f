"""Two seeded properties: a tap that is taken back changes nothing, and a detour loses nothing that was tapped."""

import os
import random

import pytest

from referee.core.entries import Answer
from referee.core.patch import patched
from referee.core.ruling import rule_on
from referee.games.ring.engine.registry import STEPS
from referee.games.ring.game import GAME
from referee.games.ring.model.ids import BOXES, HOBBITS
from tests.games.ring.screens.tables import FOES, SAURON, position, table_at, table_of
from tests.ui.tester import Tester

TRIES = int(os.environ.get("REFEREE_TRIES", "1"))  # of each kind of control on each screen
TABLE = {"foes": {"line": ["orcs-of-the-white-hand", "wargs", "snaga"], "defeated": {"wolves": "sam"}}}
TOKENS = {"frodo": {"shields": 5, "hearts": 1, "suns": 1}, "sam": {"shields": 2}}
CARDS = {"gollum": "frodo", "ent-draught": "sam", "elessar": "sam", "mithril": "gone", "fire-brand": "sam"}
# Each kind of step: the place, the step to start from, the boxes, the taps that lead there, and a patch.
SCENES = {
    "minor-activation": ("moria", "turn", BOXES, "", {}),
    "tile": ("moria", "next-tile", BOXES, "rejecting reject:hiding", {"tiles": {"sundial": 2}}),
    "foes": ("moria", "tile", [FOES], "tile:hiding", {}),
    "action": ("moria", "action", [FOES], "play:white:hiding", {}),
    "advance": ("moria", "tile", [], "tile:friendship", {}),
    "die": ("moria", "tile", [], "tile:fighting", {"markers": {"fighting": 6}}),
    "activation": ("moria", "tile", [SAURON], "tile:fighting symbol:eye", {"markers": {"fighting": 6}}),
    "charge": ("moria", "tile", [], "tile:fighting roll:two-cards", {"markers": {"fighting": 6}}),
    "big-shield": ("moria", "tile", [], "tile:fighting", {"markers": {"fighting": 9}}),
    "demand": ("rivendell", "fellowship", [FOES], "pay:frodo", {}),
    "collect": ("moria", "tile", [], "tile:card-token-shield-or-event pay", {}),
    "choose": ("isengard", "tile", [FOES], "tile:sundial", {"events": 1}),
    "ask": ("bree", "tile", [FOES], "tile:sundial", {"events": 2}),
    "read": ("moria", "turn", [SAURON], "nazgul effect:corrupt", {}),
    "whom": ("moria", "tile", [], "open:cards card:elessar", {}),
    "hand-over": ("moria", "tile", [FOES], "open:cards card:ent-draught choose:sam", {}),
    "defeat-any": ("moria", "tile", [FOES], "open:cards card:fire-brand", {}),
    "lose-gandalf": ("moria", "tile", [FOES], "fight", {}),
    "open-point": ("moria", "tile", [], "open:cards discard:gollum", {}),
    "resource": ("moria", "tile", [SAURON], "tile:hiding", {"markers": {"hiding": 3}}),
    "crossroads": ("rivendell", "fellowship", [FOES], "pay:everyone", {"foes": {}}),
    "pause": ("mordor", "tile", [], "tile:sundial", {"events": 5}),
    "over": ("mordor", "tile", [], "tile:sundial accept", {"events": 5}),
    "mount-doom": ("mordor", "mount-doom", [], "", {}),
}
RECORDS_ONLY = {"pick-symbol", "resource-card"}  # a screen asks for the one symbol; the card needs a full My copy


def scene(journal, kind):
    place, step, boxes, taps, patch = SCENES[kind]
    table = {"hobbits": TOKENS, "cards": CARDS, **(TABLE if FOES in boxes else {}), **patch}
    return table_at(journal, place, step, 3, boxes, **table).tap(*taps.split())


def reverses(tester):
    """Each control of an editor, with the tap that takes it back."""
    offered, found = tester.controls(), {}
    for name, about in offered.items():
        stem, _, last = name.rpartition(":")
        if last in ("more", "less"):
            found[name] = f"{stem}:{'less' if last == 'more' else 'more'}"
        elif (
            about.get("role") == "switch" or name.startswith(("swap:", "hobbit:")) or last in ("heart", "sun", "spared")
        ) or (stem in ("card", "foe") and "data-repeat" in about):
            found[name] = name
        elif (
            about.get("aria-pressed") == "false"
            and stem not in ("tab", "title")
            and not name.startswith(("line", "branch"))
        ):
            group = [it for it in offered if kind_of(it) == kind_of(name)]
            chosen = [it for it in group if offered[it].get("aria-pressed") == "true"]
            found[name] = next((it for it in chosen if it.startswith(stem)), next(iter(chosen), name))
    return found


def kind_of(name):
    first, last = name.partition(":")[0], name.rpartition(":")[2]
    if first in HOBBITS and last in ("bearer", "eliminated"):
        return last
    return "reward" if first in ("gives", "card") else first


def some(tester, rng, kinds=99):
    pairs = {}
    for name, reverse in reverses(tester).items():
        pairs.setdefault(kind_of(name), []).append((name, reverse))
    chosen = rng.sample(list(pairs.values()), min(len(pairs), kinds * TRIES))
    return [pair for kind in chosen for pair in rng.sample(kind, min(len(kind), TRIES))]


def test_the_scenes_hold_every_kind_of_step():
    assert {name for name, step in STEPS.items() if step.ask or step.menu} - RECORDS_ONLY <= SCENES.keys()


@pytest.mark.parametrize("kind", SCENES)
def test_match_the_board_has_nothing_to_save_after_a_tap_and_its_reverse(journal, kind):
    tester, rng = scene(journal, kind), random.Random(kind)
    table = table_of(tester)
    assert kind not in STEPS or kind == "mount-doom" or table.position.top.step == kind
    assert rule_on(table, Answer()).after.position == table.position
    tester.tap("menu", "menu:match")
    others = [name for name in tester.controls() if name.startswith("tab:") and name != "tab:place"]
    for tab in ("tab:place", *rng.sample(others, min(len(others), TRIES))):
        brushes = [name for name in tester.tap(tab).controls() if name.startswith("brush:")]
        tester.tap(*rng.sample(brushes, bool(brushes)))
        assert "match:save" not in tester.controls()
        for pair in some(tester, rng, kinds=3):
            assert "match:save" not in tester.tap(*pair).controls(), pair
    assert position(tester) == table.position


@pytest.mark.parametrize(
    ("tab", "marked"),
    [("cards", "card:gollum card:mithril card:book card:magic"), ("foes", "foe:wargs foe:wolves foe:ugluk")],
)
def test_a_second_tap_takes_the_first_back_wherever_a_card_or_a_foe_was(journal, tab, marked):
    tester = scene(journal, "action").tap("menu", "menu:match", f"tab:{tab}")
    for brush in [name for name in tester.controls() if name.startswith("brush:")]:
        tester.tap(brush)
        for name in marked.split():
            assert "match:save" not in tester.tap(name, name).controls(), (brush, name)


def writable():
    facts = GAME.components()
    return [(place, event) for place in ("bree", "isengard") for event in facts.boards[place].events]


@pytest.mark.parametrize(("tab", "name"), [*writable(), ("cards", "nazgul-1"), ("cards", "watchful-peace")])
def test_an_event_or_a_card_is_saved_as_it_was_after_a_tap_and_its_reverse(journal, tab, name):
    journal.my_copy.amend(GAME, {"remembered": {"nazgul-1": [{"step": "heal"}], "saruman-cost": [{"step": "roll"}]}})
    before, rng = journal.my_copy.patch("ring"), random.Random(name)
    copy = Tester(journal, page="my-copy", title="ring", tab=tab).tap(f"write:{name}", "write:save", f"write:{name}")
    places = [it for it in copy.controls() if it.startswith(("line:", "branch"))]
    for place in rng.sample(places, min(len(places), 2 * TRIES)):
        lines = set(copy.tap(place).controls())
        if place.startswith("branch"):
            added = set(copy.tap("effect:sauron-back").controls()) - lines
            copy.tap(next((it for it in added if it.startswith("remove:")), f"remove{place.removeprefix('branch')}:0"))
        for pair in [*some(copy, rng, kinds=2), *[("move:up", "move:down")] * ("move:up" in lines)]:
            copy.tap(*pair)
        assert "write:discard" not in copy.controls(), place
    copy.tap("write:save")
    assert journal.my_copy.patch("ring") == before


@pytest.mark.parametrize("way", ["space:travelling:6", "space:friendship:3", "tab:isengard", "tab:tiles"])
def test_spaces_and_tiles_are_as_printed_after_a_tap_and_its_reverse(journal, way):
    copy = Tester(journal, page="my-copy", title="ring").tap(way)
    pairs = [pair for pair in reverses(copy).items() if not pair[0].endswith(("gives:heart", "gives:sun"))]
    for pair in random.Random(way).sample(pairs, min(len(pairs), 3 * TRIES)):
        copy.tap(*pair)
        assert patched(GAME.components(), journal.my_copy.patch("ring")) == GAME.components(), pair


FORMS = {
    "new": (
        {"page": "new", "title": "ring"},
        f"players:5 swap:4 swap:3 swap:2 box:{FOES} option:black_gate difficulty:10",
    ),
    "scenario-end": ({"page": "calculators", "tab": "scenario-end"}, "hobbit:merry swap:2 merry:bearer sam:heart"),
    "score": ({"page": "calculators", "tab": "score"}, "foes:leap ending:eight-foes place:moria space:14"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_form_is_as_it_was_after_a_tap_and_its_reverse(journal, form):
    tester = Tester(journal, **FORMS[form][0]).tap(*FORMS[form][1].split())
    shown = tester.frame["tree"]
    for pair in reverses(tester).items():
        assert tester.tap(*pair).frame["tree"] == shown, pair


MY_COPY = "menu menu:my-copy"
HALF_MADE = {
    "a rejection": ("tile", "rejecting"),
    "a Sauron card": ("activation", "symbol:one-dot"),
    "a card's text": ("read", "palette:effect-each effect:heal:each"),
    "one of two cards": ("action", ""),
    "one of three payments": ("demand", ""),
    "Gandalf's caller": ("die", "open:gandalf caller:sam"),
    "a correction": ("die", "menu menu:match place:mordor events:2 tab:cards brush:sam card:book"),
    "an event": ("die", f"{MY_COPY} tab:bree write:weathertop add:choice effect:heal target:each"),
    "a card for My copy": ("die", f"{MY_COPY} tab:cards sign:eye"),
    "a calculator in a game": ("die", "menu menu:calculators tab:scenario-end sam:space:more"),
}


def under_the_bar(tester):
    return [node for node in tester.frame["tree"][2][1:] if not isinstance(node, str)]


def by_another_page(tester, *taps):
    back = dict(tester.frame["address"])
    tester.tap(*taps).send("address", value="&".join(f"{name}={value}" for name, value in back.items()))
    return tester


def by_tabs_and_sheets(tester, rng):
    offered = tester.controls()
    tabs = [name for name in offered if name.startswith("tab:")]
    if others := [name for name in tabs if offered[name].get("aria-pressed") == "false"]:
        return tester.tap(rng.choice(others), *(set(tabs) - set(others)))
    drawers = [name for name in offered if name.startswith("open:")]
    return tester.tap(rng.choice(drawers), "drawer:close") if drawers else tester


def by_a_rule(tester):
    tester.send("rule:ring.turn.sequence")
    return tester.tap("rule-sheet:close")


@pytest.mark.parametrize("case", [*HALF_MADE, *FORMS])
def test_half_made_input_outlasts_tabs_sheets_lookup_and_a_reload(journal, case):
    rng = random.Random(case)
    where, taps = HALF_MADE.get(case) or FORMS[case]
    tester = (scene(journal, where) if case in HALF_MADE else Tester(journal, **where)).tap(*taps.split())
    shown = under_the_bar(tester)
    opener = next((name for name in taps.split() if name.startswith(("write:", "open:"))), None)
    detours = [
        Tester.reload,
        by_a_rule,
        lambda it: by_tabs_and_sheets(it, rng),
        lambda it: it.tap("menu", "menu:close"),
        lambda it: by_another_page(it, "go:rules"),
        lambda it: by_another_page(it, "menu", "menu:aid"),
    ]
    for detour in rng.sample(detours, len(detours)):
        closing = [name for name in ("write:outside", "drawer:outside") if name in tester.controls()]
        tester = detour(tester.tap(*closing)).tap(*[opener] * len(closing))
        assert under_the_bar(tester) == shown
    assert under_the_bar(tester.reload()) == shown
