"""Tricky situations of the base game, each with its ruling."""

from tests.games.ring.table import FULL_SET, Scene, event, finish, last_step


def test_the_ring_may_finish_the_main_line_between_a_sundial_and_a_fatal_event():
    table = event("mordor", 6, markers={"travelling": 9}, ring_used=False)
    assert (table.step, table.now.events) == ("pause", 5)
    table.do("ring").roll("blank").do("advance", line="travelling")
    assert (table.now.events, table.now.bearer) == (5, None)
    assert table.roll("blank").do("shield", value=1).now.ending == "ring-destroyed"


def test_mordors_last_event_loses_the_game_with_no_attempt():
    assert event("mordor", 6).now.ending == "last-event"


def test_healing_saves_the_bearer_only_before_he_moves():
    table = Scene("moria", "action", markers={"fighting": 6}, frodo={"space": 9}, sam={"shields": 5})
    table.do("play", card="white-fighting").roll("three-dots")
    assert (table.step, table["frodo"].space) == ("pause", 9)
    assert table.ruling("accept").after.position.ending == "bearer-eliminated"
    table.do("gandalf", card="healing", target="frodo")
    assert (table["frodo"].space, table["sam"].shields, table.now.ending) == (10, 0, None)


def test_frodos_white_hobbit_card_is_wild_in_a_discard():
    table, cards = Scene("bag-end", "nazgul-appears"), ["white-friendship", "grey-hiding"]
    assert table.refusals("pay", hobbit="sam", cards=cards) == ["ring.events.paying"]
    assert table.do("pay", hobbit="frodo", cards=cards).now.sauron == 12


def test_frodos_power_does_not_cover_a_white_feature_card():
    table = Scene("moria", "action", cards={"gimli": "someone"})
    assert table.refusals("play", card="gimli", line="hiding") == ["ring.hobbits.frodo"]
    assert table.refusals("play", card="white-fighting", line="hiding") == []


def test_a_cost_may_be_declined_by_one_who_could_pay():
    assert Scene("bag-end", "nazgul-appears").do("decline").now.sauron == 11


def test_two_players_cannot_share_a_cost_for_one():
    table = Scene("bag-end", "nazgul-appears")
    assert table.refusals("pay", hobbit="frodo", helpers=["sam"]) == ["ring.events.who-pays"]


def test_after_preparations_the_bearer_hands_out_the_cards_as_he_likes():
    table = Scene(None).do("pay").roll("blank")
    assert table.checklist == ["Frodo turns up 4 Hobbit cards and hands them out as he likes"]


def test_any_card_may_be_passed_on_at_the_council():
    table = Scene("rivendell", "council", cards={"sting": "frodo"})
    assert table.now.cards["sting"] == "someone"


def test_only_pippin_plays_two_white_cards():
    merry, pippin = (
        Scene("moria", "action", 4, active=it).do("play", card="white-hiding") for it in ("merry", "pippin")
    )
    assert merry.refusals("play", card="white-fighting") == ["ring.turn.play-cards"]
    assert merry.refusals("play", card="grey-fighting") == pippin.refusals("play", card="white-fighting") == []


def test_a_tile_for_a_missing_line_advances_any_unfinished_line():
    table = Scene("moria", markers={"hiding": 7}).tile("friendship")
    assert [choice.entry.line for choice in table.question.choices] == ["fighting", "travelling"]
    assert table.do("advance", line="travelling").now.markers["travelling"] == 1
    assert table.step == "action"


def test_two_wilds_of_one_card_go_on_one_line():
    table = (
        Scene("moria", "action", cards={"aragorn": "someone"}).do("play", card="aragorn").do("advance", line="hiding")
    )
    assert (table.now.markers["hiding"], table.step) == (2, "action")


def blank_ring_from_16():
    table = Scene("moria", markers={"fighting": 6}, ring_used=False, frodo=FULL_SET, sam=FULL_SET)
    return table.do("ring").roll("blank").do("advance", line="fighting")


def test_the_ring_passes_over_rolls_and_shields_and_can_end_the_scenario():
    table = blank_ring_from_16()
    assert (table.now.place, table.now.reached, table.spaces) == ("lothlorien", 20, [0, 0])


def test_the_space_where_the_ring_stops_gives_nothing():
    assert blank_ring_from_16()["frodo"].shields == 0


