"""Friends & Foes, Sauron and the dark tiles. Every face of a Sauron box card here is made up."""

import pytest

from referee.games.ring.queries.board import board_lines, places
from referee.games.ring.queries.play import warnings
from referee.text import render
from tests.games.ring.table import DARK, EIGHT_FOES, FOES, FULL_SET, SAURON, Scene, event, finish

FOUR = ("wargs", "snaga", "wolves", "ugluk")


def foes(*line, **scene):
    return Scene(boxes=[FOES], foes={"line": list(line)}, **scene)


def test_the_route_follows_the_boxes():
    base, more = (list(places(it.facts, it.now)) for it in (Scene(None), Scene(None, boxes=[FOES])))
    assert base == ["bag-end", "rivendell", "moria", "lothlorien", "helms-deep", "shelobs-lair", "mordor"]
    assert more == [*base[:1], "bree", *base[1:4], "isengard", *base[4:]]


def test_a_first_activity_tile_puts_a_foe_at_the_left():
    assert foes("wargs", step="turn").tile("hiding").reveal("snaga").now.foes.line == ("snaga", "wargs")


@pytest.mark.parametrize(
    ("foe", "left"),
    [
        ("haradrim", {"rings": 0}),
        ("dunlendings", {"hearts": 0}),
        ("crebain-of-dunland", {"suns": 0}),
        ("corsairs-of-umbar", {"hearts": 0, "suns": 0, "rings": 0}),
        ("cave-trolls", {"shields": 1}),
        ("mountain-trolls", {"shields": 0}),
        ("wargs", {"space": 3}),
        ("barrow-wights", {}),
    ],
)
def test_a_foes_cost_is_taken(foe, left):
    table = foes(foe, frodo=FULL_SET | {"shields": 4})
    before = table["frodo"]
    assert (table.do("fight")["frodo"], table.now.foes.defeated) == (before.but(**left), {foe: "frodo"})


def test_foes_that_cost_a_roll_sauron_or_a_gandalf_card():
    table = foes("uruk-hai", "orcs-of-the-red-eye", "orcs-of-the-white-hand").do("fight").roll("two-dots")
    table.do("fight").do("fight").choose("magic")
    assert (table.spaces, table.now.sauron, table.now.cards["magic"], table.now.foes.line) == ([2, 0], 11, "gone", ())


def test_a_foe_is_paid_for_by_the_active_player_alone_and_not_at_a_stop():
    table = foes("hill-trolls", sam={"shields": 2})
    assert (table.refusals("fight"), table.refusals("fight", hobbit="sam")) == (
        ["ring.events.paying"],
        ["ring.turn.order"],
    )
    assert foes("wolves", place="rivendell", step="fellowship").refusals("fight") == ["ring.foes.defeat"]


def test_a_foe_can_still_be_paid_for_with_what_the_last_card_brought():
    table = foes("hill-trolls", step="action").do("play", card="white-fighting").do("play", card="grey-fighting")
    assert table.now.active == "sam"
    assert (table.tap("Frodo pays to defeat Hill-Trolls").now.foes.line, table.asked) == ((), ("tile", "sam"))


def test_eight_foes_at_the_end_of_a_turn_lose_unless_one_is_fought():
    table = foes(*EIGHT_FOES, step="action", markers={"fighting": 4}).do("draw")
    assert table.step == "pause"
    assert table.ruling("fight").after.position.active == "sam"
    assert (table.do("accept").outcome.ending, table.outcome.score.total) == ("eight-foes", 14)


@pytest.mark.parametrize(("counts", "ending"), [(True, "eight-foes"), (False, None)])
def test_eight_foes_in_the_turn_that_ends_a_scenario(counts, ending):
    line = {"line": EIGHT_FOES[::-1]}
    assert finish(boxes=[FOES], foes=line, options={"foe_limit_at_scenario_end": counts}).now.ending == ending


def test_a_warning_comes_as_the_limit_nears():
    assert [len(warnings(it.facts, it.now)) for it in (foes(*EIGHT_FOES[:5]), foes(*EIGHT_FOES[:6]))] == [0, 1]


def test_the_last_foe_wins_the_game():
    beaten = {foe: "sam" for foe in Scene(None).facts.foes if foe != "wargs"}
    table = Scene("isengard", "action", boxes=[FOES], foes={"line": ["wargs"], "defeated": beaten}, sam={"shields": 3})
    assert (table.do("defeat").outcome.ending, table.outcome.score.total) == ("all-foes-defeated", 20 + 3 + 30)


