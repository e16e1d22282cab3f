"""A rule's page: its lists and its diagram."""

import pytest

from referee.games.thrones.screens.diagrams.situations import DIAGRAMS
from rulebook.schema import LANGUAGES
from tests.ui.tester import Tester, walk, words

LOOKS = {"t-allowed", "t-forbidden"}


def part(tester, look):
    (found,) = [node for node in walk(tester.frame["tree"]) if look in node[1].get("class", "").split()]
    return found


@pytest.mark.parametrize(
    ("language", "second"),
    [("en", "Watcher in the Water:"), ("de", "Der Wächter im Wasser:"), ("fr", "Le Guetteur de l'eau\xa0:")],
)
def test_the_events_of_moria_are_a_numbered_list(journal, language, second):
    ((tag, _, items),) = part(Tester(journal, rule="ring.events.moria", lang=language), "prose")[2]
    assert (tag, len(items), words(items[1][2][0])) == ("ol", 6, second)


def test_a_list_may_stand_between_sentences(journal):
    blocks = part(Tester(journal, rule="thrones.supply.limits"), "prose")[2]
    assert [tag for tag, _, _ in blocks] == ["p", "ul", "p"]
    assert words(blocks[1][2][6]).split() == ["Level", "6:", "4,", "3,", "2,", "2,", "2."]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_rule_about_position_has_a_diagram_that_is_told_in_words(journal, language):
    assert {rule.split(".")[1] for rule in DIAGRAMS} == {"transport", "support", "port", "retreat", "raid"}
    tablet = Tester(journal, lang=language)
    for rule in DIAGRAMS:
        tablet.send(f"rule:{rule}")
        picture, caption = part(tablet, "t-diagram")[2]
        drawn = [(node[1]["class"], words(node)) for node in walk(picture) if node[1].get("class") in LOOKS]
        told = [(node[1]["class"], words(node[2][0])) for node in walk(caption) if node[0] == "li"]
        assert drawn == told and {look for look, _ in told} == LOOKS, rule
