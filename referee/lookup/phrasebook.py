"""All that one game's questions are made of: the names of its things, and cue words in each language."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from referee.core.things import Thing
from referee.lookup.names import Name, key_of, names_given, phrases, read_names
from referee.lookup.spelling import SHORT_WORD
from referee.lookup.words import stem, words_of
from rulebook.questions import question_words
from rulebook.schema import LANGUAGES, Language
from rulebook.vocabulary import vocabulary

Cues = frozenset[str]
SHORTEST_STEM = 4  # shorter ones meet by chance


@dataclass
class CueWords:
    """One language's."""

    forms: dict[str, Cues]  # by a word, or a phrase with spaces
    stems: dict[str, Cues]  # only those whose listed forms all agree: "play" and "played" do not

    @cached_property
    def words(self) -> set[str]:
        return {word for form in self.forms for word in form.split()}

    @cached_property
    def spellings(self) -> list[str]:
        return sorted(self.words)


@dataclass
class Phrasebook:
    game: str
    names: dict[str, Name]
    cues: dict[Language, CueWords]
    own_cues: Cues  # those that no other game has
    kinds: tuple[str, ...]
    wholes: tuple[str, ...]

    @cached_property
    def spellings(self) -> list[str]:
        """Of the names. A number is never guessed at, and nor is a short stem, such as the "kling" of "Klinge"."""
        stems = {root for key in self.names if (root := key_of([key])) != key and len(root) <= SHORT_WORD}
        return sorted(key for key in self.names if key.isalpha() and key not in stems)

    def with_names(self, given: Mapping[Thing, str]) -> "Phrasebook":
        """A table's own names come after ours. A part of one that is a cue word or a whole's name stays just that."""
        if not given:
            return self
        names = dict(self.names)
        for key, name in names_given(given).items():
            ours = names.get(key)
            is_whole = ours and ours.things[0].partition(".")[0] in self.wholes
            if not is_whole and not any(key in cues.forms for cues in self.cues.values()):
                names[key] = ours._replace(things=(*ours.things, *name.things)) if ours else name
        return replace(self, names=names)


def stems_of(words: Sequence[str], language: Language) -> str:
    """In English only a phrase's last word bends: "power icons" is "power icon", but "go to" is not "going to"."""
    fixed = len(words) - 1 if language == "en" else 0
    return " ".join([*words[:fixed], *(stem(word, language) for word in words[fixed:])])


def read_phrasebook(game: str) -> Phrasebook:
    cues, given = {language: _cue_words(game, language) for language in LANGUAGES}, question_words(game)
    common = {form for of in LANGUAGES for form in (*cues[of].forms, *words_of(vocabulary().fillers[of]))}
    own = frozenset(given.cues.keys() - question_words().cues.keys())
    return Phrasebook(game, read_names(game, common.__contains__), cues, own, given.kinds, given.wholes)


def _cue_words(game: str, language: Language) -> CueWords:
    forms: dict[str, Cues] = defaultdict(frozenset)
    for cue, listed in (*question_words().cues.items(), *question_words(game).cues.items()):
        for words in phrases(listed.get(language, "")):
            forms[" ".join(words)] |= {cue}
    by_stem: dict[str, set[Cues]] = defaultdict(set)
    for form, cues in forms.items():
        by_stem[stems_of(form.split(), language)].add(cues)
    stems = {root: cues.pop() for root, cues in by_stem.items() if len(cues) == 1 and len(root) >= SHORTEST_STEM}
    return CueWords(dict(forms), stems)
