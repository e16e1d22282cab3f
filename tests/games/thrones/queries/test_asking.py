"""Questions about a position, answered by the rules."""

import pytest

from referee.games.thrones.model.sketch import Sketch
from referee.games.thrones.queries import asking
from referee.text import render
from tests.games.thrones.steps.battle.field import Field
from tests.random_play import assert_reads


def ask(question, field, *about):
    answer = getattr(asking, question)(field.facts, field.position, *about)
    for one in answer.values() if isinstance(answer, dict) else [answer]:
        found = (*one.against, *one.grounds, *one.caveats)
        assert_reads(one.question, *(part.text for part in (*found, *one.premises)))
    return answer


def yes(answers):
    return {area for area, answer in answers.items() if answer.verdict}


def test_ships_carry_an_army_by_the_shortest_chain_of_its_own():
    fleet = dict.fromkeys(("ironmans_bay", "sunset_sea", "the_golden_sound"), "greyjoy S")
    field = Field(pyke="greyjoy FK unknown", bay_of_ice="stark S", **fleet)
    answer = ask("can_march", field, "pyke", "highgarden")
    assert (answer.verdict, answer.route) == (True, ("pyke", "ironmans-bay", "sunset-sea", "highgarden"))
    assert answer.rules[0] == "thrones.transport.chain"
    assert ask("can_march", field, "pyke", "winterfell").verdict is False


def test_a_no_gives_every_reason():
    field = Field(winterfell="stark FF defence", the_twins="stark FFF").set("stark", supply=4)
    assert set(ask("can_march", field, "winterfell", "the-twins").rules) == {
        "thrones.round.action",
        "thrones.march.adjacent",
        "thrones.march.supply",
    }


def test_reaching_asks_nothing_of_the_order():
    field = Field(winterfell="stark F defence")
    assert [ask(how, field, "winterfell", "karhold").verdict for how in ("can_march", "can_reach")] == [False, True]


def test_where_supply_stops_the_whole_army_the_answer_names_the_part_that_can_go():
    field = Field(winterfell="stark FK march", karhold="stark FF").set("stark", supply=1)
    answer = ask("can_march", field, "winterfell", "karhold")
    assert (answer.verdict, sum(answer.units.values())) == (True, 1)
    assert "thrones.march.supply" in answer.rules


def test_an_unconfirmed_border_gives_no_verdict_and_a_yes_across_one_says_so():
    field = Field(sunset_sea="greyjoy S march")
    board = asking.board_of(field.facts, field.position)
    unsure = [area for area in board.seas if board.unsure_of(area) and area != "sunset-sea"]
    apart = next(area for area in unsure if area not in board.neighbours["sunset-sea"])
    assert ask("can_march", field, "sunset-sea", apart).verdict is None
    assert "unconfirmed" in render(ask("can_march", field, "sunset-sea", "redwyne-straits").caveats[0].text)


def test_only_what_is_not_known_counts_as_assumed():
    field = Field(winterfell="stark F unknown")
    answer, sketch = ask("can_march", field, "winterfell", "karhold"), Sketch(position=field.position)
    order = "The order in Winterfell: March +0"
    assert [*map(render, asking.assumptions(answer))] == [*map(render, asking.assumptions(answer, sketch))] == [order]
    assert render(asking.assumptions(answer, sketch.but(open_supply=("stark",)))[1]) == "The supply of Stark: 6"


def test_raids_go_from_sea_to_land_and_never_from_land_to_sea():
    field = Field(
        seagard="stark F unknown",
        ironmans_bay="greyjoy S unknown",
        riverrun="lannister F defence",
        the_twins="tyrell F consolidate",
    )
    assert yes(ask("raids_from", field, "seagard")) == {"the-twins"}
    assert yes(ask("raids_from", field, "ironmans-bay")) == {"seagard"}


def test_who_could_attack_and_who_could_support():
    field = Field(
        "ports",
        seagard="stark F",
        pyke="greyjoy F unknown",
        ironmans_bay="greyjoy S unknown",
        port_of_pyke="greyjoy S unknown",
        riverrun="lannister KK support",
        the_twins="stark F unknown",
    )
    assert yes(ask("attackers_of", field, "seagard")) == {"pyke"}
    supporters = ask("supporters_of", field, "seagard")
    assert yes(supporters) == {"ironmans-bay", "riverrun", "the-twins"}
    assert "It would add 4 to an attack." in [render(one.text) for one in supporters["riverrun"].grounds]
    assert yes(ask("supporters_of", field, "ironmans-bay")) == {"port-of-pyke"}
    assert "port-of-pyke" not in yes(ask("supports_from", field, "ironmans-bay"))


def test_mustering_lists_what_the_points_and_the_seas_allow():
    field = Field(winterfell="stark F", bay_of_ice="greyjoy S")
    recruits = {(one.unit, one.to, one.upgrade) for one in ask("can_muster", field, "winterfell").recruits}
    assert recruits == {
        ("footman", None, False),
        ("knight", None, False),
        ("knight", None, True),
        ("ship", "the-shivering-sea", False),
    }
    assert [ask("can_muster", field, area).verdict for area in ("karhold", "riverrun")] == [False, False]


@pytest.mark.parametrize(("level", "verdict"), [(1, False), (3, False), (4, True)])
def test_two_armies_of_three_need_supply_four(level, verdict):
    position = Field(winterfell="stark FFK", karhold="stark FFF").set("stark", supply=level).position
    assert (asking.fits_supply(position, "stark").verdict, asking.least_supply(position, "stark")) == (verdict, 4)
