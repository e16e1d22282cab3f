import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.core.patch import combine, plain
from referee.files.reading import read_document
from referee.files.record import read_record, write_record
from referee.files.writing import one_line
from referee.games import GAMES, load_game
from tests.cli.running import answer, run

RECORDS = sorted((Path(__file__).parents[1] / "records").glob("*/*.yaml"))
each_record = pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
some_records = pytest.mark.parametrize("path", RECORDS[1::2], ids=lambda path: path.stem)
SET_UPS = ["game: thrones\nplayers: [stark, lannister, baratheon]\n", "game: ring\nplayers: [frodo, sam]\n"]


def test_every_game_has_recorded_games():
    assert {path.parent.name for path in RECORDS} == set(GAMES)


@each_record
def test_a_recorded_game_replays_to_its_end(path):
    code, output = answer("replay", path.read_bytes())
    assert (code, output.get("error"), output.get("refused_entries")) == (0, None, [])
    assert (output["overruled"], output["corrections"], output["over"]) == ([], 0, True)
    assert output["winners"] or output["score"]["terms"]


@some_records
def test_a_recorded_game_is_written_and_read_back_the_same(path):
    record = read_record(path.read_bytes(), load_game)
    again = read_record(write_record(record.game, record.setup, record.facts, record.entries).encode(), load_game)
    assert (again.setup, again.facts, again.entries) == (record.setup, record.facts, record.entries)


@pytest.mark.parametrize("set_up", SET_UPS)
def test_a_game_that_has_only_been_set_up(set_up):
    code, output = answer("replay", set_up.upper() + "entries: []")
    assert (code, output["entries"], output["over"], output["ending"]) == (0, 0, False, None)
    assert "not over" in run("replay", "-", typed=set_up).stdout


@pytest.mark.parametrize("typed", ["game: thrones\nplayers: [stark]", "game: ring\nplayers: [frodo, frodo]"])
def test_an_illegal_set_up_is_a_refusal(typed):
    code, output = answer("replay", typed)
    assert (code, output["refused_entries"][0]["entry"]) == (1, 0)
    assert output["refusals"][0].endswith(".setup.players")


@pytest.mark.parametrize("game", GAMES)
def test_an_illegal_entry_is_a_refusal_with_its_number(game):
    record = read_record(next(path for path in RECORDS if path.parent.name == game).read_bytes(), load_game)
    typed = write_record(record.game, record.setup, record.facts, [*record.entries, record.entries[0]])
    code, output = answer("replay", typed)
    assert (code, output["entries"], output["over"]) == (1, len(record.entries) + 1, True)
    assert {refusal["entry"] for refusal in output["refused_entries"]} == {len(record.entries) + 1}
    assert f"Entry {len(record.entries) + 1}:" in run("replay", "-", typed=typed).stdout


@some_records
def test_a_game_joined_in_the_middle_ends_the_same(path):
    record = read_record(path.read_bytes(), load_game)
    half = len(record.entries) // 2
    table = replace(record, entries=record.entries[:half]).replay().table
    typed = write_record(record.game, record.setup, combine(record.facts, table.answers), record.entries[half:])
    joined = read_record(f"{typed}start: {one_line(plain(table.position))}".encode(), load_game).replay()
    assert (joined.refusals, joined.table.position) == ([], record.replay().table.position)


@pytest.mark.parametrize("game", GAMES)
@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.randoms(use_true_random=True))
def test_a_garbled_record_gives_an_answer_or_a_clear_error(game, rng):
    document = read_document(rng.choice([path for path in RECORDS if path.parent.name == game]).read_bytes())
    entries = document["entries"]
    document["entries"] = opening = entries[: rng.randint(1, 40)] + rng.sample(entries, 5)
    entry = rng.choice(opening)
    entry[rng.choice(list(entry))] = rng.choice([*rng.choice(entries).values(), None, 0, 999, [], {}])
    code, output = answer("replay", json.dumps(document))
    assert code == (2 if "error" in output else 1 if output["refusals"] else 0)
