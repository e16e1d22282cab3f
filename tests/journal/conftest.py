import pytest

from tests.journal.racing import race_journal
from tests.race.engine.game import Setup


@pytest.fixture
def journal(tmp_path):
    opened = race_journal(tmp_path / "data")
    yield opened
    opened.store.close()


@pytest.fixture
def game(journal):
    return journal.start("race", Setup(), "Sunday")
