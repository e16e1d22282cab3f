"""Players' words for things, for lookup: one file for any game, and one in each game's folder."""

from functools import cache

from pydantic import Field

from rulebook.files import ROOT, read_yaml
from rulebook.schema import Language, Shape


class Vocabulary(Shape):
    groups: tuple[dict[Language, str], ...] = ()  # words and phrases of one meaning, with commas between them
    fillers: dict[Language, str] = Field(default_factory=dict)
    elsewhere: dict[Language, str] = Field(default_factory=dict)


@cache
def vocabulary(game: str = "") -> Vocabulary:
    path = ROOT / game / "vocabulary.yaml"
    return Vocabulary.model_validate(read_yaml(path)) if path.exists() else Vocabulary()
