"""Loads the rules and glyphs of each game."""

from collections.abc import Mapping
from functools import cache

from rulebook.files import ROOT, read_yaml
from rulebook.schema import Book, Language, Rule, Translation


@cache
def games() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in ROOT.glob("*/book.yaml")))


@cache
def book(game: str) -> Book:
    return Book.model_validate(read_yaml(ROOT / game / "book.yaml"))


@cache
def rules(game: str, language: Language = "en") -> Mapping[str, Rule]:
    """A game's rules by id, in the order of its table of contents."""
    if language != "en":
        wordings = translations(game, language)
        return {key: _translated(rule, wordings.get(key)) for key, rule in rules(game, "en").items()}
    files = sorted((ROOT / game / "en").glob("*.yaml"))
    found = [Rule.model_validate(rule) for path in files for rule in read_yaml(path)]
    sections = list(book(game).sections)
    return {rule.id: rule for rule in sorted(found, key=lambda rule: sections.index(rule.section))}


def translations(game: str, language: Language) -> dict[str, Translation]:
    files = sorted((ROOT / game / language).glob("*.yaml"))
    return {key: Translation.model_validate(wording) for path in files for key, wording in read_yaml(path).items()}


def find_rule(rule_id: str, language: Language = "en") -> Rule | None:
    game = rule_id.partition(".")[0]
    return rules(game, language).get(rule_id) if game in games() else None


def citation(rule: Rule, language: Language = "en") -> str:
    source = book(rule.game).sources[rule.source][language]
    return f"{source}, {rule.at}" if rule.at else source


@cache
def glyphs(game: str) -> Mapping[str, str]:
    """Our own drawings, as SVG documents by name."""
    return {path.stem: path.read_text("utf-8") for path in sorted((ROOT / game / "glyphs").glob("*.svg"))}


def _translated(rule: Rule, wording: Translation | None) -> Rule:
    if wording is None:
        return rule
    cases = tuple(case.model_copy(update=dict(words)) for case, words in zip(rule.cases, wording.cases, strict=True))
    return rule.model_copy(update={**dict(wording), "cases": cases})
