from datetime import datetime, timedelta, timezone

import pytest

from referee.text.grammar import dated, listed, plural_form


@pytest.mark.parametrize(("language", "singular"), [("en", [-1, 1]), ("de", [-1, 1]), ("fr", [-1, 0, 1])])
def test_plurals(language, singular):
    assert [count for count in range(-3, 1000) if plural_form(count, language) == "one"] == singular


@pytest.mark.parametrize(("language", "word"), [("en", "and"), ("de", "und"), ("fr", "et")])
def test_lists(language, word):
    lists = [listed(["{0}", "B", "C", "D"][:length], language) for length in range(5)]
    assert lists == ["", "{0}", f"{{0}} {word} B", f"{{0}}, B {word} C", f"{{0}}, B, C {word} D"]


@pytest.mark.parametrize(("language", "day"), [("en", "7 Mar"), ("de", "7. März"), ("fr", "7 mars")])
def test_dates_give_the_local_time_or_the_year(language, day):
    moment = datetime(2026, 3, 7, 0, 5, tzinfo=timezone(timedelta(hours=2)))
    assert (dated(moment, 2026, language), dated(moment, 2027, language)) == (f"{day}, 00:05", f"{day} 2026")
