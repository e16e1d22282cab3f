"""The defender's only retreat runs by itself, and the table did something else."""

from referee.core.ruling import rule_on
from tests.games.thrones.steps.battle.field import Field


def beaten(**areas):
    """Karhold borders Winterfell, where the attack comes from, and Castle Black. Neither card has a sword."""
    field = Field(winterfell="greyjoy KKK march", karhold="stark FK", **areas)
    return field.march("winterfell", "karhold").cards("aeron-damphair", "maester-luwin")


def test_another_retreat_is_judged_as_a_retreat_and_takes_the_place_of_the_first():
    field = beaten(white_harbor="stark F")
    assert field["castle-black"] == "stark fk"
    assert field.refused("retreat-instead", to="winterfell") == {"retreat.defender"}
    field.do("retreat-instead", to="white-harbor", overrule=["thrones.retreat.defender"])
    assert (field["castle-black"], field["white-harbor"], field["karhold"]) == ("", "stark Ffk", "greyjoy KKK")
    assert field.position.verdict.retreat == "white-harbor"
    assert field.story == "Stark retreats to White Harbor instead."


def test_units_with_nowhere_to_go_come_back_over_a_border_that_our_map_lacks():
    field = beaten(castle_black="lannister F")
    assert field.position.verdict.lost["defender"] == {"footman": 1, "knight": 1}
    areas = field.facts.boards["base"].areas
    unsure = {area: {"unconfirmed": ["neighbours"]} for area in ("karhold", "widows-watch")}
    assert "widows-watch" not in areas["karhold"].neighbours
    field.table = rule_on(field.table, field.rule("answer", facts={"boards": {"base": {"areas": unsure}}})[0]).after
    _, ruling = field.rule("retreat-instead", to="widows-watch")
    assert not ruling.refusals
    field.do("retreat-instead", to="widows-watch", facts=ruling.questions[0].fix)
    assert field["widows-watch"] == "stark fk" and not field.position.verdict.lost["defender"]


def test_the_table_can_give_the_units_up():
    field = beaten()
    assert field.refused("retreat-instead") == {"retreat.nowhere"}
    field.do("retreat-instead", overrule=["thrones.retreat.nowhere"])
    assert field["castle-black"] == "" and field.position.verdict.lost["defender"] == {"footman": 1, "knight": 1}


def test_the_blade_can_be_entered_first():
    field = beaten().do("blade")
    assert field.story == "Greyjoy uses the Valyrian Steel Blade."
    assert field.refused("retreat-instead", to="castle-black") == set()


def test_it_is_too_late_after_the_next_march_or_once_the_units_are_gone():
    assert beaten(riverrun="lannister F march").march("riverrun", "seagard").refused("retreat-instead") == {
        "round.step"
    }
    assert beaten().do("correct", position={"areas": {"castle-black": None}}).refused("retreat-instead") == {
        "round.step"
    }


def test_it_is_not_too_late_when_the_battle_has_ended_the_round():
    field = beaten(the_arbor="greyjoy F")
    assert (field.step, field["castle-black"]) == ("westeros", "stark FK")
    field.do("retreat-instead", to="white-harbor", overrule=["thrones.retreat.defender"])
    assert (field.step, field["castle-black"], field["white-harbor"]) == ("westeros", "", "stark FK")
