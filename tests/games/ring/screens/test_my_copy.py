"""My copy. Every card, mix and event that is written here is made up."""

import pytest

from referee.core.patch import patched
from referee.games.ring.game import GAME
from referee.games.ring.model.ids import BOXES
from tests.games.ring.screens.tables import DARK, FOES, position, table_at
from tests.ui.tester import Tester


def facts(journal):
    return patched(GAME.components(), journal.my_copy.patch("ring"))


def test_a_corrected_space_holds_in_the_next_game(journal):
    Tester(journal, page="my-copy", title="ring").tap("space:hiding:1", "gives:heart", "space:done")
    tester = table_at(journal, "bree", "action", boxes=[FOES]).tap("play:white:hiding")
    frodo = position(tester).hobbits["frodo"]
    assert (frodo.hearts, frodo.shields) == (1, 0)


def test_an_event_is_rewritten_with_its_cost_and_penalty(journal):
    copy = Tester(journal, page="my-copy", title="ring").tap(
        "write:barrow-downs", "write:clear", "add:cost", "cost:hiding:more"
    )
    copy.tap("branch:0:otherwise", "effect:sauron", "effect:sauron", "write:save")
    tester = table_at(journal, "bree", "turn", boxes=[FOES]).tap("tile:sundial")
    assert "Does the group give up 1 Hiding symbol?" in tester.text()
    assert position(tester.tap("decline")).sauron == 10
    copy.tap("forget:barrow-downs")
    assert "3 foes appear" in table_at(journal, "bree", "turn", boxes=[FOES]).text()


def test_a_counted_mix_of_dark_tiles_gives_odds(journal):
    assert "We do not know the mix" in table_at(journal, "moria", "turn", boxes=[DARK]).tap("open:risk").text()
    copy = Tester(journal, page="my-copy", title="ring", tab="tiles")
    copy.tap(*["dark-tiles:sundial:more"] * 6, *["dark-tiles:two-cards-or-sauron:more"] * 17)
    assert "23 of 23" in copy.text()
    assert "50% 1/2 An event" in table_at(journal, "moria", "turn", boxes=[DARK]).tap("open:risk").text()


def test_cards_written_into_my_copy_are_one_tap_in_play(journal):
    copy = Tester(journal, page="my-copy", title="ring", tab="cards")
    copy.tap("sign:eye", "sign:one-dot", "sauron-card:save", "write:nazgul-1", "effect:corrupt", "write:save")
    tester = table_at(journal, "moria", "turn", boxes=BOXES, markers={"fighting": 6})
    now = position(tester.tap("nazgul:nazgul-1", "tile:fighting", "foe:wargs", "sauron-card:eye:one-dot"))
    assert (now.hobbits["frodo"].space, now.sauron) == (2, 11)


@pytest.mark.parametrize(
    ("markers", "sauron", "holder"), [((7, 3), 12, "frodo"), ((7, 2), 11, None), ((6, 3), 11, None)]
)
def test_an_event_is_given_a_condition(journal, markers, sauron, holder):
    copy = Tester(journal, page="my-copy", title="ring").tap(
        "write:barrow-downs", "write:clear", "add:condition", "condition:hiding:7"
    )
    copy.tap("branch:0:otherwise", "effect:sauron", "branch:0:then", "add:condition", "condition:friendship:3")
    copy.tap("branch:0:then:0:then", "effect:take:tom-bombadil", "branch:0:then:0:otherwise", "effect:sauron")
    made_up = "If Hiding is complete and Friendship has reached space 3: take Tom Bombadil. If not: Sauron moves 1"
    assert made_up in copy.tap("write:save").text()
    lines = dict(zip(("hiding", "friendship"), markers, strict=True))
    now = position(table_at(journal, "bree", "turn", boxes=[FOES], markers=lines).tap("tile:sundial"))
    assert (now.sauron, now.cards.get("tom-bombadil")) == (sauron, holder)


def test_only_the_doubtful_part_of_an_event_has_to_be_entered(journal):
    copy = Tester(journal, page="my-copy", title="ring").tap("write:nazgul-strike-at-bree", "branch:0:otherwise")
    copy.tap("effect:roll", "write:undo", "effect:sauron", "write:save")
    assert "If Hiding is complete: take Bill the Pony (active player). If not: Sauron moves 1" in copy.text()


