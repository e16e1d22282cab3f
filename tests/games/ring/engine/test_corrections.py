"""A correction takes along what the old values had set going."""

import pytest

from tests.games.ring.table import EIGHT_FOES, FOES, FULL_SET, SAURON, Scene, event, finish, last_step


def corrected(table, **patch):
    return table.do("correct", position=patch)


def test_a_marker_put_back_from_the_last_space_gives_no_shield_and_skips_no_action():
    table = Scene(markers={"fighting": 9}).tile("fighting")
    assert table.step == "big-shield"
    assert corrected(table, markers={"fighting": 9}).asked == ("action", "frodo")
    assert (table.now.place, table["frodo"].shields) == ("moria", 0)
    assert table.do("draw").asked == ("tile", "sam")


def test_the_second_card_is_still_to_play_when_the_first_did_not_end_the_scenario():
    table = corrected(last_step().do("play", card="white", line="fighting"), markers={"fighting": 8})
    assert (table.asked, table.refusals("play", card="white", line="hiding")) == (
        ("action", "frodo"),
        ["ring.turn.play-cards"],
    )


def test_a_tile_is_still_to_come_when_guidance_did_not_end_the_scenario():
    table = (
        Scene(markers={"fighting": 9}, frodo={"shields": 5})
        .do("gandalf", card="guidance")
        .do("advance", line="fighting")
    )
    assert corrected(table, markers={"fighting": 7}).asked == ("tile", "frodo")
    assert table.now.markers["fighting"] == 7


def test_the_count_of_life_tokens_is_called_off_with_the_end_of_the_scenario():
    table = finish(frodo=FULL_SET, sam={"space": 10}, cards={"athelas": "sam"})
    assert table.step == "pause"
    assert corrected(table, markers={"fighting": 9}).asked == ("action", "frodo")
    assert table.spaces == [0, 10]


def test_the_ring_comes_back_from_mount_doom_to_its_bearer():
    table = last_step("mordor", bearer="sam").do("play", card="white", line="travelling").roll("blank")
    assert (table.now.bearer, table.step) == (None, "die")
    assert (corrected(table, markers={"travelling": 12}).asked, table.now.bearer) == (("action", "frodo"), "sam")


@pytest.mark.parametrize("boxes", [(), (SAURON,)])
def test_a_marker_put_back_from_a_black_square_asks_for_nothing(boxes):
    table = Scene(markers={"fighting": 6}, boxes=boxes).tile("fighting")
    assert table.step == ("activation" if boxes else "die")
    assert corrected(table, markers={"fighting": 6}).asked == ("action", "frodo")


def test_a_marker_that_is_put_back_does_not_finish_its_move():
    table = Scene(step="action", markers={"fighting": 6}, cards={"gimli": "frodo"}).do("play", card="gimli")
    assert corrected(table, markers={"fighting": 5}).now.markers["fighting"] == 5


@pytest.mark.parametrize(
    "patch", [{"markers": {"hiding": 0}}, {"sauron": 11}, {"events": 0}, {"tiles": {"sundial": 1}}]
)
def test_a_roll_that_is_due_outlasts_other_corrections(patch):
    table = Scene(markers={"fighting": 6, "hiding": 2}, events=2, tiles={"sundial": 2}).tile("fighting")
    assert corrected(table, **patch).asked == ("die", "frodo")


def test_wormtongue_comes_once_after_a_wrong_sundial():
    table = corrected(event("helms-deep", 1), events=0)
    assert table.asked == ("tile", "frodo")
    assert table.tile("sundial").now.top.source == "event.wormtongue-unmasked"
    assert table.do("pay").asked == ("tile", "frodo")


def test_a_sundial_back_in_the_bag_was_not_the_first_tile():
    table = corrected(event("helms-deep", 1, boxes=[FOES]), events=0, tiles={"sundial": None})
    assert table.tile("hiding" if "hiding" in table.now.markers else "friendship").step == "foes"


def test_the_turn_goes_on_when_the_last_event_has_not_come():
    assert corrected(event("moria", 6), events=5).asked == ("tile", "frodo")
    table = corrected(event("mordor", 6), events=4)
    assert (table.now.ending, table.asked) == (None, ("tile", "frodo"))


@pytest.mark.parametrize(("tile", "boxes"), [("two-corruption-or-sauron", []), ("friendship", []), ("hiding", [FOES])])
def test_a_tile_put_back_is_asked_for_again(tile, boxes):
    table = Scene(boxes=boxes)
    before = table.now
    assert corrected(table.tile(tile), tiles={tile: None}).now == before


