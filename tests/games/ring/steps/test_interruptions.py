"""Gandalf, yellow cards, powers and the Ring: always possible, and never waited for unless a casualty is near."""

import pytest

from referee.games.ring.queries.play import any_time_choices
from referee.text import render
from tests.games.ring.table import FOES, FULL_SET, Scene, event, finish

RICH = {"shields": 5}


def holding(*cards):
    return dict.fromkeys(cards, "someone")


def test_play_does_not_wait_for_cards_that_nobody_plays():
    table = event("helms-deep", 3, sam=RICH, ring_used=False, cards=holding("mithril", "elessar"))
    assert (table.now.sauron, table.step) == (10, "tile")


def test_play_does_not_stop_before_an_elimination_that_nothing_can_avert():
    table = Scene(frodo={"space": 11}, cards=holding("lembas", "belt", "athelas")).tile("ring-bearer-corruption")
    assert table.now.ending == "bearer-eliminated"


def test_play_stops_before_an_elimination_and_lists_what_could_help():
    table = Scene(frodo={"space": 11}, cards=holding("lembas", "elessar")).tile("ring-bearer-corruption")
    assert [render(choice.label) for choice in table.question.choices] == ["Elessar", "Nobody acts"]
    assert (table.do("card", card="elessar").choose("frodo").spaces, table.step) == ([11, 0], "tile")


def test_the_stop_before_a_fatal_event_names_it():
    question = event("moria", 4, frodo={"space": 10}, sam=RICH).question
    assert (question.step, render(question.source)) == ("pause", "Trapped!")


def test_nothing_brings_back_a_hobbit_once_the_table_has_let_him_fall():
    table = event("moria", 2, players=3, pippin={"space": 11}, cards=holding("mithril"))
    table.do("decline", hobbit="pippin").roll("one-dot").do("accept")
    assert table.refusals("card", card="mithril") == ["ring.yellow-cards.play"]


def test_magic_takes_back_an_event_that_resolved_by_itself():
    table = event("helms-deep", 3, sam=RICH).do("gandalf", card="magic")
    assert (table.now.sauron, table.now.events, table["sam"].shields, table.step) == (12, 3, 0, "tile")
    assert "Move Sauron from 10 to 12" in table.checklist


def test_magic_on_the_last_event_still_ends_the_scenario():
    table = event("shelobs-lair", 6, sam=RICH).do("gandalf", card="magic")
    assert (table.now.place, table.now.sauron) == ("mordor", 12)


def test_guidance_before_an_event_can_meet_its_condition():
    table = event("helms-deep", 3, markers={"travelling": 3}, sam=RICH)
    early = [choice.entry for choice in any_time_choices(table.facts, table.now) if choice.group == "before-event"]
    table.enter(next(entry for entry in early if getattr(entry, "card", "") == "guidance")).do(
        "advance", line="travelling"
    )
    assert (table.now.sauron, table["frodo"].drawn, table["frodo"].hearts) == (12, 7, 1)


def test_the_ring_at_an_events_first_question_comes_before_the_event():
    table = event("helms-deep", 4, markers={"fighting": 7}, ring_used=False).do("ring").roll("one-dot")
    assert table.do("advance", line="fighting").now.place == "shelobs-lair"


def test_a_correction_is_never_taken_back_by_a_card():
    table = event("helms-deep", 3, sam=RICH).do("correct", position={"hobbits": {"frodo": {"space": 2}}})
    assert table.refusals("gandalf", card="magic") == ["ring.gandalf.call"]


@pytest.mark.parametrize(
    ("face", "steps"), [("blank", 4), ("one-dot", 3), ("eye", 3), ("two-dots", 2), ("two-cards", 2), ("three-dots", 1)]
)
def test_the_ring_moves_four_less_the_symbols_once_a_scenario(face, steps):
    table = Scene(ring_used=False).do("ring").roll(face)
    (table.do("pay") if face == "two-cards" else table).do("advance", line="hiding")
    assert (table.now.markers["hiding"], table["frodo"].rings, table.step) == (steps, 0, "tile")
    assert table.refusals("ring") == ["ring.the-ring.wear"]


def test_the_ring_is_for_the_bearer_and_not_for_stops():
    assert (
        Scene(ring_used=False).refusals("ring", hobbit="sam") == Scene(None).refusals("ring") == ["ring.the-ring.wear"]
    )


def test_each_gandalf_card_works_once():
    table = Scene(sam={"shields": 10}).do("gandalf", card="persistence").choose("frodo")
    assert (table["frodo"].drawn, table.refusals("gandalf", card="persistence")) == (10, ["ring.gandalf.call"])
    assert "top 3 tiles" in table.do("gandalf", card="foresight").checklist[-1]


def test_athelas_spares_one_hobbit_after_the_scenario_has_ended():
    table = finish("helms-deep", cards=holding("athelas")).do("card", card="athelas").choose("sam")
    assert (table.spaces, table.now.place) == ([3, 0], "shelobs-lair")


def test_the_staff_ignores_a_tile_with_three_items_even_after_its_event():
    table = Scene(cards=holding("staff")).tile("card-token-shield-or-event")
    assert (table.now.events, table.do("card", card="staff").now.events, table.step) == (1, 0, "tile")


