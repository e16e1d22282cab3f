"""Plurals, lists and dates in each language, from Babel's `en`, `de` and `fr`: no other locale need be shipped."""

from collections.abc import Sequence
from datetime import date, datetime
from functools import cache

from babel import Locale
from babel.dates import format_date, format_datetime
from babel.lists import format_list

from rulebook.schema import Language

DAY = {"en": "d MMM", "de": "d. MMM", "fr": "d MMM"}  # Babel's `en` is American, and would put the month first

_locale = cache(Locale)


def plural_form(count: int, language: Language) -> str:
    return _locale(language).plural_form(count)


def listed(items: Sequence[str], language: Language) -> str:
    """As a pair, since Babel's `en` puts a comma before the "and" of a longer list."""
    return format_list([", ".join(items[:-1]), items[-1]] if items[2:] else items, locale=_locale(language))


def day_in_words(day: date, language: Language) -> str:
    return format_date(day, f"{DAY[language]} y", locale=_locale(language))


def dated(moment: datetime, this_year: int, language: Language) -> str:
    pattern = DAY[language] + (", HH:mm" if moment.year == this_year else " y")
    return format_datetime(moment, pattern, locale=_locale(language))
