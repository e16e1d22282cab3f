"""The recorded games, and the manual's account of records."""

import re
from pathlib import Path

import yaml

from referee.core.patch import patched
from referee.files.record import read_record
from referee.games import load_game
from referee.games.ring.engine.registry import ENTRY_TYPES
from referee.games.ring.game import GAME
from referee.games.ring.model.ids import BOXES, ENDINGS
from referee.games.ring.model.setup import OPTION_RULES, Options

TESTS = Path(__file__).parents[2]
MANUAL = (TESTS.parent / "docs" / "ring-records.md").read_text("utf-8")
RECORD, FACTS = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)


def test_the_recorded_games_use_every_box_and_reach_every_ending():
    ends = {}
    for path in sorted((TESTS / "records" / "ring").glob("*.yaml")):
        result = read_record(path.read_bytes(), load_game).replay()
        assert (result.refusals, result.overruled, result.corrections) == ([], [], 0), path.name
        assert path.stem.endswith(result.outcome.ending)
        ends[path.stem] = result.table.position
    assert {now.ending for now in ends.values()} == set(ENDINGS)
    assert {box for now in ends.values() for box in now.boxes} == set(BOXES)
    assert {len(now.players) for now in ends.values()} == {2, 3, 4, 5}


def test_the_manuals_examples_work():
    result = read_record(RECORD.encode(), load_game).replay()
    assert (result.refusals, result.table.position.sauron, result.table.position.active) == ([], 11, "sam")
    assert "nazgul-1" in patched(GAME.components(), yaml.safe_load(FACTS)["facts"]).remembered


def test_the_manual_lists_every_entry_with_its_fields_and_every_option():
    rows = dict(re.findall(r"^\| `([\w-]+)` \|(.*?)\|", MANUAL.partition("## Interruptions")[0], re.MULTILINE))
    for kind in ENTRY_TYPES:
        listed = re.findall(r"`(\w+)`", rows[kind.model_fields["do"].default])
        assert set(listed) == set(kind.model_fields) - {"do", "overrule", "facts"}
    assert OPTION_RULES.keys() == Options.model_fields.keys()
    assert all(f"| `{option}` |" in MANUAL for option in OPTION_RULES)
