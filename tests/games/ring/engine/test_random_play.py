"""Whole games by chance, and entries and corrections that follow no rule at all."""

import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.core.entries import Correct
from referee.core.patch import difference, plain
from referee.core.ruling import rule_on, tell
from referee.games.ring.engine.registry import STEPS
from referee.games.ring.game import GAME
from referee.games.ring.model.position import Position
from referee.games.ring.queries.board import places
from referee.games.ring.queries.match import named_steps, position_at
from referee.text import catalog
from rulebook.rules import glyphs, rules
from tests.games.ring.arbitrary import any_correction, any_entry, look_at_everything
from tests.games.ring.setups import MIXES, choose, random_setup
from tests.games.ring.table import DARK, FOES, SAURON, Scene
from tests.random_play import assert_reads, open_table, play


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("boxes", MIXES, ids="+".join)
def test_every_mix_of_boxes_and_players_comes_to_an_end(boxes, players):
    rng = random.Random(f"{boxes}{players}")
    setup, _ = random_setup(rng, boxes, players)
    steered = (MIXES.index(boxes) + players) % 11 == 0
    table, _ = play(GAME, setup, rng, choose=choose if steered else None)
    assert GAME.status(table.facts, table.position).outcome.score.total >= 0
    assert GAME.offers(table.facts, table.position) == []


@pytest.mark.parametrize("seed", range(4))
def test_an_unruly_table_comes_to_an_end_too(seed):
    rng = random.Random(seed)
    table, _ = play(GAME, random_setup(rng)[0], rng, choose=choose if seed == 0 else None, unruly=0.2)
    assert table.position.ending


def jumped(table, place, step):
    there = position_at(table.facts, table.position, place, step)
    return rule_on(table, Correct(position=difference(plain(table.position), plain(there))))


@pytest.mark.parametrize("boxes", [(), (FOES, SAURON, DARK)], ids="+".join)
def test_the_table_can_jump_to_every_step_of_every_place(boxes):
    table = Scene(None, boxes=boxes).table
    for place in places(table.facts, table.position):
        for step in named_steps(table.facts, place):
            ruling = jumped(table, place, step)
            assert ruling.findings == ()
            assert ruling.after.position.place == place or step == "scenario-end"
            assert GAME.offers(table.facts, ruling.after.position)


@pytest.mark.parametrize(
    ("patch", "rule", "playable"),
    [
        ({"hobbits": {"sam": {"space": 13}}}, "ring.corruption.elimination", True),
        ({"markers": {"hiding": 9}}, "ring.turn.advance", True),
        ({"tiles": {"sundial": 7}}, "ring.turn.tile-mix", True),
        ({"hobbits": {"sam": {"hearts": 4}}}, "ring.setup.scenario", True),
        ({"active": "merry"}, "ring.setup.players", False),
        ({"place": "gondor"}, "ring.journey.route", False),
        ({"stack": [{"step": "dance"}]}, "ring.turn.sequence", False),
    ],
)
def test_the_audit(patch, rule, playable):
    ruling = Scene().ruling("correct", position=patch)
    assert ([finding.rule for finding in ruling.findings], ruling.after is not None) == ([rule], playable)


def test_a_marker_corrected_to_the_end_of_the_main_line_ends_the_scenario():
    assert Scene().do("correct", position={"markers": {"fighting": 10}}).now.place == "lothlorien"


def test_a_corrected_place_or_player_takes_the_open_question_along():
    table = Scene(None).do("correct", position={"place": "helms-deep"})
    assert table.asked == ("tile", "frodo")
    assert table.do("correct", position={"active": "sam"}).asked == ("tile", "sam")
    assert table.do("correct", position={"place": "rivendell"}).now.top.source == "event.fellowship"


def test_circular_effects_in_a_tables_own_copy_end_in_a_question():
    table = Scene().do("answer", facts={"remembered": {"trapped": [{"step": "ask", "name": "trapped"}]}})
    assert table.do("correct", position={"events": 3}).tile("sundial").step == "read"


def test_every_effect_of_a_component_is_a_step():
    def steps(data):
        if isinstance(data, dict):
            return {data.get("step")} - {None} | steps(list(data.values()))
        return set().union(*map(steps, data)) if isinstance(data, list) else set()

    assert steps(plain(GAME.components())) <= STEPS.keys()


@settings(max_examples=10, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.randoms(use_true_random=True))
def test_no_entry_and_no_correction_crashes_the_engine(rng):
    table = open_table(GAME, random_setup(rng)[0])
    place = rng.choice(list(places(table.facts, table.position)))
    table = jumped(table, place, rng.choice(list(named_steps(table.facts, place)))).after
    seen = [table.position]
    for _ in range(40):
        now, chance = table.position, rng.random()
        if chance < 0.15 or now.ending:
            entry = any_correction(rng, now, rng.choice(seen))
        else:
            entry = any_entry(rng, now) if chance < 0.7 else rng.choice(GAME.offers(table.facts, now))
        findings = rule_on(table, entry).findings
        assert_reads(*(finding.text for finding in findings))
        assert all(finding.rule in rules("ring") or finding.rule.startswith("referee.") for finding in findings)
        ruling = rule_on(table, entry.but(overrule=tuple(finding.rule for finding in findings)))
        if after := ruling.after:
            assert_reads(tell(table, entry, ruling), *GAME.checklist(after.facts, after.position, now))
            assert_is_sound(after)
            table = after
            seen.append(after.position)


def assert_is_sound(table):
    assert Position.model_validate(plain(table.position)) == table.position
    question, choices = look_at_everything(table.facts, table.position)
    assert question.rule in rules("ring")
    for choice in choices:
        assert f"ring.choices.{choice.group}" in catalog("en")
        assert not choice.glyph or choice.glyph in glyphs("ring")