def test_lembas_goes_on_the_checklist():
    assert "until he holds 6" in Scene(cards=holding("lembas")).do("card", card="lembas").checklist[-1]


def test_the_phial_skips_the_tile():
    assert Scene(cards=holding("phial")).do("card", card="phial").step == "action"
    assert Scene(step="action", cards=holding("phial")).refusals("card", card="phial") == [
        "ring.yellow-cards.lothlorien"
    ]


def test_the_belt_skips_a_roll_even_at_mount_doom():
    table = Scene("mordor", "mount-doom", frodo={"space": 11}, cards=holding("belt")).do("card", card="belt")
    assert table.do("shield", value=1).now.ending == "ring-destroyed"


def test_after_miruvor_anyone_may_hold_a_card():
    table = Scene(step="action", cards={"miruvor": "someone", "book": "sam"}).do("card", card="miruvor")
    assert table.refusals("play", card="book") == []


def foes_scene(**scene):
    return Scene(boxes=[FOES], **scene)


def test_defiance_takes_back_saurons_move_and_no_more():
    table = event("moria", 4, boxes=[FOES], sam=RICH).do("gandalf", card="defiance")
    assert (table.now.sauron, table.asked) == (12, ("die", "frodo"))


def test_integrity_gives_the_ring_its_four_spaces():
    table = (
        foes_scene(sam=RICH, ring_used=False).do("ring").do("gandalf", card="integrity").do("advance", line="hiding")
    )
    assert table.now.markers["hiding"] == 4


def test_firestorm_and_the_fire_brand_defeat_any_foes():
    table = foes_scene(sam=RICH, cards=holding("fire-brand"), foes={"line": ["wargs", "snaga", "wolves", "ugluk"]})
    table.do("gandalf", card="firestorm").choose("ugluk").choose("snaga").do("card", card="fire-brand").choose("wolves")
    assert table.now.foes.line == ("wargs",)


def test_gandalfs_letter_pays_for_gandalf_and_for_nothing_else():
    table = foes_scene(cards=holding("gandalfs-letter"), foes={"line": ["hill-trolls"]}, frodo={"space": 3})
    assert table.refusals("fight", using=["gandalfs-letter"]) == ["ring.events.paying"]
    assert table.tap("Healing, using Gandalf's Letter").choose("frodo").spaces == [1, 0]


def test_resourcefulness_stands_in_for_three_shields():
    table = foes_scene(players=5, powers=["resourcefulness"], fatty={"shields": 3})
    assert table.do("gandalf", card="foresight", using=["resourcefulness"])["fatty"].shields == 1


def test_bill_the_pony_stands_in_for_a_token_in_a_cost_or_at_the_end():
    table = foes_scene(cards=holding("bill-the-pony"), foes={"line": ["variags-of-khand"]}, frodo={"rings": 1})
    assert table.do("fight", using=["bill-the-pony"]).now.foes.line == ()
    table = finish(boxes=[FOES], cards=holding("bill-the-pony"), frodo=FULL_SET)
    assert table.do("card", card="bill-the-pony", target="sam").spaces == [0, 2]


def test_ent_draught_can_save_one_who_cannot_pay():
    table = event("shelobs-lair", 2, boxes=[FOES], cards=holding("ent-draught"), frodo={"shields": 4})
    table.do("decline", hobbit="sam").do("card", card="ent-draught", target="frodo").do("give", hobbit="sam", count=3)
    assert (table["sam"].eliminated, table["sam"].shields, table["frodo"].shields) == (False, 0, 1)


def test_pipe_weed_shares_out_three_steps():
    table = foes_scene(cards=holding("pipe-weed"), frodo={"space": 4}, sam={"space": 4}).do("card", card="pipe-weed")
    assert table.choose("sam").choose("frodo").choose("sam").spaces == [3, 2]


def test_determination_gives_frodo_the_space_in_anyones_turn_once():
    table = (
        foes_scene(active="sam", powers=["determination"]).do("card", card="determination").do("advance", line="hiding")
    )
    assert (table.now.cards["book"], table.refusals("card", card="determination")) == ("frodo", ["ring.powers.once"])


def test_impetuosity_lets_pippin_play_four_cards_in_his_own_turn():
    assert "ring.powers.abilities" in foes_scene(players=3, powers=["impetuosity"]).refusals("card", card="impetuosity")
    table = foes_scene(step="action", players=3, active="pippin", powers=["impetuosity"]).do("card", card="impetuosity")
    for _ in range(4):
        table.do("play", card="grey-hiding")
    assert (table.now.markers["hiding"], table.now.active) == (4, "frodo")


def test_bravery_defeats_every_foe_that_costs_life_tokens():
    table = foes_scene(players=4, active="merry", powers=["bravery"], foes={"line": ["haradrim", "wargs", "southrons"]})
    assert table.do("card", card="bravery").now.foes.defeated == {"haradrim": "merry", "southrons": "merry"}


def test_the_special_cards_are_an_option():
    assert Scene().refusals("card", card="the-one-ring") == ["ring.cards.feature"]
    table = Scene(options={"special_cards": True}).do("card", card="the-one-ring", target="sam")
    table.do("card", card="watchful-peace").do("effect", effect="sauron-back", count=2).do("done")  # a made-up distance
    assert (table.now.bearer, table.now.sauron) == ("sam", 14)
