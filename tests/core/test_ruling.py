from referee.core.entries import Answer, Correct
from referee.core.ruling import BAD_FACTS, BAD_POSITION, rule_on
from tests.race.engine.game import RACE, Run, Setup
from tests.random_play import open_table

TABLE = open_table(RACE, Setup())


def rules(findings):
    return [finding.rule for finding in findings]


def test_a_refusal_gives_every_reason_and_changes_nothing():
    ruling = rule_on(TABLE, Run(who="snail", by=4))
    assert (rules(ruling.refusals), ruling.after) == (["race.run.runner", "race.run.stride"], None)


def test_an_overruled_entry_is_carried_out_and_keeps_its_finding():
    ruling = rule_on(TABLE, Run(who="hare", by=4, overrule=("race.run.stride",)))
    assert (ruling.after.position.spaces["hare"], rules(ruling.findings)) == (4, ["race.run.stride"])


def test_the_impossible_is_beyond_overruling():
    assert rule_on(TABLE, Run(who="snail", by=1, overrule=("race.run.runner",))).after is None


def test_an_unconfirmed_fact_asks_and_its_fix_settles_it():
    asked = rule_on(TABLE, Run(who="hare", by=2))
    assert (asked.refusals, rules(asked.questions)) == ((), ["race.run.puddle"])
    answered = rule_on(TABLE, Run(who="hare", by=2, facts=asked.questions[0].fix))
    assert (answered.findings, answered.after.answers, answered.after.facts.puddle) == ((), {"puddle": 0}, 0)


def test_a_correction_against_the_rules_is_taken_with_a_reminder():
    ruling = rule_on(TABLE, Correct(position={"spaces": {"hare": 901}}))
    assert ruling.after.position.spaces == {"hare": 901, "tortoise": 0}
    assert [finding.level for finding in ruling.findings] == ["reminder"]


def test_a_correction_that_leaves_no_way_on_is_refused():
    assert rule_on(TABLE, Correct(position={"spaces": {"hare": None, "tortoise": None}})).after is None


def test_a_patch_that_does_not_fit_names_its_field():
    (position,) = rule_on(TABLE, Correct(position={"spaces": {"hare": -1}})).refusals
    (facts,) = rule_on(TABLE, Answer(facts={"strides": 4})).refusals
    assert (position.rule, position.text.values["field"]) == (BAD_POSITION, "spaces.hare")
    assert (facts.rule, facts.text.values["field"]) == (BAD_FACTS, "strides")
