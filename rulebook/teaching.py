"""What a host is told: the steps of setting up, the lesson, and a first game's explanations.

They lie in a game's `teaching` folder. A text may name one of the game's figures, as `{power}`, so that it repeats no
number that the components hold.
"""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Literal

from rulebook.files import ROOT, read_yaml
from rulebook.schema import Evidence, RuleId, Shape, Translated

Occasion = Literal["setting-up", "rebuilding"]


class Passage(Shape):
    text: Translated
    rule: RuleId
    box: str = "base"
    without: str = ""  # a box that leaves it out
    needs: str = ""  # a figure that must be neither false nor empty
    worked: bool = False  # the engine's account of the example follows it

    def holds(self, boxes: Collection[str], figures: Mapping[str, object]) -> bool:
        in_play = self.box in ("base", *boxes) and self.without not in boxes
        return in_play and (not self.needs or bool(figures[self.needs]))


class SetupStep(Passage):
    id: str
    evidence: Evidence
    only: Occasion | None = None
    lists: str = ""  # it stands once for each part of this kind, whose title is `{who}`


class Chapter(Shape):
    id: str  # the game draws a picture for it
    title: Translated
    passages: tuple[Passage, ...]


class Explanation(Shape):
    text: Translated
    rule: RuleId
    steps: tuple[str, ...]  # the engine's, which share it


@cache
def setup_steps(game: str) -> tuple[SetupStep, ...]:
    return tuple(map(SetupStep.model_validate, read_yaml(ROOT / game / "teaching" / "setting-up.yaml")))


@cache
def lesson(game: str) -> tuple[Chapter, ...]:
    return tuple(map(Chapter.model_validate, read_yaml(ROOT / game / "teaching" / "lesson.yaml")))


@cache
def explanations(game: str) -> tuple[Explanation, ...]:
    return tuple(map(Explanation.model_validate, read_yaml(ROOT / game / "teaching" / "first-game.yaml")))
