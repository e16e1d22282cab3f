"""What the table is offered, and what a tap on it does. Every face of a Sauron box card here is made up."""

import pytest

from referee.games.ring.queries.play import any_time_choices, warnings
from referee.text import render
from tests.games.ring.table import DARK, EIGHT_FOES, FOES, SAURON, Scene, event, finish

RICH = {"shields": 5}


def labels(table, group):
    choices = [*table.question.choices, *any_time_choices(table.facts, table.now)]
    return [render(choice.label) for choice in choices if choice.group == group]


def remember(table, **cards):
    return table.do("answer", facts={"remembered": {name.replace("_", "-"): it for name, it in cards.items()}})


def test_only_cards_that_can_be_played_by_themselves_are_in_reach():
    cards = dict.fromkeys(["elessar", "gollum", "gandalfs-letter"], "someone") | {"mithril": "gone"}
    table = Scene(boxes=[FOES], cards=cards, powers=["valour", "bravery"])
    assert (labels(table, "yellow"), labels(table, "ability")) == (["Elessar"], ["Valour"])
    assert table.refusals("card", card="bravery")[0] == "ring.cards.feature"


def test_gandalf_and_a_foe_that_nobody_can_afford_are_still_listed():
    table = Scene(boxes=[FOES], foes={"line": ["hill-trolls"]})
    assert (len(labels(table, "gandalf")), labels(table, "fight")) == (8, ["Frodo pays to defeat Hill-Trolls"])


def test_a_stand_in_is_offered_only_where_it_lowers_the_cost():
    def fights(foe):
        table = Scene(boxes=[FOES], foes={"line": [foe]}, cards={"bill-the-pony": "someone"}, frodo={"shields": 2})
        return [label.endswith("using Bill the Pony") for label in labels(table, "fight")]

    assert (fights("hill-trolls"), fights("cave-trolls"), fights("wargs")) == ([False, True], [True], [False])


def test_neither_the_ring_nor_a_fight_is_offered_at_a_stop():
    table = Scene("rivendell", "fellowship", boxes=[FOES], foes={"line": ["wargs"]})
    assert labels(table, "ring") == labels(table, "fight") == labels(Scene("mordor", "mount-doom"), "ring") == []


def test_nothing_is_offered_twice_while_the_moment_is_still_open():
    assert labels(event("moria", 1, sam=RICH), "before-event") == []
    table = Scene(step="action", boxes=[FOES], foes={"line": EIGHT_FOES}, sam=RICH).do("draw")
    assert (table.step, labels(table, "before-turn-end")) == ("pause", [])


def test_only_guidance_goes_toward_a_cost_and_only_once():
    table = event("moria", 3, sam={"shields": 10})
    assert [it for it in labels(table, "gandalf") if "toward" in it] == ["Guidance (Sam pays), toward a cost"]
    table.do("gandalf", card="guidance", for_cost=True)
    assert table.refusals("gandalf", card="guidance", for_cost=True) == ["ring.gandalf.call"]


def test_each_player_has_his_own_answers():
    assert labels(event("moria", 2), "each") == ["Frodo pays", "Frodo does not pay", "Sam pays", "Sam does not pay"]
    assert labels(event("moria", 6), "answer") == ["Frodo does", "Sam does", "Nobody does"]
    assert labels(event("helms-deep", 1), "answer") == ["One player pays", "Nobody pays"]


def test_every_tile_can_be_rejected():
    table = Scene(boxes=[DARK])
    assert labels(table, "reject") == labels(table, "activity-tile") + labels(table, "tile")


@pytest.mark.parametrize(("count", "key"), [(7, "ring.warning.foes"), (8, "ring.warning.overrun")])
def test_the_warning_sharpens_with_the_eighth_foe(count, key):
    table = Scene(boxes=[FOES], foes={"line": EIGHT_FOES[:count]})
    assert warnings(table.facts, table.now)[0].text.key == key


def test_the_skip_takes_the_card_that_the_table_names():
    table = finish("helms-deep", boxes=[FOES], cards={"book": "sam", "shadowfax": "sam"})
    cards = table.do("skip", discard="shadowfax").now.cards
    assert (cards["book"], cards["shadowfax"]) == ("sam", "gone")


def test_a_remembered_resource_card_is_offered_until_it_is_taken():
    table = Scene(boxes=[SAURON], markers={"hiding": 3}, cards={"resource-2": "gone"})
    heal = [{"step": "heal"}]
    remember(table, resource_1=heal, resource_2=heal, nazgul_1=heal).tile("hiding").choose("resource-card")
    assert labels(table, "answer") == ["Resource card 1", "Another one"]
    assert table.choose("another").now.cards["resource-3"] == "frodo"


@pytest.mark.parametrize(("effect", "step"), [("heal", "pause"), ("draw", "over")])
def test_play_stops_for_a_remembered_card_only_if_it_could_help(effect, step):
    table = Scene(boxes=[SAURON], frodo={"space": 11}, powers=["fellowship-frodo"])
    assert remember(table, fellowship_frodo=[{"step": effect}]).tile("ring-bearer-corruption").step == step


def test_the_palette_adds_up_taps_but_keeps_costs_and_events_apart():
    table = Scene(step="turn", boxes=[SAURON], frodo={"shields": 3}).do("nazgul")
    for effect in ("heal", "sauron", "sauron", "pay-shield", "pay-shield", "event", "event"):
        table.do("effect", effect=effect)
    steps = [(it.step, it.count) for it in table.now.top.then]
    assert steps == [("heal", 1), ("sauron", 2), ("charge", 1), ("charge", 1), ("event", 1), ("event", 1)]


def test_a_line_that_our_board_lacks_grows_by_as_many_spaces_as_are_moved():
    table = Scene("bree", boxes=[FOES], sam=RICH).do("gandalf", card="guidance")
    (question,) = table.ruling("advance", line="fighting").questions
    assert [it["gives"] for it in question.fix["boards"]["bree"]["lines"]["fighting"]] == ["nothing", "ask", "ask"]


def test_a_hobbit_card_without_a_line_asks_for_one():
    assert Scene(step="action", active="sam").do("play", card="grey").step == "advance"


def test_nobody_heals_below_0():
    assert Scene(step="action").do("heal").spaces == [0, 0]


def test_defiance_takes_back_the_penalty_of_a_declined_cost():
    table = event("moria", 1, boxes=[FOES], sam=RICH).do("decline")
    assert table.do("gandalf", card="defiance").now.sauron == 12


def test_all_six_events_entered_by_correction_end_the_scenario():
    assert Scene().do("correct", position={"events": 6}).now.place == "lothlorien"
    assert Scene("mordor").do("correct", position={"events": 6}).now.ending == "last-event"
