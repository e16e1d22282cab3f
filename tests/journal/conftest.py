import pytest

from tests.core.race import Setup
from tests.journal.racing import race_journal


@pytest.fixture
def journal(tmp_path):
    opened = race_journal(tmp_path / "data")
    yield opened
    opened.store.close()


@pytest.fixture
def game(journal):
    return journal.start("race", Setup(), "Sunday")