@pytest.mark.parametrize(("twice", "points"), [(False, 21), (True, 29)])
def test_foes_that_came_back_through_the_black_gate_score_only_by_the_tables_reading(twice, points):
    beaten = {foe: "sam" for foe in Scene(None).facts.foes if foe != "snaga"}
    table = Scene(
        "bree", boxes=[FOES], options={"black_gate": True, "foes_count_twice": twice}, foes={"defeated": beaten}
    )
    assert table.tile("hiding").do("correct", position={"ending": "eight-foes"}).outcome.score.total == points


def leave_rivendell(*line):
    return foes(*line, place="rivendell", step="fellowship").do("pay", everyone=True)


def test_skipping_moria_skips_lothlorien_too_and_brings_four_foes():
    table = leave_rivendell().do("skip").do("pay").roll("one-dot").reveal(*FOUR)
    assert (table.now.place, table.spaces, table.now.bearer, table.now.cards["phial"]) == (
        "isengard",
        [1, 0],
        "frodo",
        "someone",
    )
    assert "phial" not in leave_rivendell().do("skip").do("decline").reveal(*FOUR).now.cards
    assert leave_rivendell().do("enter").now.place == "moria"


def test_a_skip_is_not_offered_while_a_foe_is_displayed_but_can_be_forced():
    table = leave_rivendell("lagduf")
    assert (table.step, table.refusals("skip")) == ("tile", ["ring.journey.skip-moria"])
    assert table.do("skip", overrule=["ring.journey.skip-moria"]).do("decline").reveal(*FOUR).now.place == "isengard"


def test_skipping_helms_deep():
    assert finish("isengard", boxes=[FOES]).do("skip").reveal(*FOUR).now.place == "shelobs-lair"


def test_skipping_shelobs_lair_costs_the_book_or_shadowfax():
    table = finish("helms-deep", boxes=[FOES], cards={"shadowfax": "sam"})
    assert table.refusals("skip", discard="book") == ["ring.journey.skip-shelob"]
    assert (table.do("skip").reveal(*FOUR).now.place, table.now.cards["shadowfax"]) == ("mordor", "gone")


def test_a_line_that_our_bree_lacks_is_a_question_and_its_spaces_are_asked():
    table = foes(place="bree", step="action", active="sam")
    ruling = table.ruling("play", card="white-fighting")
    assert (ruling.refusals, [finding.rule for finding in ruling.questions]) == ((), ["ring.turn.advance"])
    table.do("play", card="white-fighting", facts=ruling.questions[0].fix)
    assert (table.now.markers["fighting"], table.step) == (1, "read")


def test_a_payment_that_our_isengard_does_not_bear_out_is_a_question():
    ruling = event("isengard", 1, boxes=[FOES]).ruling("pay", cards=["grey-hiding"])
    assert (ruling.refusals, len(ruling.questions)) == ((), 1)


def test_the_table_can_replace_and_remember_an_unconfirmed_event():
    table = event("bree", 5, boxes=[FOES]).tap("That event is different on our board")
    table.do("effect", effect="corrupt", who="each").tap("That is all, and remember it")
    assert (table.now.sauron, table.spaces, table.now.events) == (12, [1, 1], 5)
    assert table.do("correct", position={"events": 4}).tile("sundial").spaces == [2, 2]


def dark_lord(step="turn", place="moria", scene=None, **lord):
    return Scene(place, step, boxes=[SAURON], dark_lord=lord, **scene or {})


def test_an_ordinary_turn_against_sauron_is_four_taps():
    table = dark_lord().tap("Rider 2").tap("Hiding").do("play", card="white-hiding").do("end-turn")
    assert (table.asked, table.now.dark_lord.hand) == (("minor-activation", "sauron"), 1)


def test_saurons_hand():
    assert dark_lord().do("sauron-draws").now.dark_lord.hand == 3
    assert event("moria", 4, boxes=[SAURON]).do("sauron-draws").now.dark_lord.hand == 6
    assert dark_lord(hand=0).refusals("sauron-card", symbols=["eye"]) == ["ring.sauron.cards"]
    assert (dark_lord(hand=0, nazgul=0).step, dark_lord(hand=0, nazgul=0).now.dark_lord.hand) == ("tile", 1)


def test_a_sauron_card_is_tapped_symbol_by_symbol_and_can_be_remembered():
    table = event("moria", 4, boxes=[SAURON]).tap("One dot").tap("Rider 3").tap("That is all, and remember it")
    assert (table.spaces, table.now.dark_lord.rider) == ([1, 0], 12)
    assert table.do("correct", position={"events": 3}).tile("sundial").tap("One dot and Rider 3").spaces == [2, 0]


