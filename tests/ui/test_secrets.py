"""Whatever a seat chooses, every other device is sent exactly the same, on every page and in every download."""

import json
import re

import pytest

from referee.core.journal.keys import give_seat
from referee.ui import router
from tests.tables import enter, start_game
from tests.ui.tester import Tester

HOUSES = ["stark", "lannister", "baratheon"]
MARCHING = [{"do": "reveal-orders"}, {"do": "no-more-raids"}]
AUCTION = [
    *MARCHING,
    {"do": "no-more-marches"},
    {"do": "consolidate"},
    {"do": "westeros", "cards": ["supply", "clash-of-kings", "last-days-of-summer"]},
]
BATTLE = [
    {"do": "correct", "position": {"areas": {"moat-cailin": {"house": "stark", "units": {"footman": 1}}}}},
    {"do": "correct", "position": {"areas": {"seagard": {"house": "lannister", "units": {"knight": 1}}}}},
    *MARCHING,
    {"do": "march", "from": "seagard", "to": {"moat-cailin": {"knight": 1}}, "order": "march"},
    {"do": "support"},
]
CHOICES = {
    "orders": (
        [],
        {"do": "plan", "orders": {"winterfell": "march-star", "white-harbor": "support"}},
        {"do": "plan", "orders": {"winterfell": "raid", "white-harbor": "defence"}},
    ),
    "an overruled order": (
        [],
        {"do": "plan", "orders": {"the-shivering-sea": "support"}},
        {"do": "plan", "orders": {"the-shivering-sea": "consolidate"}, "overrule": ["thrones.consolidate.sea"]},
    ),
    "an answer about the stars": (
        [],
        {"do": "plan", "orders": {"winterfell": "march-star"}},
        {"do": "plan", "orders": {"winterfell": "march-star"}, "facts": {"starts": {"three": {"stars": [3, 3, 3]}}}},
    ),
    "a one-time order": (
        [],
        {"do": "plan-one-time", "area": "winterfell", "order": "recruit"},
        {"do": "plan-one-time", "area": "winterfell", "order": "young-wolf"},
    ),
    "a bid": (AUCTION, {"do": "bid", "power": 0}, {"do": "bid", "power": 4}),
    "a house card": (
        BATTLE,
        {"do": "pick-card", "cards": ["robb-stark"]},
        {"do": "pick-card", "cards": ["catelyn-stark"]},
    ),
}


def all_that_is_sent(journal, game, /, **way_in):
    sent = []
    for page in sorted({*router.OPEN_PAGES, *router.GAME_PAGES, "my-copy"}):
        device = Tester(journal, page=page, **way_in)
        if "change" in device.controls():  # a phone hides its own choice until it is asked
            device.tap("change")
        for download in [name for name in ("backup", "record", "my-copy:export") if name in device.controls()]:
            sent.append(device.tap(download).frame["download"]["text"])
        sent.append(json.dumps([device.frame[part] for part in ("tree", "memory", "title")]))
    # What differs between any two games: their ids, their rows' ids and their clocks.
    return [re.sub(rf"{game}|line:\d+|\d\d:\d\d:\d\d[.\d]*", "", text) for text in sent]


@pytest.mark.parametrize("kind", CHOICES)
def test_no_other_device_can_tell_two_secret_choices_apart(journal, kind):
    before, *choices = CHOICES[kind]
    seen = []
    for choice in choices:
        variants = ["one-time-orders"] if "one-time" in kind else []
        game = start_game(journal, "thrones", before, players=HOUSES, variants=variants)
        codes = {house: give_seat(journal.store, game, house) for house in HOUSES}
        enter(journal, game, choice | {"house": "stark"}, seat="stark")
        views = {house: all_that_is_sent(journal, game, seat=code) for house, code in codes.items()}
        views["tablet"] = all_that_is_sent(journal, game, game=game)
        Tester(journal, game=game).tap("undo")
        seen.append(views | {"tablet after an undo": all_that_is_sent(journal, game, game=game)})
    first, second = seen
    assert [device for device in first if first[device] != second[device]] == ["stark"]
