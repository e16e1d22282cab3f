"""A mend's Change opens on the old entry, whatever its kind."""

from functools import cache
from random import Random

import pytest

from referee.core.patch import plain
from referee.core.ruling import rule_on
from referee.games.thrones.game import GAME
from referee.games.thrones.queries.my_copy import card_patch
from referee.games.thrones.screens.widgets import each_unit
from tests.games.thrones.screens.battlefield import at_the_cards, game_at, position_of
from tests.games.thrones.screens.moments import MOMENTS, acting, duel, one_time
from tests.games.thrones.screens.table import NO_RAIDS, REVEAL, Tablet
from tests.games.thrones.setups import setup_with
from tests.games.thrones.steering import Hasty
from tests.games.thrones.steps.battle.field import Field
from tests.games.thrones.steps.battle.test_late_retreat import beaten
from tests.pages.test_mend import at_line
from tests.random_play import open_table, play
from tests.tables import enter

KINDS = [kind.model_fields["do"].default for kind in GAME.entry_types]
REVEALS = {"plan": REVEAL, "plan-one-time": REVEAL, "bid": {"do": "bids"}}
SAVED_BY = {
    "westeros": "resolve",
    "redraw": "resolve",
    "fill-queue": "lay-out",
    "reveal-orders": "reveal",
    "bids": "reveal",
    "plan": "send",
    "plan-one-time": "send",
    "pick-card": "send",
    "cards": "show-cards",
    "read-cards": "card:save",
    "consolidate": "collect",
    **dict.fromkeys(("no-more-raids", "no-more-marches", "no-more-mustering"), "no-more"),
}


def rare():
    """What random play does not come to, or not soon."""
    highgarden = acting("consolidate", the_reach="baratheon F").set(one_time={"highgarden": "power-of-highgarden"})
    unsupplied = Field(winterfell="greyjoy KKK march", karhold="stark FFK").set("stark", supply=0)
    idle_blade = duel("greyjoy KKK", "stark F", ("euron-crows-eye", "maester-luwin"))
    recruits = [{"at": "lannisport", "unit": "footman"}]
    one_time_orders = [
        ("consolidate", "lannisport", "recruit", {"recruits": recruits}),
        ("consolidate", "lannisport", "supply-train", {}),
        ("raids", "harrenhal", "iron-fleet", {"targets": ["riverrun"], "orders": {"riverrun": "defence"}}),
        ("raids", "harrenhal", "scorpion-sting", {"cards": {"stark": "eddard-stark"}}),
        ("raids", "harrenhal", "lion-deceit", {"house": "stark"}),
        ("raids", "harrenhal", "will-of-rhllor", {"target": "highgarden"}),
    ]
    return [
        *((one_time(step, area, do), {"do": do, "area": area} | more) for step, area, do, more in one_time_orders),
        (acting("marches"), {"do": "name-orders", "orders": {"riverrun": "defence"}}),
        (acting("marches"), {"do": "march", "from": "winterfell", "overrule": ["thrones.round.turn-order"]}),
        (MOMENTS["muster"](), {"do": "no-more-mustering"}),
        (MOMENTS["battle-reveal"](), {"do": "read-cards", "facts": card_patch("lannister-new-2", 3, 1)}),  # made up
        (at_the_cards(), {"do": "pick-card", "house": "stark", "cards": ["robb-stark"]}),
        (MOMENTS["battle-support"](), {"do": "support", "house": "lannister", "attacker": ["stoney-sept"]}),
        (MOMENTS["battle-support"](), {"do": "support", "house": "stark", "orders": {"riverrun": "defence"}}),
        (
            MOMENTS["battle-support"]().do("support", house="lannister", attacker=["stoney-sept"]),
            {"do": "support", "defender": ["seagard"], "declined": ["stoney-sept"]},
        ),
        (acting("consolidate"), {"do": "consolidate", "house": "stark", "areas": ["seagard"]}),
        (idle_blade, {"do": "blade"}),
        (beaten(), {"do": "retreat-instead", "overrule": ["thrones.retreat.nowhere"]}),
        (
            unsupplied.march("winterfell", "karhold").cards("aeron-damphair", "maester-luwin"),
            {"do": "retreat", "to": "castle-black", "lose": {"knight": 1}},
        ),
        (
            highgarden,
            {"do": "power-of-highgarden", "area": "highgarden", "card": "mace-tyrell", "take": {"baratheon": 2}},
        ),
        (
            MOMENTS["planning"]().set(secrets={}),
            REVEAL | {"orders": {"riverrun": "raid", "seagard": "none"}, "one_time": {"pyke": "iron-fleet"}},
        ),
    ]


def comes_from_a_screen(entry):
    """Only a record counts the wildling icons itself, or names a supporter's plain order."""
    return getattr(entry, "icons", None) is None and not (entry.do == "support" and "support" in entry.orders.values())


