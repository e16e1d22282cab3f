"""Setting up, and joining a game in the middle."""

from tests.games.ring.screens.tables import FOES, SAURON, position
from tests.ui.tester import Tester


def test_the_defaults_start_a_game(journal):
    tester = Tester(journal, page="new", title="ring").tap("start")
    now = position(tester)
    assert (now.players, now.boxes, now.sauron) == (("frodo", "sam"), (), 12)


def test_seats_boxes_difficulty_and_options_reach_the_game(journal):
    tester = Tester(journal, page="new", title="ring").tap("players:3", "swap:2", "players:4", "difficulty:10")
    now = position(tester.tap("box:sauron", "box:friends-and-foes", "option:black_gate", "start"))
    assert now.players == ("frodo", "pippin", "sam", "merry")
    assert (now.boxes, now.sauron, now.options.black_gate) == ((FOES, SAURON), 10, True)


def test_the_black_gate_goes_away_with_its_box(journal):
    tester = Tester(journal, page="new", title="ring").tap(f"box:{FOES}", "option:black_gate", f"box:{FOES}", "start")
    assert not position(tester).options.black_gate


def test_a_game_is_joined_in_the_middle(journal):
    tester = Tester(journal, page="new", title="ring").tap(f"box:{FOES}", f"box:{SAURON}", "start:join")
    tester.tap("place:helms-deep", "step:action", "active:sam", "space:travelling:3", "events:2", "ring-used")
    tester.tap("tab:figures", "sam:space:7", "sam:hearts:1", "sam:bearer", "sauron:space:11", "sauron:rider:14")
    tester.tap("tab:tiles", "tile:sundial:1", "tab:cards", "card:mithril", "brush:sam", "card:theoden")
    tester.tap("tab:foes", "foe:wargs", "foe:snaga", "brush:frodo", "foe:wolves", "match:save")
    now = position(tester)
    assert "What does Sam do?" in tester.text()
    assert (now.place, now.markers["travelling"], now.events, now.ring_used) == ("helms-deep", 3, 2, True)
    assert (now.hobbits["sam"].space, now.hobbits["sam"].hearts, now.bearer) == (7, 1, "sam")
    assert (now.sauron, now.dark_lord.rider, now.tiles) == (11, 14, {"sundial": 1})
    assert (now.cards["mithril"], now.cards["theoden"]) == ("gone", "sam")
    assert (now.foes.line, now.foes.defeated) == (("snaga", "wargs"), {"wolves": "frodo"})
