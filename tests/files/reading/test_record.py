import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.core.entries import Answer, Correct
from referee.files.reading import Unreadable
from referee.files.record import read_record, write_record
from tests.files.reading.toy import GAME, Hold, Sail, Setup, Walk, load_game


def record(text):
    return read_record(f"game: toy\nplayers: [Ann]\n{text}".encode(), load_game)


def rules(numbered):
    return [(number, finding.rule) for number, finding in numbered]


def test_a_game_to_its_end():
    result = record("Goal: 4\nEntries: [walk, {Do: WALK, step: +3}]").replay()
    assert (result.judged, result.refusals, result.outcome.ending) == (2, [], "arrived")


def test_a_refused_entry_is_numbered_and_skipped():
    result = record("goal: 3\nentries: [walk, {do: walk, steps: 0}, {do: walk, steps: 3}, walk]").replay()
    assert rules(result.refusals) == [(2, "toy.walk.must-move"), (3, "toy.walk.goal")]
    assert (result.table.position.space, result.outcome) == (2, None)


def test_only_an_overrule_that_set_something_aside_is_listed():
    entries = "[{do: walk, steps: 0, overrule: Toy.Walk.Must_Move}, {do: walk, overrule: [toy.walk.must-move]}]"
    result = record(f"entries: {entries}").replay()
    assert (rules(result.overruled), result.refusals) == ([(1, "toy.walk.must-move")], [])


def test_an_open_question_passes_and_is_listed():
    result = record("entries: [{do: walk, steps: 4}]").replay()
    assert (rules(result.questions), result.table.position.space) == ([(1, "toy.walk.stride")], 4)


@pytest.mark.parametrize(
    "text",
    ["facts: {Stride: +4}\nentries: [{do: walk, steps: 4}]", "entries: [{do: walk, steps: 4, facts: {Stride: 4}}]"],
)
def test_facts_settle_a_question(text):
    assert record(text).replay().questions == []


def test_a_patch_may_itself_be_left_empty():
    typed = record("goal:\nfacts:\nstart:\nentries: [{do: walk, facts: }]")
    assert (typed.setup.goal, typed.facts, typed.start, typed.entries) == (10, {}, {}, (Walk(),))


def test_a_correction_is_a_patch_and_is_counted():
    result = record("entries: [{do: correct, position: {Camps: {Weite: null, Königsmund: 2}}}]").replay()
    assert (result.corrections, result.table.position.camps) == (1, {"kings-landing": 2})


@pytest.mark.parametrize(
    ("start", "camps"),
    [
        ("{space: 5, camps: {eyrie: 2}}", {"reach": 1, "eyrie": 2}),
        ("{goal: 9, space: 5, camps: {eyrie: 2}}", {"eyrie": 2}),
    ],
)
def test_a_start_is_a_patch_unless_it_gives_every_field(start, camps):
    result = record(f"start: {start}\nentries: [walk]").replay()
    assert (result.table.position.space, result.table.position.camps, result.corrections) == (6, camps, 0)


@pytest.mark.parametrize(
    ("text", "rule"), [("players: []", "toy.setup.players"), ("players: Ann\nstart: {space: 11}", "toy.walk.goal")]
)
def test_a_game_that_cannot_begin_is_a_refusal(text, rule):
    result = read_record(f"game: toy\n{text}\nentries: [walk]".encode(), load_game).replay()
    assert (rules(result.refusals), result.judged, result.outcome) == ([(0, rule)], 0, None)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("entires: []", "Did you mean “entries”?"),
        ("gaol: 3", "Did you mean “goal”?"),
        ("entries:\n- walk\n- {do: walk, steps: -1}", "Line 5, at entries#2.steps"),
        ("entries: [{do: wlak}]", "Did you mean “walk”?"),
        ("entries: [{do: correct, position: {spcae: 1}}]", "entries#1.position.spcae"),
        ("entries: [{do: answer, facts: {stride: yes}}]", "entries#1.facts.stride"),
        ("facts: {stride: -1}", "facts.stride"),
        ("start: {space: null}", "start: The field “space” is missing"),
        ("facts:\n  stride:", "Line 4, at facts.stride: “stride” is empty"),
        ("start: {camps: {reach: ''}}", "at start.camps.reach: “reach” is empty"),
        ("entries: [{do: walk, facts: {stride: }}]", "at entries#1.facts.stride: “stride” is empty"),
        ("entries: [{do: correct, position: {camps: }}]", "at entries#1.position.camps: “camps” is empty"),
    ],
)
def test_errors_name_the_place(text, words):
    with pytest.raises(Unreadable) as caught:
        record(text).replay()
    assert words in str(caught.value)


@pytest.mark.parametrize(("text", "words"), [("players: [Ann]", "“game” is missing"), ("game: chess", "“chess”")])
def test_a_record_names_a_known_game(text, words):
    with pytest.raises(Unreadable, match=words):
        read_record(text.encode(), load_game)


def test_a_written_record_has_one_entry_a_line_and_no_defaults():
    entries = [Walk(), Walk(steps=0, overrule=("toy.walk.must-move",)), Walk(plan=Sail(to="reach", then=(Hold(),)))]
    assert write_record(GAME, Setup(players=("Ann", "no")), {"stride": 4}, entries).splitlines() == [
        "game: toy",
        "players: [\"Ann\", 'no']",
        "facts: {stride: 4}",
        "entries:",
        "  - {do: walk}",
        "  - {do: walk, steps: 0, overrule: [toy.walk.must-move]}",
        "  - {do: walk, plan: {kind: set-sail, to: reach, then: [{kind: hold}]}}",
    ]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(max_size=20) | st.sampled_from(["null", "true", "12", " ", "a: b", "<b>*x*</b> :red[y] ![](z)"]))
def test_a_written_record_reads_back_the_same(name):
    setup = Setup(players=(name,), goal=7)
    entries = (Walk(note=name), Correct(position={"camps": {"reach": None}}), Answer(facts={"stride": 2}))
    text = write_record(GAME, setup, {"stride": 5}, entries)
    again = read_record(text.encode(), load_game)
    assert (again.setup, again.facts, again.entries) == (setup, {"stride": 5}, entries)
    assert len(text.splitlines()) == 8