@cache
def samples():
    """For each kind, an entry of each shape that some seeded games have, with the table that it was made at."""
    found = {}
    for seed, variants in enumerate([("ports",), ("one-time-orders", "fortifications", "westeros-queue")] * 2):
        rng, setup = Random(seed), setup_with("martell", *variants)
        table = open_table(GAME, setup)
        for entry in play(Hasty(rng), setup, rng)[1]:
            if comes_from_a_screen(entry) and not table.position.secrets and entry.do != "pick-card":
                found.setdefault((entry.do, *entry.model_dump(exclude_defaults=True)), (table, entry))
            table = rule_on(table, entry).after
    chosen = [(field.table, GAME.entry_adapter.validate_python(entry)) for field, entry in rare()]
    return [*found.values(), *chosen]


def saving(tablet, entry):
    """The taps that enter it again: a main button, or the controls that are marked."""
    controls = tablet.controls()
    marked = [name for name, about in controls.items() if about.get("aria-pressed") == "true"]
    if entry.do == "break-tie":
        assert {name.removeprefix("tie:") for name in marked} == set(entry.ties)
        return [f"tie:{house}" for house in entry.ties]
    if entry.do == "casualties":
        assert marked == ["lose:" + "+".join(each_unit(entry.units))]
    for name in (SAVED_BY.get(entry.do), entry.do, "carry-out"):
        if name in controls and (name in marked or "primary" in controls[name]["class"]):
            return [name]
    return [name for name in marked if not name.startswith(("go:", "place:", "bidder:"))][-1:]


@pytest.mark.parametrize("kind", KINDS)
def test_a_change_that_is_saved_untouched_changes_nothing(journal, kind):
    cases = [(table, entry) for table, entry in samples() if entry.do == kind]
    assert cases
    for table, entry in cases:
        game = game_at(journal, table)
        enter(journal, game, plain(entry))
        number = journal.open(game).head.number
        if GAME.secret_of(entry):
            enter(journal, game, REVEALS.get(kind, {"do": "cards", "attacker": "kevan-lannister"}))
        before = journal.open(game)
        tablet = at_line(journal, game, number)
        if kind == "plan-one-time" and not entry.area:
            continue  # laying none is no choice that a reveal shows
        for name in saving(tablet.tap("line:change"), entry):
            if name in tablet.controls() and "mend" in tablet.device.route:
                tablet.tap(name)
        after = journal.open(game)
        assert "nothing has changed" in tablet.text(), (entry, tablet.text())
        assert (after.head, after.table, after.notes.mend) == (before.head, before.table, ())


def changing(tablet, number):
    return at_line(tablet.journal, tablet.game, number).tap("line:change")


def test_another_target_takes_the_place_of_a_raids_old_one(journal):
    field = Field(
        step="raids",
        harrenhal="baratheon F raid",
        riverrun="stark F support",
        stoney_sept="lannister F support",
        pyke="greyjoy F march",
    )
    game = game_at(journal, field)
    enter(journal, game, {"do": "raid", "from": "harrenhal", "targets": ["riverrun"]})
    at_line(journal, game, 2).tap("line:change", "area:stoney-sept")
    assert position_of(journal, game).orders == {"riverrun": "support", "pyke": "march"}


def test_one_houses_revealed_orders_are_changed_and_the_others_stay(journal):
    plans = [
        {"do": "plan", "house": "stark", "orders": {"winterfell": "defence", "white-harbor": "march"}},
        {"do": "plan", "house": "tyrell", "orders": {"highgarden": "support"}},
    ]
    tablet = Tablet(journal, [*plans, REVEAL, NO_RAIDS])
    changing(tablet, 1).tap("area:winterfell", "token:support", "send")
    known = {area: token for area, token in tablet.position.orders.items() if token != "unknown"}
    assert known == {"winterfell": "support", "white-harbor": "march", "highgarden": "support"}
    assert tablet.position.task.step == "marches" and not journal.open(tablet.game).secrets_seen


def test_one_houses_revealed_bid_is_changed_in_one_tap(journal):
    bids = {"baratheon": 1, "lannister": 2, "stark": 3, "greyjoy": 4}
    stack = [{"step": "planning"}, {"step": "auction", "track": "fiefdoms"}]
    secret = [{"do": "bid", "house": house, "power": power} for house, power in bids.items()]
    tablet = Tablet(journal, [*secret, {"do": "bids"}], stack=stack)
    changing(tablet, 2).tap("bid:5")
    assert tablet.position.tracks["fiefdoms"] == ("baratheon", "greyjoy", "stark", "lannister", "tyrell")
    assert tablet.position.houses["baratheon"].power == 0


def test_a_fortification_in_a_changed_consolidation_leaves_the_others_their_power(journal):
    closing = [REVEAL, NO_RAIDS, {"do": "no-more-marches"}, {"do": "consolidate", "areas": ["pyke", "winterfell"]}]
    tablet = Tablet(journal, closing, variants=["fortifications"])
    changing(tablet, 4).tap("fortify:pyke", "collect")
    position = tablet.position
    assert position.areas["pyke"].fortification and position.round == 2
    assert (position.houses["greyjoy"].power, position.houses["stark"].power) == (5, 7)