def test_sam_wearing_the_ring_suffers_one_dot_but_moves_by_the_face():
    table = Scene("moria", bearer="sam", ring_used=False).do("ring").roll("three-dots").do("advance", line="hiding")
    assert (table["sam"].space, table.now.markers["hiding"]) == (1, 1)


def test_sams_power_covers_neither_the_eye_nor_an_events_steps():
    assert event("moria", 2).do("decline", hobbit="sam").roll("eye").now.sauron == 11
    assert event("moria", 6, sam=FULL_SET).do("pay", hobbit="sam")["sam"].space == 3


def test_one_who_cannot_discard_two_cards_is_eliminated_unless_mithril_helps():
    table = event("moria", 2, players=3, cards={"mithril": "someone"}).do("decline", hobbit="pippin").roll("two-cards")
    assert table.ruling("decline").after.position.hobbits["pippin"].eliminated
    assert not table.do("card", card="mithril")["pippin"].eliminated
    assert table.step == "demand"


def test_faces_of_the_dead_eliminates_one_with_no_wild_and_two_shields():
    assert event("shelobs-lair", 2, sam={"shields": 2}).do("decline", hobbit="sam")["sam"].eliminated


def test_shields_cannot_be_pooled_for_gandalf():
    table = Scene(frodo={"shields": 3}, sam={"shields": 2})
    assert table.refusals("gandalf", card="healing", hobbit="frodo", helpers=["sam"]) == ["ring.gandalf.call"]
    assert table.refusals("gandalf", card="healing") == ["ring.gandalf.call"]


def test_duplicate_life_tokens_do_not_help():
    assert finish(players=4, pippin={"rings": 3}, merry={"hearts": 2}).spaces == [3, 3, 2, 1]


def test_the_bearer_loses_a_tie_to_the_first_player_on_his_left():
    tied = {"players": 4, "bearer": "sam", "frodo": {"rings": 1}, "sam": {"rings": 1}, "merry": {"rings": 1}}
    assert finish(**tied).now.bearer == "merry"
    assert finish(**tied, options={"bearer_keeps_ties": True}).now.bearer == "sam"


def test_missing_tokens_strike_before_the_ring_changes_hands():
    assert finish(frodo={"space": 9}, sam=FULL_SET).now.ending == "bearer-eliminated"


def test_an_unpaid_stone_in_the_well_brings_trapped_at_once():
    table = event("moria", 3).do("decline")
    assert (table.now.sauron, table.now.events, table.asked) == (9, 4, ("die", "frodo"))


def test_helms_deeps_last_event_moves_sauron_even_with_travelling_complete():
    table = event("helms-deep", 6, markers={"travelling": 10})
    assert (table.now.sauron, table.now.place) == (10, "shelobs-lair")


def test_the_staff_does_not_stop_a_plain_sundial():
    assert event("moria", 1, cards={"staff": "someone"}).refusals("card", card="staff") == [
        "ring.yellow-cards.rivendell"
    ]


def test_after_a_roll_it_is_too_late_for_the_belt_but_not_for_mithril():
    table = event("moria", 4, cards={"belt": "someone", "mithril": "someone"}).roll("three-dots")
    assert table.refusals("card", card="belt") == ["ring.yellow-cards.play"]
    assert table.do("card", card="mithril").checklist[0] == "Move Frodo from 3 to 0"


def test_the_former_bearer_may_fall_at_mount_doom_and_the_next_player_tries():
    table = Scene("mordor", "mount-doom", frodo={"space": 11}).roll("one-dot")
    assert (table["frodo"].eliminated, table.now.ending, table.asked) == (True, None, ("die", "sam"))


def test_the_bearer_who_falls_on_space_60_loses_with_60_points():
    table = last_step("mordor", frodo={"space": 11, "shields": 4}).do("play", card="white-travelling").roll("one-dot")
    assert (table.outcome.ending, table.outcome.score.total) == ("bearer-eliminated", 60)


def test_a_loss_three_steps_into_mordor_scores_51_without_shields():
    assert event("mordor", 6, markers={"travelling": 3}, frodo={"shields": 4}).outcome.score.total == 51


def test_whether_a_discarded_gollum_forces_a_roll_is_asked_of_the_table():
    table = event("mordor", 5, cards={"gollum": "sam"}).do("discard", card="gollum")
    assert table.step == "open-point"
    assert table.ruling("choose", option="it-does-not").after.position.top.step == "demand"
    assert table.choose("it-does").asked == ("die", "sam")
