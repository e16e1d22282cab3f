import pytest

from referee.games import GAMES
from tests.long.mends import run


@pytest.mark.parametrize("title", GAMES)
def test_a_forgotten_entry_is_inserted_and_random_mends_end_well(title):
    count = run(title, seed=1, tries=3)
    assert (count["astray"], count["asked"], count["mended"]) == (0, 0, 3)
    assert count["inserted"] > 2
