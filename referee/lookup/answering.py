"""The answer to a query in one game: a reply to its question, or else the cards of what it names."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee.core.guide import Reply
from referee.core.things import AnySetting, Profile, Thing
from referee.lookup.matching import AMBIENT, Fit, Subject, fits, without_chatter
from referee.lookup.names import Grade
from referee.lookup.phrasebook import Phrasebook
from referee.lookup.tagging import Tag
from referee.text import Text, say

# With no other cues than these and the kinds of thing, a query asks only what something is.
ABOUT = AMBIENT | {"what", "who", "how", "does", "can", "card", "token", "symbol", "need", "get", "use", "defeat"}
MOST_CARDS = 4
UNSETTLING = frozenset(["beyond", "past", "but"])
NEEDS_POSITION = say("ui.answer.needs-position")

Rows = Sequence[Sequence[Tag]]  # one for each likely language


@dataclass(frozen=True)
class Answer:
    setting: AnySetting
    cards: Sequence[Profile]  # the subject first
    reply: Reply | None = None
    asked_for: int = 0  # so many of the cards are what the query is about; the others are only mentioned
    notes: Sequence[Text] = ()
    of_position: bool = False  # the reply is about the position, and not only about the components
    explained: int = 0  # how many of the query's words are accounted for

    @property
    def things(self) -> list[str]:
        return list(dict.fromkeys(card.thing.id for card in self.cards))

    @property
    def needs_position(self) -> bool:
        return NEEDS_POSITION in self.notes

    @property
    def yes_or_no(self) -> Text:
        return say("ui.answer.yes" if self.reply and self.reply.verdict else "ui.answer.no")

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(self.reply.rules if self.reply else self.cards[0].rules))


def answer_in(
    subject: Subject, book: Phrasebook, rows: Rows, respelt: Sequence[Rows], *, on_topic: bool
) -> Answer | None:
    """`on_topic` says whether the rule that fits the query best is one of this game's."""
    first, notes = _reply(subject, rows)
    # A slip that may stand for "if" or "was" could make it another question.
    risky = any(tag.cues <= UNSETTLING for other in respelt for tag in other[0] if tag.cues and not tag.things)
    answers = [it for it in (first, *(_reply(subject, other)[0] for other in respelt if first or not risky)) if it]
    if answers and all(answer.reply == answers[0].reply for answer in answers):
        return answers[0]
    cards_only = _cards(subject, book, rows[0], on_topic=on_topic or bool(notes))
    return cards_only and replace(cards_only, notes=notes)


def _reply(subject: Subject, rows: Rows) -> tuple[Answer | None, list[Text]]:
    """If all readings agree on one; and why a question that was understood could not be asked."""
    notes: list[Text] = []
    for tags in rows:
        found = fits(subject, without_chatter(tags))
        lacking = [_lacking(subject, fit) for fit in found]
        replies = [
            (fit, reply) for fit, note in zip(found, lacking, strict=True) if not note and (reply := fit.reply())
        ]
        if replies and all(reply == replies[0][1] for _, reply in replies):
            fit, reply = replies[0]
            return replace(_answer(subject, tags, fit, reply), of_position=fit.question.of != "components"), []
        notes = notes or [note for note in lacking if note][:1]
        for fit in found if subject.setting.position is None else ():
            if fit.question.otherwise and (reply := fit.question.otherwise(fit.asked)):
                return replace(_answer(subject, tags, fit, reply), notes=notes), notes
    return None, notes


def _answer(subject: Subject, tags: Sequence[Tag], fit: Fit, reply: Reply) -> Answer:
    cards = [subject.profile(thing) for thing in dict.fromkeys((*reply.things, *fit.things))]
    return Answer(subject.setting, cards, reply, explained=_words(tags))


def _lacking(subject: Subject, fit: Fit) -> Text | None:
    """Why a question that was understood cannot be asked here."""
    setting, of = subject.setting, fit.question.of
    if of == "components":
        return None
    if setting.position is None or (of == "game" and setting.sketch is not None):
        return say("ui.answer.needs-game") if of == "game" else NEEDS_POSITION
    absent = [profile.name for thing in fit.things if not (profile := subject.profile(thing)).in_play]
    return say("ui.answer.not-in-play", things=absent) if absent else None


def _cards(subject: Subject, book: Phrasebook, tags: Sequence[Tag], *, on_topic: bool) -> Answer | None:
    cues = frozenset().union(*(tag.cues for tag in tags if not tag.things))
    about = all(tag.things or tag.cues & ABOUT.union(book.kinds) for tag in without_chatter(tags))
    foreign = sum(tag.foreign for tag in tags)
    hints = sum(bool(tag.cues & book.own_cues.union(["card"])) for tag in tags)
    names = [tag for tag in tags if tag.things]
    hints += not foreign and sum(not tag.cues for tag in names) > 1  # "Merry" beside "Sauron" is the hobbit

    def is_meant(tag: Tag) -> bool:
        if tag.grade == Grade.TERM or tag.cues:
            return about and not foreign and len(names) == 1
        if tag.grade == Grade.ORDINARY:
            return foreign <= hints and (on_topic or hints > 0 or not any(it.is_stray for it in tags))
        return 2 * foreign <= len(tags)

    ranked = [_ranked(subject, tag, cues) for tag in names if is_meant(tag)]
    ranked = sorted(filter(None, ranked), key=lambda things: things[0].kind in book.wholes)
    if not ranked:
        return None
    things = list(dict.fromkeys(thing for group in ranked for thing in group))[:MOST_CARDS]
    is_term = all(tag.grade == Grade.TERM for tag in names) and cues.isdisjoint(["card", *book.kinds])
    one_subject = sum(group[0].kind not in book.wholes for group in ranked) <= 1
    asked_for = len(ranked[0]) if about and one_subject and not is_term else 0
    explained = _words([tag for tag in tags if tag.cues or (tag.things and is_meant(tag))])
    return Answer(subject.setting, list(map(subject.profile, things)), asked_for=asked_for, explained=explained)


def _ranked(subject: Subject, tag: Tag, cues: frozenset[str]) -> list[Thing]:
    """What one name may mean: first the kind that the query asks for, then what is in play."""
    return sorted(subject.in_play_first(tag.things), key=lambda thing: thing.kind not in cues)


def _words(tags: Sequence[Tag]) -> int:
    return sum(len(tag.words) for tag in tags)
