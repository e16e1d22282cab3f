import random

import pytest
from pydantic import ValidationError

from referee.games.ring.calculators import CALCULATORS
from referee.games.ring.model.ids import HOBBITS
from tests.games.ring.table import FULL_SET, Scene
from tests.random_play import assert_reads


def run(command, **situation):
    calculator = CALCULATORS[command]
    report = calculator.run(calculator.situation.model_validate(situation))
    assert_reads(*report.fields.get("checklist", ()), *(finding.text for finding in report.findings))
    return report.fields, [finding.rule for finding in report.findings if finding.level == "refusal"]


def end(*hobbits, **more):
    return run("scenario-end", **{"scenario": "moria", "sauron": 12, "bearer": "Frodo", "hobbits": hobbits} | more)


def hobbit(name, **held):
    return {"name": name, **held}


@pytest.mark.parametrize("name", ["Merry", "MERRY", "merry", "Meriadoc Brandybuck"])
def test_merry_is_known_in_any_case_and_his_name_is_echoed(name):
    fields, _ = end(hobbit("Frodo"), hobbit(name, hearts=2))
    assert (fields["hobbits"][1], fields["bearer"]) == ({"name": name, "space": 1, "eliminated": False}, name)


def test_a_spared_hobbit_stays():
    assert end(hobbit("Frodo", space=11, spared=True), hobbit("Sam"))[0]["hobbits"][0]["space"] == 11


def test_one_who_passes_sauron_is_out_and_cannot_take_the_ring():
    fields, refusals = end(hobbit("Frodo"), hobbit("Sam", space=11, rings=4))
    assert (fields["hobbits"][1]["eliminated"], fields["bearer"], fields["game_over"], refusals) == (
        True,
        "Frodo",
        False,
        [],
    )


def test_a_tie_at_zero_goes_round_the_table():
    hobbits = [hobbit("Sam"), hobbit("Pippin"), hobbit("Frodo")]
    assert (end(*hobbits)[0]["bearer"], end(*hobbits, bearer_keeps_ties=True)[0]["bearer"]) == ("Sam", "Frodo")


def test_a_fallen_bearer_has_no_successor():
    fields, refusals = end(hobbit("Frodo", space=10), hobbit("Sam", **FULL_SET))
    assert (fields["bearer"], fields["game_over"], refusals) == (None, True, [])


def test_mordor_asks_for_no_tokens_and_has_no_bearer():
    fields, _ = end(hobbit("Frodo", space=11), scenario="mordor")
    assert (fields["hobbits"][0]["space"], fields["bearer"], fields["game_over"]) == (11, None, False)


@pytest.mark.parametrize(
    ("hobbits", "more", "rule"),
    [
        ([hobbit("Frodo")], {"scenario": "bree"}, "ring.journey.route"),
        ([hobbit("Frodo"), hobbit("Sam", space=12)], {}, "ring.corruption.elimination"),
        ([hobbit("Frodo"), hobbit("frodo")], {}, "ring.setup.players"),
        ([hobbit("Frodo")], {"sauron": 16}, "ring.corruption.line"),
        ([hobbit("Sam")], {}, "ring.ending.bearer-eliminated"),
        ([], {"bearer": None}, "ring.setup.players"),
    ],
)
def test_a_refused_situation_still_has_all_its_fields(hobbits, more, rule):
    fields, refusals = end(*hobbits, **more)
    assert (set(fields), refusals) == ({"hobbits", "bearer", "game_over", "checklist"}, [rule])


def test_a_misspelt_bearer_is_an_error_with_a_suggestion():
    with pytest.raises(ValidationError, match="did you mean Frodo"):
        end(hobbit("Frodo"), hobbit("Sam"), bearer="Frdo")


@pytest.mark.parametrize("seed", range(10))
def test_the_calculator_and_the_tracker_agree(seed):
    rng = random.Random(seed)
    names = HOBBITS[: rng.randint(2, 5)]
    held = {it: {"space": rng.randint(5, 10), **{kind: rng.randint(0, 2) for kind in FULL_SET}} for it in names}
    bearer = rng.choice(names)
    fields, _ = end(*(hobbit(name, **held[name]) for name in names), bearer=bearer)
    table = Scene("moria", "scenario-end", len(names), bearer=bearer, **held)
    assert [it["space"] for it in fields["hobbits"]] == table.spaces
    assert fields["bearer"] == (None if table.now.ending else table.now.bearer)