def test_a_fourth_symbol_that_the_table_insisted_on_is_not_refused_again():
    table = event("moria", 4, boxes=[SAURON]).tap("One dot").tap("One dot").tap("One dot")
    assert table.refusals("symbol", symbol="one-dot") == ["ring.sauron.cards"]
    table.do("symbol", symbol="one-dot", overrule=["ring.sauron.cards"])
    assert table.tap("That is the whole card").spaces == [4, 0]


def test_the_card_symbol_is_a_discard_or_with_foes_a_foe():
    assert dark_lord().tap("Card").step == "charge"
    assert Scene(step="turn", boxes=[SAURON, FOES]).tap("Card").step == "foes"


@pytest.mark.parametrize(("eliminates", "ending"), [(False, None), (True, "bearer-eliminated")])
def test_a_symbol_that_cannot_be_paid(eliminates, ending):
    scene = {"options": {"unpaid_symbol_eliminates": eliminates}, "frodo": {"suns": 1}}
    assert dark_lord(scene=scene).tap("Ring token").now.ending == ending
    assert dark_lord(scene=scene).tap("Life token")["frodo"].suns == 0


@pytest.mark.parametrize("works", [True, False])
def test_the_belt_and_mithril_against_an_activation(works):
    cards, options = {"belt": "someone", "mithril": "someone"}, {"cards_stop_activations": works}
    table = event("moria", 4, boxes=[SAURON], cards=cards, options=options)
    assert bool(table.ruling("card", card="belt").after) == works
    assert bool(table.do("sauron-card", symbols=["eye"]).ruling("card", card="mithril").after) == works


def test_a_nazgul_card_is_entered_from_the_palette_and_remembered():
    table = dark_lord().do("nazgul").do("effect", effect="corrupt").do("effect", effect="corrupt")
    table.do("effect", effect="sauron").tap("That is all, and remember it")
    assert (table.spaces, table.now.sauron, table.now.dark_lord.nazgul, table.step) == ([2, 0], 11, 1, "tile")
    table.do("correct", position={"cards": {"nazgul-1": None}}).tile("hiding").do("draw")
    assert table.tap("Nazgûl card 1").spaces == [2, 2]
    assert dark_lord(nazgul=0).refusals("nazgul") == ["ring.sauron.nazgul-cards"]


def test_the_rider_stops_at_the_bearer_turns_and_activates_sauron():
    table = dark_lord(rider=5, scene={"active": "sam", "frodo": {"space": 3}}).tap("Rider 4")
    lord = table.now.dark_lord
    assert (lord.rider, lord.returning, lord.nazgul, table.step, table.now.top.hobbit) == (
        3,
        True,
        3,
        "activation",
        "frodo",
    )


def test_the_checklist_names_what_sauron_draws_even_as_he_plays():
    table = dark_lord(rider=2).do("nazgul").do("effect", effect="rider", count=2).do("done")
    assert "Sauron draws 1 Nazgûl card, and has 2" in table.checklist
    table = dark_lord(hand=1, rider=1).tap("Rider 1")
    assert "Sauron draws 6 cards, and holds 6" in table.checklist


def test_the_bearer_can_walk_into_the_rider():
    assert dark_lord("tile", rider=1).tile("ring-bearer-corruption").now.dark_lord.returning


def test_the_rider_back_on_15_loses_the_game():
    outcome = dark_lord(rider=13, returning=True).tap("Rider 3").outcome
    assert (outcome.ending, outcome.winners) == ("black-rider", ("sauron",))


@pytest.mark.parametrize(("rider", "returning", "space"), [(7, False, 10), (9, True, 6), (5, True, 4)])
def test_the_rider_is_pushed_against_his_facing_and_not_past_the_bearer(rider, returning, space):
    table = dark_lord("action", rider=rider, returning=returning, scene={"frodo": {"space": 4}}).do("push-back")
    assert table.now.dark_lord.rider == space


def test_after_a_scenario_sauron_draws_a_nazgul_card_and_the_rider_starts_again():
    table = finish("helms-deep", boxes=[SAURON], dark_lord={"rider": 9, "returning": True})
    lord = table.now.dark_lord
    assert (lord.rider, lord.returning, lord.nazgul, table.now.ending) == (15, False, 3, None)
    assert table.checklist[-1] == "Lay a resource token on the 4th and on the last space of each side line"


