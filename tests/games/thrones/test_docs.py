import re
from pathlib import Path

from referee.files.record import read_record
from referee.games import load_game
from referee.games.thrones.game import GAME
from referee.games.thrones.model.position import Position
from referee.games.thrones.model.setup import Options

DOCS = Path(__file__).parents[3] / "docs"
RECORDS = (DOCS / "thrones-records.md").read_text("utf-8")
RECORD, FACTS, START = re.findall(r"```yaml\n(.*?)```", RECORDS, re.DOTALL)


def replayed(text):
    result = read_record(text.encode(), load_game).replay()
    assert not (result.refusals or result.questions or result.doubts)
    return result.table.position


def test_the_example_record_is_legal():
    position = replayed(RECORD)
    assert (position.round, position.task.step, position.occupier("port-of-winterfell")) == (2, "planning", "stark")


def test_the_example_facts_and_start_are_read():
    position = replayed(RECORD.partition("entries:")[0] + FACTS + START)
    assert (position.round, position.turn_order[-1], position.occupier("stoney-sept")) == (4, "tyrell", None)


def test_the_files_that_the_programmers_page_names_exist():
    page, root = (DOCS / "thrones-engine.md").read_text("utf-8"), DOCS.parent
    paths = re.findall(r"`(\w+/[\w/]+\.py)`", page)
    assert paths
    assert [
        path for path in paths if not any((top / path).exists() for top in (root, root / "referee/games/thrones"))
    ] == []


def test_every_entry_option_and_field_of_a_position_is_described():
    pages = RECORDS + (DOCS / "thrones-battles.md").read_text("utf-8")
    assert {kind.model_fields["do"].default for kind in GAME.entry_types} <= set(re.findall(r"do: ([a-z-]+)", pages))
    assert {*Options.model_fields, *Position.model_fields} <= set(re.findall(r"`(\w+)`", RECORDS))
