"""Positions where the order of things decides: cards that come late, doubtful boards, and hobbits who fall."""

import pytest

from referee.games.ring.queries import risk
from referee.games.ring.queries.board import board_lines
from referee.games.ring.queries.play import any_time_choices, tile_detours
from referee.text import render
from tests.games.ring.table import DARK, EIGHT_FOES, FOES, FULL_SET, SAURON, Scene, event, finish, last_step

RICH = {"shields": 5}


def labels(choices):
    return [render(choice.label) for choice in choices]


def offered(table, group):
    return [choice for choice in any_time_choices(table.facts, table.now) if choice.group == group and choice.legal]


def two_cards(table):
    return table.do("play", card="white-hiding").do("play", card="grey-hiding")


# An ordinary turn


def test_a_missing_line_and_two_wild_feature_cards_take_five_taps():
    table = Scene(step="turn", cards={"aragorn": "someone", "sting": "someone"})
    detours = {render(choice.label): choice.entry for choice in tile_detours(table.facts, table.now)}
    assert list(detours) == [f"Friendship tile, moving {line}" for line in ("Fighting", "Hiding", "Travelling")]
    table.enter(detours["Friendship tile, moving Hiding"]).tap("Aragorn").tap("Fighting").tap("Sting").tap("Travelling")
    assert (table.now.markers, table.asked) == ({"fighting": 2, "hiding": 1, "travelling": 1}, ("tile", "sam"))


@pytest.mark.parametrize(
    "scene",
    [
        {"place": "mordor"},
        {"step": "action"},
        {"tiles": {"friendship": 3}},
        {"markers": {"hiding": 7, "travelling": 7}},
    ],
)
def test_there_is_no_detour_where_no_line_would_be_asked(scene):
    table = Scene(**scene)
    assert tile_detours(table.facts, table.now) == []


def test_a_tile_moves_its_own_line_while_that_is_open():
    table = Scene(markers={"travelling": 7})
    assert table.refusals("tile", tile="hiding", line="fighting") == ["ring.turn.activity-tile"]
    assert table.refusals("tile", tile="friendship", line="travelling") == ["ring.turn.advance"]
    assert table.refusals("tile", tile="hiding", line="hiding") == []


def test_the_last_open_line_is_not_asked_and_a_side_line_ends_nothing():
    table = Scene(markers={"hiding": 7, "travelling": 6}).tile("travelling")
    assert (table.now.place, table.step) == ("moria", "action")
    assert table.do("draw").tile("friendship").now.markers["fighting"] == 1


def test_the_cards_on_offer_are_those_that_the_active_player_may_hold():
    cards = {"gimli": "someone", "book": "frodo", "pipe": "sam", "sting": "gone", "mithril": "someone"}
    table = Scene(step="action", cards=cards, markers={"hiding": 7})
    lines = ["Fighting", "Travelling"]
    assert labels(table.question.choices) == [*lines, *lines, "Gimli", "Book", "Draw 2 cards", "Heal 1"]
    table = Scene(step="action", boxes=[FOES, SAURON], foes={"line": ["wargs"]})
    assert labels(table.question.choices)[-2:] == ["Defeat Wargs for free", "Push the Rider back"]


def test_a_resource_card_is_one_of_the_turns_two_cards():
    table = Scene(step="action", boxes=[SAURON], cards={"resource-1": "frodo"})
    assert [it.group for it in table.question.choices if "feature" in it.group] == ["white-feature", "grey-feature"]
    table.do("play", card="resource-1", colour="grey").do("effect", effect="advance", count=2).do("done")  # made up
    assert (table.do("advance", line="hiding").now.markers["hiding"], table.now.cards["resource-1"]) == (2, "gone")
    assert table.refusals("play", card="grey-hiding") == ["ring.turn.play-cards"]
    assert table.do("play", card="white-fighting").now.active == "sam"


