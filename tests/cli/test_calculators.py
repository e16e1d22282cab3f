import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.cli.commands import GameId, Lang
from referee.games import GAMES, calculators_of, commands_of
from rulebook.schema import LANGUAGES
from tests.cli.running import answer, lines, run

CALCULATORS = [name for game in GAMES for name in commands_of(game)]
BATTLE = "attacker: {units: {knight: 2}, order: +1}\ndefender: {units: {footman: 1}}"


def test_the_commands_cover_every_calculator_game_and_language():
    assert all(commands_of(game).keys() == calculators_of(game).keys() for game in GAMES)
    assert (tuple(GameId), tuple(Lang)) == (GAMES, LANGUAGES)


def test_one_line_for_each_file_and_a_bad_file_stops_no_other(tmp_path):
    texts = {"fine": "areas: [2]", "bad": "areas: [-2]", "refused": "areas: [3]"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    result = run("supply", *(tmp_path / name for name in (*texts, "absent", ".")), "--json")
    fine, bad, refused, absent, folder = lines(result)
    assert (result.exit_code, fine["refusals"], refused["refusals"]) == (2, [], ["thrones.supply.limits"])
    assert bad == {
        "error": f"{tmp_path / 'bad'}: Line 1, at areas#1: Expected a whole number of 0 or more, but found “-2”."
    }
    assert "no such file" in absent["error"] and "cannot be opened" in folder["error"]
    assert run("supply", tmp_path / "refused", tmp_path / "fine").exit_code == 1


def test_without_json_an_error_goes_to_standard_error():
    result = run("score", "-", typed="ending: ring-destroid")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "standard input: Line 1, at ending" in result.stderr and "“ring-destroyed”?" in result.stderr


def test_a_tally_has_its_terms_in_words():
    _, output = answer("battle", BATTLE)
    knights = output["attacker"]["terms"][0]
    assert (output["attacker"]["total"], knights["value"], knights["rule"]) == (5, 4, "thrones.combat.units")
    assert "2 knights" in knights["label"]


def test_the_table_shows_terms_and_their_rules():
    table = run("battle", "-", typed=BATTLE).stdout
    assert "2 knights" in table and "thrones.combat.units" in table


@pytest.mark.parametrize("knights", ["Knights", "RITTER", "chevaliers"])
@pytest.mark.parametrize("footmen", ["Footmen", "Fußvolk", "fusssoldaten", "Fantassin"])
def test_a_battle_as_people_type_it(knights, footmen):
    typed = BATTLE.title().replace("Knight", knights).replace("Footman", footmen).replace("\n", "\r\n")
    assert answer("battle", typed.encode("cp1252")) == answer("battle", BATTLE)


def test_names_stay_text_in_a_table():
    name = "[red]<b>*x*</b>[/] :sun: ![](z)"
    situation = {"scenario": "moria", "sauron": 12, "bearer": name, "hobbits": [{"name": name}, {"name": "a\x1b[2J"}]}
    table = run("scenario-end", "-", typed=json.dumps(situation)).stdout
    assert name in table and "\x1b" not in table


def test_no_command_but_serving_imports_streamlit(tmp_path):
    (tmp_path / "game").write_text("game: ring\nplayers: [frodo, sam]")
    (tmp_path / "empty").write_text("{}")
    calls = [*([name, "empty"] for name in CALCULATORS), ["replay", "game"]]
    script = (
        "import sys, referee.cli.lookup\nfrom referee.cli.commands import app\n"
        f"for call in {calls}: app(call, standalone_mode=False)\n"
        "sys.exit('streamlit' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True).returncode == 0


def test_the_module_runs_on_a_console_that_lacks_our_characters():
    command = [
        sys.executable,
        "-c",
        "import sys, runpy; sys.stdout.reconfigure(encoding='ascii'); runpy.run_module('referee')",
    ]
    done = subprocess.run([*command, "battle", "-"], input=BATTLE, capture_output=True, text=True)
    assert done.returncode == 0 and "2 knights" in done.stdout


def test_the_bare_command_serves(monkeypatch, tmp_path):
    calls = []
    monkeypatch.setattr("referee.hosts.streamlit.serve.serve", lambda **options: calls.append(options))
    run()
    run("--port", 9000, "--lan", "--data", tmp_path, "--new-key")
    assert calls == [
        {"port": 8501, "lan": False, "data": None, "new_key": False},
        {"port": 9000, "lan": True, "data": tmp_path, "new_key": True},
    ]


SMALL = st.integers(-1, 16) | st.sampled_from([0, 1, 2, 999, None])
ODD = st.sampled_from(["yes", "", [], {}, [[]], {"x": 1}, 1.5, True])


def fields(**kinds):
    return st.fixed_dictionaries({}, optional=kinds)


UNITS = fields(knight=SMALL, ship=SMALL, siege_engine=SMALL | ODD)
SUPPORT = fields(units=UNITS, order=SMALL, **{"from": st.sampled_from(["land", "sea", "port"])})
CARD = fields(strength=SMALL, swords=SMALL)
SIDE = fields(units=UNITS, routed=UNITS, order=SMALL, support=st.lists(SUPPORT, max_size=2), card=CARD, fiefdoms=SMALL)
NAMES = st.sampled_from(["Frodo", "merry", "", " ", "{x}", 7])
SITUATIONS = {
    "battle": fields(area=fields(sea=st.booleans(), fortification=ODD), attacker=SIDE, defender=SIDE, neutral=SMALL),
    "supply": fields(barrels=SMALL, level=SMALL | ODD, supply_train=SMALL, areas=st.lists(SMALL, max_size=8)),
    "scenario-end": fields(
        scenario=st.sampled_from(["bree", "mordor"]),
        sauron=SMALL,
        bearer=NAMES,
        hobbits=st.lists(fields(name=NAMES, space=SMALL, rings=SMALL), max_size=3) | ODD,
    ),
    "score": fields(ending=st.sampled_from(["eight foes", "ring-destroyed"]) | ODD, space=SMALL, foes=SMALL),
}


@pytest.mark.parametrize("command", CALCULATORS)
@settings(derandomize=True, max_examples=40, deadline=None)
@given(data=st.data())
def test_any_situation_gives_an_answer_or_a_clear_error(command, data):
    code, output = answer(command, json.dumps(data.draw(SITUATIONS[command])))
    assert code == (2 if "error" in output else 1 if output["refusals"] else 0)


@pytest.mark.parametrize(
    ("command", "typed", "field"),
    [
        ("scenario-end", "scenario: moria\nbearer: Frodo\nhobbits: [{name: Frodo, space: 2}]", "sauron"),
        ("score", "ending: last-event", "space"),
        ("score", "ending: isengard-lost\nspace:", "space"),
    ],
)
def test_a_field_that_cannot_be_0_must_be_given(command, typed, field):
    code, output = answer(command, typed)
    assert code == 2 and field in output["error"] and "missing" in output["error"]


def test_a_score_without_a_space_says_what_it_counted():
    code, output = answer("score", "ending: eight-foes\nfoes: 3")
    assert (code, output["total"], [it["level"] for it in output["findings"]]) == (0, 3, ["reminder"])
