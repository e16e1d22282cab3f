"""Plurals, lists and dates in each language.

Babel's locale files would add 7 MB to the server, so the few lines that we need stand here, tested against them.
"""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING

from rulebook.schema import Language

if TYPE_CHECKING:
    from babel.plural import PluralRule

SINGULAR = {"en": "i is 1", "de": "i is 1", "fr": "i in 0..1"}  # in the syntax of Unicode's plural rules
AND = {"en": "and", "de": "und", "fr": "et"}
DAY = {"en": "{}", "de": "{}.", "fr": "{}"}
MONTHS = {
    "en": "Jan Feb Mar Apr May Jun Jul Aug Sept Oct Nov Dec",
    "de": "Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.",
    "fr": "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
}


def plural_form(count: int, language: Language) -> str:
    return _plural_rule(language)(count)


def listed(items: Sequence[str], language: Language) -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {AND[language]} {items[-1]}"


def dated(moment: datetime, this_year: int, language: Language) -> str:
    day = f"{DAY[language].format(moment.day)} {MONTHS[language].split()[moment.month - 1]}"
    return f"{day}, {moment:%H:%M}" if moment.year == this_year else f"{day} {moment.year}"


@cache
def _plural_rule(language: Language) -> "PluralRule":
    from babel.plural import PluralRule  # not needed for the first screen

    return PluralRule({"one": SINGULAR[language]})