def test_a_resource_card_obeys_the_colours_and_belongs_to_its_holder():
    table = Scene(step="action", boxes=[SAURON], cards={"resource-1": "frodo", "resource-2": "sam", "book": "frodo"})
    table.do("play", card="grey-fighting")
    assert table.refusals("play", card="resource-1", colour="grey") == ["ring.turn.play-cards"]
    assert table.refusals("play", card="resource-2", colour="white") == ["ring.cards.feature"]
    assert table.refusals("play", card="book", colour="white") == ["ring.turn.play-cards"]


# Cards that come after the turn has passed on by itself


def test_guidance_after_the_second_card_can_still_serve_the_player_who_played_it():
    table = two_cards(Scene(step="action", sam=RICH))
    (guidance,) = offered(table, "before-turn-end")
    table.enter(guidance.entry).do("advance", line="hiding")
    assert (table["frodo"].hearts, table["sam"].hearts, table["sam"].shields) == (1, 0, 0)
    assert table.asked == ("tile", "sam")


def test_bravery_after_merrys_action():
    table = Scene(
        step="action", players=4, boxes=[FOES], active="merry", powers=["bravery"], foes={"line": ["southrons"]}
    ).do("draw")
    (bravery,) = offered(table, "before-turn-end")
    assert (table.enter(bravery.entry).now.foes.defeated, table.now.active) == ({"southrons": "merry"}, "frodo")


def test_impetuosity_after_pippins_second_card_but_not_after_another_action():
    scene = {"step": "action", "players": 3, "boxes": [FOES], "active": "pippin", "powers": ["impetuosity"]}
    assert offered(Scene(**scene).do("draw"), "before-turn-end") == []
    table = two_cards(Scene(**scene))
    (impetuosity,) = offered(table, "before-turn-end")
    assert (two_cards(table.enter(impetuosity.entry)).now.markers["hiding"], table.now.active) == (4, "frodo")


def test_a_fire_brand_on_arrival_clears_the_way_for_a_skip():
    table = finish("isengard", boxes=[FOES], foes={"line": ["wargs"]}, cards={"fire-brand": "someone"})
    assert (table.now.place, table.step) == ("helms-deep", "tile")
    assert table.do("card", card="fire-brand").step == "crossroads"
    assert table.do("skip").reveal("snaga", "wolves", "ugluk", "lagduf").now.place == "shelobs-lair"


def test_after_the_first_tile_it_is_too_late_to_skip():
    table = finish("isengard", boxes=[FOES], foes={"line": ["wargs"]}, cards={"fire-brand": "someone"})
    table.tile("ring-bearer-corruption").do("card", card="fire-brand")
    assert (table.step, table.refusals("skip")) == ("tile", ["ring.journey.route"])


# Gandalf, the Staff and the Ring


def test_guidance_can_pay_a_cost_in_symbols_and_then_moves_no_marker():
    table = event("moria", 5, sam=RICH).tap("Guidance (Sam pays), toward a cost")
    assert (table["sam"].shields, table.now.cards["guidance"], table.step) == (0, "gone", "demand")
    assert (any(table.do("pay").now.markers.values()), table.now.sauron, table.now.events) == (False, 12, 5)


def test_guidance_for_a_cost_is_offered_only_where_symbols_are_due():
    def calls(table):
        return [label for label in labels(offered(table, "gandalf")) if "toward" in label]

    assert calls(Scene(sam=RICH)) == calls(event("mordor", 5, sam=RICH)) == calls(event("moria", 5)) == []
    assert calls(Scene("lothlorien", "test-of-galadriel", sam=RICH))
    assert calls(Scene(boxes=[FOES], foes={"line": ["barrow-wights"]}, sam=RICH))
    assert Scene(sam=RICH).refusals("gandalf", card="healing", for_cost=True) == ["ring.gandalf.cards"]


