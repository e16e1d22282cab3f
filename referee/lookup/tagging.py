"""A query as a row of tags: each word or phrase is a name, a cue, both, or neither."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rapidfuzz.distance import OSA

from referee.core.things import Thing
from referee.lookup.lexicon import Lexicon
from referee.lookup.names import JOINTS, TITLES, Grade, Name, key_of, spelling_of
from referee.lookup.phrasebook import Cues, Phrasebook, stems_of
from referee.lookup.spelling import LONG_WORD, SHORT_WORD, SHORTEST_TYPO
from referee.lookup.thesaurus import is_meaning
from referee.lookup.words import split_compound, words_of
from rulebook.schema import LANGUAGES, Language

LONGEST_PHRASE = 8  # words
LONGEST_GUESS = 4
MOST_RESPELLINGS = 8
ARTICLES = frozenset(["the", "le", "la", "les"])  # a name brings its own into another language
CLAUSE = re.compile(r"[,.:;?!()]|\s[-–—]\s")


@dataclass(frozen=True)
class Tag:
    words: tuple[str, ...]
    cues: Cues = frozenset()
    things: tuple[Thing, ...] = ()
    grade: Grade = Grade.PROPER
    clause: int = 0
    foreign: bool = False  # not even the rules use the word
    weighty: bool = False  # it is no cue, but has a meaning in the rules

    @property
    def is_stray(self) -> bool:
        return not self.cues and not self.things


def tag_query(book: Phrasebook, lexicon: Lexicon, query: str) -> list[list[Tag]]:
    """Once for each of the languages that explain the most words, and for any that explains what those leave."""
    return _rows(book, lexicon, *_words_and_clauses(query))


def respelt(book: Phrasebook, lexicon: Lexicon, query: str) -> list[list[list[Tag]]]:
    """Where just one word is unknown, the query as it reads with each word that is one slip from it."""
    words, clauses = _words_and_clauses(query)
    unknown = [at for at, word in enumerate(words) if not _is_word(book, lexicon, word) and word not in book.names]
    if len(unknown) != 1 or len(words) == 1 or len(word := words[unknown[0]]) == 1:
        return []
    names = book.spellings if len(word) > SHORT_WORD else _starting(word[0], book.spellings)  # Jerry is not Merry
    listed = {language: sum(it in book.cues[language].words for it in words) for language in LANGUAGES}
    cues = [it for of in LANGUAGES if listed[of] == max(listed.values()) for it in book.cues[of].spellings]
    near = dict.fromkeys(_within(1, word, [*cues, *(names if len(word) > 2 else ())]))
    before, after = words[: unknown[0]], words[unknown[0] + 1 :]
    return [_rows(book, lexicon, [*before, it, *after], clauses) for it in near if len(near) <= MOST_RESPELLINGS]


def _words_and_clauses(query: str) -> tuple[list[str], list[int]]:
    numbered = [(number, word) for number, clause in enumerate(CLAUSE.split(query)) for word in words_of(clause)]
    return [word for _, word in numbered], [number for number, _ in numbered]


def _is_word(book: Phrasebook, lexicon: Lexicon, word: str) -> bool:
    """In any language. A word that is known is never taken for a slip."""
    known = any(word in counts for counts in lexicon.counts.values()) or word in lexicon.elsewhere
    return known or not word.isalpha() or any(word in cues.words for cues in book.cues.values())


def _rows(book: Phrasebook, lexicon: Lexicon, words: Sequence[str], clauses: Sequence[int]) -> list[list[Tag]]:
    listed = {language: sum(word in book.cues[language].words for word in words) for language in LANGUAGES}
    likeliest = [language for language in LANGUAGES if listed[language] == max(listed.values())]
    rows = [list(_Tagger(book, lexicon, language).tags(words, clauses)) for language in likeliest]
    left = {tag.words[0] for tag in min(rows, key=_strays) if tag.is_stray}  # "kann The Narrow Sea..." looks English
    others = [of for of in LANGUAGES if of not in likeliest and left and left <= book.cues[of].words]
    rows += [list(_Tagger(book, lexicon, language).tags(words, clauses)) for language in others]
    return sorted(rows, key=_strays)


def _strays(row: Sequence[Tag]) -> int:
    return sum(tag.is_stray for tag in row)


class _Tagger:
    def __init__(self, book: Phrasebook, lexicon: Lexicon, language: Language) -> None:
        self.book, self.lexicon, self.language, self.cues = book, lexicon, language, book.cues[language]

    def tags(self, typed: Sequence[str], clauses: Sequence[int]) -> Iterator[Tag]:
        mended, at = [self.mended(word) for word in typed], 0
        while at < len(typed):
            rest = slice(at, at + LONGEST_PHRASE)
            found = [self.exact(typed[rest]), self.guessed_name(typed[rest]), self.cue(mended[rest])]
            tag = max(filter(None, found), key=lambda tag: len(tag.words), default=None)
            for each in [tag] if tag else self.unlisted(typed[at]):
                yield replace(each, clause=clauses[at])
            at += len(tag.words) if tag else 1

    def exact(self, words: Sequence[str]) -> Tag | None:
        """The longest phrase that is listed, or is an inflection of one."""
        for end in range(len(words), 0, -1):
            span = tuple(words[:end])
            cues = self.cues.forms.get(" ".join(span))
            if cues or (span[0] not in JOINTS and span[-1] not in JOINTS):
                name = self.book.names.get(spelling_of(span)) or (None if cues else self.inflected_name(span))
                if cues or name:
                    return self.named(span, name, cues or frozenset())
        return None

    def inflected_name(self, span: Sequence[str]) -> Name | None:
        return self.book.names.get(key_of(span[1:] if span[0] in TITLES and span[1:] else span))

    def cue(self, words: Sequence[str]) -> Tag | None:
        for end in range(min(len(words), LONGEST_GUESS), 0, -1):
            span = tuple(words[:end])
            if cues := self.cues.forms.get(" ".join(span)) or self.cues.stems.get(stems_of(span, self.language)):
                return Tag(span, cues)
        return None

    def named(self, span: tuple[str, ...], name: Name | None, cues: Cues = frozenset()) -> Tag:
        if name is None:
            return Tag(span, cues)
        return Tag(span, cues, tuple(Thing.at(f"{self.book.game}.{thing}") for thing in name.things), name.grade)

    def is_word(self, word: str) -> bool:
        return _is_word(self.book, self.lexicon, word)

    def mended(self, word: str) -> str:
        """The one cue word that a slip may stand for. If that could be a negation, it is."""
        if len(word) < SHORTEST_TYPO or self.is_word(word) or word in self.book.names:
            return word
        near = _nearest(word, self.cues.spellings)[1]
        senses = {self.cues.forms.get(other): other for other in near}
        negations = [other for cues, other in senses.items() if cues and "not" in cues]
        return negations[0] if negations else near[0] if len(senses) == 1 else word

    def guessed_name(self, words: Sequence[str]) -> Tag | None:
        """A misspelt name, or the beginning of one."""
        for end in range(min(len(words), LONGEST_GUESS), 0, -1):
            span = tuple(words[:end])
            spelt, unknown = spelling_of(span), not all(map(self.is_word, span))
            if len(spelt) < SHORTEST_TYPO or any(map(self.is_small, (span[0], span[-1]))) or not (unknown or span[1:]):
                continue
            if not unknown and all(word in self.cues.forms or word in self.book.names for word in span):
                continue  # "can Stark march" is no slip for "star March"
            slips, near = _nearest(spelt, self.book.spellings, most=2 if unknown else int(len(spelt) > LONG_WORD))
            # A word at either end must bring the phrase closer to the name, or it is no part of it.
            shorter = (spelling_of(span[1:]), spelling_of(span[:-1]))
            near = [key for key in near if all(OSA.distance(part, key) > slips for part in shorter)]
            if unknown and (end == 1 or end == len(words)):
                near = _starting(spelt, self.book.spellings) or near
            if near:
                names = [self.book.names[key] for key in near]
                sure = Grade((len(spelt) >= SHORT_WORD) + (len(spelt) > SHORT_WORD + 1))  # the longer, the surer
                things = tuple(dict.fromkeys(thing for name in names for thing in name.things))
                return self.named(span, Name(things, min(sure, *(name.grade for name in names))))
        return None

    def is_small(self, word: str) -> bool:
        """Such as "by", which must not turn "Blackwater by ship" into the bay."""
        return word in JOINTS or bool(self.cues.forms.get(word, frozenset()) - self.book.own_cues)

    def unlisted(self, word: str) -> list[Tag]:
        if word.isdigit():
            return [Tag((word,), frozenset({"number"}))]
        if word in ARTICLES:
            return [Tag((word,), frozenset({"plain"}))]
        borrowed = (cues.forms.get(word, frozenset()) & self.book.own_cues for cues in self.book.cues.values())
        if cues := next(filter(None, borrowed), None):
            return [Tag((word,), cues)]
        if parts := split_compound(word, self.cues.forms.__contains__, "de") if self.language == "de" else []:
            return [Tag((part,), self.cues.forms[part]) for part in parts]
        terms = self.lexicon.holds(self.lexicon.thesauri[self.language].terms(word))
        return [Tag((word,), foreign=not (terms or self.is_word(word)), weighty=any(map(is_meaning, terms)))]


def _nearest(word: str, spellings: Sequence[str], most: int = 2) -> tuple[int, list[str]]:
    """Within one slip, or two for a long word. People rarely mistype a first letter, unless they swap it."""
    most = min(most, 2 if len(word) >= LONG_WORD else 1)
    slips = _within(most, word, [*_starting(word[0], spellings), *_starting(word[1] + word[0], spellings)])
    fewest = min(slips.values(), default=0)
    return fewest, [other for other, count in slips.items() if count == fewest]


def _within(most: int, word: str, spellings: Sequence[str]) -> dict[str, int]:
    letters, lengths = set(word), range(len(word) - most, len(word) + most + 1)
    alike = [other for other in spellings if len(other) in lengths and len(letters ^ set(other)) <= 2 * most]
    return {other: count for other in alike if (count := OSA.distance(word, other, score_cutoff=most)) <= most}


def _starting(start: str, spellings: Sequence[str]) -> list[str]:
    return list(spellings[bisect_left(spellings, start) : bisect_left(spellings, start + "~")])
