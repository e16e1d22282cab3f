"""Tricky situations of the three boxes, each with its ruling. Every Sauron card here is made up."""

from tests.games.ring.table import DARK, EIGHT_FOES, FOES, SAURON, Scene, event, finish


def all_defeated_but(table_foes):
    return {foe: "sam" for foe in Scene(None).facts.foes if foe not in table_foes}


def test_nine_foes_in_the_middle_of_a_turn_lose_nothing_yet():
    table = Scene(boxes=[FOES], foes={"line": EIGHT_FOES}).tile("hiding").reveal("mountain-trolls")
    assert (len(table.now.foes.line), table.now.ending) == (9, None)
    table.do("fight").do("defeat")
    assert (len(table.now.foes.line), table.now.ending, table.now.active) == (7, None, "sam")


def test_an_eighth_foe_at_a_stop_loses_nothing():
    table = Scene("rivendell", "fellowship", boxes=[FOES], foes={"line": EIGHT_FOES[:7]})
    table.do("decline", hobbit="sam").roll("two-cards").reveal("southrons").do("pay")
    assert (len(table.now.foes.line), table.now.place, table.now.ending) == (8, "moria", None)


def test_an_activity_after_a_sundial_brings_no_foe():
    assert event("moria", 1, boxes=[FOES]).do("pay").tile("hiding").step == "action"


def test_only_the_leftmost_foe_can_be_paid_for():
    table = Scene(boxes=[FOES], foes={"line": ["wargs", "wolves", "snaga"]})
    assert table.refusals("fight", foe="wolves") == ["ring.foes.defeat"]


def test_gothmog_and_the_mountain_trolls_fall_to_one_who_has_nothing():
    table = Scene(boxes=[FOES], foes={"line": ["gothmog", "mountain-trolls"]}).do("fight").do("fight")
    assert table.now.foes.defeated == {"gothmog": "frodo", "mountain-trolls": "frodo"}


def test_without_book_or_shadowfax_shelobs_lair_cannot_be_skipped():
    table = finish("helms-deep", boxes=[FOES])
    assert (table.now.place, table.refusals("skip")) == ("shelobs-lair", ["ring.journey.skip-shelob"])


def test_with_an_empty_deck_no_foe_appears():
    table = Scene(boxes=[FOES], foes={"line": ["wargs"], "defeated": all_defeated_but(["wargs"])}).tile("hiding")
    assert (table.step, table.now.foes.line) == ("action", ("wargs",))


def test_sams_two_card_face_reveals_one_foe():
    table = event("moria", 2, boxes=[FOES]).do("decline", hobbit="sam").roll("two-cards").reveal("wargs")
    assert table.step == "demand"


def test_valour_costs_sam_the_whole_roll_and_cancels_the_event():
    table = event("moria", 4, boxes=[FOES], powers=["valour"]).do("card", card="valour").roll("three-dots")
    assert (table.spaces, table.now.sauron, table.now.events, table.step) == ([0, 3], 12, 4, "tile")


def test_the_black_gate_returns_only_defeated_black_foes():
    foes = {"line": ["wargs"], "defeated": all_defeated_but(["wargs", "snaga"])}
    table = Scene(boxes=[FOES], options={"black_gate": True}, foes=foes).tile("hiding")
    assert (table.now.foes.line, len(table.now.foes.defeated)) == (("snaga", "wargs"), 28 - 7)


def test_at_the_start_of_a_turn_the_hobbit_picks_one_symbol_of_the_card():
    table = Scene(step="turn", boxes=[SAURON]).do("sauron-card", symbols=["one-dot", "eye", "rider-2"])
    assert table.asked == ("pick-symbol", "frodo")
    table.choose("rider-2")
    assert (table.spaces, table.now.sauron, table.now.dark_lord.rider, table.step) == ([0, 0], 12, 13, "tile")


def test_no_nazgul_card_at_a_black_square():
    assert event("moria", 4, boxes=[SAURON]).refusals("nazgul") == ["ring.sauron.activation"]


def test_a_full_activation_hits_whoever_would_have_rolled():
    table = event("moria", 2, players=3, boxes=[SAURON]).do("decline", hobbit="pippin")
    assert table.do("sauron-card", symbols=["two-dots", "eye"]).spaces == [0, 0, 2]
    assert table.now.sauron == 11


def test_sam_takes_one_symbol_of_a_full_activation():
    table = event("moria", 2, boxes=[SAURON]).do("decline", hobbit="sam").do("sauron-card", symbols=["one-dot", "eye"])
    assert (table.choose("one-dot").spaces, table.now.sauron) == ([0, 1], 12)


def test_the_ring_uses_the_real_die_against_a_sauron_player():
    assert Scene(boxes=[SAURON], ring_used=False).do("ring").step == "die"


def test_a_rider_pushed_back_to_15_before_the_meeting_loses_nothing():
    table = Scene(step="action", boxes=[SAURON], dark_lord={"rider": 13}).do("push-back")
    assert (table.now.dark_lord.rider, table.now.ending) == (15, None)


def test_the_tile_after_a_rejected_one_must_be_taken_and_the_next_may_be_rejected():
    table = Scene(boxes=[DARK]).do("reject", tile="sundial")
    assert table.refusals("reject", tile="sundial") == ["ring.turn.reject-tile"]
    assert table.tile("ring-bearer-corruption").refusals("reject", tile="sundial") == []


def test_whether_an_activity_after_a_rejected_first_tile_brings_a_foe_is_asked_once():
    table = Scene(boxes=[FOES, DARK]).do("reject", tile="sundial").tile("hiding")
    assert table.step == "open-point"
    assert table.ruling("choose", option="it-does").after.position.top.step == "foes"
    table.choose("it-does-not").do("draw").do("reject", tile="sundial").tile("hiding")
    assert (table.step, table.now.foes.line) == ("action", ())
