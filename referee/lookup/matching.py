"""Finds the question that a row of tags asks. A word that no question accounts for leaves it unanswered."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import groupby, product
from typing import Any

from referee.core.guide import AnyGuide, Asked, Mention, Question, Reply
from referee.core.things import AnySetting, Profile, Thing
from referee.lookup.names import Grade
from referee.lookup.phrasebook import Cues
from referee.lookup.tagging import Tag

# Any question bears these.
AMBIENT = frozenset(["plain", "be", "have", "do", "exist", "any", "all", "one", "now", "on-board", "me", "we"]).union(
    ["from", "out", "to", "against", "with", "in"]
)
NEGATIONS = frozenset(["not", "outside"])
OPENERS = frozenset(["be", "have", "do", "can", "exist", "what", "who", "where", "why", "how", "many", "far"])
MOST_NAMES = 5


class Subject:
    """One game, with what its questions are asked of."""

    def __init__(self, game: str, guide: AnyGuide, setting: AnySetting) -> None:
        self.game, self.guide, self.setting = game, guide, setting
        self.profile = cache(self._profile)

    def _profile(self, thing: Thing) -> Profile:
        return self.guide.profile(self.setting, thing)

    @cached_property
    def ids(self) -> dict[str, Sequence[str]]:
        return dict(self.guide.things(self.setting.facts))

    @property
    def own_names(self) -> Mapping[Thing, str]:
        return self.guide.own_names(self.setting.facts) if self.guide.own_names else {}

    def in_play_first(self, things: Sequence[Thing]) -> list[Thing]:
        known = [thing for thing in things if thing.id in self.ids[thing.kind]]
        return sorted(known, key=lambda thing: not self.profile(thing).in_play) if known[1:] else known

    def meant(self, things: Sequence[Thing]) -> list[Thing]:
        """Of each kind the only one, or the only one in play."""
        found: list[Thing] = []
        for kind in dict.fromkeys(thing.kind for thing in things):
            alike = self.in_play_first([thing for thing in things if thing.kind == kind])
            alike = [thing for thing in alike if self.profile(thing).in_play] if alike[1:] else alike
            found += alike if len(alike) == 1 else []
        return found

    @cached_property
    def speaker(self) -> Thing | None:
        seat = self.setting.seat or ""
        return next((Thing(self.game, kind, seat) for kind, ids in self.ids.items() if seat in ids), None)


@dataclass(frozen=True)
class Fit:
    question: Question[Any, Any]
    asked: Asked[Any, Any]
    negated: bool  # by a word that the question does not need

    @property
    def things(self) -> list[Thing]:
        return [mention.thing for mention in self.asked.mentions]

    def reply(self) -> Reply | None:
        """With "doesn't it?", yes and no are unclear, so it gets only the facts. "Why not?" keeps its verdict."""
        reply = self.question.answer(self.asked)
        if reply is None or not self.negated or self.asked.says("why"):
            return reply
        return None if reply.verdict is None else replace(reply, verdict=None, value=None)


def without_chatter(tags: Sequence[Tag]) -> list[Tag]:
    """Leaves out a clause that says nothing of the game, such as "settle an argument:"."""
    clauses = {tag.clause for tag in tags if tag.things or tag.cues - AMBIENT or tag.weighty}
    kept = [tag for tag in tags if tag.clause in clauses]
    dangling = bool(kept[1:]) and kept[-1].cues == {"or"}  # "..., oder?"
    return kept[_lead_in(kept) : len(kept) - dangling]


def _lead_in(tags: Sequence[Tag]) -> int:
    """How many words come before the question proper, as in "dumb question but can..."."""
    for at, tag in enumerate(tags):
        if at > 1 and tag.cues & OPENERS and any(earlier.is_stray for earlier in tags[:at]):
            return at
        if tag.things or tag.weighty or (tag.cues and not tag.cues & AMBIENT and "but" not in tag.cues):
            break
    return 0


def fits(subject: Subject, tags: Sequence[Tag]) -> list[Fit]:
    """The question of each likeliest reading. A word that is both is taken for a name, unless it is a rule's term."""
    if any(tag.is_stray for tag in tags) or sum(bool(tag.things) for tag in tags) > MOST_NAMES:
        return []
    choices = [[*subject.meant(tag.things), *([None] if tag.cues else [])] for tag in tags]

    def strain(reading: Sequence[Thing | None]) -> int:
        return sum((thing is None) != (tag.grade == Grade.TERM) for tag, thing in zip(tags, reading, strict=True))

    for _, readings in groupby(sorted(product(*choices), key=strain), strain):
        if found := [fit for reading in readings if (fit := next(_fitting(subject, tags, reading), None))]:
            return found
    return []


def _fitting(subject: Subject, tags: Sequence[Tag], reading: Sequence[Thing | None]) -> Iterator[Fit]:
    words = [tag.cues for tag, thing in zip(tags, reading, strict=True) if thing is None]
    cues: Cues = frozenset().union(*words)
    for mentions in _with_and_without_speaker(subject, tags, reading):
        kinds = [mention.thing.kind for mention in mentions]
        for question in subject.guide.questions:
            slots, needs, allowed, barred = _pattern(question.needs, question.bears)
            if not all(need & cues for need in needs) or barred & cues or not _fills(slots, kinds):
                continue
            if all(word & allowed or "not" in word for word in words):
                negated = bool(cues & NEGATIONS - allowed)
                yield Fit(question, Asked(subject.setting, mentions, cues & allowed), negated)


def _with_and_without_speaker(
    subject: Subject, tags: Sequence[Tag], reading: Sequence[Thing | None]
) -> Iterator[list[Mention]]:
    """On a phone, "I" names its seat."""
    me, speaker = next((at for at, tag in enumerate(tags) if "me" in tag.cues), None), subject.speaker
    if speaker and me is not None and not any(thing and thing.kind == speaker.kind for thing in reading):
        yield [Mention(speaker, ()), *_mentions(tags, reading)]
    yield _mentions(tags, reading)


def _mentions(tags: Sequence[Tag], reading: Sequence[Thing | None]) -> list[Mention]:
    mentions: list[Mention] = []
    before: list[Cues] = []
    for tag, thing in zip(tags, reading, strict=True):
        if thing:
            mentions.append(Mention(thing, before))
            before = []
        elif "plain" not in tag.cues:
            before.append(tag.cues)
    return mentions


@cache
def _pattern(needs: str, bears: str) -> tuple[list[str], list[Cues], Cues, Cues]:
    slots = [part for part in needs.split() if part.startswith("@")]
    wanted = [frozenset(part.split("|")) for part in needs.split() if part[0] not in "@-"]
    barred = frozenset(part[1:] for part in needs.split() if part.startswith("-"))
    return slots, wanted, AMBIENT.union(bears.split(), *wanted), barred


def _fills(slots: Sequence[str], kinds: Sequence[str]) -> bool:
    left = list(kinds)
    for slot in slots:
        if kind := next((kind for kind in left if f"@{kind}" in slot.rstrip("?").split("|")), None):
            left.remove(kind)
        elif not slot.endswith("?"):
            return False
    return not left
