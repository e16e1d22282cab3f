"""The shape of a game's rules. Each game's components have their own schema, in the game's folder."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field

Language = Literal["en", "de", "fr"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

Evidence = Literal[
    "printed",  # a printed rulebook, aid or component says so
    "reported",  # official text seen in quotation, or two public sources that agree
    "single-source",  # one unofficial source
    "other-edition",  # seen in another edition, believed the same
    "recalled",  # memory, not checked against a printed copy
    "our-reading",  # no ruling is known
]
CONFIRMED: tuple[Evidence, ...] = ("printed", "reported")
RuleId = Annotated[str, Field(pattern=r"^[a-z]+(\.[a-z0-9]+(-[a-z0-9]+)*){2}$")]
Translated = Annotated[dict[Language, str], Field(min_length=len(LANGUAGES))]


class Shape(BaseModel):
    """Frozen, and strict about unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Their names are checked, and their values are not."""
        if not changes.keys() <= vars(self).keys():
            raise TypeError(f"{type(self).__name__} has no field {min(changes.keys() - vars(self).keys())}")
        return self.model_copy(update=changes)


@dataclass(frozen=True)
class Named:
    """Marks an id whose names are the messages `<prefix>.<id>`, so that a file may give it in any language.

    `Area = Annotated[str, Named("thrones.area")]`. An open kind also takes ids that have no message.
    """

    prefix: str
    open: bool = False


class CaseWording(Shape):
    situation: str
    ruling: str


class Case(CaseWording):
    """A tricky situation, filed under the rule that settles it."""

    evidence: Evidence


class Wording(Shape):
    """The parts of a rule that are written anew in each language."""

    title: str
    text: str
    reading: str = ""  # our ruling, where the source leaves room
    example: str = ""
    look: str = ""  # what the printed symbol looks like
    words: tuple[str, ...] = ()  # printed terms and players' own words, for lookup
    asks: tuple[str, ...] = ()  # questions that this rule answers, for lookup


class Translation(Wording):
    cases: tuple[CaseWording, ...] = ()


class Rule(Wording):
    id: RuleId
    box: str = "base"
    source: str  # a key of the book's sources
    at: str = ""  # the place in the source, in the source's own language
    evidence: Evidence
    related: tuple[RuleId, ...] = ()
    glyph: str = ""
    own_sign: bool = False  # the printed look is unknown, so the glyph is only our sign for it
    cases: tuple[Case, ...] = ()

    @property
    def game(self) -> str:
        return self.id.split(".")[0]

    @property
    def section(self) -> str:
        return self.id.split(".")[1]


class AidLine(Shape):
    """One line of the player aid."""

    text: Translated
    rule: RuleId
    box: str = "base"


class Book(Shape):
    """A game's front matter. Boxes and sections are listed in the order that they are shown."""

    title: Translated
    emblem: str  # a glyph
    boxes: dict[str, Translated]
    sections: dict[str, Translated]
    sources: dict[str, Translated]
    turn_order: tuple[AidLine, ...] = ()
    easily_forgotten: tuple[AidLine, ...] = ()