@pytest.mark.parametrize(
    ("ending", "space", "total", "refusals"),
    [
        ("ring-destroyed", 60, 81, []),
        ("ring-destroyed", 0, 81, []),
        ("ring-not-destroyed", 60, 72, []),
        ("ring-not-destroyed", 55, 67, ["ring.score.ring-not-destroyed"]),
        ("all-foes-defeated", 47, 86, []),
        ("last-event", 53, 65, []),
        ("bearer-eliminated", 60, 72, []),
        ("eight-foes", 24, 36, []),
        ("isengard-lost", 27, 39, []),
        ("black-rider", 61, 73, ["ring.score.other"]),
    ],
)
def test_the_score(ending, space, total, refusals):
    fields, found = run("score", ending=ending, space=space, shields=9, foes=12)
    assert (fields["total"], sum(term.value for term in fields["terms"]), found) == (total, total, refusals)


def test_the_limits_themselves_are_allowed():
    five = [hobbit(name) for name in HOBBITS]
    assert end(*five, sauron=15, scenario="bree", boxes=["friends-and-foes"])[1] == []
    assert [run("score", ending="eight-foes", foes=foes)[1] for foes in (30, 31)] == [[], ["ring.foes.trophies"]]


def test_a_failure_on_space_60_is_scored_by_its_own_rule():
    fields, _ = run("score", ending="ring-not-destroyed", space=60)
    assert [term.rule for term in fields["terms"]] == ["ring.score.ring-not-destroyed"]


def test_with_no_bearer_named_the_game_is_lost_only_if_all_fall():
    assert end(hobbit("Frodo", space=11), hobbit("Sam", space=11), bearer=None)[0]["game_over"]
    assert not end(bearer=None)[0]["game_over"]
    fields, _ = end(hobbit("Frodo", space=11), hobbit("Sam"), hobbit("Pippin"), bearer=None, bearer_keeps_ties=True)
    assert (fields["game_over"], fields["bearer"]) == (False, "Sam")


def test_the_checklist_ends_with_the_loss_or_with_clearing_the_board():
    last = [end(hobbit("Frodo", space=space), hobbit("Sam"))[0]["checklist"][-1].key for space in (9, 8)]
    assert last == ["ring.end.lost", "ring.end.clean-up"]


@pytest.mark.parametrize(
    ("scenario", "bearer", "count"), [("moria", None, 1), ("moria", "Sam", 0), ("mordor", None, 0)]
)
def test_a_missing_bearer_brings_a_reminder_where_one_is_needed(scenario, bearer, count):
    calculator = CALCULATORS["scenario-end"]
    situation = calculator.situation(scenario=scenario, sauron=12, bearer=bearer, hobbits=[hobbit("Sam")])
    assert [finding.level for finding in calculator.run(situation).findings] == ["reminder"] * count


@pytest.mark.parametrize(
    ("scenario", "laid"), [("moria", True), ("helms-deep", True), ("shelobs-lair", False), ("mordor", False)]
)
def test_four_new_resource_tokens_are_laid_on_any_board_but_mordor(scenario, laid):
    for boxes in (["sauron"], []):
        fields, _ = end(hobbit("Frodo"), scenario=scenario, boxes=boxes)
        assert ("ring.end.new-resources" in [line.key for line in fields["checklist"]]) == (laid and bool(boxes))


@pytest.mark.parametrize(
    ("ending", "space", "refused"),
    [
        ("last-event", 5, True),
        ("last-event", 49, True),
        ("last-event", 50, False),
        ("isengard-lost", 55, True),
        ("isengard-lost", 20, False),
    ],
)
def test_an_ending_of_one_board_is_refused_on_another(ending, space, refused):
    assert run("score", ending=ending, space=space)[1] == [f"ring.ending.{ending}"] * refused


def test_failing_at_mount_doom_needs_no_space():
    fields, refusals = run("score", ending="ring-not-destroyed", foes=3)
    assert (fields["total"], refusals) == (63, [])


def test_frodon_is_frodo():
    assert end(hobbit("Frodon", space=11), hobbit("Sam"), bearer="Frodo")[0]["game_over"]