def test_the_staff_is_not_refused_on_a_dark_tile_whose_symbols_we_do_not_know():
    table = Scene(boxes=[DARK], cards={"staff": "someone"}).tile("symbols-or-event").do("card", card="staff")
    assert (table.step, table.now.events) == ("tile", 0)


def test_a_ring_that_ends_the_scenario_ends_a_tiles_demand_but_not_a_roll_that_is_due():
    table = Scene("helms-deep", markers={"fighting": 7}, ring_used=False).tile("three-cards-or-event")
    assert table.do("ring").roll("blank").do("advance", line="fighting").now.place == "shelobs-lair"
    table = event("moria", 2, markers={"fighting": 7}, ring_used=False).do("decline")
    table.do("ring").roll("blank").do("advance", line="fighting")
    assert (table.asked, table.roll("blank").asked) == (("die", "frodo"), ("demand", "sam"))


def test_a_card_played_after_an_event_has_struck_does_not_come_before_it():
    table = event("moria", 4, ring_used=False, markers={"hiding": 7, "travelling": 4})
    assert labels(offered(table, "before-event")) == ["Put on the Ring"]
    assert table.do("ring").roll("blank").do("advance", line="travelling").now.sauron == 10


def test_the_ring_is_not_worn_in_the_last_event_once_that_is_under_way():
    assert event("moria", 6, ring_used=False).do("decline").refusals("ring") == ["ring.the-ring.wear"]


def test_the_belt_does_not_spare_the_bearer_the_rings_roll():
    table = Scene(ring_used=False, cards={"belt": "someone"}).do("ring")
    assert table.refusals("card", card="belt") == ["ring.the-ring.wear"]


def test_mithril_cancels_the_harm_of_the_rings_roll_but_not_its_move():
    table = Scene(ring_used=False, cards={"mithril": "someone"}).do("ring").roll("two-dots").do("card", card="mithril")
    assert (table.spaces, table.do("advance", line="hiding").now.markers["hiding"]) == ([0, 0], 2)


def test_the_belt_in_the_battle_of_the_spells_passes_the_die_on():
    table = event("isengard", 5, boxes=[FOES], cards={"belt": "someone"}).roll("eye").do("pay").do("card", card="belt")
    assert table.asked == ("die", "frodo")


# Bree and Isengard


def test_a_cost_that_only_our_bree_makes_unaffordable_is_asked():
    table = event("bree", 5, boxes=[FOES])
    assert (table.asked, table.now.sauron, labels(table.question.choices)[0]) == (("demand", "frodo"), 12, "Frodo pays")
    ruling = table.ruling("pay")
    assert (ruling.refusals, len(ruling.questions)) == ((), 1)
    assert table.do("pay", facts=ruling.questions[0].fix).roll("blank").now.sauron == 12


def test_once_a_cost_is_known_to_differ_nobody_else_is_held_to_ours():
    table = event("isengard", 4, boxes=[FOES])
    table.do("pay", facts=table.ruling("pay").questions[0].fix)
    assert (table.asked, table.do("pay").step) == (("demand", "sam"), "tile")


def test_those_who_can_pay_on_an_unconfirmed_board_still_do_so_in_one_tap():
    table = event("isengard", 4, players=3, boxes=[FOES], sam={"shields": 2}, pippin={"shields": 2})
    assert (table.tap("Sam and Pippin pay").asked, table["sam"].shields) == (("demand", "frodo"), 0)
    assert (table.do("decline").roll("blank").step, table["pippin"].shields) == ("tile", 0)


def test_a_cost_from_the_tables_own_copy_decides_like_a_printed_one():
    made_up = [{"step": "demand", "who": "bearer", "cost": {"shields": 1}, "otherwise": [{"step": "sauron"}]}]
    table = Scene("bree", boxes=[FOES], events=4).do("answer", facts={"remembered": {"knife-in-the-dark": made_up}})
    assert (table.tile("sundial").now.sauron, table.step) == (11, "tile")