def test_a_tile_swapped_for_another_is_not_asked_for_again():
    table = corrected(
        Scene().tile("hiding"), tiles={"hiding": None, "fighting": 1}, markers={"hiding": 0, "fighting": 1}
    )
    assert table.step == "action"


def test_a_card_or_the_ring_that_was_not_used_asks_nothing():
    table = Scene(cards={"elessar": "sam"}).do("card", card="elessar")
    assert corrected(table, cards={"elessar": "sam"}).step == "tile"
    assert corrected(Scene(ring_used=False).do("ring"), ring_used=False).step == "tile"


def test_a_feature_card_that_was_not_played_leaves_room_for_another():
    table = Scene(step="action", cards={"gollum": "frodo"}).do("play", card="grey", line="hiding")
    corrected(table.do("play", card="gollum"), cards={"gollum": "frodo"})
    assert (table.asked, table.now.played) == (("action", "frodo"), ("grey",))


def test_a_foe_back_in_the_deck_costs_no_roll():
    table = Scene(boxes=[FOES], foes={"line": ["uruk-hai"]}).do("fight")
    assert corrected(table, foes={"line": []}).step == "tile"


def test_an_open_question_follows_the_active_player_and_the_bearer():
    table = corrected(Scene(markers={"fighting": 6}).tile("fighting"), active="sam")
    assert (table.asked, table.roll("one-dot").spaces, table.asked) == (("die", "sam"), [0, 1], ("action", "sam"))
    assert corrected(event("moria", 4), bearer="sam").asked == ("die", "sam")
    assert corrected(event("moria", 4), active="sam").asked == ("die", "frodo")
    table = corrected(Scene(None), bearer="sam")
    assert (table.asked, table.now.active) == (("demand", "sam"), "sam")


def test_each_player_still_answers_for_himself_when_another_is_active():
    table = corrected(event("moria", 2).do("decline", everyone=True), active="sam")
    assert [table.asked, table.roll("blank").asked] == [("die", "frodo"), ("die", "sam")]


@pytest.mark.parametrize("patch", [{"hobbits": {"frodo": {"eliminated": False, "space": 9}}}, {"bearer": "sam"}])
def test_the_game_goes_on_beside_a_living_bearer(patch):
    table = Scene(frodo={"space": 11}).tile("ring-bearer-corruption")
    assert corrected(table, sauron=13).now.ending == "bearer-eliminated"
    assert (corrected(table, **patch).now.ending, table.step) == (None, "tile")


def test_seven_foes_do_not_overrun():
    table = Scene(step="action", boxes=[FOES], foes={"line": EIGHT_FOES}).do("draw").do("accept")
    assert table.now.ending == "eight-foes"
    assert corrected(table, foes={"line": EIGHT_FOES[1:]}).asked == ("tile", "sam")


def test_a_rider_short_of_15_has_not_won():
    table = Scene(step="turn", boxes=[SAURON], dark_lord={"rider": 14, "returning": True}).do(
        "sauron-card", symbols=["rider-1"]
    )
    assert table.now.ending == "black-rider"
    assert corrected(table, dark_lord={"rider": 14}).asked == ("tile", "frodo")


def test_a_foe_that_is_left_takes_back_the_military_victory():
    beaten = {foe: "sam" for foe in Scene().facts.foes if foe != "snaga"}
    table = Scene(boxes=[FOES], foes={"line": ["snaga"], "defeated": beaten}).do("fight")
    assert table.now.ending == "all-foes-defeated"
    assert corrected(table, foes={"line": ["snaga"], "defeated": {"snaga": None}}).asked == ("tile", "frodo")


def test_an_ending_that_the_table_has_declared_stands():
    assert corrected(corrected(Scene(), ending="bearer-eliminated"), sauron=11).now.ending == "bearer-eliminated"


def test_a_loss_after_joining_at_lothlorien_scores_moria():
    assert Scene("lothlorien", "test-of-galadriel", frodo={"eliminated": True}).outcome.score.total == 20


def test_amending_the_copy_leaves_mithril_its_moment():
    table = Scene(markers={"fighting": 6}, cards={"mithril": "frodo"}).tile("fighting").roll("three-dots")
    table.do("answer", facts={"boards": {"bree": {"confirmed": True}}})
    assert table.do("card", card="mithril").spaces == [0, 0]


def test_a_longer_main_line_gives_the_action_back():
    table = Scene("bree", boxes=[FOES], step="next-tile", markers={"travelling": 9}).tile("travelling")
    longer = [{"number": number} for number in range(12)]
    table.do("answer", facts={"boards": {"bree": {"lines": {"travelling": longer}}}})
    assert table.do("shield", value=1).asked == ("action", "frodo")
