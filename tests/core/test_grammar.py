"""Our few lines of grammar say what Unicode's locale data says."""

from datetime import datetime

import pytest
from babel import Locale
from babel.dates import format_datetime
from babel.lists import format_list

from referee.core.grammar import dated, listed, plural_form
from rulebook.schema import LANGUAGES

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def locale(language):
    return Locale.parse("en_GB" if language == "en" else language)


def test_plurals(language):
    counts = range(-3, 1000)
    assert [plural_form(count, language) for count in counts] == list(map(locale(language).plural_form, counts))


def test_lists(language):
    for length in range(5):
        items = list("ABCD"[:length])
        assert listed(items, language) == format_list(items, locale=locale(language))


@pytest.mark.parametrize(("this_year", "rest"), [(2026, " MMM, HH:mm"), (2027, " MMM y")])
def test_dates_give_the_time_or_the_year(language, this_year, rest):
    pattern = ("d." if language == "de" else "d") + rest
    for month in range(1, 13):
        moment = datetime(2026, month, 7, 9, 5)
        assert dated(moment, this_year, language) == format_datetime(moment, pattern, locale=locale(language))