def test_magic_can_stop_sarumans_forces_before_they_bring_the_next_event():
    table = event("isengard", 3, boxes=[FOES], sam=RICH).do("gandalf", card="magic")
    assert (table.now.events, table.step) == (3, "tile")


def test_only_an_unconfirmed_board_invites_objections():
    assert offered(Scene("bree", boxes=[FOES]).tile("ring-bearer-corruption"), "differs") == []
    assert offered(event("moria", 1), "differs") == []
    table = Scene("bree", "action", boxes=[FOES]).do("play", card="white-hiding")
    table.tap("That space is different on our board").do("effect", effect="take-heart").do("done")
    assert (table["frodo"].shields, table["frodo"].hearts, table.now.markers["hiding"]) == (0, 1, 1)


# Hobbits who fall, and the ends of things


def test_a_fallen_hobbit_loses_his_cards_and_tokens_but_not_his_shields():
    table = event("moria", 5, sam=FULL_SET | {"space": 10, "shields": 2}, cards={"book": "sam", "pipe": "frodo"})
    sam = table.do("decline")["sam"]
    assert (sam.hearts, sam.suns, sam.rings, sam.shields) == (0, 0, 0, 2)
    assert (table.now.cards["book"], table.now.cards["pipe"]) == ("gone", "frodo")


def test_the_rest_of_a_card_is_lost_when_its_player_falls_on_the_way():
    scene = {"players": 3, "active": "pippin", "pippin": {"space": 11}, "cards": {"gimli": "someone"}}
    table = Scene(step="action", markers={"fighting": 6}, **scene).do("play", card="gimli").roll("one-dot")
    assert (table.now.markers["fighting"], table.asked) == (7, ("tile", "frodo"))


def test_the_next_player_makes_the_attempt_when_the_active_one_falls_on_space_60():
    table = last_step("mordor", active="sam", sam={"space": 11}).do("play", card="white-travelling").roll("one-dot")
    assert (table.now.bearer, table.asked) == (None, ("die", "frodo"))
    assert (table.refusals("ring"), risk.event_risk(table.facts, table.now)) == (["ring.the-ring.wear"], None)


def test_all_life_tokens_go_back_after_a_scenario():
    frodo = finish(frodo=FULL_SET)["frodo"]
    assert (frodo.hearts, frodo.suns, frodo.rings) == (0, 0, 0)


def test_a_card_that_wormtongue_took_away_is_not_won_on_its_space():
    table = event("helms-deep", 1, markers={"friendship": 1}).do("decline").tile("friendship")
    assert table.now.cards["theoden"] == "gone"


def test_eight_foes_do_not_stop_the_attempt_at_mount_doom():
    table = last_step("mordor", boxes=[FOES], foes={"line": EIGHT_FOES}).do("play", card="white-travelling")
    assert table.roll("blank", "blank").do("shield", value=1).now.ending == "ring-destroyed"


def test_eight_foes_lose_in_mordor_before_space_60():
    assert (
        Scene("mordor", "action", boxes=[FOES], foes={"line": EIGHT_FOES[::-1]}).do("draw").now.ending == "eight-foes"
    )


@pytest.mark.parametrize(("gate", "last", "back"), [(True, True, True), (False, True, False), (True, False, False)])
def test_the_black_gate_opens_only_with_its_card_and_on_the_last_foe(gate, last, back):
    unbeaten = ["snaga"] if last else ["snaga", "lagduf"]
    beaten = {foe: "sam" for foe in Scene(None).facts.foes if foe not in unbeaten}
    table = Scene(boxes=[FOES], options={"black_gate": gate}, foes={"defeated": beaten}).tile("hiding")
    assert ("wargs" not in (table if last else table.reveal("snaga")).now.foes.defeated) == back


