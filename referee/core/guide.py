"""What a game may offer lookup, as `GUIDE` in its `queries/guide.py`: the cards of its things, and answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple

from referee.core.things import F, P, Profile, Setting, Thing
from referee.text import Text, say

Value = int | str | Sequence[str] | None


class Mention(NamedTuple):
    thing: Thing
    before: Sequence[frozenset[str]]  # the cues of each word since the last name


@dataclass(frozen=True)
class Asked(Generic[F, P]):
    """A query that fits a question. The cues are those of `rulebook/questions.yaml` and the game's own."""

    setting: Setting[F, P]
    mentions: Sequence[Mention]  # in the order in which they were typed
    cues: frozenset[str]

    @property
    def facts(self) -> F:
        return self.setting.facts

    @property
    def position(self) -> P:
        assert self.setting.position is not None  # a question that needs one is not asked without
        return self.setting.position

    def each(self, kind: str) -> list[Any]:
        return [mention.thing.id for mention in self.mentions if mention.thing.kind == kind]

    def the(self, kind: str) -> Any:
        """The id of the first thing of that kind, or None."""
        return next(iter(self.each(kind)), None)

    def says(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    def cue_among(self, cues: Sequence[str]) -> Any:
        """The one of these that it has; None if it has none or several."""
        found = self.cues.intersection(cues)
        return next(iter(found)) if len(found) == 1 else None

    @property
    def is_yes_or_no(self) -> bool:
        """For a question about a number: "has Pyke a barrel?", and not "barrels in Pyke"."""
        opening = self.mentions[0].before[:1] if self.mentions else ()
        inverted = any("have" in word and "to" not in word for word in opening)  # without its accent, "à" is "a"
        whether = inverted or self.says("exist") or (self.says("have") and self.says("any", "do"))
        return whether and not self.says("many", "what", "who", "one")


@dataclass(frozen=True)
class Reply:
    question: Text  # as it was understood; a verdict answers this wording
    lines: Sequence[Text]
    rules: Sequence[str] = ()
    verdict: bool | None = None
    value: Value = None
    things: Sequence[Thing] = ()  # where the subject was not named first


@dataclass(frozen=True)
class Question(Generic[F, P]):
    """A query fits if it has all that this `needs`, and every other word of it is one that this `bears`.

    `needs="@house? @area hold|held"` wants an area, perhaps a house, and either cue; `-to` would bar a cue.
    `answer` gives None if unsure.
    """

    answer: Callable[[Asked[F, P]], Reply | None]
    needs: str
    bears: str = ""
    of: Literal["components", "position", "game"] = "components"  # a sketch is a position, and no game
    otherwise: Callable[[Asked[F, P]], Reply | None] | None = None  # what the components tell, with no position


@dataclass(frozen=True)
class Guide(Generic[F, P]):
    things: Callable[[F], Mapping[str, Sequence[str]]]  # their ids, by kind
    profile: Callable[[Setting[F, P], Thing], Profile]
    questions: Sequence[Question[F, P]] = ()  # the first that fits is asked
    own_names: Callable[[F], Mapping[Thing, str]] | None = None  # those that the table has given

    def has(self, facts: F, thing: Thing) -> bool:
        return thing.id in self.things(facts).get(thing.kind, ())


AnyGuide = Guide[Any, Any]


def counted(*things: Text) -> Text:
    """The answer to "how many?", with what was counted."""
    return say("ui.answer.counted", count=len(things), things=things) if things else plainly()


def plainly(*values: Text | int) -> Text:
    """A bare answer: "2.", "Pyke and Seagard." or "None."."""
    return say("ui.answer.value", value=values) if values else say("ui.answer.none")
