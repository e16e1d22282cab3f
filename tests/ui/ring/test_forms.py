"""Set-up, matching the board, and My copy."""

import pytest

from referee.ring.names import BOXES
from tests.ui.ring.tables import DARK, FOES, SAURON, position, table_at
from tests.ui.tester import Tester


def test_the_defaults_start_a_game(journal):
    tester = Tester(journal, page="new", title="ring").tap("start")
    assert "Put the hobbits on 0 and Sauron on 12." in tester.text()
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
    tester.tap(
        "tab:figures", "sam:space:more", "sam:hearts:more", "sam:bearer", "sauron:space:less", "sauron:rider:less"
    )
    tester.tap("tab:tiles", "tile:sundial:more", "tab:cards", "card:mithril", "brush:sam", "card:theoden")
    tester.tap("tab:foes", "foe:wargs", "foe:snaga", "brush:frodo", "foe:wolves", "match:save")
    now = position(tester)
    assert "What does Sam do?" in tester.text()
    assert (now.place, now.markers["travelling"], now.events, now.ring_used) == ("helms-deep", 3, 2, True)
    assert (now.hobbits["sam"].space, now.hobbits["sam"].hearts, now.bearer) == (1, 1, "sam")
    assert (now.sauron, now.dark_lord.rider, now.tiles) == (11, 14, {"sundial": 1})
    assert (now.cards["mithril"], now.cards["theoden"]) == ("gone", "sam")
    assert (now.foes.line, now.foes.defeated) == (("snaga", "wargs"), {"wolves": "frodo"})


def test_a_corrected_space_holds_in_the_next_game(journal):
    Tester(journal, page="my-copy", title="ring").tap("space:hiding:1", "gives:heart", "space:done")
    tester = table_at(journal, "bree", "action", boxes=[FOES]).tap("play:white:hiding")
    frodo = position(tester).hobbits["frodo"]
    assert (frodo.hearts, frodo.shields) == (1, 0)


def test_an_event_is_rewritten_with_its_cost_and_penalty(journal):
    copy = Tester(journal, page="my-copy", title="ring").tap("write:barrow-downs", "part:cost", "cost:hiding:more")
    copy.tap("part:otherwise", "effect:sauron", "effect:sauron", "write:save")
    tester = table_at(journal, "bree", "turn", boxes=[FOES]).tap("tile:sundial")
    assert "Does the group give up 1 Hiding symbol?" in tester.text()
    assert position(tester.tap("decline")).sauron == 10
    copy.tap("forget:barrow-downs")
    assert "3 foes appear" in table_at(journal, "bree", "turn", boxes=[FOES]).text()


def test_a_counted_mix_of_dark_tiles_gives_odds(journal):
    assert "We do not know the mix" in table_at(journal, "moria", "turn", boxes=[DARK]).tap("open:risk").text()
    copy = Tester(journal, page="my-copy", title="ring", tab="tiles")  # the mix is made up
    copy.tap(*["dark-tiles:sundial:more"] * 6, *["dark-tiles:two-cards-or-sauron:more"] * 17)
    assert "23 of 23" in copy.text()
    assert "50% 1/2 An event" in table_at(journal, "moria", "turn", boxes=[DARK]).tap("open:risk").text()


def test_cards_written_into_my_copy_are_one_tap_in_play(journal):
    copy = Tester(journal, page="my-copy", title="ring", tab="cards")  # the cards are made up
    copy.tap("sign:eye", "sign:one-dot", "sauron-card:save", "write:nazgul-1", "effect:corrupt", "write:save")
    tester = table_at(journal, "moria", "turn", boxes=BOXES, markers={"fighting": 6})
    now = position(tester.tap("nazgul:nazgul-1", "tile:fighting", "foe:wargs", "sauron-card:eye:one-dot"))
    assert (now.hobbits["frodo"].space, now.sauron) == (2, 11)


@pytest.mark.parametrize(
    ("markers", "sauron", "holder"), [((7, 3), 12, "frodo"), ((7, 2), 11, None), ((6, 3), 11, None)]
)
def test_an_event_is_given_a_condition(journal, markers, sauron, holder):
    copy = Tester(journal, page="my-copy", title="ring").tap("write:barrow-downs", "effect:take:tom-bombadil")
    copy.tap("part:condition", "condition:hiding:7", "condition:friendship:3", "part:otherwise", "effect:sauron")
    made_up = "If Hiding is complete and Friendship has reached space 3: take Tom Bombadil. If not: Sauron moves 1"
    assert made_up in copy.tap("write:save").text()
    lines = dict(zip(("hiding", "friendship"), markers, strict=True))
    now = position(table_at(journal, "bree", "turn", boxes=[FOES], markers=lines).tap("tile:sundial"))
    assert (now.sauron, now.cards.get("tom-bombadil")) == (sauron, holder)


def test_only_the_doubtful_part_of_an_event_has_to_be_entered(journal):
    copy = Tester(journal, page="my-copy", title="ring").tap("write:nazgul-strike-at-bree", "part:otherwise")
    copy.tap("effect:roll", "write:clear", "effect:sauron", "write:save")
    assert "If Hiding is complete: take Bill the Pony (active player). If not: Sauron moves 1" in copy.text()


def test_saruman_with_his_cost_filled_in_still_loses_the_game(journal):
    copy = Tester(journal, page="my-copy", title="ring", tab="isengard").tap("write:saruman", "part:cost")
    copy.tap("cost:shields:more", "write:save")  # made up
    tester = table_at(journal, "isengard", "turn", boxes=[FOES], events=5, hobbits={"sam": {"shields": 1}})
    assert "Does the group give up 1 shield?" in tester.tap("tile:sundial").text()
    assert position(tester.tap("decline")).ending == "isengard-lost"
