"""What lookup needs to read a question: one file for any game, and one in each game's folder."""

from functools import cache

from pydantic import Field

from rulebook.files import ROOT, read_yaml
from rulebook.schema import Language, Shape


class QuestionWords(Shape):
    """Each string lists words and phrases, with commas between them."""

    kinds: tuple[str, ...] = ()  # of thing; their names are the messages `<game>.<kind>.<id>`
    wholes: tuple[str, ...] = ()  # those of them that a question names to say where or whose something is
    nicknames: dict[str, str] = Field(default_factory=dict)  # by `<kind>.<id>`
    ordinary: str = ""
    terms: str = ""
    no_names: str = Field("", alias="no-names")
    no_things: tuple[str, ...] = Field((), alias="no-things")
    cues: dict[str, dict[Language, str]] = Field(default_factory=dict)


@cache
def question_words(game: str = "") -> QuestionWords:
    path = ROOT / game / "questions.yaml"
    return QuestionWords.model_validate(read_yaml(path)) if path.exists() else QuestionWords()
