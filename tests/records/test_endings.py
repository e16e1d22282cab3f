"""Regression snapshots: how each recorded game ends. They come from the engines, not from the rules."""

import json
from pathlib import Path

import pytest

from referee.files.record import read_record
from referee.games import load_game


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*/*.yaml")), ids=lambda path: path.stem)
def test_a_recorded_game_ends_as_it_did(path):
    snapshot = json.loads(path.with_suffix(".end.json").read_text("utf-8"))
    result = read_record(path.read_bytes(), load_game).replay()
    outcome, position = result.outcome, result.table.position
    assert (outcome.ending, list(outcome.winners)) == (snapshot["ending"], snapshot["winners"])
    assert (outcome.score and outcome.score.total) == snapshot["score"]
    pinned = snapshot["position"]
    assert position.model_dump(include=set(pinned)) == position.model_validate(pinned).model_dump(include=set(pinned))