def test_at_mount_doom_sauron_refills_plays_no_nazgul_and_the_rider_turns_at_0():
    table = dark_lord("mount-doom", "mordor", rider=2)
    assert (table.now.dark_lord.hand, table.step) == (6, "activation")
    assert "ring.mount-doom.sauron" in table.refusals("nazgul")
    lord = table.do("sauron-card", symbols=["rider-3"]).now.dark_lord
    assert (lord.rider, lord.returning, lord.nazgul, table.step) == (0, True, 2, "big-shield")


def test_resource_tokens_lie_on_the_fourth_and_last_spaces_of_the_side_lines():
    def tokens(place):
        table = dark_lord(place=place)
        lines = board_lines(table.facts, table.now)
        return [[index for index, space in enumerate(line.spaces) if space.resource] for line in lines]

    assert (tokens("helms-deep"), tokens("mordor")) == ([[], [4, 7], [4, 10]], [[], [], [], []])


@pytest.mark.parametrize(
    ("token", "gain"), [("draw-three", {"drawn": 9}), ("three-shields", {"shields": 3}), ("heal-two", {"space": 1})]
)
def test_a_resource_token_comes_on_top_of_its_space(token, gain):
    table = dark_lord("tile", scene={"markers": {"hiding": 3}, "frodo": {"space": 3}})
    before = table["frodo"]
    assert table.tile("hiding").choose(token)["frodo"] == before.but(rings=1, **gain)


@pytest.mark.parametrize("card", ["resource-1", "fellowship-frodo", "new-gandalf"])
def test_a_card_whose_face_we_do_not_know_is_asked(card):
    scene = {"markers": {"hiding": 3}, "sam": {"shields": 5}, "powers": [card]}
    table = dark_lord("tile", scene=scene).tile("hiding").choose("resource-card")
    assert table.do("gandalf" if "gandalf" in card else "card", card=card).step == "read"


def test_the_other_readings_of_the_sauron_box():
    scene = {"markers": {"hiding": 3}, "options": {"resource_replaces_space": True}}
    assert dark_lord("tile", scene=scene).tile("hiding").choose("draw-three")["frodo"].rings == 0
    table = dark_lord("action", rider=9, returning=True, scene={"options": {"push_back_after_turn": False}})
    assert table.refusals("push-back") == ["ring.black-rider.push-back"]
    table = Scene("bree", boxes=[SAURON, FOES], options={"resources_on_new_boards": False})
    assert not any(space.resource for line in board_lines(table.facts, table.now) for space in line.spaces)


def test_the_twelve_resource_tokens_serve_three_boards():
    table = finish("helms-deep", boxes=[SAURON], dark_lord={"token_boards": ["bree", "moria", "helms-deep"]})
    assert not any(space.resource for line in board_lines(table.facts, table.now) for space in line.spaces)


def test_the_sauron_tiles():
    assert dark_lord("tile").tile("activate-sauron").step == "activation"
    assert (
        dark_lord("tile", scene={"options": {"tiles_activate_fully": False}}).tile("activate-sauron").step
        == "minor-activation"
    )
    assert dark_lord("tile").tile("activate-sauron-or-sauron-moves").do("decline").now.sauron == 11
    assert dark_lord("tile", scene={"tiles": {"activate-sauron": 4}}).refusals(
        "tile", tile="activate-sauron-or-sauron-moves"
    )


def test_the_dark_tiles():
    assert Scene(boxes=[DARK]).tile("symbols-or-event").do("decline").now.events == 1
    assert Scene(boxes=[DARK]).tile("two-cards-or-sauron").do("decline").now.sauron == 11
    assert Scene(boxes=[DARK]).tile("two-cards-or-sauron").do("pay").story == "One player gives up 2 cards."
    assert Scene(boxes=[DARK, FOES]).tile("two-cards-or-sauron").do("pay").reveal("wargs", "snaga").step == "tile"
    table = Scene(boxes=[DARK], active="sam").tile("ring-bearer-penalty")
    assert render(table.question.title) == "What does the tile show for Frodo?"
    assert (table.choose("both").spaces, table.asked) == ([1, 0], ("charge", "frodo"))


def test_the_dark_tiles_may_hold_more_sundials_but_no_activity():
    table = Scene(boxes=[DARK], tiles={"sundial": 6, "hiding": 3})
    assert (table.refusals("tile", tile="sundial"), table.refusals("tile", tile="hiding")) == (
        [],
        ["ring.turn.tile-mix"],
    )