def test_saruman_with_his_cost_filled_in_still_loses_the_game(journal):
    copy = Tester(journal, page="my-copy", title="ring", tab="isengard").tap("write:saruman", "line:0")
    copy.tap("cost:shields:more", "write:save")
    tester = table_at(journal, "isengard", "turn", boxes=[FOES], events=5, hobbits={"sam": {"shields": 1}})
    assert "Does the group give up 1 shield?" in tester.tap("tile:sundial").text()
    assert position(tester.tap("decline")).ending == "isengard-lost"
    assert "pay" not in tester.controls()


@pytest.mark.parametrize(
    ("place", "event", "lines"),
    [
        ("bree", "barrow-downs", ["3 foes appear", "roll", "defeat any 2 foes", "take Tom Bombadil"]),
        ("isengard", "white-figures", ["The right colour turned up", "take Gandalf the White", "could not pay"]),
        (
            "isengard",
            "sarumans-forces",
            ["take Pipe-weed", "12 Fighting symbols", "4 foes appear", "we believe: the next event"],
        ),
        ("isengard", "battle-of-the-spells", ["roll in turn until the blank"]),
    ],
)
def test_an_event_opens_whole_and_saving_erases_nothing(journal, place, event, lines):
    copy = Tester(journal, page="my-copy", title="ring", tab=place).tap(f"write:{event}")
    sheet = copy.text().partition("What happens")[2]
    assert [line for line in lines if line not in sheet] == []
    copy.tap("write:save")
    assert journal.my_copy.patch("ring") == {}


def test_one_number_of_an_event_is_changed_and_the_rest_stays(journal):
    copy = Tester(journal, page="my-copy", title="ring", tab="isengard").tap("write:sarumans-forces")
    copy.tap(
        "line:0:then:1:then:0", "cost:fighting:less", "branch:0:then:1:then:0:then:0:then", "effect:foes", "write:save"
    )
    tester = table_at(journal, "isengard", "tile", boxes=[FOES], events=2, markers={"travelling": 7, "friendship": 7})
    assert "Does the group give up 11 Fighting symbols?" in tester.tap("tile:sundial").text()
    now = position(tester.tap("pay", *(f"foe:{foe}" for foe in ("wargs", "wolves", "snaga", "ugluk", "lagduf"))))
    assert (now.place, now.cards["pipe-weed"], len(now.foes.line)) == ("shelobs-lair", "frodo", 5)


@pytest.mark.parametrize(("option", "sauron", "space"), [("first", 11, 0), ("second", 12, 2)])
def test_an_either_or_is_written_and_played(journal, option, sauron, space):
    copy = Tester(journal, page="my-copy", title="ring").tap(
        "write:barrow-downs", "write:clear", "add:choice", "effect:sauron"
    )
    copy.tap("branch:0:option.second", "effect:corrupt", "effect:corrupt", "write:save")
    assert "Sauron moves 1 or 2 steps toward the dark" in copy.text()
    now = position(table_at(journal, "bree", "tile", boxes=[FOES]).tap("tile:sundial", f"choose:{option}"))
    assert (now.sauron, now.hobbits["frodo"].space) == (sauron, space)


def test_a_remembered_card_says_what_it_does(journal):
    tester = table_at(journal, "moria", "turn", boxes=BOXES).tap(
        "nazgul", "effect:corrupt", "effect:corrupt", "done:remember"
    )
    said = "Nazgûl card 1: 2 steps toward the dark"
    assert said in tester.tap("menu", "menu:log").text()
    copy = Tester(journal, page="my-copy", title="ring", tab="cards")
    assert said in copy.text() and "as on our copy" not in copy.text()


def test_a_closed_sheet_keeps_what_was_written_until_it_is_given_up(journal):
    copy = Tester(journal, page="my-copy", title="ring").tap("write:weathertop", "effect:sauron", "write:close")
    assert "Changes not remembered yet" in copy.text()
    copy.tap("write:barrow-downs", "effect:heal", "write:discard", "write:weathertop", "write:save")
    assert {name: effects[-1].step for name, effects in facts(journal).remembered.items()} == {"weathertop": "sauron"}


def test_what_was_read_from_a_space_is_shown_and_moves_with_it(journal):
    journal.my_copy.amend(GAME, {"remembered": {"bree-hiding-3": [{"step": "draw", "count": 2}]}})
    copy = Tester(journal, page="my-copy", title="ring")
    assert "Space 3: draw 2 cards" in copy.text()
    copy.tap("space:hiding:3", "gives:heal", "gives:read", "space:done", "space:hiding:1", "space:add")
    assert list(facts(journal).remembered) == ["bree-hiding-4"]
    assert "8 spaces instead of 7" in copy.text()
