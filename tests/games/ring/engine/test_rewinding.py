"""A card that answers a roll or an event can still be entered after something that has nothing to do with it."""

import pytest

from tests.games.ring.table import FOES, Scene, event, finish

CARDS = dict.fromkeys(("mithril", "elessar", "miruvor", "athelas", "gimli", "ent-draught"), "someone")
TOO_LATE = ["ring.yellow-cards.play"]


def rolled(face="three-dots", **scene):
    """Frodo's tile has brought him to Moria's black square on 17, and his action is still to come."""
    table = Scene(boxes=[FOES], markers={"fighting": 6}, cards=CARDS, step="next-tile", **scene)
    return table.tile("fighting").roll(face)


@pytest.mark.parametrize(("do", "card"), [("discard", "gimli"), ("card", "miruvor")])
def test_mithril_after_another_card(do, card):
    table = rolled().do(do, card=card).do("card", card="mithril")
    assert (table.spaces, table.now.cards[card], table.asked) == ([0, 0], "gone", ("action", "frodo"))


@pytest.mark.parametrize(("healed", "spaces"), [("sam", [2, 3]), ("frodo", [1, 4])])
def test_mithril_keeps_a_healing_that_came_between(healed, spaces):
    table = rolled(frodo={"space": 2}, sam={"space": 4}).do("card", card="elessar").choose(healed)
    assert table.do("card", card="mithril").spaces == spaces


def test_mithril_keeps_a_fight_that_came_between():
    table = rolled(foes={"line": ["wolves", "snaga"]}).do("fight").do("card", card="mithril")
    assert (table.spaces, table.now.foes.defeated) == ([1, 0], {"wolves": "frodo"})


def test_mithril_keeps_guidance_that_came_between():
    table = rolled(sam={"shields": 5}).do("gandalf", card="guidance").do("advance", line="travelling")
    table.do("card", card="mithril")
    assert (table.spaces, table["frodo"].shields, table["sam"].shields, table.step) == ([0, 0], 2, 0, "action")


def test_mithril_after_the_next_player_has_paid():
    table = event("moria", 2, players=3, cards=CARDS).do("decline").roll("two-dots").do("pay")
    assert (table.do("card", card="mithril").spaces, table.asked) == ([0, 0, 0], ("demand", "pippin"))


def test_magic_with_shields_that_were_handed_over_after_the_event():
    table = event("helms-deep", 3, boxes=[FOES], cards=CARDS, frodo={"shields": 3}, sam={"shields": 2})
    table.do("card", card="ent-draught", target="sam").do("give", hobbit="frodo", count=2).do("gandalf", card="magic")
    assert (table.now.sauron, table.now.events, table["frodo"].shields, table["sam"].shields) == (12, 3, 0, 0)


def test_athelas_after_a_card_at_the_next_place():
    table = finish("helms-deep", cards=CARDS, frodo={"space": 1}).do("card", card="elessar")
    assert table.refusals("card", card="athelas") == TOO_LATE  # Elessar is still asking whom it heals
    assert table.choose("frodo").do("card", card="athelas").choose("sam").spaces == [3, 0]


def test_the_moment_is_over_once_play_has_moved_on():
    assert rolled().do("play", card="white-hiding").refusals("card", card="mithril") == TOO_LATE
    assert rolled("two-cards").reveal("wargs").refusals("card", card="mithril") == TOO_LATE
    paid = event("moria", 1, sam={"shields": 5}).do("pay")
    assert paid.refusals("gandalf", card="magic") == ["ring.gandalf.call"]


def test_the_moment_is_over_once_something_rests_on_it():
    # On 0 there was nothing to heal before the roll.
    table = rolled("one-dot").do("card", card="elessar").choose("frodo")
    assert table.refusals("card", card="mithril") == TOO_LATE


def test_the_last_player_cannot_fight_once_the_next_one_has():
    table = Scene(step="action", boxes=[FOES], foes={"line": ["snaga", "lagduf"]}).do("draw").do("fight")
    assert table.refusals("fight", before="turn-end") == ["ring.events.interrupt"]
