import pytest

from tests.core.journal.racing import race_journal
from tests.core.race import Setup


@pytest.fixture
def journal(tmp_path):
    opened = race_journal(tmp_path / "data")
    yield opened
    opened.store.close()


@pytest.fixture
def game(journal):
    return journal.start("race", Setup(), "Sunday")
