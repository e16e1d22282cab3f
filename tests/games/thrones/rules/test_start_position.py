import pytest

from referee.core.patch import patched
from referee.games.thrones.game import GAME
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.queries.setup import to_check
from referee.games.thrones.rules.start_position import start_fix
from referee.text import render
from tests.games.thrones.scene import Scene
from tests.games.thrones.setups import PLAYERS, setup_with
from tests.random_play import assert_reads

FACTS = GAME.components()


def verdicts(**setup):
    findings = GAME.judge_setup(FACTS, Setup(**setup))
    assert_reads(*(finding.text for finding in findings))
    return [
        (finding.rule.removeprefix("thrones."), "final" if finding.final else finding.level) for finding in findings
    ]


def test_five_houses_start_with_planning_five_power_and_the_supply_of_their_barrels():
    scene = Scene()
    assert (scene.step, scene.position.round, scene.position.wildlings) == ("planning", 1, 0)
    assert {house: (state.supply, state.power) for house, state in scene.position.houses.items()} == {
        "stark": (1, 5),
        "greyjoy": (2, 5),
        "lannister": (2, 5),
        "baratheon": (1, 5),
        "tyrell": (3, 5),
    }
    assert scene.position.neutral == {"kings-landing": 5, "the-eyrie": 6, "sunspear": 5}
    assert scene.status.marks["thrones.house.stark"] == 2


def test_with_four_greyjoy_stands_as_neutral_forces_and_its_places_close_up():
    position = Scene(players=4).position
    assert position.tracks["fiefdoms"] == ("tyrell", "stark", "baratheon", "lannister")
    assert [position.neutral[area] for area in ("pyke", "greywater-watch", "ironmans-bay")] == [3, 1, 2]


def test_with_three_the_table_says_whether_absent_houses_stand():
    assert "highgarden" not in Scene(players=3).position.neutral
    assert Scene(players=3, options={"absent_houses_stand": True}).position.neutral["highgarden"] == 3


def test_the_home_of_an_absent_house_is_nobodys():
    assert Scene(players=3).status.marks == {f"thrones.house.{h}": 2 if h == "stark" else 1 for h in PLAYERS[3]}


def test_a_closed_area_cannot_be_entered():
    scene = Scene(step="marches", players=4, options={"closed_areas": ["karhold"]})
    march = {"origin": "winterfell", "order": "march", "to": {"karhold": {"footman": 1}}}
    assert scene.refused("march", **march) == {"setup.fewer-players"}


@pytest.mark.parametrize(
    ("setup", "expected"),
    [
        ({"players": PLAYERS[5]}, []),
        ({"players": PLAYERS[6], "variants": ["martell"]}, []),
        ({"players": ["stark", "stark", "tyrell"]}, [("setup.players", "final")]),
        ({"players": PLAYERS[6]}, [("setup.players", "final")]),
        ({"players": ["stark", "tyrell"]}, [("setup.players", "refusal")]),
        ({"players": ["stark", "tyrell", "greyjoy"]}, [("setup.fewer-players", "question")]),
        ({"players": PLAYERS[5], "variants": ["martell"]}, [("variants.combine", "refusal")]),
        ({"players": PLAYERS[4], "variants": ["three-players"]}, [("variants.combine", "refusal")]),
        ({"players": PLAYERS[4], "options": {"closed_areas": ["salt-shore"]}}, [("setup.start", "final")]),
    ],
)
def test_a_set_up_is_judged(setup, expected):
    assert verdicts(**setup) == expected


def test_other_houses_than_the_usual_three_get_a_sound_start():
    position = GAME.start(FACTS, Setup(players=["stark", "tyrell", "greyjoy"]))
    assert position.turn_order == ("stark", "tyrell", "greyjoy") and not GAME.audit(FACTS, position)


def test_unconfirmed_values_are_shown_until_the_table_has_read_them():
    setup = setup_with()
    ((value, (evidence, lines)),) = to_check(FACTS, setup).items()
    assert (value, evidence) == ("tracks", "single-source")
    assert render(lines[0]) == "Iron Throne, from first place: Baratheon, Lannister, Stark, Tyrell and Greyjoy."
    throne = ["baratheon", "lannister", "stark", "greyjoy", "tyrell"]
    facts = patched(FACTS, start_fix(FACTS, setup, tracks={"iron-throne": throne}))
    assert not to_check(facts, setup) and GAME.start(facts, setup).turn_order == tuple(throne)
    assert_reads(*(line for _, lines in to_check(FACTS, setup_with(players=3)).values() for line in lines))


def test_six_houses_have_the_overlay_and_no_neutral_force_in_sunspear():
    scene = Scene("martell")
    assert (scene["sunspear"], scene["salt-shore"]) == ("martell FK", "martell F")
    assert set(scene.position.neutral) == {"kings-landing", "the-eyrie"}
    assert len(scene.position.tracks["kings-court"]) == 6 and len(scene.hand("martell")) == 7
    assert Scene(step="marches").impossible("march", origin="salt-shore") == {"setup.start"}


def test_the_three_player_overlay_changes_the_stars_which_the_table_confirms():
    orders = {"dragonstone": "march-star", "kingswood": "defence-star"}  # Baratheon is third at court
    Scene(players=3).do("plan", house="baratheon", orders=orders)
    scene = Scene("three-players")
    question = scene.question("plan", house="baratheon", orders=orders)
    assert question.fix == {"three_player_overlay": {"stars": [3, 2, 2], "evidence": "printed"}}
    scene.do("plan", house="baratheon", orders=orders, facts=question.fix)
    assert scene.refused("plan", house="baratheon", orders=orders | {"shipbreaker-bay": "raid-star"}) == {
        "orders.stars"
    }


def test_second_edition_lannister_has_no_second_ship_in_its_port():
    scene = Scene("ports")
    assert (scene["the-golden-sound"], scene["port-of-lannisport"]) == ("lannister S", "")