def test_the_black_gate_opens_once():
    beaten = {foe: "sam" for foe in Scene(None).facts.foes if foe not in ("snaga", "wargs")}
    table = Scene(boxes=[FOES], options={"black_gate": True}, foes={"line": ["wargs"], "defeated": beaten})
    again = {foe: "sam" for foe in beaten if foe != "wolves"}
    table.tile("hiding").do("correct", position={"foes": {"defeated": again}}).do("defeat").tile("hiding")
    assert (table.now.foes.line, len(table.now.foes.defeated)) == (("wolves", "wargs"), 28)


def test_a_correction_that_leaves_no_foe_wins_at_once():
    table = Scene(boxes=[FOES])
    table.do("correct", position={"foes": {"defeated": dict.fromkeys(table.facts.foes, "sam")}})
    assert table.now.ending == "all-foes-defeated"


def test_only_a_rejected_first_tile_raises_the_question_of_a_foe():
    table = Scene(boxes=[FOES, DARK]).tile("ring-bearer-corruption").do("reject", tile="sundial").tile("hiding")
    assert (table.step, table.now.tiles["sundial"], table.now.events) == ("action", 1, 0)


# The Black Rider


def test_a_correction_that_puts_the_rider_on_the_bearer_is_a_meeting_at_once():
    table = Scene(boxes=[SAURON], frodo={"space": 4}).do("correct", position={"dark_lord": {"rider": 4}})
    assert (table.now.dark_lord.returning, table.step) == (True, "activation")


def test_the_ring_handed_to_a_hobbit_whom_the_rider_has_passed_is_a_meeting():
    table = Scene(boxes=[SAURON], options={"special_cards": True}, sam={"space": 6}, dark_lord={"rider": 5})
    table.do("card", card="the-one-ring", target="sam")
    assert (table.now.dark_lord.returning, table.step, table.now.top.hobbit) == (True, "activation", "sam")


def test_a_rider_one_space_from_home_has_not_won():
    table = Scene(step="turn", boxes=[SAURON], dark_lord={"rider": 12, "returning": True}).tap("Rider 2")
    assert (table.now.dark_lord.rider, table.now.ending) == (14, None)


def test_the_rider_can_get_home_during_the_attempt_at_mount_doom():
    table = Scene("mordor", "mount-doom", boxes=[SAURON], dark_lord={"rider": 13, "returning": True})
    assert (table.do("sauron-card", symbols=["rider-2"]).outcome.ending, table.outcome.score.total) == (
        "black-rider",
        60,
    )


def test_the_rider_does_not_ride_at_a_stop():
    table = Scene(None, boxes=[SAURON]).do("pay").do("sauron-card", symbols=["rider-6"])
    assert table.now.dark_lord.rider == 15


def test_valour_takes_every_symbol_of_saurons_card():
    table = event("moria", 1, boxes=[FOES, SAURON], powers=["valour"]).do("card", card="valour")
    assert (table.do("sauron-card", symbols=["two-dots", "eye"]).spaces, table.now.sauron) == ([0, 2], 11)


def test_mithril_does_not_answer_a_minor_activation():
    table = Scene(step="turn", boxes=[SAURON], cards={"mithril": "someone"}).tap("One dot")
    assert table.refusals("card", card="mithril") == ["ring.yellow-cards.play"]


def test_the_third_board_with_resource_tokens_is_the_last():
    def has_tokens(table):
        return any(space.resource for line in board_lines(table.facts, table.now) for space in line.spaces)

    table = finish("isengard", boxes=[FOES, SAURON], dark_lord={"token_boards": ["moria", "isengard"]}).do("enter")
    assert (has_tokens(table), table.now.dark_lord.token_boards) == (True, ("moria", "isengard", "helms-deep"))
    assert has_tokens(Scene("bree", boxes=[FOES, SAURON]))
    assert has_tokens(Scene(boxes=[FOES, SAURON], options={"resources_on_new_boards": False}))
    assert not has_tokens(Scene())
