"""Change opens on the old entry, and what only repeated the referee's word follows the mend."""

import pytest

from tests.games.ring.screens.tables import DARK, FOES, SAURON, position, table_at
from tests.games.ring.screens.test_promises import scene

BLACK_SQUARE = {"markers": {"fighting": 6}}


def at_line(tester, back):
    """`back` lines before the latest."""
    lines = [name for name in tester.tap("go:log").controls() if name.startswith("line:")]
    return tester.tap(lines[back])


def change(tester, back=0):
    return at_line(tester, back).tap("line:change")


def marked(tester):
    return {name for name, about in tester.controls().items() if about.get("aria-pressed") == "true"}


@pytest.mark.parametrize(
    ("kind", "taps"),
    [
        ("minor-activation", "sauron-card:rider-2"),
        ("tile", "tile:friendship:hiding"),
        ("foes", "foe:ugluk"),
        ("action", "play:grey:fighting"),
        ("action", "fight"),
        ("advance", "advance:hiding"),
        ("die", "roll:one-dot"),
        ("die", "open:gandalf caller:frodo gandalf:healing:frodo"),
        ("die", "open:cards card:elessar"),
        ("die", "open:cards discard:gollum"),
        ("die", "open:ring ring"),
        ("demand", "decline:pippin"),
        ("collect", "give:sam"),
        ("read", "palette:effect-each effect:heal:each"),
        ("read", "done:remember"),
        ("whom", "choose:sam"),
    ],
)
def test_change_opens_with_the_old_choice_marked_and_the_same_tap_changes_nothing(journal, kind, taps):
    tester = scene(journal, kind).tap(*taps.split())
    head = journal.open(tester.device.route["game"]).head
    assert marked(change(tester.reload())) - {"palette:effect-self"} == {
        tap for tap in taps.split() if not tap.startswith("open:")
    }
    tester.tap(taps.split()[-1])
    assert "mend" not in tester.device.route and journal.open(tester.device.route["game"]).head == head


def test_a_rejected_tile_is_changed_with_the_switch_already_on(journal):
    tester = change(
        table_at(journal, "moria", "turn", boxes=[DARK]).tap("rejecting", "reject:sundial", "tile:hiding"), 1
    )
    assert marked(tester) == {"reject:sundial"}
    assert position(tester.tap("reject:fighting")).tiles == {"fighting": 1, "hiding": 1}


@pytest.mark.parametrize(
    ("back", "taps"), [(2, "symbol:two-dots"), (0, "take-off:0 symbol:two-dots sauron-card:eye:two-dots")]
)
def test_a_wrong_symbol_is_changed_at_its_own_line_or_at_the_cards(journal, back, taps):
    tester = table_at(journal, "moria", "tile", boxes=[SAURON], **BLACK_SQUARE)
    tester.tap("tile:fighting", "symbol:one-dot", "symbol:eye", "sauron-card:one-dot:eye")
    now = position(change(tester, back).tap(*taps.split()))
    assert (now.hobbits["frodo"].space, now.sauron, now.dark_lord.hand) == (2, 11, 1)


def test_my_copy_remembers_the_mended_card_and_not_the_wrong_one(journal):
    change(scene(journal, "read").tap("done:remember"), 1).tap("effect:heal")
    assert journal.my_copy.patch("ring") == {"remembered": {"nazgul-1": [{"step": "heal"}]}}
    tester = table_at(journal, "moria", "tile", boxes=[SAURON], **BLACK_SQUARE)
    change(tester.tap("tile:fighting", "symbol:one-dot", "sauron-card:remember:one-dot"), 1).tap("symbol:eye")
    assert journal.my_copy.patch("ring")["sauron_cards"] == {"eye": ["eye"]}


def test_the_fight_goes_to_the_foe_that_really_appeared(journal):
    tester = table_at(journal, "moria", "tile", boxes=[FOES]).tap("tile:hiding", "foe:snaga", "fight")
    assert position(change(tester, 1).tap("foe:wargs")).foes.defeated == {"wargs": "frodo"}


def test_the_line_of_a_tile_that_now_has_its_own_is_not_asked_about(journal):
    tester = table_at(journal, "moria", "tile").tap("tile:friendship", "advance:hiding", "draw")
    now = position(change(tester, 2).tap("tile:hiding"))
    assert (now.tiles, now.markers["hiding"], now.active) == ({"hiding": 1}, 1, "sam")
    assert "“Friendship” tiles drawn: 0" in tester.text()


def test_a_card_played_before_the_changed_roll_does_not_take_its_place(journal):
    tester = change(scene(journal, "die").tap("roll:three-dots")).tap("open:cards", "card:miruvor", "roll:one-dot")
    now = position(tester)
    assert ("mend" in tester.device.route, now.cards["miruvor"], now.hobbits["frodo"].space) == (False, "gone", 1)
