import pytest

from referee.files.reading.names import named_ids
from referee.files.reading.scalars import as_id
from referee.text import render, say
from rulebook.schema import LANGUAGES, Named

KINDS = ["thrones.area", "thrones.unit", "thrones.house", "thrones.card", "thrones.order", "ring.place", "ring.card"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_may_use_every_name_that_a_screen_shows(kind):
    ids = named_ids(kind)
    assert ids
    for language in LANGUAGES:
        assert [as_id(Named(kind), render(say(f"{kind}.{name}", count=1), language).upper()) for name in ids] == ids
