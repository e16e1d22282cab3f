"""Seeded, at every kind of step: a tap and its reverse change nothing, and half-made input outlasts every detour."""

from random import Random

import pytest

from referee.games.thrones.game import GAME
from referee.games.thrones.screens.play.battle import scenes
from referee.games.thrones.screens.play.screen import TABLET
from referee.journal.access import give_seat
from referee.pages.unsaved import Unsaved
from referee.ui.seat_view import SeatView
from tests.games.thrones.screens.moments import MOMENTS, at
from tests.games.thrones.screens.monkey import in_dock, weight
from tests.tables import enter, open_journal
from tests.ui.tester import Tester, walk, words

SEED, PAIRS = 1, 7
# Nothing can be half made at these moments.
ONE_TAP = (
    "wildling-reward",
    "port-capture",
    "battle-ability",
    "battle-blade",
    "battle-casualties",
    "battle-retreat",
    "game-over",
)
# These lead somewhere, save, or clear on purpose. None of them has a reverse.
NO_EDITS = (
    *("area:", "ground:", "map:", "tab:", "copy:", "start-part:", "cards-of:", "set:", "board:", "title:"),
    *(
        "go:",
        "menu",
        "rule:",
        "match:",
        "my-copy:",
        "check:",
        "start",
        "join",
        "name",
        "player:",
        "card-name",
        "outlook",
    ),
    *("empty", "agree", "reset", "forget", "dealt:", "other:", "card:", "disband:", "add-ability"),
    *("tool:", "piece:", "lift", "drop", "take-back", "clear-board", "by-barrels"),  # see test_tools.py
)


def test_there_is_a_moment_for_every_screen():
    assert {*TABLET, *scenes.TABLET, "game-over"} == set(MOMENTS)


def is_pressed(about):
    return about.get("aria-pressed") == "true"


def reverse_of(name, before, after):
    group, _, last = name.rpartition(":")
    if (other := f"{group}:{'less' if last == 'more' else 'more'}") in after and last in ("more", "less"):
        return other
    if group.startswith("track:"):
        return name
    let_go = [one for one in before if is_pressed(before[one]) and one in after and not is_pressed(after[one])]
    return next((one for one in let_go if one != name and one.rpartition(":")[0] == group), name)


def any_edit(screen, rng, but=()):
    """Each group of controls is as likely as any other."""
    names = [name for name in screen.controls() if not name.startswith((*NO_EDITS, *but)) and "'" not in name]
    groups = sorted({name.split(":")[0] for name in names})
    group = rng.choice(groups) if groups else None
    return rng.choice([name for name in names if name.split(":")[0] == group]) if group else None


def tap_and_reverse(screen, name):
    before = screen.controls()
    back = reverse_of(name, before, screen.tap(name).controls())
    return screen.tap(back)


def edited(tablet):
    """The editor shows a house's discards and used tokens in no order."""
    position = Unsaved(SeatView(tablet.device, tablet.device.journal.open(tablet.game), None)).position
    for house, state in position.houses.items():
        position = position.with_house(house, placed=sorted(state.placed), discards=sorted(state.discards))
    return position


@pytest.mark.parametrize("moment", MOMENTS)
def test_in_match_the_board_a_tap_and_its_reverse_change_nothing(journal, moment):
    tablet, rng = at(journal, moment, page="match"), Random(f"{moment}{SEED}")
    stored = edited(tablet)
    assert "match:save" not in tablet.controls()
    areas = [*stored.areas, *stored.neutral, *([stored.battle.area] * 4 if stored.battle else [])]
    for number in range(PAIRS):
        place = rng.choice(["tab:round", "tab:round", "tab:houses", "tab:tracks", *["area"] * 4])
        tablet.tap(f"area:{rng.choice(areas)}" if place == "area" else place)
        name, before = any_edit(tablet, rng, but=["house:"]), edited(tablet)
        if number == PAIRS // 2:
            tablet.tap(name)  # the later pairs are made on top of an edit
        elif not (name.startswith("track:") and any(map(is_pressed, tracks(tablet, name)))):
            assert edited(tap_and_reverse(tablet, name)) == before, name
            assert ("match:save" in tablet.controls()) == (before != stored)


def tracks(screen, name):
    return [about for other, about in screen.controls().items() if other.startswith(name.rpartition(":")[0])]


def sight(screen):
    """What a player sees and can tap, but for the bar and the checklist, which follow the log."""
    parts = [node for node in walk(screen.frame["tree"]) if node[0] == "main" or node[1].get("class") == "veil"]
    told = {words(node) for part in parts for node in walk(part) if node[1].get("class") == "checklist"}
    text = " ".join(map(words, parts))
    for checklist in told:
        text = text.replace(f" {checklist}", "")
    taps = [about for part in parts for _, about, _ in walk(part) if "data-tap" in about]
    marks = ("data-tap", "aria-pressed", "aria-checked", "aria-label", "data-light", "disabled", "value")
    return text, [[about.get(mark) for mark in marks] for about in taps]


