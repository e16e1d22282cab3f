"""A third game adds its two folders and one line."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def test_the_race_is_played_looked_up_and_replayed(tmp_path):
    for folder in ("referee", "rulebook", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(HERE / "engine", tmp_path / "referee" / "games" / "race")
    shutil.copytree(HERE / "rulebook", tmp_path / "rulebook" / "race")
    games = tmp_path / "referee" / "games" / "__init__.py"
    games.write_text(games.read_text("utf-8").replace("GAMES = (", 'GAMES = ("race", '), "utf-8")

    def run(*command, typed=""):
        done = subprocess.run(
            [sys.executable, "-m", *command], cwd=tmp_path, input=typed, text=True, capture_output=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout or "null")

    run("tests.race.evening")
    replayed = run("referee", "replay", "--json", "race.yaml")
    assert (replayed["entries"], replayed["overruled"]) == (3, ["race.run.stride"])
    assert run("referee", "lead", "--json", "-", typed="spaces: {hare: 1, tortoise: 2}")["leader"] == "tortoise"
    assert run("referee", "lookup", "--game", "race", "stride")["results"][0]["id"] == "race.run.stride"
