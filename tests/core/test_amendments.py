"""The values here are made up: they stand for what some table's copy might show."""

import pytest

from referee.core.amendments import amendments
from referee.core.patch import patched
from referee.games import load_game
from referee.text import render


def area(**printed):
    return {"boards": {"base": {"areas": {"karhold": printed}}}}


@pytest.mark.parametrize(
    ("title", "patch", "words"),
    [
        ("thrones", area(barrels=7, evidence="printed"), "Map · Karhold · barrels: 7 instead of 0"),
        ("thrones", area(castle="city"), "Map · Karhold · castle: city instead of none"),
        ("thrones", area(evidence="printed"), "Map · Karhold: checked against our copy"),
        ("thrones", {"cards": {"stark-new-1": {"name": "ship"}}}, "ship · name: ship"),
        ("thrones", {"decks": {"i": {"sea-of-storms": {}}}}, "Westeros cards · I · Sea of Storms: added"),
        ("ring", {"remembered": {"bree-hiding-3": [{"step": "roll"}]}}, "Bree · Hiding · 3: roll"),
        ("ring", {"sauron_cards": {"one-dot+two-dots": ["one-dot", "two-dots"]}}, "Sauron cards: One dot and Two dots"),
    ],
)
def test_an_amendment_is_named_in_the_games_words(title, patch, words):
    printed = load_game(title).components()
    assert [render(found.text) for found in amendments(load_game(title), printed, patched(printed, patch))] == [words]


def test_a_border_names_only_the_neighbour_that_came_or_went():
    printed = load_game("thrones").components()
    wider = patched(printed, area(neighbours=[*printed.boards["base"].areas["karhold"].neighbours, "pyke"]))
    told = [render(amendments(load_game("thrones"), *pair)[0].text) for pair in ((printed, wider), (wider, printed))]
    assert told == ["Map · Karhold · borders: Pyke added", "Map · Karhold · borders: Pyke removed"]