@pytest.mark.parametrize("in_a_game", [False, True])
@pytest.mark.parametrize(
    "way",
    [
        ("area:kings-landing",),
        ("area:the-twins",),
        ("copy:westeros",),
        ("copy:setups", "area:winterfell"),
        ("copy:setups", "area:the-eyrie"),
        ("copy:setups", "start-part:tracks"),
        ("copy:setups", "start-part:numbers"),
    ],
)
def test_in_my_copy_a_tap_and_its_reverse_change_nothing(journal, way, in_a_game):
    page = at(journal, "marches", page="my-copy") if in_a_game else Tester(journal, page="my-copy", title="thrones")
    rng = Random(f"{way}{in_a_game}{SEED}")
    page.tap(*way)
    for _ in range(PAIRS // 2):
        tap_and_reverse(page, name := any_edit(page, rng, but=["players:"]))
        assert not journal.my_copy.patch("thrones"), name
        assert not in_a_game or journal.open(page.game).table.facts == GAME.components(), name


@pytest.mark.parametrize("house", ["stark", "martell"])
def test_a_house_card_saved_untouched_or_after_a_tap_and_its_reverse_changes_nothing(journal, house):
    box, rng = Tester(journal, page="my-copy", title="thrones").tap("copy:cards", f"cards-of:{house}"), Random(SEED)
    for card in [name for name in box.controls() if name.startswith("card:")]:
        name = any_edit(box.tap(card), rng)
        if not name.endswith(":remove"):
            tap_and_reverse(box, name)
        box.tap("card:save" if "card:save" in box.controls() else "card:close")
        assert not journal.my_copy.patch("thrones"), (card, name)


@pytest.mark.parametrize(
    ("address", "taps", "no_reverse"),
    [
        ({"page": "new", "title": "thrones"}, (), ()),
        ({"page": "new", "title": "thrones"}, ("players:3", "variant:one-time-orders"), ()),
        (
            {"page": "calculators", "tab": "battle"},
            ("attacker:knight:more", "defender:footman:more", "attacker:support:land", "attacker:card:1"),
            ("attacker:support:land", "attacker:support:sea", "attacker:support:port", "defender:support:"),
        ),
        ({"page": "calculators", "tab": "supply"}, ("army:3", "army:4"), ("army:",)),
    ],
)
def test_in_a_form_a_tap_and_its_reverse_change_nothing(journal, address, taps, no_reverse):
    form, rng = Tester(journal, **address).tap(*taps), Random(SEED)
    before = sight(form)
    for _ in range(PAIRS * 2):
        name = any_edit(form, rng, no_reverse)
        if not name.endswith(("by-name", ":remove")):
            assert sight(tap_and_reverse(form, name)) == before, name


def begin(screen, journal, game, rng):
    """Taps at random until the screen holds something half made, under no sheet."""
    fresh = sight(screen)
    for count in range(100):
        if count >= 6 and sight(screen) != fresh:
            return
        controls, dock, version = screen.controls(), in_dock(screen), journal.version(game)
        names = [name for name in controls if name not in dock and not name.startswith(("face-down", "map:"))]
        screen.tap(*rng.choices(names, [weight(name, controls[name], (), False) for name in names]))
        if journal.version(game) != version and "undo" in screen.controls():
            fresh = sight(screen.tap("undo"))
        screen.tap(*[name for name in screen.controls() if name.endswith(":close")][:1])
    pytest.fail("nothing could be begun")


def assert_outlasts_detours(screen, journal, game):
    before, seated = sight(screen), "seat" in screen.device.route

    def tabs():
        for group in ("musterer", "loser", "bidder", "next"):
            tabs = {name: about for name, about in screen.controls().items() if name.startswith(f"{group}:")}
            if here := [name for name, about in tabs.items() if is_pressed(about)]:
                screen.tap(*tabs, *here)

    def a_correction():
        enter(journal, game, {"do": "correct", "position": {"round": 2}})
        screen.refresh()

    detours = {
        "tabs": tabs,
        "a house's sheet": lambda: screen.tap("house:stark", "about:close"),
        "lookup": lambda: screen.tap("go:rules", "go:game"),
        "a reload": screen.reload,
        "a restart": lambda: screen.reload(open_journal(journal.store.folder)),
        "another page": lambda: screen.tap("menu", "menu:log" if seated else "menu:match", "go:game"),
    }
    for name, detour in detours.items():
        detour()
        assert sight(screen) == before, name
    # These two are entries, and so end what the last entry had to tell.
    a_correction()
    enter(journal, game, {"do": "answer", "facts": {"cards": {"martell-new-1": {"strength": 1}}}})  # made up
    after = sight(screen.refresh())[1]
    assert [tap for tap in before[1] if tap not in after and not tap[0].startswith("rule:")] == []


@pytest.mark.parametrize("moment", MOMENTS)
def test_half_made_input_outlasts_every_detour(journal, moment):
    tablet = at(journal, moment)
    if moment not in ONE_TAP:
        begin(tablet, journal, tablet.game, Random(f"{moment}{SEED}"))
    assert_outlasts_detours(tablet, journal, tablet.game)


@pytest.mark.parametrize("moment", ["planning", "auction", "wildlings", "battle-cards"])
def test_half_made_input_on_a_phone_outlasts_every_detour(journal, moment):
    game = at(journal, moment).game
    phone = Tester(journal, seat=give_seat(journal.store, game, "stark"))
    begin(phone, journal, game, Random(f"{moment}{SEED}"))
    assert_outlasts_detours(phone, journal, game)


@pytest.mark.parametrize(
    ("page", "taps"),
    [
        ("match", ("area:seagard", "units:knight:1", "tab:tracks", "track:fiefdoms:stark")),
        ("match", ("tab:round", "step:mustering", "card:iii:wildling-attack")),
        ("calculators", ("attacker:knight:more", "attacker:support:land", "tab:supply", "army:3", "tab:battle")),
        ("my-copy", ("copy:cards", "card:robb-stark", "strength:0", "card:outside")),
    ],
)
def test_half_made_input_in_an_editor_outlasts_lookup_and_a_reload(journal, page, taps):
    screen = at(journal, "marches", page=page).tap(*taps)
    before = sight(screen)
    assert sight(screen.tap("go:rules", "go:game", "menu", f"menu:{page}").reload()) == before
