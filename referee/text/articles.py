"""Some names take an article inside a sentence, which a message cannot know: "in Pyke", but "im Hafen von Pyke"."""

import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from rulebook.files import read_yaml
from rulebook.schema import Language

ARTICLES = Path(__file__).parent / "messages" / "articles.yaml"


def with_articles(sentence: str, language: Language) -> str:
    return sentence if language == "en" else _mender(language)(sentence)


@cache
def _mender(language: Language) -> Callable[[str], str]:
    rules = read_yaml(ARTICLES)[language]
    names, merged = rules["names"], rules.get("merged", {})
    words, starts = ("|".join(map(re.escape, parts)) for parts in (rules["after"], names))

    def mend(found: re.Match[str]) -> str:
        article, name = names[found[2]].split(" ", 1)
        opening = f"{found[1]} {article}"
        return f"{merged.get(opening, opening)} {name}"

    return partial(re.compile(rf"(,|\b(?:{words})) ({starts})").sub, mend)
