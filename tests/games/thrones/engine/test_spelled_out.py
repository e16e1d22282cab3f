"""A typed record may spell out the steps that run by themselves."""

import pytest

from referee.files.record import read_record
from referee.games import load_game

HEAD = """
game: thrones
players: [baratheon, lannister, stark]
start:
  areas: {harrenhal: {house: lannister, units: {knight: 2}}, riverrun: {house: stark, units: {footman: 2}}}
entries:
"""
ORDERS = "{do: reveal-orders, orders: {riverrun: march, harrenhal: none, kingswood: consolidate}}"
MARCH = "{do: march, from: riverrun, to: {harrenhal: {footman: 2}}}"
CARDS = "{do: cards, attacker: catelyn-stark, defender: kevan-lannister}"
WESTEROS = "{do: westeros, cards: [mustering, last-days-of-summer, last-days-of-summer]}"
MUSTERS = [f"{{do: muster, house: {house}}}" for house in ("baratheon", "lannister", "stark")]


def replayed(*entries, head=HEAD):
    return read_record((head + "".join(f"  - {entry}\n" for entry in entries)).encode(), load_game).replay()


def refused(*entries):
    return [(number, finding.rule.removeprefix("thrones.")) for number, finding in replayed(*entries).refusals]


def test_a_round_reads_the_same_with_every_step_spelled_out():
    short = replayed(ORDERS, MARCH, CARDS, WESTEROS, *MUSTERS)
    long = replayed(
        *(ORDERS, "{do: raven}", "{do: no-more-raids}", MARCH, "{do: support}", CARDS, "{do: blade, use: false}"),
        *("{do: casualties, units: {footman: 1}}", "{do: retreat, to: riverrun}", "{do: no-more-marches}"),
        *("{do: consolidate, areas: [kingswood]}", WESTEROS, *MUSTERS, "{do: no-more-mustering}"),
    )
    assert not short.refusals and not long.refusals
    assert long.table.position == short.table.position
    assert (long.table.position.round, long.table.position.areas["riverrun"].units) == (2, {"footman": 1})


@pytest.mark.parametrize(
    ("entry", "rule"),
    [
        ("{do: retreat, to: seagard}", "retreat.attacker"),
        ("{do: casualties, units: {footman: 2}}", "casualties.swords"),
        ("{do: use-ability}", "round.step"),
    ],
)
def test_a_wrong_one_is_refused_by_the_rule_of_its_step(entry, rule):
    assert refused(ORDERS, MARCH, CARDS, entry) == [(4, rule)]


def test_it_can_be_overruled_there():
    result = replayed(ORDERS, MARCH, CARDS, "{do: retreat, to: seagard, overrule: [thrones.retreat.attacker]}")
    assert (result.table.position.occupier("seagard"), result.table.position.occupier("riverrun")) == ("stark", None)


def test_a_step_is_spelled_out_once_and_in_its_place():
    retreat, power = "{do: retreat, to: riverrun}", "{do: consolidate}"
    assert refused(ORDERS, MARCH, CARDS, retreat, retreat, power, power) == [(5, "round.step"), (7, "round.step")]
    assert refused(ORDERS, MARCH, CARDS, WESTEROS, retreat) == [(5, "round.step")]


def test_a_house_without_a_choice_may_state_its_losses_in_its_turn():
    head = HEAD.replace("start:", "start:\n  wildlings: 2\n  stack: [{step: planning}, {step: wildlings}]")
    head = head.replace("areas: {", "areas: {lannisport: null, stoney-sept: null, the-golden-sound: null, ")
    result = replayed(
        "{do: bids, ties: [stark]}",
        "{do: disband, house: baratheon, units: {dragonstone: {knight: 1}}}",
        "{do: disband, house: lannister, units: {harrenhal: {knight: 1}}}",
        head=head,
    )
    assert not result.refusals and result.table.position.areas["harrenhal"].units == {"knight": 1}


@pytest.mark.parametrize("as_start", [True, False])
def test_a_step_that_ran_by_itself_after_the_start_or_a_correction_can_be_spelled_out(as_start):
    idle_raid = "orders: {harrenhal: raid, winterfell: march}, stack: [{step: raids}]"
    areas = "areas: {harrenhal: {house: lannister, units: {footman: 1}}}"
    head = "game: thrones\nplayers: [baratheon, lannister, stark]\n"
    head += f"start: {{{areas}, {idle_raid}}}\nentries:\n" if as_start else f"start: {{{areas}}}\nentries:\n"
    first = [] if as_start else [f"{{do: correct, position: {{{idle_raid}}}}}"]
    result = replayed(*first, "{do: raid, from: harrenhal}", head=head)
    assert (result.refusals, result.doubts, result.table.position.task.step) == ([], [], "marches")
