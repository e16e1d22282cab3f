"""Names inside a sentence: "in Pyke", but "im Hafen von Pyke".

A message asks for a form, as `{area:in}`, or `{area:In}` with a capital. A name that takes an article holds that form,
as `{name: Hafen von Pyke, der: der Hafen von Pyke}`, and its others follow. It may hold any that does not.
"""

from collections.abc import Mapping, Sequence

from referee.text.grammar import listed
from rulebook.schema import Language

Name = Mapping[str, str]  # by form; `name` is how it stands alone, on a button or the map

# What each form puts in the place of a name's article, and last, before a name that has none. The first row holds the
# articles themselves. A preposition is a form only if it merges with them: the others are written as `aus {area:dem}`.
FORMS: dict[Language, dict[str, tuple[str, ...]]] = {
    "en": {},
    "de": {
        "der": ("der ", "die ", "das ", ""),
        "den": ("den ", "die ", "das ", ""),
        "dem": ("dem ", "der ", "dem ", ""),
        "in": ("im ", "in der ", "im ", "in "),
        "nach": ("in den ", "in die ", "ins ", "nach "),
        "von": ("vom ", "von der ", "vom ", "von "),
        "zu": ("zum ", "zur ", "zum ", "zu "),
    },
    "fr": {
        "le": ("le ", "la ", "l'", "les ", ""),
        "de": ("du ", "de la ", "de l'", "des ", "de "),
        "à": ("au ", "à la ", "à l'", "aux ", "à "),
    },
}


def in_form(names: Sequence[Name], form: str, language: Language) -> str:
    """A list repeats its preposition only around a name that changes it: "in Pyke, Seagard und im Hafen von Pyke"."""
    regular = FORMS[language][form.lower()][-1]
    phrases, previous = [], None
    for name in names:
        opening, rest = _split(name, form.lower(), language)
        if previous is None and form[0].isupper():
            phrases.append(opening[:1].upper() + opening[1:] + rest)
        else:
            phrases.append(rest if opening == previous == regular else opening + rest)
        previous = opening
    return listed(phrases, language)


def _split(name: Name, form: str, language: Language) -> tuple[str, str]:
    """A name in some form: the words that the form decides, and those that stay as they are."""
    if form in name:
        return name[form], ""
    openings = FORMS[language][form]
    with_article, articles = next(iter(FORMS[language].items()))
    if with_article not in name:
        return openings[-1], name["name"]
    at = next(at for at, article in enumerate(articles) if name[with_article].startswith(article))
    return openings[at], name[with_article].removeprefix(articles[at])
