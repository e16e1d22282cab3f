import pytest

from tests.tables import open_journal


@pytest.fixture
def journal(tmp_path):
    opened = open_journal(tmp_path)
    yield opened
    opened.store.close()
